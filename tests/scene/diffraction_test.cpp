#include "model/scene/fringe_view.h"
#include "model/scene/images/fringe_insets.h"
#include "optics/clicks.h"
#include "tests/support/phase_bench.h"
#include "tests/support/suite.h"

#include <numeric>

namespace fanlight::tests::diffraction_test {

using namespace scene;
using optics::pi, optics::sinc;
using optics::phase::HoleLight, optics::phase::patternCells;

/// Its irradiance is ½ for each millimetre.
const QString beam =
    "{'type': 'beam', 'at': [-30, 0], 'angle': 0, 'width': 2, 'rays': 9, 'wavelength': 500}";

QString slits(int count, double width, double spacing = 0.25, double x = 0) {
    return QString::asprintf(", {'type': 'slits', 'at': [%g, 0], 'width': 40, 'count': %d, "
                             "'slitWidth': %g, 'spacing': %g}",
                             x, count, width, spacing);
}

QString idealLens(double x, double focalLength, double half = 30) {
    return upright("ideal-lens", x, half, key("focalLength", focalLength));
}

/// Fraunhofer's irradiance from slits that are 0.05 wide, in `beam`, at 1 m or a focal length of
/// it.
double twoSlits(double y, double shiftInFringes = 0) {
    return 0.5 * square(0.1 * sinc(pi * 0.1 * y) * std::cos(pi * (0.5 * y - shiftInFringes))) / 0.5;
}

/// Fresnel's integral over some openings, by brute force, for a plane wave of irradiance 1.
double fresnel(std::initializer_list<optics::Opening> openings, double distance, double y) {
    std::complex<double> sum;
    for (const optics::Opening& it : openings)
        for (int i = 0; i < 4000; ++i)
            sum += std::polar(it.width() / 4000,
                              pi * square(it.from + it.width() * (i + 0.5) / 4000 - y) /
                                  (5e-4 * distance));
    return std::norm(sum) / (5e-4 * distance);
}

HoleLight holeAt(HoleFace::Form form, double size, double distance) {
    const HoleFace face{form};
    return {
        .mask = face.mask(), .size = size * face.room(), .wavelength = 5e-4, .distance = distance};
}

class DiffractionTest : public QObject {
    Q_OBJECT

private slots:
    void anyTwoEdgesAreASlit() {
        const auto blades = [](const char* type, double x) {
            return part(type, {0, -30}, {0, -0.1}) + part(type, {x, 30}, {x, 0.1});
        };
        for (const QString& slit :
             {blades("knife-edge", 0), blades("knife-edge", 0.3), blades("absorber", 0),
              slits(1, 0.2),
              QString(", {'type': 'aperture', 'at': [0, 0], 'width': 9, 'gap': 0.2}")}) {
            for (const double distance : {40.0, 1000.0}) {
                const double half = distance / 200 + 0.1;
                const optics::Detection found = firstReading(
                    beam + slit + upright("detector", distance, half, key("binSize", half / 100)));
                const double peak = fresnel({{-0.1, 0.1}}, distance, 0);
                for (int bin = 0; bin < 200; bin += 3)
                    QNEAR(2 * found.irradiance[bin] / peak,
                          fresnel({{-0.1, 0.1}}, distance, half * (bin - 99.5) / 100) / peak, 0.02);
            }
        }
    }

    void aWireHasABrightLineInItsShadow() {
        const optics::Detection found = firstReading(
            "{'type': 'beam', 'at': [-30, 0], 'angle': 0, 'width': 20, 'wavelength': 500}" +
            upright("absorber", 0, 0.2) + upright("detector", 200, 1, "'binSize': 0.01"));
        // By Babinet's principle it is the whole wave less a slit's.
        for (int bin = 0; bin < 200; bin += 3) {
            std::complex<double> slit;
            for (int i = 0; i < 2000; ++i)
                slit += std::polar(
                    2e-4 / std::sqrt(0.1),
                    pi * square(2e-4 * (i + 0.5) - 0.2 - (0.01 * bin - 0.995)) / 0.1 - pi / 4);
            QNEAR(20 * found.irradiance[bin], std::norm(1.0 - slit), 0.02);
        }
    }

