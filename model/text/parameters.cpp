#include "model/text/parameters.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace fanlight::model {

int Parameter::decimals() const {
    const int least = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    // A step such as 0.25 has a second digit.
    const double scaled = step * std::pow(10, least);
    const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 1e-9; };
    return !isWhole(scaled) && isWhole(10 * scaled) ? least + 1 : least;
}

Parameter Parameter::typedWithin(double low, double high) const {
    Parameter wider = *this;
    wider.typedMin = low;
    wider.typedMax = high;
    return wider;
}

double Parameter::rounded(double value) const {
    const double scale = std::pow(10, decimals());
    return std::round(std::round(value / step) * step * scale) / scale;
}

double Parameter::snapped(double value) const {
    return std::clamp(rounded(value), min, max);
}

Parameter slider(const char* id, const QString& label, double min, double max, double step,
                 double initial, const QString& unit) {
    return {QLatin1StringView(id), label, min, max, step, initial, unit};
}

Parameter periodsSlider() {
    Parameter time = slider("time", tr("Time, in periods"), 0, 10, 0.02, 0);
    time.playSeconds = 12;
    return time;
}

Parameter stepper(const char* id, const QString& label, int min, int max, int initial) {
    Parameter counted = slider(id, label, min, max, 1, initial);
    counted.control = Control::Stepper;
    return counted;
}

Parameter hidden(const QString& id, const QString& label, double max, double step) {
    return {.id = id, .label = label, .max = max, .step = step, .control = Control::Hidden};
}

Parameter toggle(const char* id, const QString& label, bool on) {
    return {.id = QLatin1StringView(id),
            .label = label,
            .initial = on ? 1.0 : 0.0,
            .control = Control::Switch};
}

Parameter choice(const char* id, const QString& label, const QStringList& options, int initial) {
    return {.id = QLatin1StringView(id),
            .label = label,
            .max = static_cast<double>(options.size() - 1),
            .initial = static_cast<double>(initial),
            .control = Control::Choice,
            .options = options};
}

Values::Values(const std::vector<Parameter>& parameters) : m_parameters(&parameters) {
    for (const Parameter& parameter : parameters)
        m_values.push_back(parameter.initial);
}

void Values::set(QAnyStringView id, double value) {
    const std::size_t index = indexOf(id);
    const Parameter& parameter = (*m_parameters)[index];
    m_values[index] = std::clamp(parameter.counts() ? parameter.rounded(value) : value,
                                 parameter.lowest(), parameter.highest());
}

void Values::snap(QAnyStringView id, double value) {
    const std::size_t index = indexOf(id);
    m_values[index] = (*m_parameters)[index].snapped(value);
}

std::size_t Values::indexOf(QAnyStringView id) const {
    for (std::size_t i = 0; i < m_parameters->size(); ++i)
        if (QAnyStringView((*m_parameters)[i].id) == id)
            return i;
    throw std::out_of_range("no parameter " + id.toString().toStdString());
}

} // namespace fanlight::model
