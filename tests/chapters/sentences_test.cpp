#include "model/figure/catalogue.h"
#include "tests/chapters/facts.h"
#include "tests/support/suite.h"

// Each figure's sentence, at the extremes of its parameters, against what the textbook says.
namespace fanlight::tests::sentences_test {

using namespace model;
using namespace textbook;

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void eachIsTrueAtEveryExtreme_data() {
        QTest::addColumn<QString>("id");
        for (const Figure& figure : figures())
            QTest::newRow(qPrintable(figure.id)) << figure.id;
    }

    void eachIsTrueAtEveryExtreme() {
        QFETCH(QString, id);
        const Figure& figure = *findFigure(id);
        const Truths& truths = facts().figures;
        QVERIFY2(truths.contains(id), "A new figure needs a line among the truths.");
        const auto isTrueAt = [&](const std::function<double(const Parameter&)>& pick) {
            Values values(figure.parameters);
            for (const Parameter& parameter : figure.parameters)
                values.set(parameter.id, pick(parameter));
            // A practical speaks of its apparatus only as help, and until the graph is begun.
            if (figure.isPractical) {
                values.set("help", 1);
                std::ranges::find(figure.actions, "clear", &Action::id)->act(values);
            }
            const Case it{values, figure.show(values)};
            if (!truths[id](it)) {
                QDebug said = qWarning().noquote() << it.output.description;
                for (const Parameter& parameter : figure.parameters)
                    said << parameter.id << values[parameter.id];
                for (const Readout& readout : it.output.readouts)
                    said << readout.id << readout.shown;
            }
            return truths[id](it);
        };
        // Every corner of the first seven parameters, and then mixtures of ends and middles.
        for (unsigned corner = 0; corner < 1U << std::min<std::size_t>(7, figure.parameters.size());
             ++corner)
            QVERIFY(isTrueAt([bits = 2 * corner](const Parameter& each) mutable {
                return ((bits >>= 1U) & 1U) != 0 ? each.max : each.min;
            }));
        optics::Random random(3);
        for (int trial = 0; trial < 60; ++trial)
            QVERIFY(isTrueAt([&](const Parameter& each) {
                return std::array{each.min, each.max, each.initial,
                                  each.snapped(random.between(each.min, each.max)),
                                  each.snapped((each.min + each.max) / 2)}[random.whole(0, 4)];
            }));
        // A textbook's problem may take any values beyond their sliders.
        const bool isWider = std::ranges::any_of(figure.parameters, [](const Parameter& each) {
            return each.lowest() < each.min || each.highest() > each.max;
        });
        for (int trial = 0; isWider && trial < 40; ++trial)
            QVERIFY(isTrueAt([&](const Parameter& each) {
                return std::array{each.lowest(), each.highest(), each.initial,
                                  each.initial}[random.whole(0, 3)];
            }));
    }
};

const Listed<SentencesTest> listed("chapters.sentences");

} // namespace fanlight::tests::sentences_test

#include "sentences_test.moc"
