#include "app/render/composer.h"
#include "app/render/instances.h"
#include "app/render/offscreen.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::renderer_test {

using namespace render;

Rgb lightAt(const QImage& image, int x, int y) {
    const float* pixel =
        reinterpret_cast<const float*>(image.constScanLine(y)) + std::ptrdiff_t{4} * x;
    return {pixel[0], pixel[1], pixel[2]};
}

Rgb lightIn(const QImage& image, const QRect& area) {
    Rgb sum;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            sum = sum + lightAt(image, x, y);
    return sum;
}

double total(Rgb light) {
    return std::abs(light.r) + std::abs(light.g) + std::abs(light.b);
}

/// How much two images differ once each is averaged in blocks, as a share of the second's light.
double differenceOf(const QImage& image, const QImage& reference, const QRect& area, int block) {
    double difference = 0;
    for (int y = area.top(); y + block <= area.bottom() + 1; y += block)
        for (int x = area.left(); x + block <= area.right() + 1; x += block)
            difference += total(lightIn(image, {x, y, block, block}) -
                                lightIn(reference, {x, y, block, block}));
    return difference / total(lightIn(reference, area));
}

/// The root mean square of a column's departures from its own running mean, within the fan.
double rippleDown(const QImage& image, int x) {
    constexpr int reach = 6;
    std::vector<double> column;
    column.reserve(image.height());
    for (int y = 0; y < image.height(); ++y)
        column.push_back(total(lightAt(image, x, y)));
    const double peak = std::ranges::max(column);
    double squares = 0;
    int count = 0;
    for (int y = reach; y + reach < image.height(); ++y) {
        const double mean =
            total(lightIn(image, {x, y - reach, 1, 2 * reach + 1})) / (2 * reach + 1);
        if (mean > 0.2 * peak) {
            squares += std::pow(column[y] / mean - 1, 2);
            ++count;
        }
    }
    return std::sqrt(squares / count);
}

class RendererTest : public QObject {
    Q_OBJECT

    OffscreenRenderer renderer;

    QImage beamsOf(const Scene& scene, FanStyle style, QSize size = {1280, 720}) {
        return renderer.beams(Composer().composeBeams(
            {.scene = scene, .view = scene.bounds.box, .fans = style, .fixedRays = true}, size));
    }

    QImage finished(const Picture& picture) {
        return renderer.finished(Composer().compose(picture, {640, 360}, {}));
    }

    /// Against lines so dense that they merge.
    double errorOfWedges(Scene scene, const QRect& area) {
        scene.lasers[0].rays = 16;
        const QImage wedges = beamsOf(scene, FanStyle::Continuous);
        scene.lasers[0].rays = 4096;
        return differenceOf(wedges, beamsOf(scene, FanStyle::Lines), area, 4);
    }

private slots:
    void denseBeamKeepsItsFluxAsASheet() {
        const Picture picture{
            .scene = {
                .bounds = {{{0, 0}, {6.4, 3.6}}},
                .bodies = {Mirror{Parabola{{{6, 0.8}, {6, 2.8}, 0.2}}}},
                .lamps = {{.at = {1, 1.8}, .wavelength = 550, .width = 1.6, .places = 5000}}}};
        const Strokes strokes = Composer().strokesOf(picture, usualPixel, {});
        QVERIFY(strokes.lines.empty());
        double green = 0;
        for (const Wedge& wedge : strokes.wedges)
            green += wedge.flux.g;
        QNEAR(green / displayColour(550).g, 2, 1e-4);
    }

