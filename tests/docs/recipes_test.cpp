#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/marking.h"
#include "app/classroom/pupil_copy.h"
#include "tests/support/suite.h"

#include <QDirIterator>

// The build cuts these out of the manual.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "recipes/chapters/snell/apparent_depth.cpp"
#include "recipes/model/questions/kinds/word.cpp"
// NOLINTEND(bugprone-suspicious-include)

namespace fanlight::tests::recipes_test {

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void theFigureListsItselfBesideOurs() {
        const model::Figure* pool = model::findFigure(u"apparent-depth");
        QVERIFY(pool != nullptr && model::findFigure(u"snell") != nullptr);
        model::Values values(pool->parameters);
        values.set("n", 1.25);
        QNEAR(std::get<double>(pool->show(values).readouts.at(0).value), 10 / 1.25, 1e-3);
        QCOMPARE(model::benchToOpen({pool, values}).value().parts.size(), 2U);
    }

    void theElementIsTheWholeOfOneThatIsBuilt() {
        const QString header = "model/scene/elements/slab.h";
        QCOMPARE(files::readFile(buildFolder() + "/recipes/" + header),
                 files::readFile(inSource(header)));
        for (const char* folder : {"model", "app"})
            for (QDirIterator all(inSource(folder), QDir::Files, QDirIterator::Subdirectories);
                 all.hasNext();)
                QVERIFY2(all.next().endsWith(header) ||
                             !QString(files::readFile(all.filePath()))
                                  .contains(QRegularExpression(R"(\bSlab\b)")),
                         qPrintable(all.filePath()));
    }

    void theKindOfQuestionIsSavedHandedOutAndMarked() {
        QStringList warnings;
        const auto read = [&](const QByteArray& json) {
            return classroom::readLesson(files::JsonNode::parse(json, {}), warnings);
        };
        const classroom::Lesson lesson = read(R"({"format": "fanlight-lesson", "version": 3,
            "slides": [{"ask": "word", "note": "What is the bending called?", "value": "Refraction"}]})");
        QVERIFY(read(writeLesson(lesson)) == lesson && warnings.isEmpty());
        QVERIFY(!writeLesson(pupilCopyOf(lesson)).contains("Refraction"));
        classroom::Work work = newWork(pupilCopyOf(lesson), "Ann", 1);
        for (const auto& [word, score] : {std::pair{" refraction", 1}, {"reflection", 0}}) {
            work.answers[0].text = word;
            QCOMPARE(mark(lesson, {{"a", work}}).pupils.at(0).score, score);
        }
    }
};

const Listed<RecipesTest> listed("docs.recipes");

} // namespace fanlight::tests::recipes_test

#include "recipes_test.moc"
