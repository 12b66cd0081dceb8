#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTextDocumentFragment>

namespace fanlight::tests::formula_test {

using namespace kit;
using model::Role;

constexpr auto fresnel =
    uR"(\s{R_\text{s}} = \paren{\frac{n_1 \cos θ_1 - n_2 \cos θ_2}{n_1 \cos θ_1 + n_2 \cos θ_2}}^2)";

QImage makePicture(const Formula& formula) {
    QImage image(480, 110, QImage::Format_RGB32);
    image.fill(colourOf(Role::Paper));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(10, 66);
    painter.scale(30, 30);
    for (const Formula::Mark& mark : formula.marks)
        painter.fillPath(mark.outline, colourOf(mark.role));
    return image;
}

QRectF boxOf(const Formula& formula, qsizetype mark) {
    return formula.marks.at(mark).outline.boundingRect();
}

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void looksLikeItsReference_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("fraction") << QString::fromUtf16(fresnel);
        QTest::newRow("root") << R"(σ = \sqrt{σ_0^2 + 0.42^2} \quad \text{e}^{−k d} × \accent{½})";
    }

    void looksLikeItsReference() {
        QFETCH(QString, source);
        compareWithReference(makePicture(typeset(source)), QTest::currentDataTag());
    }

    void anyMarkThatMovesOrGoesFailsTheComparison() {
        const Formula whole = typeset(fresnel);
        const auto isSeen = [&](qsizetype mark, double pixels) {
            Formula changed = whole;
            changed.marks[mark].outline.translate(0, pixels / 30);
            return differenceFromReference(makePicture(changed), "fraction").isVisible();
        };
        // The fraction's bar is one of these marks.
        for (qsizetype mark = 0; mark < whole.marks.size(); ++mark) {
            QVERIFY(!isSeen(mark, 0.1));
            QVERIFY2(isSeen(mark, 1.5) && isSeen(mark, 1000), qPrintable(QString::number(mark)));
        }
    }

    void fractionIsCentredOnABarThatMeetsTheMinusSign() {
        const Formula formula = typeset(uR"(\frac{0}{\text{000}} -)");
        const QRectF bar = boxOf(formula, 2);
        QVERIFY(boxOf(formula, 0).bottom() < bar.top() && bar.bottom() < boxOf(formula, 1).top());
        QNEAR(boxOf(formula, 0).center().x(), bar.center().x(), 0.01);
        QNEAR(boxOf(formula, 1).center().x(), bar.center().x(), 0.01);
        QNEAR(boxOf(formula, 3).center().y(), bar.center().y(), 0.02);
    }

    void scriptsAreSmallAndStack() {
        const Formula formula = typeset(u"1_1^1");
        QNEAR(boxOf(formula, 0).bottom(), 0, 0.01);
        QVERIFY(boxOf(formula, 1).bottom() > 0.1 && boxOf(formula, 2).bottom() < -0.3);
        QCOMPARE(boxOf(formula, 1).left(), boxOf(formula, 2).left());
        QBELOW(boxOf(formula, 1).height(), 0.8 * boxOf(formula, 0).height());
    }

    void bracketsAndRootsGrowRoundWhatTheyHold() {
        const Formula brackets = typeset(uR"(\paren{\frac{a}{b}})");
        const Formula root = typeset(uR"(\sqrt{\frac{a}{b}})");
        for (const Formula& formula : {brackets, root})
            QVERIFY(boxOf(formula, 0).top() < boxOf(formula, 1).top() &&
                    boxOf(formula, 0).bottom() > boxOf(formula, 2).bottom());
    }

    void linesAlignAtTheirFirstEquals() {
        QCOMPARE(typeset(u"ab = c = d").firstEquals, typeset(u"ab").width);
        QVERIFY(!typeset(u"{a = b}").firstEquals);
    }

    void roleColoursItsTermInBothForms() {
        const Formula formula = typeset(uR"(a \glass{b} c)");
        QVERIFY(formula.marks[1].role == Role::Glass && formula.marks[2].role == Role::Text);
        QVERIFY(formula.html.contains(colourOf(Role::Glass).name() + "'><i>b</i></span>"));
    }

    void textForms_data() {
        QTest::addColumn<QString>("html"); // With ~ for a space that does not break.
        QTest::addColumn<QString>("spoken");
        QTest::newRow("n_1") << "<i>n</i><sub>1</sub>"
                             << "n1";
        QTest::newRow("u_k") << "<i>u</i><sub><i>k</i></sub>"
                             << "u k";
        QTest::newRow("1-2=−1") << "1~− 2~= −1"
                                << "1 − 2 = −1";
        QTest::newRow(R"(2\arcsin  x)") << "2~arcsin~<i>x</i>"
                                        << "2 arcsin x";
        QTest::newRow(R"(\sin^2 x)") << "sin²~<i>x</i>"
                                     << "sin^2 x";
        QTest::newRow(R"(\frac{1 + 2}{3.5})") << "(1~+ 2)/3.5"
                                              << "(1 + 2)/3.5";
        QTest::newRow(R"(\frac{1}{2a})") << "1/(2<i>a</i>)"
                                         << "1/(2a)";
        QTest::newRow(R"(\sqrt{1 + 2})") << "√(1~+ 2)"
                                         << "√(1 + 2)";
        QTest::newRow(R"(\paren{1}^2)") << "(1)²"
                                        << "(1)^2";
        QTest::newRow("2^{3^4}") << "2<sup>3^4</sup>"
                                 << "2^(3^4)";
        QTest::newRow(R"(1<\text{<b>&})") << "1&lt;&lt;b&gt;&amp;"
                                          << "1<<b>&";
    }

    void textForms() {
        QFETCH(QString, html);
        QFETCH(QString, spoken);
        const Formula formula = typeset(QString(QTest::currentDataTag()));
        QCOMPARE(formula.html, html.replace('~', QChar::Nbsp));
        QCOMPARE(formula.spoken, spoken);
    }

    void anyJumbleIsSetWithinItsBoxAndLosesNoLetter() {
        const QStringList pieces =
            QString(R"(x|x|1|{|}|_|^|=|-| |\frac |\sqrt |\paren |\sin |\red |\quad )").split('|');
        QRandomGenerator random(1);
        for (int trial = 0; trial < 500; ++trial) {
            QString source;
            for (int i = random.bounded(10); i > 0; --i)
                source += pieces[random.bounded(pieces.size())];
            const Formula formula = typeset(source);
            for (const Formula::Mark& mark : formula.marks)
                QVERIFY2(
                    QRectF(0, -formula.ascent, formula.width, formula.ascent + formula.descent)
                            .adjusted(-0.1, -0.1, 0.1, 0.1)
                            .intersects(mark.outline.boundingRect().adjusted(0, 0, 0.01, 0.01)) ||
                        mark.outline.isEmpty(),
                    qPrintable(source));
            QVERIFY2(formula.spoken.count('x') == source.count('x') &&
                         QTextDocumentFragment::fromHtml(formula.html).toPlainText().count('x') ==
                             source.count('x'),
                     qPrintable(source));
        }
    }
};

const Listed<FormulaTest, QApplication> listed("kit.formula");

} // namespace fanlight::tests::formula_test

#include "formula_test.moc"
