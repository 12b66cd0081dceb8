#pragma once

#include "model/text/words.h"

#include <QStringList>

#include <limits>
#include <vector>

namespace fanlight::model {

enum class Control : std::uint8_t {
    Slider,
    Stepper, ///< A slider with buttons for one step back and on.
    Switch,
    Choice,
    Next,   ///< A button that counts up, and starts again after the maximum.
    Hidden, ///< Set by a handle or an action.
};

struct Parameter {
    QString id;
    QString label;
    double min = 0;
    double max = 1;
    double step = 1;
    double initial = 0;
    QString unit;
    Control control = Control::Slider;
    QStringList options;
    bool logarithmic = false;
    double playSeconds = 0; ///< Above zero, a play button sweeps the range in this time.

    QString needs;       ///< A switch without which it does nothing, and is not offered.
    bool isKept = false; ///< It is the reader's own work, which a chapter's text never changes.

    double typedMin = std::numeric_limits<double>::infinity();
    double typedMax = -std::numeric_limits<double>::infinity();

    /// The same, but a value that is typed or linked to may go this far, beyond the slider's ends.
    [[nodiscard]] Parameter typedWithin(double low, double high) const;
    /// The least and the greatest value that it can have.
    [[nodiscard]] double lowest() const { return std::min(min, typedMin); }
    [[nodiscard]] double highest() const { return std::max(max, typedMax); }

    [[nodiscard]] int decimals() const;
    /// Whether only whole numbers mean anything.
    [[nodiscard]] bool counts() const {
        return (control != Control::Slider && control != Control::Hidden) ||
               (step == 1 && unit.isEmpty());
    }
    /// The nearest value that is on a step.
    [[nodiscard]] double rounded(double value) const;
    /// The nearest value that is on a step of the slider.
    [[nodiscard]] double snapped(double value) const;
};

[[nodiscard]] Parameter slider(const char* id, const QString& label, double min, double max,
                               double step, double initial, const QString& unit = {});
/// The parameter "time", which plays through ten periods of a wave.
[[nodiscard]] Parameter periodsSlider();
[[nodiscard]] Parameter stepper(const char* id, const QString& label, int min, int max,
                                int initial);
[[nodiscard]] Parameter hidden(const QString& id, const QString& label, double max, double step);
[[nodiscard]] Parameter toggle(const char* id, const QString& label, bool on);
[[nodiscard]] Parameter choice(const char* id, const QString& label, const QStringList& options,
                               int initial = 0);

/// The current value of each of a figure's parameters, which must outlive it.
class Values {
public:
    explicit Values(const std::vector<Parameter>& parameters);

    /// Throws std::out_of_range for an id that the figure does not have.
    [[nodiscard]] double operator[](QAnyStringView id) const { return m_values[indexOf(id)]; }
    [[nodiscard]] int whole(QAnyStringView id) const { return qRound((*this)[id]); }
    [[nodiscard]] bool isOn(QAnyStringView id) const { return (*this)[id] != 0; }

    /// Keeps the value exactly, between the lowest and the highest.
    void set(QAnyStringView id, double value);
    /// Rounds the value to a step, as dragging should.
    void snap(QAnyStringView id, double value);

    friend bool operator==(const Values&, const Values&) = default;

private:
    [[nodiscard]] std::size_t indexOf(QAnyStringView id) const;

    const std::vector<Parameter>* m_parameters;
    std::vector<double> m_values;
};

} // namespace fanlight::model
