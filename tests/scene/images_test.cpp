#include "model/scene/drawing.h"
#include "model/scene/faults.h"
#include "model/scene/images/conjugates.h"
#include "model/scene/images/image_words.h"
#include "model/scene/images/insets.h"
#include "model/scene/sweep.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::images_test {

using namespace scene;

QString arrow(double x, double height = 1, const QString& more = {}) {
    return QString("{'type': 'object', 'points': [[%1, 0], [%1, %2]] %3}")
        .arg(x, 0, 'g', 17)
        .arg(height)
        .arg(more);
}

QString upright(const char* type, double x, double half, const QString& more = {}) {
    return QString(", {'type': '%1', 'points': [[%2, %3], [%2, %4]] %5}")
        .arg(type)
        .arg(x, 0, 'g', 17)
        .arg(-half)
        .arg(half)
        .arg(more);
}

QString thin(double x, double f) {
    return upright("ideal-lens", x, 5, QString(", 'focalLength': %1").arg(f));
}

QString thick(double x, double diameter, double thickness, double front, double back,
              const QString& material) {
    return QString(", {'type': 'lens', 'at': [%1, 0], 'diameter': %2, 'thickness': %3, "
                   "'frontRadius': %4, "
                   "'backRadius': %5, 'material': %6}")
        .arg(x)
        .arg(diameter)
        .arg(thickness)
        .arg(front)
        .arg(back)
        .arg(material);
}

/// A ray-transfer matrix, with reduced angles.
struct Matrix {
    double a = 1, b = 0, c = 0, d = 1;

    void travel(double distance, double index = 1) {
        a += c * distance / index;
        b += d * distance / index;
    }
    void refract(double power) {
        c -= a * power;
        d -= b * power;
    }
};

SceneImage mainImageOf(const Document& document) {
    const auto imaging = buildImaging(document);
    if (imaging->mainImage() == nullptr)
        qFatal("There is no image");
    return *imaging->mainImage();
}

