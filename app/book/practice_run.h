#pragma once

#include "app/book/exercise_model.h"
#include "app/book/learners.h"
#include "app/kit/row_model.h"

namespace fanlight::book {

struct RunRow {
    QString skill;
    bool tried = false;
    bool unaided = false; ///< It was right at the first try.
    bool solved = false;
    FANLIGHT_ROLES(skill, tried, unaided, solved)
};

/// Some exercises, one after another. Each subject's run is kept as it goes, so neither a closed
/// tab nor a look at another subject loses anything.
class PracticeRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Practice")
    Q_PROPERTY(bool active READ isActive NOTIFY placeChanged)
    Q_PROPERTY(QString title READ title NOTIFY placeChanged)
    Q_PROPERTY(bool test READ isTest NOTIFY placeChanged)
    Q_PROPERTY(int count READ count NOTIFY placeChanged)
    /// The results come after the last exercise.
    Q_PROPERTY(int current READ current WRITE turnTo NOTIFY placeChanged)
    /// It is null at the results.
    Q_PROPERTY(fanlight::book::ExerciseModel* exercise MEMBER m_exercise NOTIFY exerciseChanged)
    Q_PROPERTY(fanlight::kit::RowModel* steps READ steps CONSTANT)
    Q_PROPERTY(int score READ score NOTIFY scored)

public:
    /// `subject` is a skill's id, "review", or the number of the book that it tests.
    struct Plan {
        QString subject;
        QStringList exercises;
    };

    PracticeRun(platform::Settings& settings, Learners& learners, QObject* parent);

    /// One that is under way on the same subject goes on instead.
    void start(const Plan& plan);
    /// Takes up the present learner's own, if they have one.
    void resume();
    /// Puts it aside. An unfinished one can be gone back to.
    Q_INVOKABLE void leave();

    [[nodiscard]] bool isActive() const { return m_isShown; }
    /// It has been begun, and has not reached its results.
    [[nodiscard]] bool isUnfinished() const { return current() < count(); }
    [[nodiscard]] QString subject() const { return m_plan.subject; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] static QString testTitle(int book);
    [[nodiscard]] bool isTest() const { return m_plan.subject.toInt() > 0; }
    [[nodiscard]] int count() const { return static_cast<int>(m_plan.exercises.size()); }
    [[nodiscard]] int current() const { return m_at; }
    void turnTo(int index);
    [[nodiscard]] kit::RowModel* steps() { return &m_steps; }
    [[nodiscard]] int score() const { return static_cast<int>(m_firstTries.count(true)); }
    [[nodiscard]] int triedCount() const {
        return score() + static_cast<int>(m_firstTries.count(false));
    }

signals:
    void placeChanged();
    void exerciseChanged();
    void scored();
    /// It has reached its results.
    void ended();

private:
    [[nodiscard]] QString keyFor(const QString& subject) const;
    void load(const QString& subject);
    void showCurrent();
    void listSteps();
    void keep();

    platform::Settings& m_settings;
    Learners& m_learners;
    Plan m_plan;
    int m_at = 0;
    bool m_isShown = false;
    QVariantList m_states;     ///< One an exercise, which is empty until that has been shown.
    QVariantList m_firstTries; ///< Whether each was right. It is null until then.
    ExerciseModel* m_exercise = nullptr;
    kit::Rows<RunRow> m_steps{this};
};

} // namespace fanlight::book