    void aPlateOverOneSlitShiftsTheFringes() {
        for (const double x : {-1.0, 1.0}) {
            for (const double thickness : {2.5e-4, 5e-4, 0.0103}) {
                const QString plate =
                    QString::asprintf(", {'type': 'slab', 'at': [%g, 2], 'width': %g, 'height': 4, "
                                      "'material': {'n': 1.5}, 'reflects': false}",
                                      x, thickness);
                const optics::Detection found =
                    firstReading(beam + slits(2, 0.05) + plate +
                                 upright("detector", 1000, 4, "'binSize': 0.04"));
                for (int bin = 0; bin < 200; ++bin)
                    QNEAR(found.irradiance[bin] / twoSlits(0),
                          twoSlits(0.04 * bin - 3.98, 0.5 * thickness / 5e-4) / twoSlits(0), 0.02);
            }
        }
    }

    void crossedPolarisersOverTheSlitsRemoveTheFringes() {
        const QString marked = beam + upright("polariser", -9, 9, "'axis': 45") +
                               part("polariser", {-1, 0}, {-1, 9}, "'axis': 0") +
                               part("polariser", {-1, -9}, {-1, 0}, "'axis': 90") + slits(2, 0.05) +
                               upright("detector", 1000, 1.2, "'binSize': 0.02");
        QBELOW(visibilityOf(firstReading(marked).irradiance), 0.04);
        QNEAR(visibilityOf(
                  firstReading(marked + upright("polariser", 500, 99, "'axis': 45")).irradiance),
              1, 0.01);
    }

    void aLensShowsTheFarPatternAtItsFocus() {
        // This glass lens has a focal length of 1 m too, from its curved face.
        const QString glass =
            ", {'type': 'lens', 'at': [299, 0], 'diameter': 40, 'thickness': 2, 'backRadius': 500, "
            "'material': {'n': 1.5}, 'reflects': false}";
        for (const auto& [lens, x] : {std::pair(idealLens(300, 1000), 1300.0), {glass, 1300.0}}) {
            const optics::Detection found = firstReading(
                beam + slits(2, 0.05) + lens + upright("detector", x, 12, "'binSize': 0.05"));
            for (int bin = 0; bin < 480; ++bin)
                QNEAR(found.irradiance[bin] / twoSlits(0),
                      twoSlits(0.05 * bin - 11.975) / twoSlits(0), 0.01);
        }
    }

    void aLensImagesTheSlitsIfItCatchesEnoughOfTheirPattern() {
        const auto image = [](double half) {
            return firstReading(beam + slits(2, 0.05) + idealLens(150, 100, half) +
                                upright("detector", 450, 0.5, "'binSize': 0.02"))
                .irradiance;
        };
        // It is twice the size, so the bars run from 0.2 to 0.3, and are half as bright.
        const std::vector<double> sharp = image(30);
        for (int bin = 0; bin < 50; ++bin)
            if (const double y = std::abs(0.02 * bin - 0.49);
                std::abs(std::abs(y - 0.25) - 0.05) > 0.02)
                QNEAR(4 * sharp[bin], std::abs(y - 0.25) < 0.05 ? 1 : 0, 0.02);
        // Abbe's limit: with only the middle fringe there is one blur.
        const std::vector<double> blurred = image(0.12);
        QVERIFY(blurred[25] > 0.8 * blurred[37]);
    }

