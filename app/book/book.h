#pragma once

#include "app/book/question_model.h"
#include "app/kit/row_model.h"
#include "app/platform/settings.h"

#include <map>

namespace fanlight::book {

struct ChapterRow {
    int number = 0;
    QString title;
    QString summary;
    int asked = 0;
    int answered = 0;
    FANLIGHT_ROLES(number, title, summary, asked, answered)
};

/// The chapters, and how the reader has left them: their figures, answers and places.
class Book : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::RowModel* chapters READ chapters CONSTANT)
    Q_PROPERTY(int lastChapter READ lastChapter WRITE setLastChapter NOTIFY lastChapterChanged)
    /// The figure that the reader has scrolled to.
    Q_PROPERTY(QString figureInSight MEMBER m_figureInSight NOTIFY figureInSightChanged)
    /// The figure that a link has asked for. Its page shows it, until the reader scrolls.
    Q_PROPERTY(QString wantedFigure MEMBER m_wantedFigure NOTIFY wantedFigureChanged)

public:
    explicit Book(platform::Settings& settings);

    [[nodiscard]] kit::RowModel* chapters() { return &m_chapters; }
    /// Zero until a chapter has been opened.
    [[nodiscard]] int lastChapter() const;
    void setLastChapter(int chapter);

    /// There is one of each, made on first use.
    [[nodiscard]] kit::FigureModel* figure(const QString& id);
    [[nodiscard]] QuestionModel* question(const QString& id);
    /// Gives a figure those values, and asks its page to scroll to it.
    void showFigure(const chapters::FigureSetting& setting);
    void dropWantedUnlessIn(int chapter);
    /// The ids of every chapter's figures, in order.
    [[nodiscard]] static QStringList figureIds();
    /// The figure in sight if it is in that chapter, and otherwise the chapter's first.
    [[nodiscard]] QString figureAt(int chapter) const;

    /// How far down a chapter the reader is, from 0 to 1.
    Q_INVOKABLE [[nodiscard]] double placeIn(int chapter) const;
    Q_INVOKABLE void keepPlace(int chapter, double share);

signals:
    void lastChapterChanged();
    void figureInSightChanged();
    void wantedFigureChanged();

private:
    [[nodiscard]] std::optional<double> answerTo(const QString& question) const;
    void listChapters();

    platform::Settings& m_settings;
    std::map<QString, kit::FigureModel*> m_figures;
    std::map<QString, QuestionModel*> m_questions;
    QString m_figureInSight;
    QString m_wantedFigure;
    kit::Rows<ChapterRow> m_chapters{this};
};

} // namespace fanlight::book
