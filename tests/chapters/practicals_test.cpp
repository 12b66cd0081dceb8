#include "model/figure/catalogue.h"
#include "optics/line_fit.h"
#include "tests/support/suite.h"

namespace fanlight::tests::practicals_test {

using namespace model;

double valueOf(const Readout& readout) {
    return std::get<double>(readout.value);
}

/// Comes up from below in single steps, and records the first place that the help accepts. That is
/// how a wide window would show as a bias.
void takeReading(const Figure& figure, const QString& under, Values& values) {
    const Parameter& measured = figure.parameters.at(1);
    double low = measured.min;
    double high = measured.max;
    while (high - low > 1.5 * measured.step) {
        values.snap(measured.id, (low + high) / 2);
        (figure.show(values).description.contains(under) ? low : high) = values[measured.id];
    }
    values.snap(measured.id, high);
    QVERIFY(figure.show(values).description.contains("Record it"));
    figure.actions.at(0).act(values);
}

void dragOnGraph(const Figure& figure, Vec2 place, Values& values) {
    std::get<Plot>(figure.show(values).panels[2].content).drag(place, values);
}

class PracticalsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void aLineIsFittedAsInTheTextbook() {
        // Anscombe's first set has the line 3 + 0.5x, with standard errors of 1.125 and 0.118.
        const std::vector<Vec2> points{{10, 8.04},  {8, 6.95},  {13, 7.58}, {9, 8.81},
                                       {11, 8.33},  {14, 9.96}, {6, 7.24},  {4, 4.26},
                                       {12, 10.84}, {7, 4.82},  {5, 5.68}};
        const optics::LineFit fit = optics::fitLine(points, false).value();
        QNEAR(fit.gradient, 0.5, 1e-3);
        QNEAR(fit.intercept, 3, 1e-3);
        QNEAR(fit.gradientUncertainty.value(), 2.262 * 0.118, 1e-3);
        QNEAR(fit.interceptUncertainty.value(), 2.262 * 1.125, 5e-3);

        QVERIFY(!optics::fitLine({}, true) && !optics::fitLine(std::span(points).first(1), false));
        QVERIFY(!optics::fitLine(std::span(points).first(2), false).value().gradientUncertainty);
        QNEAR(optics::fitLine(std::span(points).first(1), true).value().gradient, 0.804, 1e-12);
    }

    void aClassFindsItsUnknownsWithinItsUncertainties_data() {
        QTest::addColumn<QString>("under");
        QTest::addColumn<QList<double>>("settings");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("measure-index") << "short of" << QList<double>{20, 35, 50, 65, 80} << 0.015;
        QTest::newRow("measure-lens") << "too near" << QList<double>{25, 33, 42, 51, 60} << 0.025;
        QTest::newRow("measure-fringes")
            << "short of" << QList<double>{1, 1.5, 2, 2.6, 3.2} << 0.025;
        QTest::newRow("measure-grating") << "short of" << QList<double>{1, 2, 3, 4, 5, 6} << 0.012;
        QTest::newRow("measure-planck")
            << "still" << QList<double>{250, 270, 300, 330, 360, 400} << 0.07;
    }

