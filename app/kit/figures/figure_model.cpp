#include "app/kit/figures/figure_model.h"

#include "app/kit/figures/panel_model.h"
#include "app/kit/painting/colours.h"
#include "chapters/figure/typed_value.h"

namespace fanlight::kit {

using namespace chapters;

namespace {

double positionOf(const Parameter& parameter, double value) {
    return parameter.logarithmic
               ? std::log(value / parameter.min) / std::log(parameter.max / parameter.min)
               : (value - parameter.min) / (parameter.max - parameter.min);
}

double valueAt(const Parameter& parameter, double position) {
    return parameter.logarithmic ? parameter.min * std::pow(parameter.max / parameter.min, position)
                                 : optics::mix(parameter.min, parameter.max, position);
}

/// A typed value may be finer than the slider's step, and is shown as it was typed.
QString shownValue(const Parameter& parameter, double value) {
    int decimals = parameter.decimals();
    const auto isExact = [&] {
        const double scaled = value * std::pow(10, decimals);
        return std::abs(scaled - std::round(scaled)) < 1e-6;
    };
    while (decimals < 4 && !isExact())
        ++decimals;
    return number(value, decimals);
}

} // namespace

FigureModel::FigureModel(const Figure& figure, const Values& start, QObject* parent)
    : QObject(parent), m_figure(figure), m_start(start), m_values(start),
      m_showing(figure.show(m_values)) {
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &FigureModel::publish);
    double total = 0;
    for (const Panel& panel : m_showing.panels)
        total += panel.width;
    QList<PanelRow> rows;
    for (std::size_t i = 0; i < m_showing.panels.size(); ++i)
        rows.append({new PanelModel(*this, i), m_showing.panels[i].width / total});
    m_panels.set(rows);
    publish();
}

void FigureModel::drag(const Drag& drag, Vec2 place) {
    Values values = m_values;
    drag(place, values);
    adopt(values);
}

void FigureModel::set(const QString& id, double value) {
    Values values = m_values;
    values.set(id, value);
    adopt(values);
}

void FigureModel::slide(const QString& id, double position) {
    set(id, parameter(id).snapped(valueAt(parameter(id), position)));
}

void FigureModel::step(const QString& id, int steps) {
    const Parameter& stepped = parameter(id);
    const double value = m_values[id] + steps * stepped.step;
    set(id, stepped.control == Control::Next && value > stepped.max ? stepped.min
                                                                    : stepped.snapped(value));
}

QString FigureModel::type(const QString& id, const QString& text) {
    const TypedValue typed = readTypedValue(text, parameter(id));
    if (typed.problem.isEmpty())
        set(id, typed.value);
    return typed.problem;
}

void FigureModel::togglePlaying(const QString& id) {
    m_playing = isPlaying() ? nullptr : &parameter(id);
    m_playhead = positionOf(parameter(id), m_values[id]);
    if (m_playhead >= 1)
        m_playhead = 0;
    publish();
}

void FigureModel::advance(double seconds) {
    if (!isPlaying())
        return;
    m_playhead += seconds / m_playing->playSeconds;
    const Values before = m_values;
    m_values.snap(m_playing->id, valueAt(*m_playing, m_playhead));
    if (m_playhead >= 1)
        m_playing = nullptr;
    else if (m_values == before)
        return;
    recompute();
}

void FigureModel::reset() {
    m_playing = nullptr;
    adopt(m_start);
}

const Parameter& FigureModel::parameter(const QString& id) const {
    return *std::ranges::find(m_figure.parameters, id, &Parameter::id);
}

void FigureModel::adopt(const Values& values) {
    if (values == m_values)
        return;
    if (isPlaying() && values[m_playing->id] != m_values[m_playing->id])
        m_playing = nullptr;
    m_values = values;
    recompute();
}

void FigureModel::conceal(bool concealed) {
    if (std::exchange(m_concealed, concealed) != concealed)
        recompute();
}

void FigureModel::act(const QString& id) {
    Values values = m_values;
    std::ranges::find(m_figure.actions, id, &Action::id)->act(values);
    adopt(values);
}

void FigureModel::recompute() {
    m_showing = m_concealed ? withoutAnswers(m_figure.show(m_values)) : m_figure.show(m_values);
    publish();
}

void FigureModel::publish() {
    QList<SliderRow> sliders;
    QList<SwitchRow> switches;
    for (const Parameter& each : m_figure.parameters) {
        const double value = m_values[each.id];
        if (each.control == Control::Slider || each.control == Control::Stepper)
            sliders.append({.name = each.id,
                            .label = each.label,
                            .unit = QString(each.unit).replace(u'%', QLocale().percent()),
                            .shown = shownValue(each, value),
                            .place = positionOf(each, value),
                            .steps = each.control == Control::Stepper,
                            .plays = each.playSeconds > 0,
                            .running = &each == m_playing,
                            .usable = each.needs.isEmpty() || m_values.isOn(each.needs)});
        else if (each.control != Control::Hidden)
            switches.append({each.id, each.label,
                             each.control == Control::Switch   ? u"switch"_s
                             : each.control == Control::Choice ? u"choice"_s
                                                               : u"next"_s,
                             each.options, qRound(value)});
    }
    for (const Action& action : m_figure.actions)
        switches.append({.name = action.id, .label = action.label, .kind = u"action"_s});
    QList<ReadoutRow> readouts;
    for (const Readout& readout : m_showing.readouts)
        if (!readout.label.isEmpty())
            readouts.append({readout.label, readout.shown, colourOf(readout.role)});
    m_sliders.set(sliders);
    m_switches.set(switches);
    m_readouts.set(readouts);
    emit changed();
}

} // namespace fanlight::kit