    void aSpatialFilterPassesOnlySomeOrders() {
        const auto image = [](double gap) {
            return measure(
                beam + slits(9, 0.1, 0.2) + idealLens(200, 200) +
                QString(", {'type': 'aperture', 'at': [400, 0], 'width': 60, 'gap': %1}").arg(gap) +
                idealLens(600, 200) + upright("detector", 800, 0.1, "'binSize': 0.005") +
                upright("absorber", 900, 99));
        };
        // A square wave is ½ + (2/π) cos, and so on. Its orders are 0.5 mm apart.
        const Measurement one = image(0.5);
        const Measurement three = image(1.45);
        for (int bin = 0; bin < 40; ++bin) {
            QNEAR(2 * one.readings[0].found.irradiance[bin], 0.25, 0.03);
            QNEAR(2 * three.readings[0].found.irradiance[bin],
                  square(0.5 + 2 / pi * std::cos(10 * pi * (0.005 * bin - 0.0975))), 0.05);
        }
        // Half of the 45% that the slits pass is in the middle order.
        QNEAR(one.traced.absorbedBy(static_cast<int>(one.scene.bodies.size()) - 1), 0.225, 0.01);
    }

    void oneSlitCanLightTwo() {
        const optics::Detection found =
            firstReading(beam + slits(1, 0.02, 1, -20) + slits(2, 0.05, 0.25, 480) +
                         upright("detector", 1480, 4, "'binSize': 0.04"));
        const double reaching = 0.02 * 0.02 / (5e-4 * 500);
        for (int bin = 0; bin < 200; ++bin)
            QNEAR(found.irradiance[bin] / reaching / twoSlits(0),
                  twoSlits(0.04 * bin - 3.98) / twoSlits(0), 0.025);
    }

    void aWideSourceWashesTheFringesOut() {
        // By van Cittert and Zernike, their depth is the sinc of π·width·spacing/λ·distance.
        for (const double width : {0.1, 0.2, 3.0}) {
            const optics::Detection found =
                firstReading(QString("{'type': 'beam', 'at': [-100, 0], 'angle': 0, 'width': %1, "
                                     "'spread': 10, 'directions': 9, 'wavelength': 500}")
                                 .arg(width) +
                             slits(2, 0.01) + upright("detector", 1000, 1.1, "'binSize': 0.02"));
            QNEAR(visibilityOf(found.irradiance), std::abs(sinc(5 * pi * width)), 0.03);
        }
    }

    void slitsAndAMirrorMakeLloydsFringes() {
        const optics::Detection found =
            firstReading(beam + slits(1, 0.02, 1) + part("mirror", {10, -0.25}, {1000, -0.25}) +
                         part("detector", {1000, -0.25}, {1000, 7.75}, "'binSize': 0.05"));
        QNEAR(found.irradiance[0] / found.irradiance[70], square(pi * 0.05) / 3, 0.02);
        for (const int dark : {60, 80, 100})
            QBELOW(found.irradiance[dark], 0.03 * found.irradiance[dark + 10]);
    }

    void aFocusIsAsSmallAsItsBeamAllows() {
        const optics::Detection found = firstReading(
            beam + idealLens(0, 100) + upright("detector", 100, 0.1, "'binSize': 0.001"));
        // The first dark place is λf/D = 0.025 mm out.
        for (int bin = 0; bin < 200; ++bin)
            QNEAR(0.025 * found.irradiance[bin], square(sinc(pi * (0.001 * bin - 0.0995) / 0.025)),
                  0.01);
    }

    void whatPassesTheSlitsReachesAWideDetector() {
        for (const QString& opening :
             {slits(1, 0.003), slits(2, 0.05), slits(30, 0.01, 0.03), slits(1, 1.2)}) {
            const Measurement measured =
                measure(beam + opening + upright("detector", 5, 20, "'binSize': 0.5"));
            QNEAR(measured.readings[0].found.power / measured.traced.ledger().escaped, 1, 0.02);
        }
    }

    void aRoundHoleHasAirysRings() {
        const std::vector<double> section =
            sectionOf(holeAt(HoleFace::Form::Circle, 0.2, 5000), 100, 501);
        for (int i = 0; i < 501; ++i)
            QNEAR(section[i] / section[250],
                  optics::airyPattern(pi * 0.2 * (100.0 * (i - 250) / 501) / 2.5), 0.003);
        const optics::Detection found = firstReading(
            beam + ", {'type': 'hole', 'at': [0, 0], 'width': 9, 'size': 0.2}" +
            idealLens(50, 1000) + part("detector", {1050, 0}, {1050, 4}, "'binSize': 0.02"));
        const auto darkest = std::ranges::min_element(found.irradiance) - found.irradiance.begin();
        QNEAR((0.02 * static_cast<double>(darkest) + 0.01) / 2.5, 1.22, 0.02);
    }

