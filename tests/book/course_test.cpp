#include "app/book/ages.h"
#include "app/book/glossary.h"
#include "app/book/live_numbers.h"
#include "app/classroom/view/shipped_lessons.h"
#include "model/questions/kind.h"
#include "model/questions/prediction.h"
#include "tests/support/suite.h"

// Light is a whole course for a reader of each age, in its own order.
namespace fanlight::tests::course_test {

using namespace book;
using namespace model;

QStringList linksOf(const Block& block, const QString& kind) {
    QStringList found;
    for (const TextLink& link : block.links)
        if (link.address.startsWith(kind + ':'))
            found.append(link.address.section(':', 1));
    return found;
}

/// All that a block says, with the question that it asks.
QString wordsIn(const Block& block) {
    if (block.kind == "question") {
        const Prediction& asked = *findPrediction(block.content);
        return asked.prompt + ' ' + asked.question().options.join(' ');
    }
    if (block.kind == "exercise") {
        optics::Random random(1);
        return findExercise(block.content)->pose(random).prompt;
    }
    return block.kind == "text" ? block.caption : QString();
}

class CourseTest : public QObject {
    Q_OBJECT

    QStringList m_faults;

    void require(bool holds, int chapter, const QString& what) {
        if (const QString fault = QString("%1: %2").arg(chapter).arg(what);
            !holds && !m_faults.contains(fault))
            m_faults.append(fault);
    }

private slots:
    void cleanup() {
        for (const QString& fault : m_faults)
            qInfo().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void noWordIsUsedBeforeItIsExplained() {
        // These have an everyday sense too, which needs no explaining.
        const QStringList everyday = files::words(
            "Depth Model Stack Wedge Order Power Cone Core Energy Segment Shadow Period");
        QList<std::pair<QString, QRegularExpression>> terms;
        for (const Term& term : glossary())
            if (!everyday.contains(term.name))
                terms.append({term.name, QRegularExpression(
                                             "(?<![\\w-])" + QRegularExpression::escape(term.name) +
                                                 "(e?s)?(?![\\w-])",
                                             QRegularExpression::CaseInsensitiveOption)});
        for (const int age : ages) {
            QSet<QString> explained;
            for (const int chapter : chaptersOf(lightBook))
                for (const Block& block :
                     suits(age, chapter) ? blocksOf(chapter) : QList<Block>()) {
                    if (!suits(age, chapter, block.age))
                        continue;
                    QString words = wordsIn(block).remove(QRegularExpression("\\{\\w+\\}"));
                    for (const QString& term : linksOf(block, "term"))
                        explained.insert(term);
                    // "Electric field" may be known before "field" is.
                    for (const auto& [name, pattern] : terms)
                        if (explained.contains(name) && name.contains(' '))
                            words.replace(pattern, " ");
                    for (const auto& [name, pattern] : terms)
                        require(explained.contains(name) || !words.contains(pattern), chapter,
                                QString("“%1” is not yet explained in: %2")
                                    .arg(name, words.simplified().left(50)));
                }
        }
    }

    void itNeedsNothingFromTheOtherBook() {
        for (const int chapter : chaptersOf(lightBook))
            for (const Block& block : blocksOf(chapter))
                for (const TextLink& link : block.links) {
                    const int page =
                        link.address.startsWith("page:") ? link.address.mid(5).toInt() : 0;
                    if (page == 0)
                        continue;
                    require(bookOf(page) == lightBook, chapter, link.address);
                    require(!link.words.contains(QRegularExpression("\\d")) ||
                                link.words.endsWith(QString("hapter %1").arg(numberInBook(page))),
                            chapter, link.words + " is not " + link.address);
                }
    }

    void wordsActOnlyOnAFigureThatTheirReaderIsShown() {
        for (const int chapter : chaptersOf(lightBook)) {
            const int youngest = youngestAge(chapter);
            QList<Block> figures;
            for (const Block& block : blocksOf(chapter)) {
                if (block.kind == "figure")
                    figures.append(block);
                require(block.kind != "age" ||
                            (std::ranges::count(ages, block.age) == 1 && block.age >= youngest &&
                             !figures.isEmpty() && block.fold < 0),
                        chapter, "an age line is out of place");
                const bool acts =
                    block.kind == "question" ||
                    (block.kind == "text" &&
                     block.content.contains(QRegularExpression("set:|play:|role:|\\{\\w+\\}")));
                if (acts)
                    require(figures.at(block.step).age <= youngest ||
                                figures.at(block.step).ageLine == block.ageLine,
                            chapter,
                            "needs a figure line of its own: " +
                                (block.caption + block.content).left(50));
            }
        }
    }

    void eachHasAWorkedExampleAndSomethingForItsYoungestReader() {
        for (const int chapter : chaptersOf(lightBook)) {
            QList<Block> blocks = blocksOf(chapter);
            require(std::ranges::any_of(blocks, &Block::opensExample), chapter,
                    "no worked example");
            require(!blocks.last().isInExample && blocks.last().age <= youngestAge(chapter),
                    chapter, "the end is not for everyone");
            blocks.removeIf([&](const Block& it) { return it.age > youngestAge(chapter); });
            require(std::ranges::count(blocks, QString("exercise"), &Block::kind) >= 2, chapter,
                    "two exercises for the youngest");
            require(std::ranges::count(blocks, QString("question"), &Block::kind) >= 1, chapter,
                    "a prediction for the youngest");
        }
    }

    void eachHasALessonAndMostHaveADrawingOrAPractical() {
        int active = 0;
        for (const int chapter : chaptersOf(lightBook)) {
            const QStringList ids = linksOf(blocksOf(chapter).last(), "lesson");
            require(!ids.isEmpty(), chapter, "no lesson");
            bool isActive = false;
            for (const QString& id : ids)
                for (const classroom::Slide& slide : classroom::shippedLesson(id).slides)
                    isActive = isActive || &slide.kind() == &questions::kindNamed("drawing") ||
                               &slide.kind() == &questions::kindNamed("practical");
            active += isActive ? 1 : 0;
        }
        require(qsizetype{2} * active > chaptersOf(lightBook).size(), 0,
                "too few lessons draw or measure");
    }
};

const Listed<CourseTest, QApplication> listed("book.course");

} // namespace fanlight::tests::course_test

#include "course_test.moc"
