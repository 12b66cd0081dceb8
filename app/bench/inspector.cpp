#include "app/bench/inspector.h"

#include "app/bench/field_display.h"
#include "app/bench/typed_formula.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/images/image_words.h"
#include "model/scene/sweep.h"
#include "model/text/typed_value.h"

namespace fanlight::bench {

using namespace scene;
using model::Control;
using model::Parameter;

Inspector::Inspector(Bench& bench, QObject* parent, Shows shows)
    : QObject(parent), m_bench(bench), m_editor(*bench.editor()), m_shows(shows) {
    connect(&m_editor, &Editor::documentChanged, this, &Inspector::refresh);
    connect(&m_editor, &Editor::selectionChanged, this, &Inspector::refresh);
    connect(&bench, &Bench::maskChanged, this, &Inspector::refresh);
    refresh();
}

QString Inspector::title() const {
    if (const Element* element = m_editor.onlyElement())
        return element->title();
    if (m_editor.isGrouped())
        return tr("A group of %1").arg(model::number(m_editor.selected(), 0));
    return m_editor.selected() == 0 ? tr("Scene") : tr("%n parts", nullptr, m_editor.selected());
}

QString Inspector::facts() const {
    return m_editor.onlyElement() != nullptr ? m_editor.onlyElement()->facts().join(u'\n')
                                             : QString();
}

QString Inspector::findings() const {
    constexpr int mostParts = 16;
    return m_editor.selected() <= mostParts
               ? listImageFacts(m_editor.document(), m_editor.selection()).join(u'\n')
               : QString();
}

bool Inspector::canOutline() const {
    const Element* element = m_editor.onlyElement();
    return element != nullptr && element->asOutline();
}

QString Inspector::set(const QString& id, double value) {
    const Field* field = fieldNamed(id);
    if (field == nullptr || field->text != nullptr)
        return {};
    value = std::clamp(value, field->parameter.min, field->parameter.max);
    if (id == u"corner") {
        pickCorner(qRound(value) - 1);
        return {};
    }
    if (m_part != nullptr)
        m_part->formulas.remove(id);
    field->edit(value);
    // A saved view may be far from the present one, and need not fit the new unit.
    if (id == u"unit")
        m_draft.view.reset();
    return apply(field->parameter.control == Control::Slider ? id : QString());
}

QString Inspector::type(const QString& id, const QString& text) {
    const auto applyUnless = [&](const QString& problem) {
        if (problem.isEmpty())
            return apply({});
        startDraft();
        return problem;
    };
    if (id == u"newParameter")
        return applyUnless(addParameter(m_draft, text));
    const Field* field = fieldNamed(id);
    // A formula for a number that has no field is taken away by emptying it.
    if (m_part != nullptr && m_part->formulas.contains(id) &&
        (field == nullptr || text.trimmed().isEmpty())) {
        if (m_part->formulas[id] = text.trimmed().remove(u'='); m_part->formulas[id].isEmpty())
            m_part->formulas.remove(id);
        return apply({});
    }
    if (field == nullptr)
        return {};
    if (field->formula != nullptr)
        return applyUnless(enterFormula(m_draft, m_part, *field, text));
    if (field->text != nullptr) {
        *field->text = text;
        return apply(id);
    }
    // With a parameter called m, "=2 m" is twice that.
    if (const QStringList names = namesIn(text.section(u'=', 1)); std::ranges::any_of(
            m_draft.parameters, [&](const NamedValue& it) { return names.contains(it.name); }))
        return applyUnless(enterFormula(m_draft, m_part, *field, text));
    if (field->isLength && !m_draft.unit && model::hasLengthUnit(text))
        return tr("This scene's lengths have no unit. To give them one, click the empty bench and "
                  "choose it here.");
    if (id == u"focalLength" && shows<scene::Mirror>() &&
        text.trimmed().compare(tr("flat"), Qt::CaseInsensitive) == 0)
        return set(id, 0);
    const auto [range, factor] = shownRange(*field, m_draft.unit);
    const model::TypedValue typed =
        id == u"focalLength" ? readTypedFocalLength(text, range) : readTypedValue(text, range);
    if (typed.problem.isEmpty())
        return set(id, typed.value / factor);
    return isMeantAsFormula(text, m_draft)
               ? applyUnless(enterFormula(m_draft, m_part, *field, text))
               : typed.problem;
}

QString Inspector::step(const QString& id, int steps) {
    const Field* field = fieldNamed(id);
    if (field == nullptr)
        return {};
    const auto [range, factor] = shownRange(*field, m_draft.unit);
    if (range.logarithmic)
        return set(id, std::max(field->value, 1e-6) * std::pow(1.1, steps));
    return set(id, (std::round(factor * field->value / range.step) + steps) * range.step / factor);
}

QString Inspector::slide(const QString& id, double position) {
    const Field* field = fieldNamed(id);
    const auto range = field != nullptr ? sliderRange(*field) : std::nullopt;
    return range ? set(id,
                       field->parameter.snapped(optics::mix(range->first, range->second, position)))
                 : QString();
}

QString Inspector::paint(const QString& id, int cell, bool isOpen, int stroke) {
    const Field* field = fieldNamed(id);
    const QChar sign = isOpen ? u'#' : u'.';
    if (field == nullptr || field->drawingSide == 0 || cell >= field->text->size() ||
        (cell >= 0 && field->text->at(cell) == sign))
        return {};
    if (cell < 0)
        field->text->fill(sign);
    else
        (*field->text)[cell] = sign;
    return apply(cell < 0 ? QString() : id + QString::number(stroke));
}

void Inspector::pickPart(int index) {
    const std::vector<Element>& all = m_editor.document().parts;
    m_editor.select(index >= 0 && index < std::ssize(all) ? Selection{all[index].uid}
                                                          : Selection());
}

void Inspector::pickCorner(int corner) {
    m_corner = corner;
    refresh();
}

void Inspector::makeOutline() {
    if (canOutline())
        m_editor.change(
            m_editor.withSelected([](Element& element) { element = element.asOutline().value(); }),
            m_editor.selection());
}

const Field* Inspector::fieldNamed(const QString& id) const {
    const auto found =
        std::ranges::find(m_fields, id, [](const Field& it) { return it.parameter.id; });
    return found != m_fields.end() ? &*found : nullptr;
}

QString Inspector::apply(const QString& run) {
    QString cause = m_editor.change(std::move(m_draft), m_editor.selection(), run);
    startDraft();
    return cause;
}

void Inspector::startDraft() {
    const Document& now = m_editor.document();
    m_draft = m_shows == Shows::Parameters && now.parameters.empty() ? Document() : now;
    m_part = nullptr;
    Fields values;
    if (m_shows == Shows::Parameters) {
        describeParameters(values, m_draft.parameters, ParameterView::Values);
        std::erase_if(values.list, [this](const Field& it) {
            return !m_bench.mask().allows(it.parameter.label);
        });
    } else if (const Element* only = m_editor.onlyElement()) {
        const auto index = static_cast<int>(only - now.parts.data());
        m_part = &m_draft.parts[index];
        values.list = listFields(m_draft, index, m_corner);
    } else if (m_editor.selected() == 0) {
        values.list = listFields(m_draft);
    }
    m_fields = std::move(values.list);
    std::erase_if(m_fields, [](const Field& it) { return !it.isShown; });
    std::stable_partition(m_fields.begin(), m_fields.end(), [](const Field& it) {
        return it.text != nullptr && it.formula == nullptr && it.drawingSide == 0;
    });
    // A step of exactly 1 would mean that only whole numbers can be typed.
    const double step = roundSize(m_bench.pixel());
    const QString unit = m_draft.unit ? symbolOf(*m_draft.unit) : QString();
    for (Field& field : m_fields) {
        if (field.isLength) {
            field.parameter.step = step == 1 ? 0.5 : step;
            field.parameter.unit = unit;
        } else if (field.isPerLength && m_draft.unit) {
            field.parameter.unit = u'/' + unit;
        }
    }
}

InspectorLine Inspector::lineFor(const Field& field) const {
    const Parameter& parameter = field.parameter;
    const double value = field.value;
    InspectorLine line{.name = parameter.id, .label = parameter.label};
    if (field.text != nullptr) {
        line.kind = field.formula != nullptr ? u"formula"_s
                    : field.drawingSide > 0  ? u"drawing"_s
                                             : u"text"_s;
        line.current = field.drawingSide;
        line.shown = *field.text;
        return line;
    }
    const auto [shownAs, factor] = shownRange(field, m_draft.unit);
    line.unit = QString(shownAs.unit).replace(u'%', QLocale().percent());
    line.shown =
        parameter.logarithmic ? tidyNumber(value, 3) : showValue(factor * value, shownAs.step);
    if (parameter.id == u"focalLength" && value == 0 && shows<scene::Mirror>())
        std::tie(line.shown, line.unit) = std::pair(tr("flat"), QString());
    if (m_part != nullptr && m_part->formulas.contains(parameter.id))
        return {line.name,
                tr("%1: %2").arg(line.label, model::withUnit(line.shown, line.unit)),
                u"formula"_s,
                {},
                u"= "_s + m_part->formulas[parameter.id]};
    line.kind = parameter.control == Control::Switch   ? u"switch"_s
                : parameter.control == Control::Choice ? u"choice"_s
                : parameter.control == Control::Next   ? u"button"_s
                                                       : u"number"_s;
    line.options = parameter.options;
    line.current = parameter.control == Control::Slider ? 0 : qRound(value);
    if (const auto range = sliderRange(field))
        line.place = std::clamp((value - range->first) / (range->second - range->first), 0.0, 1.0);
    return line;
}

void Inspector::listParts() {
    constexpr std::size_t most = 60;
    const std::vector<Element>& all = m_editor.document().parts;
    const bool lists = m_shows == Shows::Selection && m_editor.selected() == 0;
    QList<PartLine> lines;
    for (const Element& part : std::span(all).first(lists ? std::min(most, all.size()) : 0))
        lines.append({part.title(), part.locked});
    const QList<PartLine> plain = lines;
    QHash<QString, int> seen;
    for (PartLine& line : lines) {
        if (std::ranges::count(plain, line.title, &PartLine::title) > 1) {
            const int number = ++seen[line.title];
            line.title = tr("%1 %L2").arg(line.title).arg(number);
        }
    }
    m_parts.set(lines);
}

void Inspector::refresh() {
    startDraft();
    const QStringList main = chooseMainFields(m_fields);
    QList<InspectorLine> rows;
    QList<InspectorLine> more;
    for (const Field& field : m_fields)
        (m_shows == Shows::Parameters || main.contains(field.parameter.id) ? rows : more)
            .append(lineFor(field));
    for (const QString& id : m_part != nullptr ? m_part->formulas.keys() : QStringList())
        if (fieldNamed(id) == nullptr)
            more.append(
                {id, labelAtPath(*m_part, id), u"formula"_s, {}, u"= "_s + m_part->formulas[id]});
    if (m_shows == Shows::Selection && m_editor.selected() == 0)
        more.append({u"newParameter"_s, tr("New slider, such as a = 3"), u"formula"_s});
    // What a part does comes before how it stands.
    std::stable_partition(rows.begin(), rows.end(), [this](const InspectorLine& it) {
        return m_part == nullptr || !files::words("x y angle length").contains(it.name);
    });
    m_rows.set(rows);
    m_moreRows.set(more);
    listParts();
    emit changed();
}

} // namespace fanlight::bench
