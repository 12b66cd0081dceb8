#include "app/book/chapter_text.h"
#include "app/kit/figures/equation_view.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"
#include "model/figure/catalogue.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QAccessible>
#include <QLibraryInfo>
#include <QResource>
#include <QTextList>
#include <QTextTable>

namespace fanlight::tests::text_test {

using namespace book;
using namespace kit;
using model::Role;

QList<Block> read(const QByteArray& body) {
    return blocksIn("# Title\n\nSummary\n\n" + body);
}

QString kindsOf(const QList<Block>& blocks) {
    QStringList kinds;
    for (const Block& block : blocks)
        kinds.append(block.kind);
    return kinds.join(' ');
}

/// The first block of some Markdown, as a Text item reads it.
struct Shown : QTextDocument {
    explicit Shown(const QByteArray& body) { setHtml(read(body).value(0).content); }
    [[nodiscard]] QTextCursor at(const QString& words) const { return find(words); }
    [[nodiscard]] QTextCharFormat formatOf(const QString& words) const {
        return at(words).charFormat();
    }
};

/// In Esperanto, the first chapter is the sample.
struct UsingSample {
    UsingSample() { QLocale::setDefault(QLocale("eo")); }
    ~UsingSample() { QLocale::setDefault(QLocale::system()); }
    Q_DISABLE_COPY_MOVE(UsingSample)
};

class TextTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void initTestCase() {
        outputOf(QLibraryInfo::path(QLibraryInfo::LibraryExecutablesPath) + "/rcc",
                 {"--binary", inTests("book/sample/sample.qrc"), "-o", folder.filePath("rcc")});
        QVERIFY(QResource::registerResource(folder.filePath("rcc")));
    }

    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void homePageReadsTheSameText() {
        const UsingSample sample;
        QCOMPARE(headingOf(1).title, "Every kind of text");
        QCOMPARE(headingOf(1).summary, "A summary on two lines, with n1.");
        QCOMPARE(idsIn(1, "question"), QStringList{"brightest"});
        QCOMPARE(idsIn(1, "figure"), QStringList());
        QCOMPARE(kindsOf(blocksOf(1)), "text text text text text text code image question");
        QCOMPARE(headingOf(model::chapterCount + 1).title, "");
        QVERIFY(blocksIn("").isEmpty() && blocksIn("# Title").isEmpty());
    }