    void lineKeepsItsFluxAtEveryAngleAndOffset_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {20.0, 100.0, 200.0, 900.0})
            QTest::addRow("%g pixels a unit", scale) << scale;
    }

    void lineKeepsItsFluxAtEveryAngleAndOffset() {
        QFETCH(double, scale);
        const Viewport viewport(Box{}.grown(64 / scale), {128, 128});
        std::vector<double> fluxes;
        for (const double angle : {0.0, 0.2, 10.0, 26.565, 45.0, 60.0, 90.0, 135.0}) {
            for (const double offset : {0.0, 0.17, 0.35, 0.5}) {
                const Vec2 along = directionAt(radians(angle)) / scale;
                const BeamLine line{
                    {leftOf(along) * offset - along * 200, leftOf(along) * offset + along * 200},
                    white};
                Frame frame{.size = {128, 128}};
                packLines(std::span(&line, 1), 1, viewport, frame.lines);
                // The line crosses the middle 64 columns, or the middle 64 rows.
                const bool level = std::abs(along.x) >= std::abs(along.y);
                const double length = 64 / (scale * std::max(std::abs(along.x), std::abs(along.y)));
                fluxes.push_back(lightIn(renderer.beams(frame),
                                         level ? QRect(32, 0, 64, 128) : QRect(0, 32, 128, 64))
                                     .g /
                                 length);
            }
        }
        const auto [least, most] = std::ranges::minmax(fluxes);
        QBELOW(most / least - 1, 0.02);
        QNEAR(least / (1.55 * 0.002 * scale * std::sqrt(2 * pi)), 1, 0.02);
    }

    void undispersedLightIsWhite() {
        for (const FanStyle style : {FanStyle::Lines, FanStyle::Continuous}) {
            for (const int rays : {16, 96, 512}) {
                for (const double waist : {0.0, 0.0101}) {
                    const Scene scene{
                        .bounds = {{{0, 0}, {1, 1}}},
                        .lasers = {{.at = {0.1, 0.3}, .angle = 0.3, .rays = rays, .waist = waist}}};
                    const Rgb light = lightIn(beamsOf(scene, style, {200, 200}), {0, 0, 200, 200});
                    QNEAR(light.smallest() / light.largest(), 1, 0.005);
                }
            }
        }
    }

    void ninetyThousandLinesAllAddUp() {
        const std::vector<BeamLine> lines(maxStrokes,
                                          {{{0.25, 0.5}, {0.75, 0.5}}, white * (1.0 / maxStrokes)});
        Frame frame{.size = {32, 32}};
        packLines(lines, 1, Viewport({{0, 0}, {1, 1}}, frame.size), frame.lines);
        QNEAR(lightIn(renderer.beams(frame), {0, 0, 32, 32}).r /
                  (16 * 1.55 * 0.002 * 32 * std::sqrt(2 * pi)),
              1, 0.02);
    }

    void topOfTheSceneIsTheTopOfTheImage() {
        const QImage image =
            beamsOf({.bounds = {{{0, 0}, {1, 1}}}, .lasers = {oneRay({0.5, 0.9}, 0)}},
                    FanStyle::Lines, {64, 64});
        QCOMPARE(total(lightIn(image, {32, 0, 32, 16})), total(lightIn(image, image.rect())));
    }

    void fanIsSmoothAtAnyRayCount() {
        const QImage dense = beamsOf(prismScene(512), FanStyle::Lines);
        QVERIFY(rippleDown(beamsOf(prismScene(96), FanStyle::Lines), 900) > 0.2);
        for (const int rays : {16, 96}) {
            const QImage fan = beamsOf(prismScene(rays), FanStyle::Continuous);
            QBELOW(rippleDown(fan, 900), 0.03);
            QBELOW(differenceOf(fan, dense, {400, 0, 880, 720}, 8), 0.06);
        }
    }

    void wedgesMatchDenseLinesThroughACaustic() {
        Scene scene = prismScene(0);
        scene.limits = {.maxDepth = 4, .minPower = 0.2};
        scene.bodies.emplace_back(Glass{Circle{{3.3, 2.15}, 0.6}, {Cauchy{1.5}}});
        QBELOW(errorOfWedges(scene, {800, 0, 480, 720}), 0.06);
    }

    void wedgesMatchDenseLinesAcrossACriticalAngle() {
        const Scene scene{
            .bounds = {{{0, 0}, {6.4, 3.6}}},
            .limits = {.maxDepth = 1},
            .lasers = {{.at = {1, 1}, .angle = radians(45)}},
            .bodies = {Glass{outlineOf(Box{{0, 0}, {6.4, 1.5}}), {Cauchy{1.39, 0.06}}}}};
        QBELOW(errorOfWedges(scene, {320, 0, 960, 416}), 0.06);
        QBELOW(errorOfWedges(scene, {320, 424, 960, 296}), 0.06);
    }

    void smallShipBetweenTwoRaysCastsAShadow() {
        Scene scene = prismScene(16);
        const QImage open = beamsOf(scene, FanStyle::Continuous);
        const Trace traced = trace([&] {
            Scene probe = scene;
            probe.lasers[0].wavelength =
                1 / std::sqrt(mix(1 / (bandLow * bandLow), 1 / (bandHigh * bandHigh), 10.5 / 15));
            probe.lasers[0].rays = 1;
            return probe;
        }());
        const Segment between = traced[traced.size() - 1];
        scene.bodies.emplace_back(Absorber{Circle{between.from + between.direction * 2, 0.016}});
        const QPoint behind = Viewport(scene.bounds.box, {1280, 720})
                                  .toPixel(between.from + between.direction * 4)
                                  .toPoint();
        const QImage shadowed = beamsOf(scene, FanStyle::Continuous);
        QBELOW(total(lightAt(shadowed, behind.x(), behind.y())) /
                   total(lightAt(open, behind.x(), behind.y())),
               0.01);
        QBELOW(errorOfWedges(scene, QRect(behind - QPoint(40, 40), QSize(80, 80))), 0.06);
    }

    void onlyLightAboveWhiteBlooms() {
        Picture picture{.scene = {.bounds = {Box{}.grown(9)}, .lasers = {{.at = {-9, 0}}}},
                        .view = {{-1.6, -0.9}, {1.6, 0.9}}};
        const auto bloomBeside = [&](double exposure) {
            picture.look = {
                .exposure = exposure, .bloom = true, .streak = false, .lightsStage = false};
            const int with = finished(picture).pixelColor(320, 194).green();
            picture.look.bloom = false;
            return with - finished(picture).pixelColor(320, 194).green();
        };
        QCOMPARE(bloomBeside(1), 0);
        QVERIFY(bloomBeside(40) > 5);
    }

    void toneMapsKeepWhiteNeutralAndBurnColoursTowardIt() {
        for (const ToneMap map : {ToneMap::Aces, ToneMap::Agx}) {
            Picture picture{
                .scene = {.bounds = {Box{}.grown(9)}, .lasers = {{.at = {-1, 0}}}},
                .view = {{-0.16, -0.09}, {0.16, 0.09}},
                .look = {.exposure = 1, .toneMap = map, .bloom = false, .lightsStage = false}};
            QBELOW(finished(picture).pixelColor(320, 180).saturation(), 6);
            picture.scene.lasers[0].wavelength = 550;
            picture.look.exposure = 0.15;
            QVERIFY(finished(picture).pixelColor(320, 180).saturation() > 90);
            picture.look.exposure = 100;
            QBELOW(finished(picture).pixelColor(320, 180).saturation(), 25);
        }
    }

    void sightLayersShowOnlyThroughTheirMasks() {
        Picture picture{.scene = {.bounds = {Box{}.grown(9)},
                                  .bodies = {Absorber{outlineOf(Box{{1, -0.03}, {1.2, 0.03}})},
                                             Absorber{outlineOf(Box{{1, 0.035}, {1.2, 0.2}})}}},
                        .view = {{-1.6, -0.9}, {1.6, 0.9}},
                        .wreckage = {outlineOf(Box{{0.2, -0.1}, {0.4, 0.1}})}};
        picture.sights.paths = {traceSight(Geometry(picture.scene), {-1.5, 0}, 0, 5)};
        picture.sights.dust = {{{{-0.3, 0}, 0.1}, white}};
        const auto litAt = [&](Sights::Layers layers) {
            picture.sights.layers = layers;
            const QImage image = renderer.beams(Composer().compose(picture, {640, 360}, {}));
            QString lit;
            // The source, dust, clear air, wreckage, the thing hit, and its neighbour.
            for (const QPoint pixel : {QPoint(24, 180), QPoint(260, 180), QPoint(320, 180),
                                       QPoint(380, 184), QPoint(523, 180), QPoint(523, 171)})
                lit += lightAt(image, pixel.x(), pixel.y()).r > 0 ? '*' : '.';
            return lit;
        };
        QCOMPARE(litAt({true, false, false, false}), "*.....");
        QCOMPARE(litAt({false, true, false, false}), "....*.");
        QCOMPARE(litAt({false, false, true, false}), ".*....");
        QCOMPARE(litAt({false, false, false, true}), "...*..");
    }
};

const Listed<RendererTest, QApplication> listed("render.renderer");

} // namespace fanlight::tests::renderer_test

#include "renderer_test.moc"
