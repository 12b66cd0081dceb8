#include "tests/chapters/textbook.h"
#include "tests/support/suite.h"

#include <QFile>

// The numbers that the chapters' text states, worked out again without the program.
namespace fanlight::tests::claims_test {

using namespace textbook;
using std::pow;

struct Claim {
    int chapter;
    const char* words; ///< Its last number is the one that is claimed.
    double value;
};

double bow(double index, int reflections) {
    return fromShadow(std::sqrt(1 - (index * index - 1) / (reflections * (reflections + 2))), index,
                      reflections);
}

double abbe(double (*index)(double)) {
    return (index(587.6) - 1) / (index(486.1) - index(656.3));
}

double jitteredGap(bool widest) {
    const auto shift = [](unsigned k) {
        double mirrored = 0;
        for (int bit = 1; k > 0; k >>= 1U, ++bit)
            mirrored += (k & 1U) * pow(0.5, bit);
        return 0.9 * (mirrored - 0.5);
    };
    QList<double> gaps;
    for (unsigned k = 1; k < 96; ++k)
        gaps.append(std::min(95.0, k + shift(k + 1)) - (k - 1 + shift(k)));
    return widest ? std::ranges::max(gaps) : std::ranges::min(gaps);
}

double ripple(double sigma) {
    return 200 * std::exp(-2 * pow(std::numbers::pi * sigma, 2));
}

QList<Claim> claims() {
    const double brewster = std::atan(1.5) / degree;
    const double violet = cauchy(1.39, 0.06, 398);
    // The CIE's table at 450 nm, and the sRGB matrix's row for green.
    const double green = -0.9689 * 0.3362 + 1.8758 * 0.038 + 0.0415 * 1.77211;
    return {{1, "it is 5.8", (0.038 - green) / 0.038},
            {2, "1.33 | 225", 299.792 / 1.33},
            {2, "1.5 | 200", 299.792 / 1.5},
            {2, "2.42 | 124", 299.792 / 2.42},
            {2, "becomes 489", 650 / 1.33},
            {2, "refracted to 19.5", refracted(30, 1.5)},
            {2, "you get 35.3", refracted(60, 1.5)},
            {2, "of 1.5, it is 41.8", arcsine(1 / 1.5)},
            {3, "it is 4", 100 * reflected(0, 1.5)},
            {3, "The other 96", 100 - 100 * reflected(0, 1.5)},
            {3, "glass reflects 5", 100 * reflected(45, 1.5)},
            {3, "only 9", 100 * reflected(60, 1.5)},
            {3, "special angle](set:angle=56.3", brewster},
            {3, "reflects 17", 100 * reflected(0, 2.42)},
            {3, "averaging passes 86.2",
             100 * (1 - reflected(brewster, 1.5)) / (1 + reflected(brewster, 1.5))},
            {3, "tracking passes 87.1",
             50 + 50 * (1 - reflected(brewster, 1.5, 0)) / (1 + reflected(brewster, 1.5, 0))},
            {4, "only from 1.51", crown(700)},
            {4, "1.51 to 1.53", crown(400)},
            {4, "scores 64", abbe(crown)},
            {4, "scores about 3.4", abbe([](double w) { return cauchy(1.39, 0.06, w); })},
            {4, "gets free](set:angle=36", 1 + refracted(60 - arcsine(1 / violet), 1 / violet)},
            {4, "symmetrically](set:angle=44", arcsine(1.39 * sine(30))},
            {4, "stops at 42", bow(1.333, 1)},
            {4, "little over 42", bow(1.331, 1)},
            {4, "at about 41", bow(1.342, 1)},
            {4, "bow at 51", bow(1.333, 2)},
            {5, "about 0.09", 2 * 0.046},
            {5, "[Another 1.26", std::log(2) / 0.55},
            {5, "about 2.718", std::exp(1)},
            {5, "is 0.693", std::log(2)},
            {6, "still has 22", 100 * pow(0.86, 10)},
            {6, "would take 34", std::ceil(std::log(0.006) / std::log(0.86))},
            {7, "run from 0.12", jitteredGap(false)},
            {7, "0.12 to 1.45", jitteredGap(true)},
            {8, "of about 42", 4000.0 / 96},
            {8, "line to 161.46", 1.5525 * 4000 * 0.026},
            {9, "within 4", ripple(std::hypot(0.15, 0.42))},
            {9, "by about 6", ripple(0.42)},
            {9, "is 1.41", 1 / cosine(45)},
            {10, "side at about 39", 45 - refracted(8, 1.42)},
            {10, "is about 45", arcsine(1 / 1.42)},
            {10, "side at about 49", 45 + refracted(5, 1.42)},
            {10, "the 161", 1.5525 * 4000 * 0.026},
            {10, "with 74", 100 * 0.86 * 0.86}};
}

/// Where on the screen, 12 µm from sources 2.4 µm apart, the paths differ by so many waves of 600
/// nm.
double placeOfDifference(double waves) {
    const double half = 0.3 * waves;
    return half * std::sqrt(1 + 144 / (1.44 - half * half));
}

QList<Claim> secondPartClaims() {
    const double cornea = 336 / 7.8;
    const double lens = 1336 / 18.4 - cornea / (1 - cornea * 5.6 / 1336);
    const double secondsOfArc = 1.22 * 550e-6 / degree * 3600;
    const double balmer = 13.598 * (1 / 4.0 - 1 / 9.0);
    return {
        {11, "its shadow is about 12", 120 * std::tan(std::asin(0.1))},
        {11, "only about 16", 2 * (1737.4 - 356e3 * (695'700 - 1737.4) / (149.6e6 - 356e3)) / 10},
        {11, "The sun is 400", 695'700 / 1737.4},
        {11, "the image is 6", 12.0 * 16 / 32},
        {12, "there are 5", 360 / 60.0 - 1},
        {12, "there are 7", 360 / 45.0 - 1},
        {12, "[at C](set:u=32", 2 * 16},
        {13, "which is 0.0417", 1 / 15.0 - 1 / 40.0},
        {13, "that $v$ is 24", 1 / (1 / 15.0 - 1 / 40.0)},
        {13, "rays meet](set:screen=20", 1 / (1 / 12.0 - 1 / 30.0)},
        {14, "a power of 2", 1 / 0.5},
        {14, "has about 43", cornea},
        {14, "has about 20", lens},
        {14, "near point is 7", 100 / (18.5 - 0.3 * 15)},
        {14, "it is 20", 100 / (18.5 - 0.3 * 45)},
        {14, "it is 50", 100 / (18.5 - 0.3 * 55)},
        {14, "(set:power=-4", -prescriptionFor(25.6)},
        {14, "(set:power=3", prescriptionFor(23)},
        {14, "to be only 25", 100 / 4.0},
        {14, "ladybird looks 5", 25 / 5.0},
        {14, "that is 5", 40 / 8.0},
        {14, "the total is 50", 2 / (2.2 - 2) * 25 / 5},
        {15, "scattering is 16", pow(2, 4)},
        {15, "about 4.4", pow(650 / 450.0, 4)},
        {15, "it crosses 38", 1 / (0.50572 * pow(6.07995, -1.6364))},
        {15, "less than 0.4",
         std::sqrt(2 * 0.000293 * 273.15 * (1 / 303.15 - 1 / 333.15)) / degree},
        {16, "intensity is 4", pow(50 / 25.0, 2)},
        {16, "walk at 1.4", 2 * 0.7},
        {16, "becomes 400", 299'792.458 / 500 / 1.5},
        {16, "** of 42", arcsine(1 / 1.5)},
        {16, "becomes 28.1", refracted(45, 1.5)},
        {16, "(set:gap=100), 72", 100 * crossesGap(45, 100)},
        {16, "only 4", 100 * crossesGap(45, 500)},
        {17, "(set:place=1.52", placeOfDifference(0.5)},
        {17, "(set:place=3.11", placeOfDifference(1)},
        {17, "In a film of [100", 532 / 1.33 / 4},
        {17, "phase. At [200", 532 / 1.33 / 2},
        {17, "has a wavelength of 400", 532 / 1.33},
        {17, "reflects about 4", 100 * reflected(0, 1.52)},
        {17, "Make it [100", 550 / 1.38 / 4},
        {17, "only 1.3", 100 * layerReflects(1.38, 100, 550, 1.52)},
        {18, "angle is 14.5", arcsine(1 / 4.0)},
        {18, "it is 30", arcsine(1 / 2.0)},
        {18, "$d$ is 2.5", 1000 / 400.0},
        {18, "is at 12.3", arcsine(532 / 2500.0)},
        {18, "$d$ is 5000", 1e6 / 200},
        {18, "radian is 57.3", 1 / degree},
        {18, "limit of 3.5", secondsOfArc / 40},
        {18, "limit of 0.7", secondsOfArc / 200},
        {19, ", 0.71", cosine(45)},
        {19, "passes 75", 100 * pow(cosine(30), 2)},
        {19, "passes 50", 100 * pow(cosine(45), 2)},
        {19, "passes 25", 100 * pow(cosine(60), 2)},
        {19, "which is 12.5", 50 * pow(cosine(45), 4)},
        {19, "(set:angle=53", std::atan(1.33) / degree},
        {20, "energy is 1240", photon(1)},
        {20, "brings 1.9", photon(650)},
        {20, "brings 4.1", photon(300)},
        {20, "eV | 579", photon(2.14)},
        {20, "eV | 539", photon(2.3)},
        {20, "eV | 267", photon(4.65)},
        {20, "eV | 219", photon(5.65)},
        {20, "they had 0.8", photon(400) - 2.3},
        {20, "that is 1.89", balmer},
        {20, "line at 656", photon(balmer) / 1.0003},
        {20, "line at 486", photon(13.598 * 3 / 16) / 1.0003}};
}

class ClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsInItsChapterAndRightToItsLastDigit() {
        QStringList wrong;
        for (const Claim& claim : claims() + secondPartClaims()) {
            QFile file(inSource(QString::asprintf("resources/chapters/en/%02d.md", claim.chapter)));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const Printed printed = numbersIn(claim.words).last();
            if (!file.readAll().simplified().contains(claim.words) ||
                !(std::abs(printed.value - claim.value) <= printed.lastDigit / 2))
                wrong.append(QString("%1 (%2)").arg(claim.words).arg(claim.value));
        }
        QCOMPARE(wrong.join("; "), QString());
    }
};

const Listed<ClaimsTest> listed("chapters.claims");

} // namespace fanlight::tests::claims_test

#include "claims_test.moc"
