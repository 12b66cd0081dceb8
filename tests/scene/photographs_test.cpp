#include "model/scene/solid/lens_report.h"
#include "model/scene/solid/shots.h"
#include "tests/support/benches.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

namespace fanlight::tests::photographs_test {

using namespace scene;

QString dot(double x, double diameter, double height = 0) {
    return QString("{'type': 'target', 'pattern': 'dot', 'points': [[%1, %2], [%1, %3]]}")
        .arg(x, 0, 'g', 17)
        .arg(height - diameter / 2)
        .arg(height + diameter / 2);
}

QString screen(double x, double half) {
    return QString(", {'type': 'screen', 'points': [[%1, -%2], [%1, %2]]}").arg(x).arg(half);
}

QString wall(double gap, double offset = 0, double x = -0.01) {
    return QString(", {'type': 'aperture', 'at': [%3, 0], 'width': 400, 'gap': %1, 'offset': %2}")
        .arg(gap)
        .arg(offset)
        .arg(x);
}

constexpr auto lensOf10 =
    ", {'type': 'ideal-lens', 'points': [[0, -5], [0, 5]], 'focalLength': 10}";

optics::Bitmap pictureIn(const Document& document, int side = 96, int samples = 128) {
    const auto taker = std::ranges::find_if(document.parts, &Element::takesPicture);
    return lightOf(shotFrom(*buildImaging(document),
                            static_cast<int>(taker - document.parts.begin()), nullptr),
                   side, samples);
}

/// An even disc's diameter is four times its spread.
double diameterIn(const optics::Bitmap& picture, double pictureSide) {
    const Vec2 spread = Moments(picture).spread;
    return 4 * std::sqrt(optics::dot(spread, spread) / 2) * pictureSide / picture.rows;
}

class PhotographsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPartIsTheSameInThePageAsItsFlatForm() {
        int bending = 0;
        for (const Offer<Element>& offer : palette()) {
            // These send one ray several ways. An eye's white is a ball round its flat outline.
            const QString type =
                std::visit([](const auto& it) { return it.type; }, offer.element.kind);
            if (offer.element.isSource() ||
                QStringList{"grating", "matt", "custom-surface", "thin-film", "eye"}.contains(type))
                continue;
            Document document = emptyBench();
            document.parts = {offer.element};
            Scene flat = buildOpticalForm(document).scene;
            const double size = length(boxAround(offer.element.shape()).size());
            if (flat.bodies.empty() || offer.element.isEndless())
                continue;
            flat.bounds = {Box{}.grown(30 * size)};
            flat.polarisation = PolarisationModel::Averaged;
            const solid::World world = buildWorld(document);
            const bool isGraded = std::ranges::any_of(
                world.volumes, [](const solid::Volume& it) { return bool(it.glass.grading); });
            Agreement agreement;
            Random random(11);
            for (int i = 0; i < sweepOf(100) && !isGraded; ++i) {
                const Vec2 target = anywhereIn(boxAround(offer.element.shape()), random);
                optics::Laser ray =
                    aimedAt(target, random.between(-40, 40) + 180 * (i % 2), 2 * size);
                ray.wavelength = random.between(400, 700);
                agreement.check(flat, world, ray, size);
            }
            QVERIFY2(agreement.differing <= 1,
                     qPrintable(offer.name + ": " + QString::number(agreement.differing)));
            bending += agreement.bent > 0 ? 1 : 0;
        }
        QVERIFY(bending > 15);
    }

    void anImageIsInvertedAndItsBlurGrowsWithTheScreensDistanceFromIt() {
        for (const double x : {15.0, 12.0, 21.0}) {
            const optics::Bitmap picture =
                pictureIn(benchOf(dot(-30, 1.2, 2) + lensOf10 + wall(3) + screen(x, 3)));
            QNEAR(Moments(picture).centre.y * 6 / 96, -2 * x / 30, 0.01);
            QNEAR(Moments(picture).centre.x, 0, 0.1);
            // The dot, the blur and a pixel's own width add in squares.
            const double pixel = 4 * 6.0 / 96 / std::sqrt(12);
            QNEAR(diameterIn(picture, 6) /
                      std::hypot(1.2 * x / 30, 3 * std::abs(x - 15) / 15, pixel),
                  1, 0.02);
        }
    }

    void anImageIsAsBrightAsTheLensLooksFromIt() {
        // At twice the focal length the lens keeps every angle, so E = πL sin²θ.
        const optics::Bitmap picture =
            pictureIn(benchOf(dot(-20, 4) + lensOf10 + wall(4) + screen(20, 0.1)), 8, 256);
        QNEAR(Moments(picture).sum / 64 / (pi * 4 / 404), 1, 0.01);
    }

    void coveringHalfOfALensOnlyDimsItsImage() {
        const auto through = [](double gap, double offset) {
            return Moments(
                pictureIn(benchOf(dot(-30, 2, 2) + lensOf10 + wall(gap, offset) + screen(15, 3))));
        };
        const Moments whole = through(4, 0);
        const Moments part = through(2, 1);
        QNEAR(part.centre.y, whole.centre.y, 0.1);
        QNEAR(part.spread.y, whole.spread.y, 0.1);
        QNEAR(part.sum / whole.sum, 0.25, 0.01);
    }

    void aPinholeBlursByItsOwnShadow() {
        const optics::Bitmap picture =
            pictureIn(benchOf(dot(-40, 2) + wall(0.4, 0, 0) + screen(10, 0.6)), 96, 256);
        QNEAR(diameterIn(picture, 1.2) / std::hypot(2 * 10 / 40.0, 0.4 * 50 / 40), 1, 0.02);
    }

