#include "app/kit/figures/figure_model.h"

#include "app/kit/figures/panel_model.h"
#include "app/kit/painting/colours.h"
#include "model/figure/spotlight.h"
#include "model/text/standard_form.h"
#include "model/text/typed_value.h"

namespace fanlight::kit {

using namespace model;

namespace {

/// A typed value that is beyond the slider is at its end.
double positionAlong(const Parameter& parameter, double value) {
    value = std::clamp(value, parameter.min, parameter.max);
    return parameter.logarithmic
               ? std::log(value / parameter.min) / std::log(parameter.max / parameter.min)
               : (value - parameter.min) / (parameter.max - parameter.min);
}

double valueAt(const Parameter& parameter, double position) {
    return parameter.logarithmic ? parameter.min * std::pow(parameter.max / parameter.min, position)
                                 : optics::mix(parameter.min, parameter.max, position);
}

QString panelName(std::size_t index) {
    return u"panel%1"_s.arg(index + 1);
}

} // namespace

QList<ReadoutRow> rowsOf(const std::vector<Readout>& readouts) {
    QList<ReadoutRow> rows;
    for (const Readout& readout : readouts)
        if (!readout.label.isEmpty())
            rows.append({readout.label, readout.shown, colourOf(readout.role)});
    return rows;
}

// A typed value may be finer than the slider's step, and is shown as it was typed.
QString shownValue(const Parameter& parameter, double value) {
    int decimals = parameter.decimals();
    const auto isExact = [&] {
        const double scaled = value * std::pow(10, decimals);
        // Only a very small value needs more than four places.
        return std::abs(scaled - std::round(scaled)) < 1e-6 ||
               (decimals >= 4 && std::abs(scaled) >= 100);
    };
    while (decimals < 6 && !isExact())
        ++decimals;
    // A box has room for this many digits, and would hide the first of any more.
    constexpr int room = 6;
    QString plain = number(value, decimals);
    if (value <= 0 || (value >= parameter.min && value <= parameter.max) || plain.size() <= room)
        return plain;
    if (value == std::round(value) && value < std::pow(10, room))
        return number(value, 0);
    if (value >= 1e-3 && value < 1e5)
        return plain;
    const double leading = value / std::pow(10, std::floor(std::log10(value)));
    int places = 0;
    while (places < 2 && std::abs(std::remainder(leading * std::pow(10, places), 1)) > 1e-6)
        ++places;
    return inStandardForm(value, places).remove(u' ');
}

FigureModel::FigureModel(const Figure& figure, const Values& start, QObject* parent)
    : QObject(parent), m_figure(figure), m_start(start), m_values(start),
      m_output(figure.show(m_values)) {
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &FigureModel::publish);
    for (std::size_t i = 0; i < m_output.panels.size(); ++i)
        m_panelModels.append(new PanelModel(*this, i));
    publishPanels();
    publish();
}

QString FigureModel::hint() const {
    if (m_figure.isPractical)
        return m_panelsShown.contains(0) ? m_figure.hint : tr("Drag the ring on the graph");
    // With nothing to drag, a hint speaks of the first control, which a step may leave out.
    const auto* picture = std::get_if<Diagram>(&m_output.panels[m_panelsShown.first()].content);
    const bool isIdle = picture != nullptr && picture->handles.empty() &&
                        !m_figure.parameters.empty() && !shows(m_figure.parameters.front().id);
    return isIdle ? QString() : m_figure.hint;
}

QStringList FigureModel::kindsShown() const {
    QStringList kinds;
    for (const int index : m_panelsShown)
        kinds.append(static_cast<PanelModel*>(m_panelModels[index])->kind());
    return kinds;
}

bool FigureModel::shows(const QString& part) const {
    return m_parts.isEmpty() || m_whole || m_parts.contains(part);
}

bool FigureModel::hasMore() const {
    return !m_parts.isEmpty() &&
           std::ranges::any_of(m_figure.parameters, [&](const Parameter& each) {
               return each.control != Control::Hidden && !m_parts.contains(each.id);
           });
}

void FigureModel::setWhole(bool whole) {
    m_whole = whole;
    publishPanels();
    publish();
}

void FigureModel::showOnly(const QStringList& parts, const Values& start,
                           const QStringList& settings) {
    Values values = m_glide ? m_glide->to : m_values;
    for (const Parameter& each : m_figure.parameters)
        if (settings.contains(each.id) || start[each.id] != m_start[each.id] ||
            (each.control != Control::Hidden && !parts.contains(each.id)))
            values.set(each.id, start[each.id]);
    m_parts = parts;
    m_start = start;
    m_playing = nullptr;
    m_spotlight.reset();
    publishPanels();
    glideTo(m_whole ? m_values : values);
}

void FigureModel::demonstrate(const Values& values, const QStringList& controls) {
    if (!m_parts.isEmpty())
        m_parts += controls;
    m_playing = nullptr;
    glideTo(values);
}

Values FigureModel::withWorkKept(Values values) const {
    for (const Parameter& each : m_figure.parameters)
        if (each.isKept)
            values.set(each.id, m_values[each.id]);
    return values;
}

void FigureModel::glideTo(const Values& values) {
    m_glide = {m_values, withWorkKept(values)};
    glideOn(m_glide->to == m_values ? 1 : 0);
}

void FigureModel::arrive() {
    glideOn(1);
}

void FigureModel::glideOn(double share) {
    if (!m_glide)
        return;
    const double progress = std::min(1.0, m_glide->progress += share);
    const double eased = progress * progress * (3 - 2 * progress);
    m_values = m_glide->to;
    for (const Parameter& each : m_figure.parameters) {
        const double from = positionAlong(each, m_glide->from[each.id]);
        const double to = positionAlong(each, m_glide->to[each.id]);
        const bool slides = each.control == Control::Slider || each.control == Control::Stepper;
        if (slides && from != to && progress < 1)
            m_values.snap(each.id, valueAt(each, optics::mix(from, to, eased)));
    }
    if (progress == 1)
        m_glide.reset();
    recompute();
}

