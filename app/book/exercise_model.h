#pragma once

#include "chapters/exercises/exercise.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::book {

/// An exercise with fresh numbers, the reader's answer, and then the working.
class ExerciseModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString exerciseId READ exerciseId CONSTANT)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY changed)
    Q_PROPERTY(bool right MEMBER m_right NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    /// Empty until an answer has been checked, or the reader has asked how.
    Q_PROPERTY(QString working READ working NOTIFY changed)

public:
    ExerciseModel(const chapters::Exercise& exercise, QObject* parent);

    [[nodiscard]] QString exerciseId() const { return QString::fromLatin1(m_exercise.id); }
    [[nodiscard]] const chapters::Problem& problem() const { return m_problem; }
    [[nodiscard]] QString prompt() const { return m_problem.prompt; }
    [[nodiscard]] QString unit() const;
    [[nodiscard]] QString working() const {
        return m_worked ? m_problem.working.join(u'\n') : QString();
    }

    Q_INVOKABLE void check();
    Q_INVOKABLE void showWorking();
    Q_INVOKABLE void renew();

signals:
    void changed();

private:
    const chapters::Exercise& m_exercise;
    optics::Random m_random;
    chapters::Problem m_problem;
    QString m_typed;
    QString m_verdict;
    bool m_right = false;
    bool m_worked = false;
};

} // namespace fanlight::book