    void lineEndsAndAByteOrderMarkChangeNothing() {
        QFile file(inTests("book/sample/01.md"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QByteArray clean = "[a]: page:2\n\n" + file.readAll() + "\n[Link][a] $a +\nb$\n";
        const auto contents = [](const QByteArray& markdown) {
            QStringList all;
            for (const Block& block : blocksIn(markdown))
                all << block.kind << block.content << block.caption;
            return all;
        };
        QCOMPARE(contents(clean).last(), "Link a + b");
        QCOMPARE(contents("\xef\xbb\xbf" + clean), contents(clean));
        for (const char* end : {"\r\n", "\r"})
            QCOMPARE(contents(QByteArray(clean).replace("\n", end)), contents(clean));
        QCOMPARE(contents(QByteArray(clean).replace("\n\n[Link]", "\n \t\n\n\n[Link]")),
                 contents(clean));
    }

    void linksLeadOnlyWithinTheProgram() {
        const QByteArray body =
            "[a *page*](page:4) [term](role:glass) [the **web**](https://a.example)";
        const Shown shown(body);
        QCOMPARE(read(body)[0].links.size(), 1);
        QCOMPARE(read(body)[0].links[0].words, "a page");
        QCOMPARE(shown.toPlainText(), "a page term the web (https://a.example)");
        QCOMPARE(shown.formatOf("page").anchorHref(), "page:4");
        QCOMPARE(shown.formatOf("page").foreground().color(), colourOf(Role::Accent));
        QCOMPARE(shown.formatOf("term").foreground().color(), colourOf(Role::Glass));
        QCOMPARE(shown.formatOf("term").anchorHref(), "role:glass");
        QVERIFY(!shown.formatOf("web").isAnchor());
    }

    void imagesComeOnlyFromTheResources() {
        const QList<Block> blocks =
            read("See ![Our icon](../../icon.svg)\n\n![Far](http://a.example/a.png)\n\n"
                 "![Near](file:///a.png)\n\n<img src='http://a.example/a.png'>");
        QCOMPARE(kindsOf(blocks), "text image text text text");
        QVERIFY(blocks[1].content.startsWith("qrc:") && blocks[1].caption == "Our icon");
        QCOMPARE(blocks[2].content + blocks[3].content, "FarNear");
        QVERIFY(blocks[4].content.startsWith("&lt;img"));
    }

    void tableKeepsItsCellsAndAlignment() {
        const Shown shown("| a | b | c |\n|---|--:|:-:|\n| d | | |\n| **e** | $|x|$ | f |");
        const QTextTable* table = shown.at("d").currentTable();
        QVERIFY(table);
        QStringList cells;
        for (int i = 0; i < table->rows() * table->columns(); ++i)
            cells.append(table->cellAt(i / 3, i % 3).begin().currentBlock().text());
        QCOMPARE(cells.join(','), "a,b,c,d,,,e,|x|,f");
        QVERIFY(shown.at("b").blockFormat().alignment().testFlag(Qt::AlignRight));
        QVERIFY(shown.at("f").blockFormat().alignment().testFlag(Qt::AlignHCenter));
    }

    void listsNestAndKeepCounting() {
        const Shown shown(
            "1. one\n   - inner\n     1. deep\n\n2. two\n\n   more\n3. three\n\n- other");
        const auto markOf = [&](const char* words) {
            const QTextCursor cursor = shown.at(words);
            const QTextList* list = cursor.currentList();
            return list != nullptr ? QString::number(list->format().indent()) + ':' +
                                         (list->format().style() == QTextListFormat::ListDecimal
                                              ? list->itemText(cursor.block())
                                              : "-")
                                   : QString("none");
        };
        QCOMPARE((QStringList{markOf("one"), markOf("inner"), markOf("deep"), markOf("two"),
                              markOf("more"), markOf("three"), markOf("other")}),
                 (QStringList{"1:1.", "2:-", "3:1.", "1:2.", "none", "1:3.", "1:-"}));
    }

    void quotationsAreSetIn() {
        const Shown shown("> outer\n>\n> > inner");
        QVERIFY(shown.at("outer").blockFormat().leftMargin() > 0);
        QVERIFY(shown.at("inner").blockFormat().leftMargin() >
                shown.at("outer").blockFormat().leftMargin());
        QCOMPARE(kindsOf(read("> quoted\n\nplain")), "text text");
    }

    void codeIsShownAsTyped() {
        const QByteArray code = "  a < $b_1$ *c*\n\n{{end}}\n    d";
        QCOMPARE(kindsOf(read("```\n" + code + "\n```")), "code");
        QCOMPARE(Shown("```\n" + code + "\n```").toPlainText(), code);
        QCOMPARE(Shown("`{{end}}`").toPlainText(), "{{end}}");
        QCOMPARE(Shown("`$a_1$`").toPlainText(), "$a_1$");
        QCOMPARE(Shown("- item\n\n  ```\n  $a_1$\n  ```").toPlainText(), "item\n$a_1$");
    }

    void directivesFoldAndWithhold() {
        const QList<Block> blocks =
            read("{{answer bend}}\n\n| a |\n|-|\n| b |\n\n{{fold More *of it*}}\n\n## "
                 "Within\n\n{{code snell}}\n\n{{end}}\n\nAfter");
        QCOMPARE(kindsOf(blocks), "text fold heading code text");
        QCOMPARE(blocks[0].answers + ',' + blocks[1].answers, "bend,");
        QCOMPARE(blocks[1].content, "More of it");
        QCOMPARE((QList{blocks[1].fold, blocks[2].fold, blocks[3].fold, blocks[4].fold}),
                 (QList<qsizetype>{-1, 1, 1, -1}));
        QCOMPARE(blocks[3].caption, "optics/laws.inc");
    }

    void aStepInAFoldEndsWithIt() {
        QList<int> steps;
        for (const Block& block : read("{{figure snell}}\n\n{{fold More}}\n\n{{figure snell "
                                       "n}}\n\nIn\n\n{{end}}\n\nOut\n\n{{figure straw}}"))
            steps.append(block.step);
        QCOMPARE(steps, (QList{0, 0, 1, 1, 0, 2}));
    }

    void mathematicsIsLeftAloneByMarkdown() {
        QCOMPARE(read("${a}_{1} * b$ and ${c}_{2} * d*e*$")[0].caption, "a1 * b and c2 * d*e*");
        QCOMPARE(read(R"(From $5 to $6, or \$a\$.)")[0].caption, "From $5 to $6, or $a$.");
        QCOMPARE(read("> $a +\n> b$")[0].caption, "a + b");
        QVERIFY(read(R"($\frac{n_1}{2}$)")[0].content == typeset(uR"(\frac{n_1}{2})").html);
    }

    void equationIsSpokenWithItsFunctions() {
        const model::Figure& prism = *model::findFigure(u"prism");
        FigureModel figure(prism, model::Values(prism.parameters), nullptr);
        EquationView view;
        view.setFigure(&figure);
        const QString spoken = view.spoken();
        QVERIFY2(spoken.startsWith("δ(min) = 2 arcsin (n sin α/2) − α = "), qPrintable(spoken));
    }

    void sampleIsShownInEachThemeAndItsLinkWorks() {
        const UsingSample sample;
        const Driver driver({.page = "1", .size = {1600, 1150}});
        QQuickItem* paragraph = driver.find("link/page:4")->parentItem();
        QVERIFY(QAccessible::queryAccessibleInterface(paragraph)
                    ->text(QAccessible::Name)
                    .contains("θ2 = arcsin ((n1 sin θ1)/n2) + √(x^2 + 1) wraps"));
        const QQuickItem* image =
            driver
                .findAll([](QQuickItem* item) { return item->inherits("QQuickImage"); },
                         driver.find("scroller"))
                .at(0);
        QCOMPARE(image->height(), qRound(image->width() * 224 / 320));
        for (const int theme : {1, 0}) {
            driver.shell().preferences()->setProperty("theme", theme);
            driver.waitForFrame();
            QVERIFY(paragraph->property("text").toString().contains(
                QColor(paletteOf(Theme(theme)).roles[std::size_t(Role::Refracted)]).name()));
            if (const QString shots = qEnvironmentVariable("FANLIGHT_SHOTS"); !shots.isEmpty())
                driver.window().grabWindow().save(shots + QString("/text-%1.png").arg(theme));
        }
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {},
                          paragraph->mapToScene({70, 16}).toPoint());
        QTRY_COMPARE(driver.navigation().page(), "4");

        driver.navigation().setPage("1");
        driver.waitForFrame();
        driver.press(Qt::Key_Tab);
        QVERIFY(driver.find("link/page:4")->hasActiveFocus());
        driver.press(Qt::Key_Return);
        QTRY_COMPARE(driver.navigation().page(), "4");
    }
};

const Listed<TextTest, QApplication> listed("book.text");

} // namespace fanlight::tests::text_test

#include "text_test.moc"