void FigureModel::spotlight(std::optional<Role> role) {
    if (std::exchange(m_spotlight, role) != role)
        recompute();
}

void FigureModel::drag(const Drag& drag, Vec2 place) {
    Values values = m_values;
    drag(place, values);
    for (const Parameter& each : m_figure.parameters)
        if (!m_mask.allows(each))
            values.set(each.id, m_values[each.id]);
    takeEdit(values);
}

void FigureModel::takeEdit(const Values& values) {
    if (withWorkKept(values) != values)
        m_logbook.note(values);
    adopt(values);
}

void FigureModel::set(const QString& id, double value) {
    Values values = m_values;
    values.set(id, value);
    if (id == u"pupil" && values[id] != m_values[id])
        adopt(m_logbook.turnTo(values.whole(id), m_values));
    else
        takeEdit(values);
}

void FigureModel::slide(const QString& id, double position) {
    set(id, parameter(id).snapped(valueAt(parameter(id), position)));
}

double FigureModel::positionOf(const QString& id) const {
    return positionAlong(parameter(id), m_values[id]);
}

void FigureModel::step(const QString& id, int steps) {
    const Parameter& stepped = parameter(id);
    const double value = m_values[id] + steps * stepped.step;
    set(id, stepped.control == Control::Next && value > stepped.max ? stepped.min
                                                                    : stepped.rounded(value));
}

QString FigureModel::type(const QString& id, const QString& text) {
    const TypedValue typed = readTypedValue(text, parameter(id));
    if (typed.problem.isEmpty())
        set(id, typed.value);
    return typed.problem;
}

void FigureModel::togglePlaying(const QString& id) {
    arrive();
    m_playing = isPlaying() ? nullptr : &parameter(id);
    m_playhead = positionAlong(parameter(id), m_values[id]);
    if (m_playhead >= 1)
        m_playhead = 0;
    publish();
}

void FigureModel::advance(double seconds) {
    constexpr double glideSeconds = 0.9;
    glideOn(seconds / glideSeconds);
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
    adopt(withWorkKept(m_start));
}

const Parameter& FigureModel::parameter(const QString& id) const {
    return *std::ranges::find(m_figure.parameters, id, &Parameter::id);
}

void FigureModel::adopt(const Values& values) {
    if (!std::exchange(m_glide, std::nullopt) && values == m_values)
        return;
    if (isPlaying() && values[m_playing->id] != m_values[m_playing->id])
        m_playing = nullptr;
    m_values = values;
    recompute();
}

void FigureModel::setMask(const Mask& mask) {
    if (std::exchange(m_mask, mask) == mask)
        return;
    recompute();
    publishPanels();
}

void FigureModel::act(const QString& id) {
    Values values = m_values;
    std::ranges::find(m_figure.actions, id, &Action::id)->act(values);
    m_logbook.note(values);
    adopt(values);
}

void FigureModel::recompute() {
    m_output = masked(m_figure.show(m_values), m_mask);
    dropFixedHandles(m_output, {&m_figure, m_values}, m_mask);
    if (m_spotlight)
        m_output = withSpotlightOn(*m_spotlight, std::move(m_output));
    publish();
}

void FigureModel::publishPanels() {
    QList<int> shown;
    for (int i = 0; i < m_panelModels.size(); ++i)
        if (shows(panelName(i)) && !isLeftOut(m_output.panels[i], m_mask))
            shown.append(i);
    if (shown.isEmpty())
        shown.append(0);
    double total = 0;
    for (const int i : shown)
        total += m_output.panels[i].width;
    QList<PanelRow> rows;
    for (int i = 0; i < m_panelModels.size(); ++i)
        rows.append({m_panelModels[i], shown.contains(i) ? m_output.panels[i].width / total : 0});
    m_panels.set(rows);
    if (std::exchange(m_panelsShown, shown) != shown)
        emit panelsChanged();
}

void FigureModel::publish() {
    QList<SliderRow> sliders;
    QList<SwitchRow> switches;
    for (const Parameter& each : m_figure.parameters) {
        if (!shows(each.id) || !m_mask.allows(each) ||
            !(each.needs.isEmpty() || m_values.isOn(each.needs)))
            continue;
        const double value = m_values[each.id];
        if (each.control == Control::Slider || each.control == Control::Stepper)
            sliders.append({.name = each.id,
                            .label = each.label,
                            .unit = QString(each.unit).replace(u'%', QLocale().percent()),
                            .shown = shownValue(each, value),
                            .place = positionAlong(each, value),
                            .steps = each.control == Control::Stepper,
                            .plays = each.playSeconds > 0,
                            .running = &each == m_playing});
        else if (each.control != Control::Hidden)
            switches.append({each.id, each.label,
                             each.control == Control::Switch   ? u"switch"_s
                             : each.control == Control::Choice ? u"choice"_s
                                                               : u"next"_s,
                             each.options, qRound(value)});
    }
    for (const Action& action : m_figure.actions)
        if (shows(action.id) && m_mask.allows(action.id))
            switches.append({.name = action.id,
                             .label = action.label,
                             .kind = u"action"_s,
                             .options = {action.warning}});
    std::vector<Readout> readouts = m_output.readouts;
    std::erase_if(readouts,
                  [this](const Readout& it) { return !shows(QString::fromLatin1(it.id)); });
    m_sliders.set(sliders);
    m_switches.set(switches);
    m_readouts.set(rowsOf(readouts));
    emit changed();
}

} // namespace fanlight::kit
