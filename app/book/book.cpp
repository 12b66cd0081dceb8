#include "app/book/book.h"

#include "app/book/chapter_text.h"
#include "model/figure/catalogue.h"

#include <QJsonArray>

namespace fanlight::book {

using model::chapterCount;

// Released settings may hold "route", which chose an order of the chapters.
const platform::DeclaredSettings readingSettings("reading", "age lastChapter route place#",
                                                 chapterCount);
const platform::DeclaredSettings answerSettings("answers");
const platform::DeclaredSettings exerciseSettings("exercises");

Book::Book(platform::Settings& settings) : m_settings(settings) {
    // Learners take turns on the practice page, so no chapter is showing these.
    connect(m_practice.learners(), &Learners::turned, this, [this] {
        for (const auto& [id, model] : std::exchange(m_questions, {}))
            model->deleteLater();
        for (const auto& [id, model] : std::exchange(m_exercises, {}))
            model->deleteLater();
        listChapters();
    });
    listChapters();
}

int Book::lastChapter() const {
    return m_settings.number("reading/lastChapter", 0, 0, chapterCount);
}

void Book::setLastChapter(int chapter) {
    m_settings.store("reading/lastChapter", chapter);
    m_practice.refresh();
    emit lastChapterChanged();
}

int Book::ageIndex() const {
    return age() == 0
               ? -1
               : static_cast<int>(std::ranges::find(model::ages, age()) - model::ages.begin());
}

void Book::setAgeIndex(int index) {
    m_settings.store("reading/age", model::ages.at(index));
    listChapters();
    m_practice.refresh();
    emit ageChanged();
}

QStringList Book::ageNames() {
    QStringList names;
    for (const int age : model::ages)
        names.append((age == model::ages.back() ? tr("%L1 and over") : tr("About %L1")).arg(age));
    return names;
}

kit::Subject Book::coverOf(int chapter) {
    const model::Figure& figure = *model::findFigure(model::coverFigure(chapter));
    return {model::FigureSetting{&figure, model::Values(figure.parameters)}};
}

kit::FigureModel* Book::figure(const QString& id) {
    kit::FigureModel*& model = m_figures[id];
    if (model == nullptr) {
        const model::Figure& figure = *model::findFigure(id);
        model = new kit::FigureModel(figure, model::Values(figure.parameters), this);
        model->logbook().keepIn(m_settings);
        model->adopt(model->logbook().withOwnWork(model->values()));
    }
    return model;
}

QuestionModel* Book::question(const QString& id) {
    QuestionModel*& model = m_questions[id];
    if (model == nullptr) {
        model = new QuestionModel(*model::findPrediction(id), answerTo(id), this);
        connect(model, &QuestionModel::answerChanged, this, [this, id](const QVariant& answer) {
            m_settings.store(keyFor("answers", id), answer);
            listChapters();
        });
    }
    return model;
}

ExerciseModel* Book::exercise(const QString& id) {
    ExerciseModel*& model = m_exercises[id];
    if (model == nullptr) {
        const QString key = keyFor("exercises", id);
        model = new ExerciseModel(*model::findExercise(id), m_settings.value(key).toMap(), this);
        const auto keep = [this, key, kept = model] { m_settings.store(key, kept->state()); };
        connect(model, &ExerciseModel::changed, this, keep);
        connect(model, &ExerciseModel::tried, this, [this, tried = model](bool isRight) {
            m_practice.learners()->noteTry(tried->exercise(), isRight);
        });
        // A reader may be working on paper, so even the numbers alone are kept.
        keep();
    }
    return model;
}

QList<Book::Place> Book::placesAround(int chapter) const {
    QList<Place> all;
    for (const int each : model::chaptersOf(model::bookOf(chapter)))
        for (int index = 0; const Step& step : stepsOf(each))
            if (const Place place{each, index++}; place == m_staged || suits(age(), each, step.age))
                all.append(place);
    return all;
}

Book::Place Book::placeIn(int chapter) const {
    return m_staged.chapter == chapter ? m_staged : Place{chapter, 0};
}

kit::FigureModel* Book::stage(Place place) {
    if (std::exchange(m_staged, place) == place)
        return m_onStage;
    const Step step = stepsOf(place.chapter).at(place.step);
    kit::FigureModel* before = std::exchange(m_onStage, figure(step.start.figure->id));
    if (before != m_onStage)
        m_onStage->setWhole(false);
    m_onStage->showOnly(step.parts, step.start.values, step.settings);
    if (before != m_onStage)
        m_onStage->arrive();
    return m_onStage;
}

void Book::showFigure(const model::FigureSetting& setting) {
    // Of the figure's steps, it takes the nearest to where the reader left off.
    const int chapter = setting.figure->chapter;
    const QList<Block> blocks = blocksOf(chapter);
    const QList<Step> steps = stepsOf(chapter);
    const double leftOff = scrollIn(chapter) * static_cast<double>(blocks.size());
    int nearest = -1;
    for (int index = 0; index < blocks.size(); ++index)
        if (blocks[index].kind == u"figure" &&
            steps[blocks[index].step].start.figure == setting.figure &&
            (nearest < 0 || std::abs(index - leftOff) < std::abs(nearest - leftOff)))
            nearest = index;
    // A translation may have left the figure out.
    if (nearest < 0)
        return;
    kit::FigureModel& model = *stage({chapter, blocks[nearest].step});
    model.setWhole(true);
    model.adopt(model.logbook().withOwnWork(setting.values));
    want(chapter, nearest);
}

void Book::want(int chapter, int block) {
    m_wantedChapter = chapter;
    m_wantedBlock = block;
    emit wantedBlockChanged();
}

void Book::cancelPendingJump(int chapter) {
    if (chapter != m_wantedChapter)
        want(0, -1);
}

QJsonObject Book::session() const {
    if (m_onStage == nullptr)
        return {};
    m_onStage->arrive();
    QJsonObject values;
    for (const model::Parameter& each : m_onStage->figure().parameters)
        values[each.id] = m_onStage->values()[each.id];
    QJsonArray folds;
    for (const qsizetype fold : m_openFolds)
        folds.append(static_cast<int>(fold));
    return {{u"chapter"_s, m_staged.chapter},
            {u"step"_s, m_staged.step},
            {u"whole"_s, m_onStage->isWhole()},
            {u"values"_s, values},
            {u"folds"_s, folds},
            {u"wanted"_s, wantedBlockIn(m_staged.chapter)}};
}

void Book::resume(const files::JsonNode& session) {
    if (!session["chapter"].exists())
        return;
    const int chapter = session["chapter"].whole(1, chapterCount);
    const int blocks = static_cast<int>(blocksOf(chapter).size());
    const int steps = static_cast<int>(stepsOf(chapter).size());
    kit::FigureModel& model = *stage({chapter, session["step"].whole(0, steps - 1)});
    model::Values values = model.values();
    for (const model::Parameter& each : model.figure().parameters)
        values.set(each.id, session["values"][qPrintable(each.id)].numberOr(
                                values[each.id], each.lowest(), each.highest()));
    model.setWhole(session["whole"].flagOr(false));
    model.adopt(values);
    for (const files::JsonNode& fold : session["folds"].items(0, blocks))
        m_openFolds.insert(fold.whole(0, blocks - 1));
    want(chapter, session["wanted"].whole(-1, blocks - 1));
    m_resumedChapter = chapter;
}

double Book::scrollIn(int chapter) const {
    const double share = m_settings.value(u"reading/place%1"_s.arg(chapter)).toDouble();
    return share > 0 ? std::min(share, 1.0) : 0;
}

void Book::keepScroll(int chapter, double share) {
    m_settings.store(u"reading/place%1"_s.arg(chapter), share);
}

std::optional<double> Book::answerTo(const QString& question) {
    bool valid = false;
    const double answer = m_settings.value(keyFor("answers", question)).toDouble(&valid);
    return valid ? std::optional(answer) : std::nullopt;
}

ChapterRow Book::describeChapter(int chapter) {
    const ChapterHeading heading = headingOf(chapter);
    ChapterRow row{.chapter = chapter,
                   .number = model::numberInBook(chapter),
                   .title = heading.title,
                   .summary = heading.summary,
                   .ages = suits(age(), chapter) ? QString()
                                                 : describeAge(model::youngestAge(chapter))};
    for (const Directive& question : directivesIn(chapter, u"question"_s))
        if (suits(age(), chapter, question.age)) {
            ++row.asked;
            row.answered += answerTo(question.rest) ? 1 : 0;
        }
    return row;
}

void Book::listChapters() {
    QList<ShelfRow> shelves;
    for (const int book : model::books) {
        QList<ChapterRow> rows;
        for (const int chapter : model::chaptersOf(book))
            rows.append(describeChapter(chapter));
        m_chaptersByBook.at(book - 1).set(rows);
        shelves.append({model::bookTitle(book),
                        book == model::laserBook
                            ? tr("From one wavelength to a laser duel")
                            : tr("The school course. Start here if you are new to light."),
                        &m_chaptersByBook.at(book - 1)});
    }
    m_shelves.set(shelves);
}

} // namespace fanlight::book
