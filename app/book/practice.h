#pragma once

#include "app/book/practice_run.h"

namespace fanlight::book {

struct SkillRow {
    QString skillId;
    QString name;
    QString chapter;
    int level = 0;
    QString standing; ///< Its level in words, and whether it needs a review.
    bool due = false;
    FANLIGHT_ROLES(skillId, name, chapter, level, standing, due)
};

struct TestRow {
    int book = 0;
    QString title;
    QString best;
    FANLIGHT_ROLES(book, title, best)
};

/// The present learner's skills, and what they should do next.
class Practice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Book")
    Q_PROPERTY(fanlight::book::Learners* learners READ learners CONSTANT)
    Q_PROPERTY(fanlight::book::PracticeRun* run READ run CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* skills READ skills CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* tests READ tests CONSTANT)
    Q_PROPERTY(int topLevel READ topLevel CONSTANT)
    /// Whether any exercise has been tried.
    Q_PROPERTY(bool begun MEMBER m_isBegun NOTIFY changed)
    /// Whether there is anything to review, and the next thing is not that review.
    Q_PROPERTY(bool reviewable MEMBER m_isReviewable NOTIFY changed)
    /// What to do next, for a button, and why.
    Q_PROPERTY(QString next READ next NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)

public:
    Practice(platform::Settings& settings, QObject* parent);

    [[nodiscard]] Learners* learners() { return &m_learners; }
    [[nodiscard]] PracticeRun* run() { return &m_run; }
    [[nodiscard]] kit::RowModel* skills() { return &m_skills; }
    [[nodiscard]] kit::RowModel* tests() { return &m_tests; }
    [[nodiscard]] static int topLevel() { return model::topLevel; }
    [[nodiscard]] QString next() const { return m_next.action; }
    [[nodiscard]] QString reason() const { return m_next.reason; }
    Q_INVOKABLE [[nodiscard]] static QString nameOf(const QString& skill);
    /// The book that ends with that chapter, or zero.
    Q_INVOKABLE [[nodiscard]] static int bookEndingAt(int chapter);

    /// Works out again what is due, since a day may have passed.
    Q_INVOKABLE void refresh();
    /// `subject` is as a PracticeRun's.
    Q_INVOKABLE void start(const QString& subject);
    Q_INVOKABLE void startNext() { start(m_next.subject); }

signals:
    void changed();

private:
    struct Suggestion {
        QString subject;
        QString action;
        QString reason;
    };

    [[nodiscard]] Suggestion suggest() const;
    [[nodiscard]] QVariantMap bestScores() const;
    [[nodiscard]] QStringList planTest(int book, optics::Random& random) const;
    void noteScore();

    platform::Settings& m_settings;
    Learners m_learners{m_settings, this};
    PracticeRun m_run{m_settings, m_learners, this};
    Suggestion m_next;
    bool m_isBegun = false;
    bool m_isReviewable = false;
    kit::Rows<SkillRow> m_skills{this};
    kit::Rows<TestRow> m_tests{this};
};

} // namespace fanlight::book
