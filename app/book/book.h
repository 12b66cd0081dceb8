#pragma once

#include "app/book/ages.h"
#include "app/book/exercise_model.h"
#include "app/book/finder.h"
#include "app/book/practice.h"
#include "app/book/question_model.h"
#include "app/book/step.h"
#include "app/kit/figures/figure_model.h"
#include "app/kit/subject.h"
#include "app/platform/settings.h"
#include "model/files/json_node.h"

#include <map>

#include <QSet>

namespace fanlight::book {

struct ChapterRow {
    int chapter = 0;
    int number = 0; ///< In its book.
    QString title;
    QString summary;
    int asked = 0;
    int answered = 0;
    QString ages; ///< Whom it is for, if that is not the reader.
    FANLIGHT_ROLES(chapter, number, title, summary, asked, answered, ages)
};

struct ShelfRow {
    QString title;
    QString about;
    kit::RowModel* chapters = nullptr;
    FANLIGHT_ROLES(title, about, chapters)
};

/// The chapters, and how the reader has left them: their figures, answers and places.
class Book : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::RowModel* shelves READ shelves CONSTANT)
    Q_PROPERTY(fanlight::book::Finder* finder READ finder CONSTANT)
    Q_PROPERTY(fanlight::book::Practice* practice READ practice CONSTANT)
    Q_PROPERTY(int lastChapter READ lastChapter WRITE setLastChapter NOTIFY lastChapterChanged)
    /// Which of `ages` the reader has said that they are, or −1.
    Q_PROPERTY(int ageIndex READ ageIndex WRITE setAgeIndex NOTIFY ageChanged)
    Q_PROPERTY(QStringList ages READ ageNames CONSTANT)

public:
    /// One step of one chapter.
    struct Place {
        int chapter = 0;
        int step = 0;
        friend bool operator==(Place, Place) = default;
    };

    explicit Book(platform::Settings& settings);

    [[nodiscard]] kit::RowModel* shelves() { return &m_shelves; }
    [[nodiscard]] Finder* finder() { return &m_finder; }
    [[nodiscard]] Practice* practice() { return &m_practice; }
    /// Zero until a chapter has been opened.
    [[nodiscard]] int lastChapter() const;
    void setLastChapter(int chapter);
    [[nodiscard]] int age() const { return readersAge(m_settings); }
    [[nodiscard]] int ageIndex() const;
    void setAgeIndex(int index);
    [[nodiscard]] static QStringList ageNames();
    Q_INVOKABLE [[nodiscard]] static QString pageAfter(int chapter) {
        return model::pageAfter(chapter);
    }
    /// The figure that stands for a chapter.
    Q_INVOKABLE [[nodiscard]] static fanlight::kit::Subject coverOf(int chapter);
    Q_INVOKABLE [[nodiscard]] static QString titleOf(int chapter) {
        return headingOf(chapter).title;
    }

    /// There is one of each, made on first use.
    [[nodiscard]] kit::FigureModel* figure(const QString& id);
    [[nodiscard]] QuestionModel* question(const QString& id);
    [[nodiscard]] ExerciseModel* exercise(const QString& id);

    /// Every step of a chapter's book that the reader is shown, in order.
    [[nodiscard]] QList<Place> placesAround(int chapter) const;
    /// The step on the stage if it is in that chapter, and otherwise the chapter's first.
    [[nodiscard]] Place placeIn(int chapter) const;
    /// Puts a step on the stage, and returns its figure.
    kit::FigureModel* stage(Place place);
    /// Stages a figure whole, with those values, and asks its page to scroll to it.
    void showFigure(const model::FigureSetting& setting);
    /// The block that a link or a search has asked for, or −1. It shows until the reader scrolls.
    [[nodiscard]] int wantedBlockIn(int chapter) const {
        return chapter == m_wantedChapter ? m_wantedBlock : -1;
    }
    Q_INVOKABLE void want(int chapter, int block);
    void cancelPendingJump(int chapter);

    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);
    /// Whether that chapter has just been resumed. Only the first page to ask is told so.
    [[nodiscard]] bool takeResumed(int chapter) {
        return std::exchange(m_resumedChapter, 0) == chapter;
    }
    /// Those of the chapter that is being read, by their blocks.
    [[nodiscard]] const QSet<qsizetype>& openFolds() const { return m_openFolds; }
    void keepOpenFolds(const QSet<qsizetype>& folds) { m_openFolds = folds; }

    /// How far down a chapter the reader is, from 0 to 1.
    Q_INVOKABLE [[nodiscard]] double scrollIn(int chapter) const;
    Q_INVOKABLE void keepScroll(int chapter, double share);

signals:
    void lastChapterChanged();
    void ageChanged();
    void wantedBlockChanged();

private:
    [[nodiscard]] std::optional<double> answerTo(const QString& question);
    [[nodiscard]] QString keyFor(const char* group, const QString& id) {
        return m_practice.learners()->keyFor(group, id);
    }
    [[nodiscard]] ChapterRow describeChapter(int chapter);
    void listChapters();

    platform::Settings& m_settings;
    Practice m_practice{m_settings, this};
    std::map<QString, kit::FigureModel*> m_figures;
    std::map<QString, QuestionModel*> m_questions;
    std::map<QString, ExerciseModel*> m_exercises;
    Place m_staged;
    kit::FigureModel* m_onStage = nullptr;
    int m_resumedChapter = 0;
    QSet<qsizetype> m_openFolds;
    int m_wantedChapter = 0;
    int m_wantedBlock = -1;
    Finder m_finder{this};
    std::array<kit::Rows<ChapterRow>, 2> m_chaptersByBook{kit::Rows<ChapterRow>(this),
                                                          kit::Rows<ChapterRow>(this)};
    kit::Rows<ShelfRow> m_shelves{this};
};

} // namespace fanlight::book
