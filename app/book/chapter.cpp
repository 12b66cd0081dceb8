#include "app/book/chapter.h"

#include "app/book/glossary.h"
#include "app/book/link_action.h"
#include "app/book/live_numbers.h"
#include "app/kit/painting/colours.h"
#include "app/platform/background.h"
#include "model/links/link.h"

namespace fanlight::book {

using namespace kit;

Chapter::Chapter(QObject* parent) : QObject(parent) {
    // The text's colours are part of its markup.
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, [this] {
        m_blocks = blocksOf(m_number);
        m_blocksAtRest = withStartingNumbers(m_blocks.mid(0, m_blocksAtRest.size()), m_steps);
        publish();
    });
    // Laying a paragraph out again for every frame would slow a drag in a browser.
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    m_pause.callOnTimeout(this, [this] {
        if (std::exchange(m_isBehind, false))
            followFigure();
    });
}

void Chapter::componentComplete() {
    m_book->setLastChapter(m_number);
    m_isResumed = m_book->takeResumed(m_number);
    if (m_isResumed)
        m_openFolds = m_book->openFolds();
    m_book->keepOpenFolds(m_openFolds);
    emit ageChanged();
    platform::takeSteps(this, [steps = build()]() mutable { return steps.advance(); });
}

optics::Steps<bool> Chapter::build() {
    // Each of these is slow the first time.
    std::ignore = glossary();
    co_yield {};
    m_blocks = blocksOf(m_number);
    m_steps = stepsOf(m_number);
    co_yield {};
    for (const QString& id : idsIn(m_number, u"question"_s))
        connect(m_book->question(id), &QuestionModel::answerChanged, this, &Chapter::publish);
    connect(m_book, &Book::wantedBlockChanged, this, &Chapter::showWanted);
    connect(m_book, &Book::ageChanged, this, &Chapter::publish);
    connect(m_book, &Book::ageChanged, this, &Chapter::ageChanged);
    // Where there are slices, the figure comes after the first few paragraphs, and then the rest.
    const qsizetype first =
        platform::hasThreads() ? m_blocks.size() : std::min<qsizetype>(4, m_blocks.size());
    while (m_blocksAtRest.size() < m_blocks.size()) {
        co_yield {};
        m_blocksAtRest.append(withStartingNumbers(m_blocks[m_blocksAtRest.size()], m_steps));
        if (!platform::hasThreads())
            publish();
        if (m_blocksAtRest.size() == first) {
            co_yield {};
            takePlace();
        }
    }
    if (first < m_blocks.size())
        emit completed();
    co_return true;
}

void Chapter::followFigure() {
    m_isBehind = m_pause.isActive();
    if (m_isBehind)
        return;
    publish();
    if (!platform::hasThreads())
        m_pause.start();
}

QString Chapter::caution() const {
    return m_book == nullptr || m_number == 0 || suits(m_book->age(), m_number)
               ? QString()
               : tr("This chapter is for readers of %L1 and over. You may still try it.")
                     .arg(model::youngestAge(m_number));
}

void Chapter::takePlace() {
    publish();
    showWanted();
    if (m_isResumed)
        stage(m_book->placeIn(m_number).step);
    // Further down, the step is known only once the text has been laid out.
    if (m_step < 0 && m_book->scrollIn(m_number) == 0)
        stage(0);
    emit completed();
}

FigureModel* Chapter::figureOf(int step) const {
    return step < m_steps.size() ? m_book->figure(m_steps[step].start.figure->id) : nullptr;
}

void Chapter::showWanted() {
    m_wantedBlock = m_book->wantedBlockIn(m_number);
    if (m_wantedBlock >= 0) {
        const Block& block = m_blocks.at(m_wantedBlock);
        m_openFolds.insert(block.fold >= 0 ? block.fold : m_wantedBlock);
        if (!isUnfolded(block))
            m_openFolds.insert(block.ageLine);
        m_book->keepOpenFolds(m_openFolds);
        publish();
        // A resumed page has its own step on the stage, with the reader's values.
        if (!m_isResumed || m_step >= 0)
            stage(block.step);
    }
    emit wantedBlockChanged();
}

void Chapter::toggleFold(int index) {
    if (!m_openFolds.remove(index))
        m_openFolds.insert(index);
    m_book->keepOpenFolds(m_openFolds);
    publish();
}

void Chapter::stage(int step) {
    if (step >= m_steps.size())
        return;
    m_step = step;
    FigureModel* figure = m_book->stage({m_number, step});
    connect(figure, &FigureModel::changed, this, &Chapter::followFigure, Qt::UniqueConnection);
    if (std::exchange(m_figure, figure) != figure)
        emit figureChanged();
    publish();
    emit staged();
}