std::vector<SceneImage> shownImagesOf(const Document& document) {
    std::vector<SceneImage> images = buildImaging(document)->images();
    std::erase_if(images, [](const SceneImage& it) { return !it.isShown || it.isInEye; });
    return images;
}

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void aThinLensObeysTheLensEquationInBothConventions() {
        for (const double f : {10.0, -10.0}) {
            for (const double u : {3.0, 9.0, 15.0, 20.0, 400.0}) {
                const auto imaging = buildImaging(benchOf(arrow(-u) + thin(0, f)));
                const SceneImage& image = *imaging->mainImage();
                const double v = 1 / (1 / f - 1 / u);
                QBELOW(distance(image.line.to, {v, -v / u}), 1e-6);
                QNEAR(image.magnification, -v / u, 1e-7);
                QCOMPARE(image.isVirtual, v < 0);
                const Conjugates real = findConjugates(*imaging, image).value();
                QNEAR(1 / real.u.value() + 1 / real.v.value(), 1 / real.f.value(), 1e-8);
                const Conjugates cartesian = real.signedBy(Signs::Cartesian);
                QNEAR(cartesian.u.value(), -u, 1e-9);
                QNEAR(1 / cartesian.v.value() - 1 / cartesian.u.value(), 1 / f, 1e-8);
            }
        }
        QVERIFY(mainImageOf(benchOf(arrow(-10) + thin(0, 10))).isAtInfinity);
    }

    void aSphericalMirrorObeysTheMirrorEquationFromBothSides() {
        const Document concave = starter("14-concave-mirror");
        for (const double x : {-52.0, -30.0, -8.0, 25.0}) {
            Document document = concave;
            document.parts[0].shift({x + 52, 0});
            const auto imaging = buildImaging(document);
            const Conjugates pair = findConjugates(*imaging, *imaging->mainImage()).value();
            const double f = x < 0 ? 20 : -20;
            QNEAR(pair.f.value(), f, 1e-3);
            QNEAR(pair.v.value(), 1 / (1 / f - 1 / std::abs(x)), 2e-3);
            QNEAR(imaging->mainImage()->magnification, -pair.v.value() / std::abs(x), 1e-6);
            QNEAR(pair.signedBy(Signs::Cartesian).f.value(), -f, 1e-3);
        }
    }

    void trainsOfThickLensesMatchTheirMatrices() {
        optics::Random random(17);
        const auto tidy = [&](double low, double high) {
            return std::round(100 * random.between(low, high)) / 100;
        };
        for (int trial = 0; trial < 12; ++trial) {
            double x = -tidy(15, 40);
            QString objects = arrow(x, 0.01);
            Matrix matrix;
            for (int lens = 0; lens <= trial % 3; ++lens) {
                const double n = tidy(1.4, 1.8), thickness = tidy(1, 2), middle = 6.0 * lens;
                const double front = tidy(10, 30),
                             back = tidy(12, 40) * (random.whole(0, 2) == 0 ? -1 : 1);
                objects += thick(middle, 4, thickness, front, back, QString("{'n': %1}").arg(n));
                matrix.travel(middle - thickness / 2 - x);
                matrix.refract((n - 1) / front);
                matrix.travel(thickness, n);
                matrix.refract((n - 1) / back);
                x = middle + thickness / 2;
            }
            const double v = -matrix.b / matrix.d;
            Document document = benchOf(objects);
            // No result may depend on how the bench is turned.
            const Vec2 way = directionAt(radians(31.0 * trial));
            for (Element& part : document.parts)
                part.turn({}, 31.0 * trial);
            const SceneImage image = mainImageOf(document);
            QCOMPARE(std::ssize(image.route), 2 * (trial % 3 + 1));
            QBELOW(distance(image.line.from, way * (x + v)), 1e-5 * (1 + std::abs(v)));
            QNEAR(image.magnification * matrix.d, 1, 1e-5);
            QBELOW(distance(image.ofTip.focus(), image.line.to), 1e-3 * (1 + std::abs(v)));
            QCOMPARE(std::ssize(shownImagesOf(document)), trial % 3 + 1);
        }
    }

    // The prescriptions and focal lengths are Thorlabs' for LA1131, LB1471 and AC254-100-A.
    void catalogueLensesHaveTheirPublishedFocalLengths() {
        const auto check = [](const QString& lenses, double backVertex, double focal,
                              double backFocal) {
            const Document document = benchOf(arrow(-9e5, 100) + lenses, "mm");
            Selection all;
            std::ranges::transform(document.parts, std::back_inserter(all), &Element::uid);
            const optics::CardinalPoints points = findCardinalPoints(document, all).value();
            QNEAR(points.focalLength, focal, 0.2);
            QNEAR(points.back.x + points.focalLength - backVertex, backFocal, 0.2);
            QNEAR(mainImageOf(document).line.from.x - backVertex, backFocal, 0.2);
        };
        check(thick(0, 25.4, 5.3, 25.8, 0, "'N-BK7'"), 2.65, 49.8, 46.3);
        check(thick(0, 25.4, 5.2, 50.6, 50.6, "'N-BK7'"), 2.6, 49.8, 48.1);
        check(thick(2, 25.4, 4, 62.8, 45.7, "'N-BK7'") +
                  thick(5.25, 25.4, 2.5, -45.7, 128.2, "{'n': 1.6727}"),
              6.5, 100.1, 97.1);
    }

    void aGroupActsAsOneLensBetweenItsPrincipalPlanes() {
        Document document = benchOf(arrow(-30) + thin(0, 20) + thin(5, 10));
        QCOMPARE(shownImagesOf(document).size(), 2U);
        setGroup(document, {document.parts[1].uid, document.parts[2].uid}, newUid());
        QCOMPARE(shownImagesOf(document).size(), 1U);
        const auto imaging = buildImaging(document);
        const Conjugates pair = findConjugates(*imaging, *imaging->mainImage()).value();
        // 1/f = 1/20 + 1/10 − 5/200, and the planes are f·d/f₂ and f·d/f₁ inside.
        QNEAR(pair.f.value(), 8, 1e-6);
        QNEAR(pair.entry.x, 4, 1e-6);
        QNEAR(pair.exit.x, 3, 1e-6);
        QNEAR(1 / pair.u.value() + 1 / pair.v.value(), 1 / 8.0, 1e-7);
    }

    void planeMirrorsMakeTheImagesThatGeometrySays() {
        const SceneImage image = mainImageOf(
            benchOf("{'type': 'object', 'points': [[-3, 7], [-4, 9]]}" + upright("mirror", 0, 2)));
        QBELOW(distance(image.line.from, {3, 7}) + distance(image.line.to, {4, 9}), 1e-6);
        QVERIFY(image.isVirtual);
        QNEAR(image.magnification, 1, 1e-6);
        for (const int angle : {90, 60, 45}) {
            const Vec2 end = directionAt(radians(angle)) * 50;
            QCOMPARE(
                std::ssize(
                    buildImaging(benchOf(QString("{'type': 'object', 'points': [[8, 2], [8, 3]]}, "
                                                 "{'type': 'mirror', 'points': [[0, 0], [50, 0]]}, "
                                                 "{'type': 'mirror', 'points': [[0, 0], [%1, %2]]}")
                                             .arg(end.x, 0, 'g', 17)
                                             .arg(end.y, 0, 'g', 17)))
                        ->images()),
                360 / angle - 1);
        }
    }

    void waterAndGlassBringThingsNearer() {
        const QString pool = "{'type': 'half-plane', 'at': [0, 0], 'material': {'n': 1.25}}, "
                             "{'type': 'object', 'points': [[0, -10], [1, -10]]}";
        QBELOW(distance(mainImageOf(benchOf(pool)).line.to, {1, -8}), 1e-5);
        const QString slab =
            ", {'type': 'slab', 'at': [0, 0], 'width': 3, 'height': 9, 'material': {'n': 1.5}}";
        QBELOW(distance(mainImageOf(benchOf(arrow(-9) + slab)).line.to, {-8, 1}), 1e-5);

        // From one side, the depth is d·cos³i / (n·cos³r).
        const SceneImage oblique =
            mainImageOf(benchOf(pool + ", {'type': 'eye', 'at': [27.5, 20], 'angle': -135}"));
        const double inWater = std::atan2(oblique.ofFoot.legs.front().direction.x,
                                          oblique.ofFoot.legs.front().direction.y);
        const double inAir = std::asin(1.25 * std::sin(inWater));
        QNEAR(10 * std::tan(inWater) + 20 * std::tan(inAir), 27.5, 1e-3);
        QNEAR(oblique.line.from.y, -8 * std::pow(std::cos(inAir) / std::cos(inWater), 3), 1e-4);

        const SceneImage wet = mainImageOf(starter("22-bent-straw"));
        QNEAR(wet.object.to.y, 0, 0.25);
        QVERIFY(wet.viewer && wet.line.from.y > -9 / 1.333);
    }

    void aThinPrismShiftsTheImageByItsDeviation() {
        const SceneImage image = mainImageOf(benchOf(
            arrow(-100, 0.1) +
            ", {'type': 'prism', 'at': [0, 0], 'side': 20, 'apex': 4, 'material': {'n': 1.5}}"));
        QNEAR(image.line.from.y, 100 * radians(0.5 * 4), 0.03);
        QVERIFY(image.isVirtual);
    }

    void anEyeFocusesBetweenItsNearAndFarPoints() {
        const auto check = [](double u, double prescription, const QString& spectacles,
                              double focusedOn, int side) {
            const auto imaging = buildImaging(
                benchOf(arrow(-u, u / 50) + spectacles +
                        QString(", {'type': 'eye', 'at': [0, 0], 'angle': 180, 'prescription': %1}")
                            .arg(prescription)));
            QNEAR(imaging->sightings().at(0).focusedOn, focusedOn, 1e-3);
            const auto retinal = std::ranges::find_if(
                imaging->images(), [](const SceneImage& it) { return it.isInEye && it.isShown; });
            QVERIFY(retinal != imaging->images().end() && retinal->magnification < 0);
            const double miss = retinal->line.from.x - 2.4;
            QCOMPARE(std::abs(miss) < 1e-5 ? 0 : miss > 0 ? 1 : -1, side);
        };
        check(1000, 0, {}, -0.1, 0);
        check(25, 0, {}, -4, 0);
        check(15, 0, {}, -4, 1);
        check(1000, -2, {}, -2, -1);
        check(40, -2, {}, -2.5, 0);
        check(30, 2, {}, -2, 1);
        // The spectacles put the image 1/(1/50 + 1/998.5) cm before them, and they are 1.5 cm away.
        check(1000, -2, thin(-1.5, -50), -100 / (1.5 + 1 / (1 / 50.0 + 1 / 998.5)), 0);
    }

    void instrumentsMagnifyAsTheirFormulasSay() {
        const auto magnificationOf = [](const Document& document) {
            return readingOf(document, Quantity::AngularMagnification).value();
        };
        const QString eye = ", {'type': 'eye', 'at': [%1, 0], 'angle': 180}";
        QNEAR(magnificationOf(benchOf(arrow(-5, 0.2) + thin(0, 5) + eye.arg(2))), 25 / 5.0, 1e-3);
        QNEAR(
            magnificationOf(benchOf(arrow(-9e5, 9e3) + thin(0, 40) + thin(45, 5) + eye.arg(50.6))),
            40 / 5.0, 0.01);
        // The objective magnifies by the tube length over its focal length.
        QNEAR(magnificationOf(
                  benchOf(arrow(-1.0625, 0.01) + thin(0, 1) + thin(19.5, 2.5) + eye.arg(22.4))),
              16 * 25 / 2.5, 0.1);
    }

    void startersWithAnEyeAreSharpButForShortSight() {
        for (const char* name : {"05-magnifier", "11-telescope", "13-plane-mirror",
                                 "17-short-sight", "18-microscope", "22-bent-straw"}) {
            const Sighting seen = buildImaging(starter(name))->sightings().at(0);
            QCOMPARE(seen.vergence == seen.focusedOn, QString(name) != "17-short-sight");
        }
        const SceneImage behind = mainImageOf(starter("13-plane-mirror"));
        for (const optics::Pencil& pencil : {behind.ofFoot, behind.ofTip})
            QNEAR(cross(pencil.last().direction, Vec2{-22, 8} - pencil.last().from), 0, 1e-3);
        const Document camera = starter("16-camera");
        QNEAR(mainImageOf(camera).line.from.x, camera.parts.back().pivot().x, 0.1);
    }

    void aLensKeepsItsImageAtAnyFNumber() {
        for (const char* name : {"30-triplet", "31-double-gauss", "32-depth-of-field"})
            for (const double fNumber : {8.0, 11.0, 14.0, 16.0, 22.0}) {
                Document document = starter(name);
                std::get<CompoundLens>(document.parts.at(0).kind).pupil = 75 / fNumber;
                const auto imaging = buildImaging(document);
                const SceneImage* image = imaging->mainImage();
                QVERIFY2(image != nullptr, name);
                QNEAR(image->line.from.x, mainImageOf(starter(name)).line.from.x, 1e-3);
            }
    }

    void aPrismOffToOneSideLeavesALensItsImage() {
        Document document = starter("15-lens-at-2f");
        const SceneImage before = mainImageOf(document);
        const double u = std::abs(before.object.from.x - before.line.from.x) / 2;
        const Vec2 place{before.object.from.x + 0.7 * u, before.object.from.y - 0.6 * u};
        document.parts.emplace_back(
            Glass{Contour::of(Polygon{{place + Vec2{-0.2, -0.15} * u, place + Vec2{0.2, -0.15} * u,
                                       place + Vec2{0, 0.2} * u}}),
                  Material::named("N-BK7")});
        QNEAR(mainImageOf(document).line.from.x, before.line.from.x, 1e-6);
    }

    void aGraphOfVAgainstUIsTheLensEquation() {
        const model::Plot plot = plotSweep(starter("15-lens-at-2f")).finish().value();
        QBELOW(distance(plot.dots.at(0).at, {20, 20}), 1e-6);
        int plotted = 0;
        for (const auto [u, v] : plot.series.at(0).points) {
            if (std::isfinite(v)) {
                QNEAR(1 / u + 1 / v, 0.1, 1e-6);
                ++plotted;
            }
        }
        QVERIFY(plotted > 90);
    }

    // Parts on a coarse grid touch, coincide and lie at each other's foci.
    void anyJumbleOfPartsCanBeDrawnAndDescribed() {
        const std::vector<Offer<Element>> offers = palette();
        for (int seed = 0; seed < 40; ++seed) {
            optics::Random random(seed);
            Document document = emptyBench();
            document.display.angles = true;
            for (int i = 0; i < 6; ++i) {
                Element part =
                    i < 2 ? offerNamed(i == 0          ? u"candle"
                                       : seed % 2 == 0 ? u"eye"
                                                       : u"screen")
                          : offers[random.whole(0, static_cast<int>(offers.size()) - 1)].element;
                part.turn({}, random.whole(0, 2) == 0 ? 45 * random.whole(0, 7) : 0);
                part.shift(
                    Vec2{1.0 * random.whole(-3, 3), seed % 3 == 0 ? random.whole(-1, 1) : 0.0} *
                    1.25);
                append(document, {part});
            }
            QVERIFY(!findFault(document));
            const model::Diagram diagram = drawScene(document, Box{}.grown(6), 0.02);
            for (const auto& shape : diagram.shapes) {
                if (const auto* path = std::get_if<model::Path>(&shape))
                    QVERIFY2(std::ranges::all_of(
                                 path->points, [](Vec2 it) { return std::isfinite(it.x + it.y); }),
                             qPrintable(QString::number(seed)));
                if (const auto* raster = std::get_if<model::Raster>(&shape))
                    QVERIFY2(std::ranges::all_of(
                                 raster->colours,
                                 [](optics::Rgb it) { return std::isfinite(it.r + it.g + it.b); }),
                             qPrintable(QString::number(seed)));
            }
            QString words;
            for (const model::Label& label : diagram.labels)
                words += label.text +
                         (std::isfinite(label.at.x + label.at.y + label.toward.x) ? "" : "nan");
            for (const int part : {0, 1})
                words += listImageFacts(document, {document.parts[part].uid}).join(' ');
            QVERIFY2(!words.contains(QRegularExpression("nan|inf\\b|∞",
                                                        QRegularExpression::CaseInsensitiveOption)),
                     qPrintable(QString::number(seed) + words));
        }
    }

    void changingTheUnitChangesNoLight() {
        Document document =
            parseScene(files::readFile(inTests("samples/scene-v2.json")), {}).document;
        const optics::Ledger before = Measurement(document).traced.ledger();
        const Vec2 tip = mainImageOf(document).line.to;
        setUnit(document, model::LengthUnit::Millimetre);
        QNEAR(Measurement(document).traced.ledger().glass, before.glass, 1e-9);
        QBELOW(distance(mainImageOf(document).line.to, tip * 10), 1e-4);
        QNEAR(document.parts[0].sweep.value().to, 400, 1e-9);
    }
};

const Listed<ImagesTest> listed("scene.images");

} // namespace fanlight::tests::images_test

#include "images_test.moc"
