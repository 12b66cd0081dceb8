#pragma once

#include "app/kit/answer_model.h"
#include "model/questions/exercise.h"

#include <QVariantMap>

namespace fanlight::book {

/// An exercise with fresh values. A wrong answer gets a hint and another try, then the first step,
/// and then the working.
class ExerciseModel : public fanlight::kit::AnswerModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString exerciseId READ exerciseId CONSTANT)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    /// It is empty unless there is a graph to read.
    Q_PROPERTY(QString graphWords READ graphWords NOTIFY changed)
    Q_PROPERTY(bool right READ isRight NOTIFY changed)
    /// It has been answered rightly, or its working has been shown.
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// As much of it as has been earned, or asked for.
    Q_PROPERTY(QString working READ working NOTIFY changed)
    /// What `help` would give. It is empty when there is none.
    Q_PROPERTY(QString helpLabel READ helpLabel NOTIFY changed)

public:
    /// `kept` is an earlier `state`, or empty. In a test there is one try, and no help.
    ExerciseModel(const model::Exercise& exercise, const QVariantMap& kept, QObject* parent,
                  bool isTest = false);

    [[nodiscard]] QVariantMap state() const;
    [[nodiscard]] bool isRight() const { return m_outcome == Outcome::Right; }
    [[nodiscard]] static bool wasRight(const QVariantMap& kept) {
        return kept.value(u"outcome"_s).toInt() == static_cast<int>(Outcome::Right);
    }
    [[nodiscard]] bool isFinished() const { return m_outcome != Outcome::Open; }
    [[nodiscard]] QString verdict() const;

    [[nodiscard]] const model::Exercise& exercise() const { return m_exercise; }
    [[nodiscard]] QString exerciseId() const { return QString::fromLatin1(m_exercise.id); }
    [[nodiscard]] const model::Problem& problem() const { return m_problem; }
    [[nodiscard]] QString prompt() const { return m_problem.prompt; }
    [[nodiscard]] QString graphWords() const { return m_problem.describeGraph(); }
    [[nodiscard]] QString working() const;
    [[nodiscard]] QString helpLabel() const;

    Q_INVOKABLE void check();
    Q_INVOKABLE void help();
    Q_INVOKABLE void renew();

signals:
    /// It comes once for each set of values. Asking for help first counts as a miss.
    void tried(bool isRight);

private:
    /// The settings hold these two by their numbers.
    enum class Outcome : std::uint8_t { Open, Right, Wrong, Shown, Copied };
    enum class Help : std::uint8_t { None, Hint, Step };

    void pose(int seed);
    void takeUp(const questions::Response& response);
    [[nodiscard]] bool isUntried() const {
        return m_outcome == Outcome::Open && m_help == Help::None;
    }
    void publish();

    const model::Exercise& m_exercise;
    bool m_isTest;
    int m_seed = 0;
    model::Problem m_problem;
    questions::Key m_key;
    QString m_reply; ///< To what was last checked.
    std::optional<questions::Response> m_lastWrong;
    Outcome m_outcome = Outcome::Open;
    Help m_help = Help::None;
};

} // namespace fanlight::book