    void theMiddleOfARoundHolesPatternCountsFresnelsZones() {
        for (const double zones : {0.5, 1.0, 2.0, 3.0, 6.5})
            QNEAR(sectionOf(holeAt(HoleFace::Form::Circle, 1, 0.25 / (5e-4 * zones)), 1, 1)[0],
                  4 * square(std::sin(pi * zones / 2)), 0.04);
    }

    void aDiscHasPoissonsSpot() {
        for (const double distance : {150.0, 300.0}) {
            const std::vector<double> section =
                sectionOf(holeAt(HoleFace::Form::Disc, 1, distance), 1, 201);
            QNEAR(section[100], 1, 0.02);
            // It falls to nothing at the first zero of Bessel's J₀.
            QBELOW(section[100 + qRound(201 * 2.405 * 5e-4 * distance / pi)], 0.03);
        }
    }

    void aHolesPatternHoldsItsPowerNearAndFar() {
        for (const double distance : {0.0, 2.0, 30.0, 100.0, 400.0, 9000.0}) {
            const HoleLight light = holeAt(HoleFace::Form::Hexagon, 1, distance);
            const double width = std::max(1.9, 40 * 5e-4 * distance);
            const std::vector<double> pattern = patternOf(light, width);
            QNEAR(std::accumulate(pattern.begin(), pattern.end(), 0.0) *
                      square(width / patternCells) / (3 * std::sqrt(3) / 8),
                  1, 0.02);
        }
    }

    void aHolePassesItsOpenShare() {
        const Measurement measured =
            measure(beam + ", {'type': 'hole', 'at': [0, 0], 'width': 9, 'size': 0.4}" +
                    upright("detector", 500, 50));
        QNEAR(measured.readings[0].found.power / 0.2, pi / 4, 0.015);
        QNEAR(measured.traced.ledger().escaped / 0.2, pi / 4, 0.015);
    }

    void aPinholeCameraHasNoFringes() {
        const Measurement measured =
            measure("{'type': 'object', 'points': [[-100, 0], [-100, 20]]}, {'type': 'aperture', "
                    "'at': [0, 0], 'width': 100, 'gap': 1}");
        QVERIFY(!findFringes(measured, {{100, -30}, {100, 30}}));
    }

    void aScreenFindsTheScaleOfItsFringes() {
        for (const double half : {30.0, 900.0}) {
            const Measurement measured = measure(beam + slits(2, 0.02));
            const optics::Opening piece =
                findFringes(measured, {{100, 1 - half}, {100, 1 + half}}).value();
            QNEAR(piece.width() / 0.2, 14, 0.5);
            QNEAR(piece.middle(), half - 1, 0.3);
        }
        QVERIFY(!findFringes(measure(beam + idealLens(0, 100)), {{50, -9}, {50, 9}}));
    }

    void clicksBuildUpThePattern() {
        optics::Bitmap light{1, 4, {optics::white, {}, optics::white * 3, optics::white * 4}};
        const std::vector<optics::Click> many = clicksOn(light, 8000, 1);
        std::array<double, 4> counts{};
        for (const optics::Click& click : many)
            ++counts.at(static_cast<std::size_t>(4 * click.place.y));
        QCOMPARE(counts[1], 0);
        // Each is within three standard deviations.
        QNEAR(counts[0], 1000, 90);
        QNEAR(counts[2], 3000, 130);
        QCOMPARE(clicksOn(light, 5, 1)[4].place, many[4].place);
    }
};

const Listed<DiffractionTest> listed("scene.diffraction");

} // namespace fanlight::tests::diffraction_test

#include "diffraction_test.moc"
