#include "model/figure/catalogue.h"
#include "model/questions/prediction.h"
#include "model/text/typed_value.h"
#include "tests/chapters/facts.h"
#include "tests/support/suite.h"

namespace fanlight::tests::figures_test {

using namespace model;

using Settings = std::vector<std::pair<const char*, double>>;

Readout readoutOf(QStringView id, const Settings& settings, std::string_view name) {
    const Figure& figure = *findFigure(id);
    Values values(figure.parameters);
    for (const auto& [parameter, value] : settings)
        values.set(parameter, value);
    for (const Readout& readout : figure.show(values).readouts)
        if (name == readout.id)
            return readout;
    throw std::out_of_range(std::string(name));
}

double read(QStringView id, const Settings& settings, std::string_view name) {
    return std::get<double>(readoutOf(id, settings, name).value);
}

Values randomValues(const Figure& figure, optics::Random& random) {
    Values values(figure.parameters);
    for (const Parameter& parameter : figure.parameters) {
        const std::array picks{parameter.min,
                               parameter.max,
                               parameter.lowest(),
                               parameter.highest(),
                               random.between(parameter.min, parameter.max),
                               random.between(parameter.min, parameter.max)};
        values.set(parameter.id, picks[random.whole(0, 5)]);
    }
    return values;
}

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void everyFigureHoldsUpAcrossItsRanges() {
        optics::Random random(1);
        for (const Figure& figure : figures()) {
            const FigureOutput usual = figure.show(Values(figure.parameters));
            for (int i = 0; i < 80; ++i) {
                const FigureOutput output = figure.show(randomValues(figure, random));
                QCOMPARE(output.panels.size(), usual.panels.size());
                QCOMPARE(output.equation.size(), usual.equation.size());
                for (std::size_t panel = 0; panel < usual.panels.size(); ++panel)
                    QCOMPARE(output.panels[panel].content.index(),
                             usual.panels[panel].content.index());
                QString words = output.description + output.equation.join(' ');
                for (const Readout& readout : output.readouts)
                    words += ' ' + readout.shown;
                QVERIFY2(!words.contains(QRegularExpression(R"(\bnan\b|\binf\b|%\d)")),
                         qPrintable(figure.id + ": " + words));
            }
        }
    }

    void facesReadAsTheLawsSay() {
        QNEAR(read(u"snell", {{"angle", 45}, {"n", 1.5}}, "refractedAngle"), 28.13, 0.005);
        QCOMPARE(readoutOf(u"snell", {{"angle", 45}, {"n", 1.5}, {"leaving", 1}}, "refractedAngle")
                     .value.index(),
                 0U);
        QCOMPARE(readoutOf(u"fresnel", {{"angle", 0}, {"n", 1.4}}, "reflectance").shown, "2.78%");
        QCOMPARE(readoutOf(u"fresnel", {{"angle", 75}, {"n", 1.4}}, "reflectance").shown, "23.1%");
        QNEAR(read(u"prism", {{"n", 1.5}, {"angle", 48.59}}, "deviation"), 37.18, 0.005);
    }

