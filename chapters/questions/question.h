#pragma once

#include "chapters/figure/figure.h"

#include <functional>

namespace fanlight::chapters {

using Settings = std::vector<std::pair<const char*, double>>;

struct Question;

/// Reads a question's figure, as the question sets it up or with changes to that.
class Trial {
public:
    explicit Trial(const Question& question) : m_question(question) {}

    [[nodiscard]] Values values(const Settings& changes = {}) const;
    [[nodiscard]] double read(std::string_view readout, const Settings& changes = {}) const;

private:
    const Question& m_question;
};

/// Something to predict before a figure shows it. No answer is stored: the figure computes it.
struct Question {
    /// It claims a value for what `truth` measures.
    struct Option {
        QString text;
        double claim = 0;
    };

    QString id;
    QString figure;
    Settings settings;
    QString prompt;
    /// Options to pick from, or a range to drag a guess along.
    std::variant<std::vector<Option>, Parameter> form;
    std::function<double(const Trial&)> truth;
    QString why;

    /// The index of the option whose claim is nearest, or the value to be guessed.
    [[nodiscard]] double answer() const;
    /// A guess counts within a twentieth of its range.
    [[nodiscard]] bool isRight(double given) const;
};

[[nodiscard]] const std::vector<Question>& questions();
/// Null when there is no such question.
[[nodiscard]] const Question* findQuestion(QStringView id);

} // namespace fanlight::chapters
