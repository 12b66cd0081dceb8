#include "app/book/book.h"

#include "app/book/chapter_text.h"
#include "chapters/catalogue.h"

namespace fanlight::book {

using namespace Qt::StringLiterals;

Book::Book(platform::Settings& settings) : m_settings(settings) {
    listChapters();
}

int Book::lastChapter() const {
    return m_settings.number("reading/lastChapter", 0, 0, chapterCount);
}

void Book::setLastChapter(int chapter) {
    m_settings.store("reading/lastChapter", chapter);
    emit lastChapterChanged();
}

kit::FigureModel* Book::figure(const QString& id) {
    kit::FigureModel*& model = m_figures[id];
    if (model == nullptr) {
        const chapters::Figure& figure = *chapters::findFigure(id);
        model = new kit::FigureModel(figure, chapters::Values(figure.parameters), this);
    }
    return model;
}

QuestionModel* Book::question(const QString& id) {
    QuestionModel*& model = m_questions[id];
    if (model == nullptr) {
        model = new QuestionModel(*chapters::findQuestion(id), answerTo(id), this);
        connect(model, &QuestionModel::answerChanged, this, [this, id](const QVariant& answer) {
            m_settings.store(u"answers/"_s + id, answer);
            listChapters();
        });
    }
    return model;
}

void Book::showFigure(const chapters::FigureSetting& setting) {
    figure(setting.figure->id)->adopt(setting.values);
    m_wantedFigure = setting.figure->id;
    emit wantedFigureChanged();
}

void Book::dropWantedUnlessIn(int chapter) {
    if (!m_wantedFigure.isEmpty() && chapters::findFigure(m_wantedFigure)->chapter != chapter)
        setProperty("wantedFigure", QString());
}

QStringList Book::figureIds() {
    QStringList ids;
    for (int chapter = 1; chapter <= chapterCount; ++chapter)
        ids += idsIn(chapter, u"figure"_s);
    return ids;
}

QString Book::figureAt(int chapter) const {
    const QStringList here = idsIn(chapter, u"figure"_s);
    return here.contains(m_figureInSight) ? m_figureInSight : here.first();
}

double Book::placeIn(int chapter) const {
    const double share = m_settings.value(u"reading/place%1"_s.arg(chapter)).toDouble();
    return share > 0 ? std::min(share, 1.0) : 0;
}

void Book::keepPlace(int chapter, double share) {
    m_settings.store(u"reading/place%1"_s.arg(chapter), share);
}

std::optional<double> Book::answerTo(const QString& question) const {
    bool valid = false;
    const double answer = m_settings.value(u"answers/"_s + question).toDouble(&valid);
    return valid ? std::optional(answer) : std::nullopt;
}

void Book::listChapters() {
    QList<ChapterRow> rows;
    for (int chapter = 1; chapter <= chapterCount; ++chapter) {
        const ChapterHeading heading = headingOf(chapter);
        const QStringList asked = idsIn(chapter, u"question"_s);
        const auto answered = std::ranges::count_if(
            asked, [&](const QString& id) { return answerTo(id).has_value(); });
        rows.append({.number = chapter,
                     .title = heading.title,
                     .summary = heading.summary,
                     .asked = static_cast<int>(asked.size()),
                     .answered = static_cast<int>(answered)});
    }
    m_chapters.set(rows);
}

} // namespace fanlight::book