void Chapter::follow(int step, const QString& link) {
    const auto [kind, rest] = LinkAction(link);
    if (kind == u"page")
        return emit m_services->pageWanted(rest);
    if (kind == u"lab")
        return emit m_services->targetWanted(u"starter:"_s + rest);
    if (kind == u"lesson")
        return emit m_services->targetWanted(u"study:"_s + rest);
    if (kind == u"level")
        return emit m_services->fileWanted(
            writeFragment(model::Link{.page = u"puzzles"_s, .level = rest.toInt()}));
    if (kind == u"term")
        return m_book->finder()->define(rest);
    stage(step);
    if (m_figure == nullptr)
        return;
    if (kind == u"play") {
        const QStringList words = rest.split(u',');
        m_figure->arrive();
        model::Values values = m_figure->values();
        applySettings(words.mid(1), values);
        m_figure->adopt(values);
        m_figure->togglePlaying(words.first());
    } else if (kind == u"set") {
        // The words describe the figure as their step sets it up, whatever the reader has moved.
        model::Values values = m_steps[step].start.values;
        const QStringList named = applySettings(rest.split(u','), values);
        m_figure->demonstrate(values, named);
    } else if (kind == u"drag") {
        m_figure->arrive();
    }
    pointAt(step, link);
}

void Chapter::practise(const QString& subject) {
    m_book->practice()->start(subject);
    emit m_services->pageWanted(u"practice"_s);
}

void Chapter::pointAt(int step, const QString& link) {
    if (m_figure != nullptr)
        m_figure->spotlight(figureOf(step) == m_figure ? roleNamed(link.section(u"role:"_s, 1))
                                                       : std::nullopt);
}

void Chapter::demonstrate(int step, const QString& question) {
    stage(step);
    const model::Prediction& asked = *model::findPrediction(question);
    if (m_figure == nullptr || m_figure->figureId() != asked.figure)
        return;
    model::Values values = m_steps[step].start.values;
    QStringList named;
    for (const auto& [id, value] : asked.settings) {
        if (values[id] != value)
            named.append(QString::fromLatin1(id));
        values.set(id, value);
    }
    m_figure->demonstrate(values, named);
}

bool Chapter::isHeldBack(const Block& block) const {
    return !block.answers.isEmpty() && !m_book->question(block.answers)->isAnswered() &&
           std::ranges::none_of(m_openFolds, [&](qsizetype open) {
               return m_blocks[open].answers == block.answers;
           });
}

bool Chapter::isUnfolded(const Block& block) const {
    return (block.fold < 0 || m_openFolds.contains(block.fold)) &&
           (suits(m_book->age(), m_number, block.age) || m_openFolds.contains(block.ageLine));
}

void Chapter::publish() {
    QList<BlockRow> rows;
    // Text that follows a part which is folded away goes on with the step before that part.
    QList<int> standIns;
    int lastUnfolded = 0;
    for (Block block : std::as_const(m_blocksAtRest)) {
        FigureModel* figure = figureOf(block.step);
        if (block.step == m_step)
            block = withLiveNumbers(m_blocks[rows.size()], {&figure->figure(), figure->values()},
                                    figure->output().readouts);
        const QString question = block.kind == u"question" ? block.content : block.answers;
        const bool bringsFigure =
            block.kind == u"figure" && (block.step == 0 || figureOf(block.step - 1) != figure);
        BlockRow row{.kind = block.kind,
                     .content = block.content,
                     .caption = block.caption,
                     .step = block.step,
                     .figure = bringsFigure ? figure : nullptr,
                     .question = question.isEmpty() ? nullptr : m_book->question(question),
                     .exercise =
                         block.kind == u"exercise" ? m_book->exercise(block.content) : nullptr,
                     .shown = isUnfolded(block),
                     .open = m_openFolds.contains(rows.size()),
                     .folded = block.fold >= 0 || !suits(m_book->age(), m_number, block.age),
                     .inExample = block.isInExample,
                     .opensExample = block.opensExample};
        if (block.kind == u"figure") {
            lastUnfolded = row.shown ? block.step : lastUnfolded;
            standIns.append(lastUnfolded);
        }
        row.step = standIns.value(block.step);
        if (block.kind == u"age") {
            const QString whom = describeAge(block.age);
            row.content = block.content.isEmpty() ? whom : tr("%1: %2").arg(whom, block.content);
            row.shown = std::exchange(row.folded, false);
        }
        if (!block.answers.isEmpty())
            row.open = !isHeldBack(block);
        if (!block.answers.isEmpty() && !row.open) {
            // Its first paragraph offers to read on, and the stage stays with the question.
            const bool isFirst = m_blocks[rows.size() - 1].answers != block.answers ||
                                 m_blocks[rows.size() - 1].kind == u"figure";
            row.shown = row.shown && isFirst && block.kind != u"figure";
            row.step = rows.last().step;
        }
        for (const TextLink& link : block.links) {
            row.links.append(link.address);
            row.linkWords.append(link.words);
        }
        rows.append(row);
    }
    m_rows.set(rows);
}

} // namespace fanlight::book
