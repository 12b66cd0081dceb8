#include "app/bench/inspector.h"

#include "app/lab/grips.h"
#include "app/lab/properties.h"
#include "chapters/figure/typed_value.h"

using namespace Qt::StringLiterals;

namespace fanlight::bench {

using namespace lab;
using chapters::Control;
using chapters::Parameter;

namespace {

/// The part of a range that is worth a slider, if any is.
std::optional<std::pair<double, double>> sliderRange(const Parameter& parameter) {
    if (parameter.id == u"n")
        return std::pair(1.0, 2.5);
    if (parameter.id == u"wavelength")
        return std::pair(400.0, 700.0);
    if (parameter.max == 1 && parameter.control == Control::Slider)
        return std::pair(0.0, 1.0);
    return std::nullopt;
}

InspectorLine textRow(const QString& id, const QString& label, const QString& text) {
    return {.name = id, .label = label, .kind = u"text"_s, .shown = text};
}

} // namespace

Inspector::Inspector(Bench& bench, QObject* parent)
    : QObject(parent), m_bench(bench), m_editor(*bench.editor()) {
    connect(&m_editor, &Editor::documentChanged, this, &Inspector::refresh);
    connect(&m_editor, &Editor::selectionChanged, this, &Inspector::refresh);
    refresh();
}

QString Inspector::title() const {
    if (const Part* part = m_editor.onlyPart())
        return specOf(part->kind).title;
    return m_editor.selected() == 0 ? tr("Scene") : tr("%1 parts").arg(m_editor.selected());
}

QString Inspector::facts() const {
    return m_editor.onlyPart() != nullptr ? factsAbout(*m_editor.onlyPart()).join(u'\n')
                                          : QString();
}

bool Inspector::canOutline() const {
    const Part* part = m_editor.onlyPart();
    return part != nullptr && part->isGlass() && part->points.empty() &&
           part->kind != Kind::HalfPlane;
}

QString Inspector::set(const QString& id, double value) {
    const Line* line = lineNamed(id);
    if (line == nullptr)
        return {};
    value = std::clamp(value, line->parameter.min, line->parameter.max);
    if (id == u"corner") {
        pickCorner(qRound(value) - 1);
        return {};
    }
    Document edited = m_editor.document();
    line->set(edited, value);
    return m_editor.change(std::move(edited), m_editor.selection(),
                           line->parameter.control == Control::Slider ? id : QString());
}

QString Inspector::type(const QString& id, const QString& text) {
    if (const Line* line = lineNamed(id)) {
        const chapters::TypedValue typed = readTypedValue(text, line->parameter);
        return typed.problem.isEmpty() ? set(id, typed.value) : typed.problem;
    }
    Document edited = m_editor.document();
    if (QString* words = textNamed(edited, id))
        *words = text;
    return m_editor.change(std::move(edited), m_editor.selection(), id);
}

QString Inspector::step(const QString& id, int steps) {
    const Line* line = lineNamed(id);
    if (line == nullptr)
        return {};
    const Parameter& range = line->parameter;
    if (range.logarithmic)
        return set(id, std::max(line->value, 1e-6) * std::pow(1.1, steps));
    return set(id, (std::round(line->value / range.step) + steps) * range.step);
}

QString Inspector::slide(const QString& id, double position) {
    const Line* line = lineNamed(id);
    const auto range = line != nullptr ? sliderRange(line->parameter) : std::nullopt;
    return range ? set(id,
                       line->parameter.snapped(optics::mix(range->first, range->second, position)))
                 : QString();
}

void Inspector::pickCorner(int corner) {
    m_corner = corner;
    refresh();
}

void Inspector::makeOutline() {
    if (canOutline())
        m_editor.change(m_editor.withSelected([](Part& part) { part = asOutline(part); }),
                        m_editor.selection());
}

const Inspector::Line* Inspector::lineNamed(const QString& id) const {
    const auto found =
        std::ranges::find(m_lines, id, [](const Line& line) { return line.parameter.id; });
    return found != m_lines.end() ? &*found : nullptr;
}

QString* Inspector::textNamed(Document& document, const QString& id) const {
    if (m_editor.selected() != 1)
        return id == u"title" ? &document.title : id == u"note" ? &document.note : nullptr;
    Part& part = document.parts[m_editor.selection().front()];
    return id == u"text" && part.kind == Kind::Label ? &part.text : nullptr;
}

void Inspector::refresh() {
    const Document& document = m_editor.document();
    QList<InspectorLine> rows;
    m_lines.clear();
    if (const Part* part = m_editor.onlyPart()) {
        if (part->kind == Kind::Label)
            rows.append(textRow(u"text"_s, tr("Text"), part->text));
        for (Property<Part>& property : propertiesOf(*part, m_corner)) {
            // A step of exactly 1 would mean that only whole numbers can be typed.
            if (const double step = roundSize(m_bench.pixel()); property.isLength)
                property.parameter.step = step == 1 ? 0.5 : step;
            m_lines.push_back(
                {property.parameter, property.value,
                 [set = property.set, index = m_editor.selection().front()](
                     Document& edited, double value) { set(edited.parts[index], value); }});
        }
    } else if (m_editor.selected() == 0) {
        rows = {textRow(u"title"_s, tr("Title"), document.title),
                textRow(u"note"_s, tr("Note"), document.note)};
        for (const Property<Document>& property : propertiesOf(document))
            m_lines.push_back({property.parameter, property.value, property.set});
    }
    for (const auto& [parameter, value, set] : m_lines) {
        const auto range = sliderRange(parameter);
        rows.append(
            {.name = parameter.id,
             .label = parameter.label,
             .kind = parameter.control == Control::Switch   ? u"switch"_s
                     : parameter.control == Control::Choice ? u"choice"_s
                                                            : u"number"_s,
             .unit = parameter.unit,
             .shown = tidyNumber(value, parameter.logarithmic ? 3 : 6),
             .options = parameter.options,
             .current = parameter.control == Control::Slider ? 0 : qRound(value),
             .place = range ? std::clamp((value - range->first) / (range->second - range->first),
                                         0.0, 1.0)
                            : -1.0});
    }
    m_rows.set(rows);
    emit changed();
}

} // namespace fanlight::bench
