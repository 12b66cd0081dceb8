#pragma once

#include "model/figure/figure.h"
#include "model/questions/question.h"

namespace fanlight::model {

using Settings = std::vector<std::pair<const char*, double>>;

struct Prediction;

/// Reads a question's figure, as the question sets it up or with changes to that.
class Trial {
public:
    explicit Trial(const Prediction& question) : m_prediction(question) {}

    [[nodiscard]] Values values(const Settings& changes = {}) const;
    [[nodiscard]] double read(std::string_view readout, const Settings& changes = {}) const;

private:
    const Prediction& m_prediction;
};

/// Something to predict before a figure shows it. No answer is stored: the figure computes it.
struct Prediction {
    /// It claims a value for what `truth` measures.
    struct Option {
        QString text;
        double claim = 0;
        QString reply; ///< What leads people to it, if it is wrong.
    };

    QString id;
    QString figure;
    Settings settings;
    QString prompt;
    /// Options to pick from, or a range to drag a guess along. A stored answer is an option's
    /// place, so released options keep their order.
    std::variant<std::vector<Option>, Parameter> form;
    std::function<double(const Trial&)> truth;
    QString why;

    /// The index of the option whose claim is nearest, or the value to be guessed.
    [[nodiscard]] double answer() const;
    [[nodiscard]] questions::Question question() const;
    /// A guess counts within a twentieth of its range.
    [[nodiscard]] questions::Key key() const;
};

[[nodiscard]] const std::vector<Prediction>& predictions();
/// Null when there is no such question.
[[nodiscard]] const Prediction* findPrediction(QStringView id);

/// Each file of predictions holds one of these. A chapter's text places each with {{question ID}}.
struct ListedPredictions {
    explicit ListedPredictions(std::vector<Prediction> (*describe)()) noexcept;
};

using Options = std::vector<Prediction::Option>;
[[nodiscard]] inline Parameter guess(double min, double max, double step, const QString& unit) {
    return slider("guess", {}, min, max, step, min, unit);
}

} // namespace fanlight::model
