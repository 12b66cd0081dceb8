#include "app/book/glossary.h"
#include "app/book/live_numbers.h"
#include "app/book/step.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/kit/painting/colours.h"
#include "app/kit/starters.h"
#include "app/puzzle/view/campaign.h"
#include "app/shell/navigation.h"
#include "model/figure/catalogue.h"
#include "model/figure/spotlight.h"
#include "model/questions/exercise.h"
#include "model/questions/prediction.h"
#include "tests/support/suite.h"

// Everything that the chapters' text refers to must be there.
namespace fanlight::tests::chapters_test {

using namespace book;
using namespace model;

QStringList capturesIn(const QString& text, const char* pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

bool hasRole(const Panel& panel, Role role) {
    QList<Role> roles;
    if (const auto* diagram = std::get_if<Diagram>(&panel.content)) {
        for (const auto& shape : diagram->shapes)
            if (const auto* path = std::get_if<Path>(&shape))
                roles.append(path->style.ink.role);
    } else if (const auto* plot = std::get_if<Plot>(&panel.content)) {
        for (const Series& series : plot->series)
            roles.append(series.style.ink.role);
    } else if (const auto* bars = std::get_if<Bars>(&panel.content)) {
        for (const Bars::Bar& bar : bars->bars)
            roles.append(bar.ink.role);
    } else if (std::get<Volume>(panel.content).construction) {
        roles = {Role::Green, Role::Blue, Role::Loss};
    }
    if (const auto* diagram = std::get_if<Diagram>(&panel.content))
        for (const Label& label : diagram->labels)
            roles.append(label.ink.role);
    return roles.contains(role);
}

bool lightsUp(const Step& step, const Values& values, Role role) {
    const FigureOutput output = withSpotlightOn(role, step.start.figure->show(values));
    for (std::size_t i = 0; i < output.panels.size(); ++i)
        if ((step.parts.contains(QString("panel%1").arg(i + 1)) ||
             (i == 0 && step.parts.filter("panel").isEmpty())) &&
            hasRole(output.panels[i], role))
            return true;
    return std::ranges::any_of(output.readouts, [&](const Readout& readout) {
        return readout.role == role && step.parts.contains(readout.id);
    });
}

class ChaptersTest : public QObject {
    Q_OBJECT

    QStringList m_faults;

    void require(bool holds, int chapter, const QString& what) {
        if (!holds)
            m_faults.append(QString("%1: %2").arg(chapter).arg(what));
    }

private slots:
    void cleanup() {
        for (const QString& fault : m_faults)
            qInfo().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void everyStepNamesPartsThatItsFigureHas() {
        QSet<const Figure*> staged;
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            for (const Step& step : stepsOf(chapter)) {
                const Figure& figure = *step.start.figure;
                const FigureOutput output = figure.show(step.start.values);
                QStringList known(output.equation.isEmpty() ? 0 : 1, "equation");
                for (const Parameter& parameter : figure.parameters)
                    known.append(parameter.id);
                for (const Action& action : figure.actions)
                    known.append(action.id);
                for (const Readout& readout : output.readouts)
                    known.append(readout.id);
                for (std::size_t i = 1; i <= output.panels.size(); ++i)
                    known.append(QString("panel%1").arg(i));
                for (const QString& part : step.parts)
                    require(known.contains(part), chapter, figure.id + ' ' + part);
                if (figure.chapter == chapter)
                    staged.insert(&figure);
            }
            require(stepsOf(chapter)[0].parts.filter(QRegularExpression("^(?!panel)")).size() == 1,
                    chapter, "one control at first");
        }
        for (const Figure& figure : figures())
            require(staged.contains(&figure), figure.chapter, figure.id + " is not in its chapter");
    }

    void everyWordThatActsHasSomethingToActOn() {
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            for (const Block& plain : blocksOf(chapter)) {
                const Step step = stepsOf(chapter)[plain.step];
                const Block block = withLiveNumbers(
                    plain, step.start, step.start.figure->show(step.start.values).readouts);
                require(block.kind == "code"
                            ? !block.caption.isEmpty()
                            : !block.caption.contains(QRegularExpression("[{}$*]|\\]\\(")),
                        chapter, block.caption);
                QList<Values> settings{step.start.values};
                for (const TextLink& link : block.links) {
                    const QString kind = link.address.section(':', 0, 0);
                    const QString rest = link.address.section(':', 1);
                    if (kind == "set") {
                        Values& values = settings.emplaceBack(step.start.values);
                        applySettings(rest.split(','), values);
                        for (const QString& word : rest.split(','))
                            require(values[word.section('=', 0, 0)] ==
                                        word.section('=', 1).toDouble(),
                                    chapter, word);
                    }
                    const auto plays = [&](const Parameter& each) {
                        return each.id == rest.section(',', 0, 0) && each.playSeconds > 0;
                    };
                    require(kind == "page"     ? shell::Navigation::pages().contains(rest)
                            : kind == "lab"    ? kit::starterNames().contains(rest)
                            : kind == "lesson" ? classroom::shippedLessonIds().contains(rest)
                            : kind == "level"
                                ? rest.toInt() > 0 && rest.toInt() <= puzzle::campaignNames().size()
                            : kind == "play"
                                ? std::ranges::any_of(step.start.figure->parameters, plays)
                                : true,
                            chapter, link.address);
                }
                for (const QString& name : capturesIn(block.content, "role:(\\w+)"))
                    require(std::ranges::any_of(settings,
                                                [&](const Values& values) {
                                                    return lightsUp(
                                                        step, values,
                                                        kit::roleNamed(name).value_or(Role::Paper));
                                                }),
                            chapter, name + " in " + block.caption.left(40));
            }
        }
    }

    void aQuestionIsAskedBesideItsFigureAndNeverAfterAnother() {
        for (int chapter = 1; chapter <= chapterCount; ++chapter)
            for (QString before; const Block& block : blocksOf(chapter)) {
                require(block.answers.isEmpty() ||
                            idsIn(chapter, "question").contains(block.answers),
                        chapter, block.answers);
                if (block.kind == "question")
                    require(before != "question" &&
                                findPrediction(block.content)->figure ==
                                    stepsOf(chapter)[block.step].start.figure->id,
                            chapter, block.content);
                before = block.kind;
            }
    }

    void aPredictionIsShownAsItIsAnswered() {
        for (int chapter = 1; chapter <= chapterCount; ++chapter)
            for (const Block& block : blocksOf(chapter)) {
                if (block.kind != "question")
                    continue;
                const Prediction& asked = *findPrediction(block.content);
                const FigureSetting start = stepsOf(chapter).at(block.step).start;
                Prediction staged = asked;
                QByteArrayList ids;
                for (const Parameter& each : start.figure->parameters)
                    staged.settings.insert(
                        staged.settings.begin(),
                        {ids.emplaceBack(each.id.toLatin1()).constData(), start.values[each.id]});
                require(std::abs(staged.answer() - asked.answer()) <=
                            0.01 * std::abs(asked.answer()),
                        chapter, asked.id + " has another answer on its stage");
                // Some of the first book's are answered by a reading, and by no change.
                require(bookOf(chapter) == laserBook || Trial(staged).values() != start.values,
                        chapter, asked.id + " shows nothing new");
            }
    }

    void eachEndsWithARecapExercisesAndTwoDoors() {
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            const QStringList ids = idsIn(chapter, "exercise");
            require(ids.size() >= 4 && ids.size() <= 9, chapter, "exercises");
            for (const QString& id : ids)
                require(findExercise(id) != nullptr && findExercise(id)->skill->chapter == chapter,
                        chapter, id);
            const QList<Block> blocks = blocksOf(chapter);
            const auto isRecap = [](const Block& it) {
                return it.kind == "heading" && it.content == "Recap";
            };
            require(std::ranges::count_if(blocks, isRecap) == 1, chapter, "recap");
            require(blocks.last().content.contains("lab:") &&
                        blocks.last().content.contains("level:"),
                    chapter, "doors");
        }
        for (const Exercise& each : exercises()) {
            const Skill& skill = *each.skill;
            require(idsIn(skill.chapter, skill.isDrawn ? "skill" : "exercise")
                            .count(skill.isDrawn ? skill.id : each.id) == 1,
                    skill.chapter, QString(each.id) + " is not placed once");
        }
    }

    void theGlossaryHasEveryBoldTermAndNoOther() {
        QSet<QString> used;
        for (int chapter = 1; chapter <= chapterCount; ++chapter) {
            QFile file(QString::asprintf(":/chapters/en/%02d.md", chapter));
            QVERIFY(file.open(QIODevice::ReadOnly));
            // Bold words that end in a stop or a comma lead an item of a list.
            for (const QString& words :
                 capturesIn(QString::fromUtf8(file.readAll()).simplified(), "\\*\\*([^*]+)\\*\\*"))
                require(findTerm(words) != nullptr || words.endsWith('.') || words.endsWith(','),
                        chapter, words);
            for (const Block& block : blocksOf(chapter))
                for (const TextLink& link : block.links)
                    used.insert(link.address);
        }
        for (const Term& term : glossary())
            require(used.contains("term:" + term.name) && term.meaning.endsWith('.'), 0, term.name);
    }
};

const Listed<ChaptersTest, QApplication> listed("book.chapters");

} // namespace fanlight::tests::chapters_test

#include "chapters_test.moc"
