#include "model/scene/formulas/parameter.h"

#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"

namespace fanlight::scene {

NamedValue NamedValue::around(const QString& name, double value) {
    const double reach = value == 0 ? 1 : roundSize(1.5 * std::abs(value));
    return {name, value, value > 0 ? 0 : -reach, value < 0 ? 0 : reach, roundSize(reach / 250)};
}

void describeParameters(Fields& fields, std::vector<NamedValue>& parameters, ParameterView view) {
    constexpr Range any{-1e12, 1e12};
    const bool ranges = view == ParameterView::Ranges;
    const auto describe = [&](Fields& own, NamedValue& it, int index) {
        own.text("name", scene::tr("Name"), it.name).isShown = false;
        own.number("value", it.name, it.value, any, Need::Required).isShown = !ranges;
        if (own.source)
            it = NamedValue::around(it.name.trimmed(), it.value);
        own.number("min", scene::tr("%1 from").arg(it.name), it.min, any).isShown = ranges;
        own.number("max", scene::tr("%1 to").arg(it.name), it.max, any).isShown = ranges;
        own.number("step", scene::tr("%1 in steps of").arg(it.name), it.step, {1e-12, any.max})
            .isShown = ranges;
        own.toggle("length", scene::tr("Is a length"), it.isLength).isShown = false;
        own.omitUnless("length", it.isLength);
        own.button("remove", scene::tr("Remove %1").arg(it.name),
                   [&parameters, index] { parameters.erase(parameters.begin() + index); })
            .isShown = ranges;
        for (Field& field : own.list)
            field.isLength = it.isLength && field.parameter.control == model::Control::Slider &&
                             field.text == nullptr;
        Field& value = own.list[1];
        if (it.min < it.max)
            value.sliderRange = {it.min, it.max};
        value.parameter.step = it.step;
    };
    fields.each("parameters", parameters, 0, maxParameters, describe);
    fields.omitUnless("parameters", !parameters.empty());
}

Scope makeScope(std::span<const NamedValue> parameters) {
    Scope scope;
    for (const NamedValue& parameter : parameters)
        scope.insert(parameter.name, parameter.value);
    return scope;
}

QString faultInParameters(std::span<const NamedValue> parameters) {
    if (parameters.size() > maxParameters)
        return scene::tr("A scene can have at most %n parameters", nullptr, maxParameters);
    QStringList taken;
    for (const NamedValue& parameter : parameters) {
        const QString name = parameter.name.left(30);
        if (namesIn(parameter.name) != QStringList{name})
            return scene::
                tr("“%1” cannot be a name. Use up to 30 letters and digits, with a letter first")
                    .arg(name);
        if (taken.contains(name) || findConstant(name) ||
            files::words("x y t lambda").contains(name))
            return scene::tr("“%1” already has a meaning in formulas").arg(name);
        if (!(std::max({std::abs(parameter.value), std::abs(parameter.min),
                        std::abs(parameter.max)}) <= 1e12 &&
              parameter.step >= 1e-12))
            return scene::tr("“%1” is too large or too small").arg(name);
        taken.append(name);
    }
    return {};
}

} // namespace fanlight::scene
