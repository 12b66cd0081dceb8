#include "model/scene/fields.h"

#include "model/scene/formulas/tokens.h"
#include "model/text/words.h"

namespace fanlight::scene {

QString tr(const char* text, const char* disambiguation, int count) {
    return QCoreApplication::translate("fanlight::scene", text, disambiguation, count);
}

void Field::edit(double to) const {
    store(to);
    if (afterEdit)
        afterEdit();
}

Field& Fields::number(const char* key, const QString& label, double& value, const Range& range,
                      Need need) {
    if (const auto node = input(key, need))
        value = node->number(range.min, range.max);
    output(key, value);
    return add(model::slider(key, label, range.min, range.max, range.step, 0,
                             QString::fromUtf8(range.unit)),
               value, [&value](double to) { value = to; });
}

Field& Fields::length(const char* key, const QString& label, double& value, double least,
                      Need need) {
    number(key, label, value, {least, maxCoordinate}, need).isLength = true;
    return list.back();
}

Field& Fields::count(const char* key, const QString& label, int& value, int least, int most) {
    if (const auto node = input(key))
        value = node->whole(least, most);
    output(key, value);
    return add(model::slider(key, label, least, most, 1, 0), value,
               [&value](double to) { value = static_cast<int>(to); });
}

Field& Fields::toggle(const char* key, const QString& label, bool& value) {
    if (const auto node = input(key))
        value = node->flagOr(value);
    output(key, value);
    return add(model::toggle(key, label, false), value ? 1 : 0,
               [&value](double to) { value = to != 0; });
}

Field& Fields::text(const char* key, const QString& label, QString& value) {
    if (const auto node = input(key, Need::Required))
        value = node->text();
    output(key, value);
    return list.emplace_back(Field{.parameter = {QLatin1StringView(key), label}, .text = &value});
}

Field& Fields::formula(const char* key, const QString& label, Formula& value,
                       const QStringList& variables) {
    if (const auto node = input(key, Need::Required)) {
        const QString source =
            node->value().isDouble() ? exactText(node->value().toDouble()) : node->text();
        try {
            value = Formula(source, variables, scope);
        } catch (const files::InputError& error) {
            node->refuse(error.message());
        }
    }
    output(key, value.text);
    return list.emplace_back(Field{
        .parameter = {QLatin1StringView(key), label}, .text = &value.text, .formula = &value});
}

Field& Fields::button(const char* id, const QString& label, std::function<void()> press) {
    return derived({.id = QLatin1StringView(id), .label = label, .control = model::Control::Next},
                   0, [press = std::move(press)](double) { press(); });
}

Fields Fields::inner(std::optional<files::JsonNode> node) const {
    return {.source = std::move(node),
            .saved = saved ? std::optional(QJsonObject()) : std::nullopt,
            .scope = scope};
}

QJsonObject Fields::adopt(Fields own, const QString& prefix) {
    if (own.source)
        own.source->noteUnknownKeys(own.keys, warnings);
    warnings += own.warnings;
    for (Field& field : own.list) {
        field.parameter.id.prepend(prefix);
        list.push_back(std::move(field));
    }
    return own.saved.value_or(QJsonObject());
}

Field& Fields::nanometres(double& value) {
    return number("wavelength", scene::tr("Wavelength"), value, wavelengthRange);
}

Field& Fields::wavelength(std::optional<double>& value, const model::Parameter& whether) {
    constexpr double green = 532;
    if (input("wavelength"))
        value = green;
    const std::size_t index = list.size();
    derived(whether, value ? 1 : 0,
            [&value](double one) { value = one != 0 ? std::optional(+green) : std::nullopt; });
    if (value)
        nanometres(*value);
    return list[index];
}

Field& Fields::derived(const model::Parameter& parameter, double value,
                       std::function<void(double)> store) {
    add(parameter, value, std::move(store)).isDerived = true;
    return list.back();
}

Field& Fields::derivedLength(const char* id, const QString& label, double value,
                             std::function<void(double)> store, double least) {
    const model::Parameter range = model::slider(id, label, least, maxCoordinate, 0.01, 0);
    derived(range, value, std::move(store)).isLength = true;
    return list.back();
}

void Fields::omitUnless(const char* key, bool isInUse) {
    if (saved && !isInUse)
        saved->remove(QLatin1StringView(key));
}

Field& Fields::extra(bool isInUse) {
    Field& field = list.back();
    field.isUnused = !isInUse;
    if (saved && !isInUse)
        saved->remove(field.parameter.id);
    return field;
}

std::optional<files::JsonNode> Fields::input(const char* key, Need need) {
    if (!source)
        return std::nullopt;
    keys.append(QLatin1StringView(key));
    const files::JsonNode node = (*source)[key];
    return node.exists() || need == Need::Required ? std::optional(node) : std::nullopt;
}

void Fields::output(const char* key, const QJsonValue& value) {
    if (saved)
        saved->insert(QLatin1StringView(key), value);
}

Field& Fields::add(const model::Parameter& parameter, double value,
                   std::function<void(double)> store) {
    return list.emplace_back(Field{parameter, value, std::move(store)});
}

void describePoint(Fields& fields, const char* key, optics::Vec2& point, Need need) {
    if (const auto node = fields.input(key, need))
        point = readPoint(*node);
    fields.output(key, jsonOf(point));
}

void describePoints(Fields& fields, std::vector<optics::Vec2>& points, int least, int most) {
    if (const auto node = fields.input("points", least > 0 ? Need::Required : Need::Optional)) {
        points.clear();
        std::ranges::transform(node->items(least, most), std::back_inserter(points), readPoint);
    }
    QJsonArray saved;
    for (std::size_t i = 0; fields.saved && i < points.size(); ++i)
        saved.append(jsonOf(points[i]));
    fields.output("points", saved);
}

void describePictureOffset(Fields& fields, optics::Vec2& offset) {
    for (const auto& [key, value] : {std::pair("pictureX", &offset.x), {"pictureY", &offset.y}}) {
        fields.length(key, tr("The picture's place"), *value, -maxCoordinate).isShown = false;
        fields.extra(*value != 0);
    }
}

optics::Vec2 readPoint(const files::JsonNode& node) {
    const std::vector<files::JsonNode> pair = node.items(2, 2);
    return {pair[0].number(-maxCoordinate, maxCoordinate),
            pair[1].number(-maxCoordinate, maxCoordinate)};
}

QJsonArray jsonOf(optics::Vec2 point) {
    return {point.x, point.y};
}

QString tidyNumber(double value, int figures) {
    const int wholeDigits = std::abs(value) < 1e-9
                                ? figures
                                : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    int decimals = std::max(0, figures - wholeDigits);
    for (auto digits = std::llround(value * std::pow(10, decimals));
         decimals > 0 && digits % 10 == 0; digits /= 10)
        --decimals;
    return model::number(value, decimals);
}

QString lengthText(double length, Unit unit, int figures) {
    return model::withUnit(tidyNumber(length, figures), unit ? symbolOf(*unit) : QString());
}

double roundSize(double size) {
    const double decade = std::pow(10, std::floor(std::log10(size)));
    const double leading = size / decade;
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

} // namespace fanlight::scene