    void aClassFindsItsUnknownsWithinItsUncertainties() {
        QFETCH(QString, under);
        QFETCH(QList<double>, settings);
        QFETCH(double, tolerance);
        const Figure& figure = *findFigure(QString(QTest::currentDataTag()));
        int within = 0;
        QSet<double> unknowns;
        for (int pupil = 1; pupil <= 99; ++pupil) {
            Values values(figure.parameters);
            values.set("pupil", pupil);
            values.set("help", 1);
            for (const double setting : settings) {
                values.set(figure.parameters[0].id, setting);
                takeReading(figure, under, values);
            }
            QCOMPARE(figure.show(values).readouts.at(1).shown, "?");
            QCOMPARE(figure.show(values).readouts.at(2).shown, "?");
            values.set("reveal", 1);
            const FigureOutput output = figure.show(values);
            const double miss = std::abs(valueOf(output.readouts[1]) - valueOf(output.readouts[2]));
            QBELOW(miss, tolerance * valueOf(output.readouts[2]));
            QVERIFY(miss > 0 && output.readouts[1].shown.contains(u'±'));
            QCOMPARE(std::ssize(output.tables.at(0).rows), settings.size());
            QCOMPARE(std::get<Bars>(output.panels[1].content).cells.size(), settings.size() + 1);
            within += miss <= valueOf(output.readouts[3]) ? 1 : 0;
            unknowns.insert(valueOf(output.readouts[output.readouts.size() > 6 ? 5 : 2]));
        }
        // A 95% interval would miss more than 13 of 99 only once in a thousand classes.
        QVERIFY2(within >= 86, qPrintable(QString::number(within)));
        QVERIFY(unknowns.size() > 45);
    }

    void thePupilJudgesPlotsAndWorksItOut() {
        const Figure& figure = *findFigure(u"measure-lens");
        Values values(figure.parameters);
        const auto said = [&] { return figure.show(values).description; };
        const auto plotAt = [&](Vec2 place) {
            dragOnGraph(figure, place, values);
            figure.actions.at(2).act(values);
        };
        QVERIFY(!said().contains("screen") && !said().contains("sharp"));
        // These are the readings of a lens whose focal length is 12 cm.
        for (const Vec2 reading : {Vec2{30, 20}, {60, 15}}) {
            values.set("u", reading.x);
            values.set("v", reading.y);
            figure.actions.at(0).act(values);
        }
        QVERIFY(said().contains("50.0 across and 600 up") && !said().contains("12"));
        QCOMPARE(std::get<Plot>(figure.show(values).panels[2].content).dots.size(), 1U);
        plotAt({50, 800});
        QVERIFY(said().contains("wrong place"));
        plotAt({50.4, 590});
        figure.actions.at(2).act(values);
        QVERIFY(said().contains("75.0 across and 900 up") && !said().contains("wrong"));
        plotAt({75, 905});
        QVERIFY(said().contains("drag the line"));

        values.set("help", 1);
        dragOnGraph(figure, {60, 900}, values);
        QVERIFY(said().contains("above"));
        dragOnGraph(figure, {60, 720}, values);
        const std::vector<Readout> readouts = figure.show(values).readouts;
        QNEAR(valueOf(readouts.at(4)) / valueOf(readouts.at(5)), 12, 0.02);
        QVERIFY(said().contains("fits") && !said().contains("12"));

        values.set("reveal", 1);
        values.set("result", 0.08);
        QVERIFY(said().contains("12.00") && said().contains("does not agree"));
        values.set("result", 12.1);
        QVERIFY(said().contains("agrees"));
    }

    void aReadingIsCorrectedAndTheOldestMakesWay() {
        const Figure& figure = *findFigure(u"measure-lens");
        Values values(figure.parameters);
        values.set("v", 30);
        for (const double u : {30, 31, 32, 33, 34, 35, 36, 37, 38, 38}) {
            values.set("u", u);
            values.set("v", values["v"] + 1);
            figure.actions.at(0).act(values);
        }
        const std::vector<std::vector<double>> rows = figure.show(values).tables.at(0).rows;
        QCOMPARE(rows.size(), 8U);
        QCOMPARE(rows.front(), (std::vector<double>{31, 32, 31 * 32, 63}));
        QCOMPARE(rows.back(), (std::vector<double>{38, 40, 38 * 40, 78}));
        figure.actions.at(1).act(values);
        QVERIFY(figure.show(values).tables.at(0).rows.empty());
    }
};

const Listed<PracticalsTest> listed("chapters.practicals");

} // namespace fanlight::tests::practicals_test

#include "practicals_test.moc"
