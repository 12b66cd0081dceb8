#include "app/render/composer.h"
#include "app/render/offscreen.h"
#include "benchmarks/arena.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::soft_light_test {

using namespace render;

/// For each pixel, the largest difference in a channel, in code values, from least to greatest.
std::vector<int> differencesOf(const QImage& image, const QImage& reference) {
    std::vector<int> differences;
    for (int y = 0; y < image.height(); ++y) {
        const uchar* a = image.constScanLine(y);
        const uchar* b = reference.constScanLine(y);
        for (int x = 0; x < image.width(); ++x, a += 4, b += 4)
            differences.push_back(
                std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])}));
    }
    std::ranges::sort(differences);
    return differences;
}

Picture makePicture(const Scene& scene, FanStyle style = FanStyle::Continuous) {
    return {.scene = scene, .view = scene.bounds.box, .fans = style, .fixedRays = true};
}

class SoftLightTest : public QObject {
    Q_OBJECT

    OffscreenRenderer renderer;

private slots:
    void matchTierLooksLikeTheFullPicture_data() {
        QTest::addColumn<Picture>("picture");
        QTest::addRow("a busy arena") << benchmarks::busyPicture(96);
        QTest::addRow("a prism") << makePicture(prismScene(96));
        QTest::addRow("a comb of lines") << makePicture(prismScene(512), FanStyle::Lines);
        QTest::addRow("a focused beam") << makePicture(
            {.bounds = {{{0, 0}, {6.4, 3.6}}},
             .bodies = {Glass{Circle{{3, 1.8}, 1}, {Cauchy{1.5}}}},
             .lamps = {{.at = {1, 1.8}, .wavelength = 550, .width = 1.6, .places = 1000}}});
    }

    void matchTierLooksLikeTheFullPicture() {
        QFETCH(Picture, picture);
        // The sides are odd, so that the soft light's last row and column are tested too.
        const QSize size(1281, 721);
        picture.view = Viewport::fitting(picture.view.grown(0.05), size).view();
        Quality quality = qualityTiers[matchTier];
        const Frame quick = Composer().compose(picture, size, quality);
        QVERIFY(!quick.softLines.empty() || !quick.softWedges.empty());
        quality.tolerance = 0;
        const Frame full = Composer().compose(picture, size, quality);
        QVERIFY(full.softLines.empty() && full.softWedges.empty());

        const QImage image = renderer.finished(quick);
        const QImage reference = renderer.finished(full);
        const std::vector<int> off = differencesOf(image, reference);
        QBELOW(off[off.size() / 2], 3);
        QBELOW(off[off.size() * 99 / 100], 13);
        // Soft light ends up to a pixel either side of a wall, so the walls have a limit of their
        // own.
        QBELOW(off[off.size() * 999 / 1000], 41);
        const QRect room = Viewport(picture.view, size)
                               .toPixels(picture.scene.bounds.box)
                               .toRect()
                               .adjusted(3, 3, -3, -3);
        const std::vector<int> inside = differencesOf(image.copy(room), reference.copy(room));
        QBELOW(inside[inside.size() * 999 / 1000], 26);
    }

    void beamCoresStaySharpAtEveryTolerance() {
        for (const Quality& quality : qualityTiers) {
            const Picture picture = makePicture(
                {.bounds = {{{0, 0}, {6.4, 3.6}}}, .lasers = {{.at = {1, 1}, .angle = 0.3}}});
            const Frame frame = Composer().compose(picture, {1280, 720}, quality);
            QVERIFY(!frame.lines.empty());
            QVERIFY(frame.softLines.empty());
        }
    }
};

const Listed<SoftLightTest, QApplication> listed("render.soft_light");

} // namespace fanlight::tests::soft_light_test

#include "soft_light_test.moc"
