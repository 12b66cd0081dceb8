#include "app/scene/from_picture.h"
#include "app/scene/images/imaging.h"
#include "app/scene/scene_file.h"
#include "chapters/catalogue.h"
#include "chapters/figure/stagecraft.h"
#include "tests/support/checks.h"
#include "tests/support/refusal.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace from_picture_test {

using namespace fanlight;
using namespace fanlight::tests;

/// The largest difference between a picture's trace and that of its scene, once saved and opened.
double errorAfterOpening(Picture picture) {
    // The format has no place for these three, so the lab's own values stand on both sides.
    picture.scene.limits.maxDistance = Limits{}.maxDistance;
    picture.scene.limits.maxSegments = Limits{}.maxSegments;
    for (Laser& laser : picture.scene.lasers)
        laser.jitter = true;
    scene::LoadedScene opened =
        scene::parseScene(scene::writeScene(scene::documentOf(picture)), "figure");
    // An open edge is dropped, so that parts can be moved past it.
    if (!opened.document.bounds)
        opened.scene.bounds = picture.scene.bounds;
    // The lab tracks polarisation wherever there is some.
    picture.scene.polarisation = opened.scene.polarisation;
    Trace before;
    trace(chapters::geometryOf(picture), picture.scene, before);
    const Trace after = trace(opened.scene);
    const auto measuresOf = [](const Trace& traced) {
        Vec2 moment;
        for (const Segment ray : traced)
            moment = moment + ray.to() * ray.power;
        const Ledger& ledger = traced.ledger();
        return std::array{traced.emitted(), ledger.absorbers, ledger.glass,
                          ledger.mirrors,   ledger.escaped,   ledger.cutoff,
                          moment.x,         moment.y,         double(traced.size())};
    };
    double worst = 0;
    for (int i = 0; const double measure : measuresOf(before))
        worst = std::max(worst, std::abs(measure - measuresOf(after)[i++]));
    return worst;
}

/// A jumble with every film that the lab has, and every form of lamp.
Scene jumble(std::uint64_t seed) {
    Scene scene = curvedScene(seed);
    Random random(seed + 1000);
    const auto point = [&] { return anywhereIn(scene.bounds.box.grown(-0.3), random); };
    const auto line = [&] { return Line{point(), point()}; };
    const Band band{random.between(400, 500), random.between(520, 680), seed % 2 == 0};
    std::get<Film>(scene.bodies[9]).coating = {1, 0, 0, band};
    scene.bodies.insert(scene.bodies.end(),
                        {Film{line(), {0.3, 0.7, 0.7}}, Film{line(), {0.5, 0.5, 0.5, band}},
                         Film{line(), {0, 0, 0, {590, 1e9, true}}},
                         Film{Circle{point(), 0.2}, {0, 0, 0, band}}, Film{line(), {0, 1, 0}},
                         Film{line(), {0, 0, 1}}, Film{line(), {1, 0, 0, band, -0.7}},
                         Mirror{Circle{point(), 0.2}, 0.8}});
    scene.lamps = {{.at = point(),
                    .wavelength = 500,
                    .width = 0.3,
                    .places = 3,
                    .spread = 2,
                    .directions = 5,
                    .lambertian = true},
                   {.at = point(),
                    .angle = 1,
                    .wavelength = 610,
                    .spread = 2.5,
                    .directions = 7,
                    .lambertian = true},
                   {.at = point(), .angle = 2, .spread = 1, .directions = 2}};
    return scene;
}

class FromPictureTest : public QObject {
    Q_OBJECT

private slots:
    void figuresOpenWithTheirOwnLight() {
        int scenes = 0;
        for (const chapters::Figure& figure : chapters::figures()) {
            const chapters::Showing showing = figure.show(chapters::Values(figure.parameters));
            if (const Picture* light = sceneIn(showing)) {
                ++scenes;
                const double error = errorAfterOpening(*light);
                QVERIFY2(error < 1e-9, qPrintable(figure.id + ": " + QString::number(error)));
            }
        }
        QVERIFY(scenes >= 10);
    }

    void everyFiguresSceneOpensWholeAtEveryExtreme() {
        int scenes = 0;
        for (const chapters::Figure& figure : chapters::figures()) {
            chapters::Values values(figure.parameters);
            if (figure.chapter <= 10 || !opensInLab(figure.show(values)))
                continue;
            ++scenes;
            for (const chapters::Parameter& parameter : figure.parameters) {
                for (const double value : {parameter.min, parameter.max, parameter.initial}) {
                    values.set(parameter.id, value);
                    const QJsonObject file = figure.show(values).sceneFile;
                    const QString refusal = refusalOf([&] {
                        if (!file.isEmpty())
                            QCOMPARE(
                                scene::parseScene(QJsonDocument(file).toJson(), figure.id).warnings,
                                QStringList());
                        static_cast<void>(
                            scene::documentOf(chapters::FigureSetting{&figure, values}));
                    });
                    QVERIFY2(refusal.isEmpty(), qPrintable(refusal));
                }
            }
        }
        QVERIFY(scenes >= 30);
    }

    void theLabFindsTheImageThatTheFigureShows() {
        for (const auto& [id, x] : {std::pair{u"thin-lens", 1 / (1 / 15.0 - 1 / 40.0)},
                                    {u"mirror-image", -1 / (1 / 16.0 - 1 / 48.0)},
                                    {u"plane-mirror", 15.0}}) {
            const chapters::Figure* figure = chapters::findFigure(id);
            const auto imaging = scene::imagingOf(
                scene::documentOf(
                    chapters::FigureSetting{figure, chapters::Values(figure->parameters)})
                    .value());
            QNEAR(imaging->mainImage(0)->line.from.x, x, 1e-4);
        }
    }

    void aRandomSceneTracesTheSame() {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const Scene scene = jumble(seed);
            QBELOW(errorAfterOpening({.scene = scene, .view = scene.bounds.box}), 1e-7);
        }
    }

    void aBodyWithNoElementIsRefusedAndNotReplaced() {
        const Arc arc{{0, 0}, {1, 0}, 0.5};
        for (const Body& body :
             {Body(Film{Line{{0, 0}, {1, 0}}, {0.3, 0.2, 0.6}}), Body(Film{arc, {0.5, 0.5, 0.5}}),
              Body(Absorber{arc}),
              Body(Glass{Circle{}, {realMaterials()[0].material.dispersion, 2}})})
            QVERIFY(refusalOf([&] {
                        return scene::documentOf({.scene = {.bodies = {body}}});
                    }).contains("no part for"));
    }
};

const fanlight::tests::Listed<FromPictureTest> listed("scene.from_picture");

} // namespace from_picture_test

#include "from_picture_test.moc"