    void figuresShowTheFactsThatTheTextTeaches() {
        QNEAR(read(u"gamut", {{"wavelength", 450}}, "whiteAddedLuminance"), 5.8, 0.05);
        // The CIE's table.
        QNEAR(read(u"spectrum", {{"wavelength", 700}}, "X"), 0.01136, 5e-6);
        QNEAR(read(u"spectrum", {{"wavelength", 700}}, "Y"), 0.00410, 5e-6);
        QNEAR(read(u"spectrum", {{"wavelength", 650}}, "Y"), 0.107, 5e-4);
        QVERIFY(read(u"spectrum", {{"wavelength", 700}}, "G") < 0);
        QNEAR(read(u"cauchy", {}, "abbeNumber"), 3.4, 0.05);
        QNEAR(read(u"absorption", {{"thickness", 0.2}}, "absorbed"), 0.10, 0.005);
        QNEAR(read(u"absorption", {{"thickness", 0.5}}, "absorbed"), 0.24, 0.005);
        QCOMPARE(read(u"trapped", {}, "escaped"), 0.0);
        QNEAR(read(u"trapped", {}, "absorbed"),
              1 - std::exp(-0.55 * read(u"trapped", {}, "distance")), 1e-9);
        QNEAR(read(u"tracer", {}, "total"), 1, 1e-9);
        QNEAR(read(u"ray-stack", {{"aim", 90}, {"step", 60}}, "tooDeep"), 0.22, 0.005);
        QNEAR(read(u"sampling", {{"rays", 96}}, "narrowestGap"), 0.12, 0.005);
        QNEAR(read(u"sampling", {{"rays", 96}}, "widestGap"), 1.45, 0.005);
        QCOMPARE(read(u"waist", {{"offset", 0}}, "hits"), 16.0);
        QCOMPARE(read(u"waist", {{"offset", 0.057}}, "hits"), 0.0);
        QNEAR(read(u"dwell", {{"sweep", 0}}, "total"), 161.46, 1e-9);
        QNEAR(read(u"dwell", {{"sweep", 0}, {"route", 2}}, "total"), 161.46 * 0.7396, 1e-9);
        // The chapter says that every machine gets the same hash, so it is pinned.
        for (const char* run : {"firstHash", "secondHash"})
            QCOMPARE(readoutOf(u"dwell", {}, run).shown, "3839bba2");
        QVERIFY(readoutOf(u"dwell", {}, "firstHash").shown !=
                readoutOf(u"dwell", {{"sweep", 7}}, "firstHash").shown);
        QNEAR(read(u"beam-profile", {{"position", 0.5}}, "filteredFlux"), 1, 0.06);
        QBELOW(read(u"beam-profile", {{"position", 0.5}}, "sampledFlux"), 0.05);
    }

    void everyDescriptionFollowsTheValues() {
        optics::Random random(2);
        for (const Figure& figure : figures()) {
            QSet<QString> sentences;
            // A practical says the same of most random readings, so it may need more tries.
            for (int i = 0; i < (sentences.size() > 1 ? 12 : 100); ++i)
                sentences.insert(figure.show(randomValues(figure, random)).description);
            QVERIFY2(sentences.size() > 1 && !sentences.contains(QString()), qPrintable(figure.id));
        }
    }

