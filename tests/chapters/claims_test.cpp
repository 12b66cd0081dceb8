#include "tests/chapters/textbook.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

// The numbers that the chapters' text states, worked out again without the program.
namespace claims_test {

using namespace fanlight::tests::textbook;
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

/// Schott's Sellmeier coefficients for N-BK7.
double crown(double nanometres) {
    const double s = nanometres * nanometres / 1e6;
    return std::sqrt(1 + 1.03961212 * s / (s - 0.00600069867) +
                     0.231792344 * s / (s - 0.0200179144) + 1.01046945 * s / (s - 103.560653));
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

class ClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsInItsChapterAndRightToItsLastDigit() {
        QStringList wrong;
        for (const Claim& claim : claims()) {
            QFile file(
                QString::asprintf(TESTS_FOLDER "/../resources/chapters/en/%02d.md", claim.chapter));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const Printed printed = numbersIn(claim.words).last();
            if (!file.readAll().simplified().contains(claim.words) ||
                !(std::abs(printed.value - claim.value) <= printed.lastDigit / 2))
                wrong.append(QString("%1 (%2)").arg(claim.words).arg(claim.value));
        }
        QCOMPARE(wrong.join("; "), QString());
    }
};

const fanlight::tests::Listed<ClaimsTest> listed("chapters.claims");

} // namespace claims_test

#include "claims_test.moc"