    void depthOfFieldFollowsItsFormula() {
        constexpr double f = 5;
        constexpr double focus = 100;
        for (const double fNumber : {1.4, 4.0}) {
            for (const double subject : {50.0, 70.0, 200.0, 2000.0}) {
                const double blur =
                    f * f / fNumber * std::abs(subject - focus) / (subject * (focus - f));
                // The dot's own image is half as wide as that.
                const double size = blur / 2 * subject / (f * focus / (focus - f));
                const optics::Bitmap picture = pictureIn(
                    benchOf(dot(-subject, size) +
                            QString(", {'type': 'camera', 'at': [0, 0], 'angle': 180, "
                                    "'focalLength': 5, 'focus': 100, 'fNumber': %1, 'sensor': %2}")
                                .arg(fNumber)
                                .arg(2 * blur)),
                    48);
                QNEAR(diameterIn(picture, 2 * blur) / (blur * std::hypot(1, 0.5)), 1, 0.02);
            }
        }
    }

    void realGlassFringesThePicture() {
        const auto blueOverRed = [](const char* material) {
            const optics::Bitmap picture =
                pictureIn(benchOf(dot(-40, 0.08) +
                                  QString(", {'type': 'lens', 'at': [0, 0], 'diameter': 3, "
                                          "'thickness': 0.3, 'frontRadius': 31.4, 'backRadius': "
                                          "31.4, 'reflects': false, 'material': %1}")
                                      .arg(material) +
                                  wall(2, 0, -1) + screen(41.5, 0.3)),
                          48, 512);
            return Moments(picture, &Rgb::b).spread.y / Moments(picture, &Rgb::r).spread.y;
        };
        QNEAR(blueOverRed("{'n': 1.785}"), 1, 0.03);
        QVERIFY(blueOverRed("'N-SF11'") > 1.5);
    }

    void eyesAndCamerasSeeThingsTheRightWayUp() {
        for (const char* taker : {"eye", "camera"})
            for (const double side : {-1, 1})
                QVERIFY(
                    Moments(pictureIn(benchOf(dot(100 * side, 3, 8) +
                                              QString(", {'type': '%1', 'at': [0, 0], 'angle': %2}")
                                                  .arg(taker)
                                                  .arg(90 - 90 * side)),
                                      32, 16))
                        .centre.y > 2);
        QVERIFY(Moments(pictureIn(starter("05-magnifier"), 48, 16)).centre.y > 2);
        Document telescope = starter("11-telescope");
        telescope.parts.resize(4);
        QVERIFY(Moments(pictureIn(telescope, 48, 16)).centre.y < -2);
    }

    void aThickLensHasTheLensmakersFocalLength() {
        Random random(2);
        for (int i = 0; i < sweepOf(20); ++i) {
            const double n = random.between(1.4, 1.9);
            const double front = random.between(8, 40);
            const double back = random.between(8, 40);
            const LensReport report = measureLenses(benchOf(
                QString("{'type': 'lens', 'at': [3, 1], 'angle': %4, 'diameter': 2, 'thickness': "
                        "0.8, 'frontRadius': %1, 'backRadius': %2, 'material': {'n': %3}}")
                    .arg(front, 0, 'g', 17)
                    .arg(back, 0, 'g', 17)
                    .arg(n, 0, 'g', 17)
                    .arg(20 * i)));
            const double power =
                (n - 1) * (1 / front + 1 / back - (n - 1) * 0.8 / (n * front * back));
            QNEAR(report.focalLength * power, 1, 1e-4);
            QNEAR(report.fNumber * power * 2, 1, 0.02);
        }
    }

    void anEvenSceneHasNoDarkPatchThroughASmallStopAndACoverGlass() {
        for (const double fNumber : {4.0, 11.0, 22.0}) {
            Document document = starter("31-double-gauss");
            auto& lens = std::get<CompoundLens>(document.parts.at(0).kind);
            const auto& camera = std::get<Camera>(document.parts.at(1).kind);
            lens.pupil = 75 / fNumber;
            const LensFace glass{
                .thickness = 1, .diameter = 44, .material = scene::Material::named("N-BK7")};
            lens.faces.back().thickness = camera.sensorCentre().x - lens.vertices().back() - 3;
            lens.faces.insert(lens.faces.end(), {glass, {.diameter = 44}});
            solid::Shot shot = shotFrom(*buildImaging(document), 1, nullptr);
            document.parts.pop_back();
            solid::World world = buildWorld(document);
            world.addDisc({-500, 0, 0}, {1, 0, 0}, 900, solid::luminous({}, {}, optics::white));
            shot.world = std::move(world);
            const optics::Bitmap picture = lightOf(shot, 11, 8192);
            const auto [dimmest, brightest] =
                std::ranges::minmax(picture.pixels, {}, &optics::Rgb::g);
            // The fourth power of the cosine is 0.9 in the corners, and the barrel takes a little.
            QBELOW(0.7 * brightest.g, dimmest.g);
            QNEAR(picture.at(5, 5).g * 4 * fNumber * fNumber / optics::pi, 1, 0.15);
        }
    }

    void eachAddedGlassShrinksTheSpots() {
        double last = 1e9;
        for (const char* name : {"28-one-lens", "29-achromat", "30-triplet", "31-double-gauss"}) {
            const LensReport report = measureLenses(starter(name), {}, std::array{486.1, 656.3});
            QNEAR(report.focalLength, 75, 0.5);
            QNEAR(report.fNumber, 2.5, 0.05);
            double sum = 0;
            for (const LensReport::Field& field : report.fields)
                for (const solid::Spot& spot : field.spots)
                    sum += spot.rms();
            QBELOW(sum, 0.9 * last);
            last = sum;
        }
    }
};

const Listed<PhotographsTest> listed("scene.photographs");

} // namespace fanlight::tests::photographs_test

#include "photographs_test.moc"