    void classroomFiguresGiveTheTextbookValues() {
        const Settings fibre{{"core", 1.48}, {"cladding", 1.46}};
        QNEAR(read(u"fibre", fibre, "criticalAngle"), 80.57, 0.005);
        QNEAR(read(u"fibre", fibre, "numericalAperture"), 0.2425, 0.00005);
        QNEAR(read(u"fibre", fibre, "pulseSpread"), 67.6, 0.05);

        QNEAR(read(u"raindrop", {{"n", 1.333}}, "primaryBow"), 42.08, 0.005);
        QNEAR(read(u"raindrop", {{"n", 1.333}}, "secondaryBow"), 50.89, 0.005);

        const double brewster = read(u"fresnel", {{"n", 1.5}}, "brewsterAngle");
        QNEAR(brewster, 56.31, 0.005);
        QNEAR(
            read(u"fresnel", {{"n", 1.5}, {"angle", brewster}, {"polarisation", 1}}, "reflectance"),
            0.1479, 0.00005);
        QNEAR(
            read(u"fresnel", {{"n", 1.5}, {"angle", brewster}, {"polarisation", 2}}, "reflectance"),
            0, 1e-12);

        const Settings waves{{"n", 1.333}, {"wavefronts", 1}, {"wavelength", 650}};
        QNEAR(read(u"snell", waves, "frequencyAfter"), 299'792.458 / 650, 1e-6);
    }

    void questionsAreAnsweredAsTheLawsSay() {
        const auto& answers = textbook::facts().predictions;
        QCOMPARE(answers.size(), std::ssize(predictions()));
        for (const Prediction& question : predictions()) {
            const auto [value, tolerance] = answers.value(question.id, {textbook::none});
            QVERIFY2(std::abs(question.answer() - value) <= tolerance,
                     qPrintable(question.id + ' ' + QString::number(question.answer())));
        }
    }

    void nearlyAllAndNearlyNoneAreNotRoundedAway() {
        QCOMPARE((QStringList{percent(0), percent(1e-6), percent(0.9999), percent(1 - 1e-13),
                              percent(1)}),
                 (QStringList{"0%", "<0.01%", ">99.9%", "100%", "100%"}));
    }

    void eachShotDoesWhatItIsNamedFor() {
        QVERIFY(read(u"shots", {{"setUp", 0}, {"aim", 8}}, "firstShip") > 50);
        QVERIFY(read(u"shots", {{"setUp", 0}, {"aim", -5}}, "secondShip") > 50);
        for (const char* ship : {"firstShip", "secondShip", "thirdShip"})
            QVERIFY(read(u"shots", {{"setUp", 1}}, ship) > 5);
        QVERIFY(read(u"shots", {{"setUp", 1}, {"aim", 5}}, "secondShip") +
                    read(u"shots", {{"setUp", 1}, {"aim", 5}}, "thirdShip") >
                5);
        QVERIFY(read(u"shots", {{"setUp", 2}, {"aim", 7}}, "firstShip") > 50);
        QNEAR(read(u"shots", {{"setUp", 2}}, "ownShip"), 161.46 * 0.7396, 1e-9);
    }

    void everySliderCanReachEachOfItsSteps() {
        for (const Figure& figure : figures())
            for (const Parameter& each : figure.parameters)
                QNEAR(each.snapped(each.max - each.step), each.max - each.step, 1e-9);
    }

    void aTypedValueMayGoBeyondItsSlider() {
        const std::vector all{slider("u", "Distance", 1, 60, 0.5, 40, "cm").typedWithin(0.01, 1e4)};
        QCOMPARE(readTypedValue("3 m", all[0]).value, 300.0);
        QCOMPARE(readTypedValue("2×10³", all[0]).value, 2000.0);
        QCOMPARE(readTypedAmount("2.45 GHz", "Frequency", "THz").value, 0.00245);
        QCOMPARE(readTypedAmount("f/8", "The f-number", {}).value, 8.0);
        QCOMPARE(readTypedValue("0", all[0]).problem,
                 "Distance must be a number from 0.01 to 10000\u00A0cm");
        Values values(all);
        values.set("u", 300);
        QCOMPARE(values["u"], 300.0);
        values.snap("u", 300);
        QCOMPARE(values["u"], 60.0);
    }

    void numbersAreReadAsPeopleTypeThem() {
        const Parameter angle = slider("a", "Angle", -90, 90, 0.1, 0, "°");
        for (const char* text : {"-12.5", "-12,5", " −12.50 ° ", "-1.25e1"}) {
            QCOMPARE(readTypedValue(text, angle).problem, QString());
            QCOMPARE(readTypedValue(text, angle).value, -12.5);
        }
        for (const char* text : {"", "91", "nan", "1,2.3", "1 2", "12 nm"})
            QCOMPARE(readTypedValue(text, angle).problem,
                     "Angle must be a number from −90.0 to 90.0°");
        QCOMPARE(readTypedValue("589 NM", slider("w", "W", 380, 720, 1, 500, "nm")).value, 589.0);
        QVERIFY(readTypedValue("0.5", toggle("t", "T", true)).problem.contains("whole number"));
    }
};

const Listed<FiguresTest> listed("chapters.figures");

} // namespace fanlight::tests::figures_test

#include "figures_test.moc"
