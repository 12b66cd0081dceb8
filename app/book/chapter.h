#pragma once

#include "app/book/book.h"
#include "app/kit/services.h"
#include "optics/steps.h"

#include <QQmlParserStatus>
#include <QSet>
#include <QTimer>

namespace fanlight::book {

struct BlockRow {
    QString kind;
    QString content;
    QString caption;
    QStringList links;
    QStringList linkWords;
    int step = 0;
    kit::FigureModel* figure = nullptr; ///< For a step that brings on another figure.
    QuestionModel* question = nullptr;
    ExerciseModel* exercise = nullptr;
    bool shown = true;
    bool open = false;
    bool folded = false;
    bool inExample = false;
    bool opensExample = false;
    FANLIGHT_ROLES(kind, content, caption, links, linkWords, step, figure, question, exercise,
                   shown, open, folded, inExample, opensExample)
};

/// One chapter's page: its blocks, which folds are open, and what its words do to the stage.
class Chapter : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::Services* services MEMBER m_services NOTIFY changed REQUIRED)
    Q_PROPERTY(fanlight::book::Book* book MEMBER m_book NOTIFY changed REQUIRED)
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed REQUIRED)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Whether it has parts for readers of different ages, or is itself for an older one.
    Q_PROPERTY(bool aged READ isAged NOTIFY changed)
    /// What to tell a reader who is younger than the whole chapter's age. It is empty for others.
    Q_PROPERTY(QString caution READ caution NOTIFY ageChanged)
    Q_PROPERTY(fanlight::kit::RowModel* blocks READ blocks CONSTANT)
    Q_PROPERTY(int wantedBlock READ wantedBlock NOTIFY wantedBlockChanged)
    /// Whether every block has its row yet.
    Q_PROPERTY(bool complete READ isComplete NOTIFY completed)
    /// Whether the page has come back after a reload, with its step already on the stage.
    Q_PROPERTY(bool resumed MEMBER m_isResumed NOTIFY completed)
    Q_PROPERTY(int step READ step NOTIFY staged)
    Q_PROPERTY(fanlight::kit::FigureModel* figure READ figure NOTIFY figureChanged)

public:
    explicit Chapter(QObject* parent = nullptr);

    [[nodiscard]] QString title() const { return headingOf(m_number).title; }
    [[nodiscard]] QString summary() const { return headingOf(m_number).summary; }
    [[nodiscard]] bool isAged() const { return m_number > 0 && model::youngestAge(m_number) > 0; }
    [[nodiscard]] QString caution() const;
    [[nodiscard]] kit::RowModel* blocks() { return &m_rows; }
    [[nodiscard]] qsizetype blockCount() const { return m_blocks.size(); }
    [[nodiscard]] int wantedBlock() const { return m_wantedBlock; }
    [[nodiscard]] bool isComplete() const {
        return m_blocksAtRest.size() >= std::max<qsizetype>(1, m_blocks.size());
    }
    [[nodiscard]] int step() const { return m_step; }
    /// The one on the stage. Null until there is one.
    [[nodiscard]] kit::FigureModel* figure() const { return m_figure; }

    Q_INVOKABLE void toggleFold(int index);
    Q_INVOKABLE void stage(int step);
    /// Does what a link in the text of that step says.
    Q_INVOKABLE void follow(int step, const QString& link);
    /// Turns to the practice page. `subject` is as a PracticeRun's.
    Q_INVOKABLE void practise(const QString& subject);
    /// Lights up what a coloured term names. Any other link, or none, ends that.
    Q_INVOKABLE void pointAt(int step, const QString& link);
    /// Sets the figure up as a question describes it.
    Q_INVOKABLE void demonstrate(int step, const QString& question);

signals:
    void changed();
    void wantedBlockChanged();
    void ageChanged();
    void completed();
    void staged();
    void figureChanged();

private:
    void classBegin() override {}
    void componentComplete() override;
    [[nodiscard]] kit::FigureModel* figureOf(int step) const;
    /// Whether it waits for a prediction that has been neither made nor skipped.
    [[nodiscard]] bool isHeldBack(const Block& block) const;
    /// Whether it lies in no closed fold, and in no closed part for an older reader.
    [[nodiscard]] bool isUnfolded(const Block& block) const;
    [[nodiscard]] optics::Steps<bool> build();
    void followFigure();
    void takePlace();
    void showWanted();
    void publish();

    kit::Services* m_services = nullptr;
    Book* m_book = nullptr;
    int m_number = 0;
    QList<Block> m_blocks;
    QList<Block> m_blocksAtRest; ///< Those made so far, as they read off the stage.
    QList<Step> m_steps;
    QTimer m_pause;
    bool m_isBehind = false; ///< The figure has changed since the text was last shown.
    int m_wantedBlock = -1;
    bool m_isResumed = false;
    int m_step = -1;
    kit::FigureModel* m_figure = nullptr;
    QSet<qsizetype> m_openFolds;
    kit::Rows<BlockRow> m_rows{this};
};

} // namespace fanlight::book
