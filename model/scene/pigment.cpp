#include "model/scene/pigment.h"
#include "optics/surface_colour.h"

namespace fanlight::scene {
namespace {

constexpr auto pigmentWords = "white red yellow green cyan blue magenta black";
constexpr int mostPigmentRows = 1000;

std::vector<Vec2> readPigmentTable(const files::JsonNode& node) {
    std::vector<Vec2> table;
    for (const files::JsonNode& row : node.items(1, mostPigmentRows)) {
        const std::vector<files::JsonNode> pair = row.items(2, 2);
        const Vec2 point{pair[0].number(shortestWavelength, longestWavelength),
                         pair[1].number(0, 1)};
        if (!table.empty() && point.x <= table.back().x)
            pair[0].refuse(tr("the wavelengths must rise from each row to the next"));
        table.push_back(point);
    }
    return table;
}

} // namespace

void Pigment::describe(Fields& fields, const char* key, const QString& label,
                       const QString& white) {
    if (const auto node = fields.input(key)) {
        name = node->isText() ? static_cast<Name>(node->choice(files::words(pigmentWords)))
                              : Name::Own;
        table = name == Name::Own ? readPigmentTable(*node) : std::vector<Vec2>();
    }
    QStringList names{white,
                      scene::tr("Red"),
                      scene::tr("Yellow"),
                      scene::tr("Green"),
                      scene::tr("Cyan"),
                      scene::tr("Blue"),
                      scene::tr("Magenta"),
                      scene::tr("Black")};
    if (name == Name::Own) {
        names.append(scene::tr("The file's own"));
        QJsonArray rows;
        for (const Vec2 row : table)
            rows.append(jsonOf(row));
        fields.output(key, rows);
    } else {
        fields.output(key, files::words(pigmentWords).at(static_cast<int>(name)));
    }
    fields.omitUnless(key, !isWhite());
    fields.derived(model::choice(key, label, names), static_cast<int>(name), [this](double to) {
        name = static_cast<Name>(static_cast<int>(to));
        if (name != Name::Own)
            table.clear();
    });
}

optics::Spectrum Pigment::spectrum() const {
    if (name == Name::Own)
        return {table};
    const auto thirds = optics::keepingThirds;
    switch (name) {
    case Name::Red: return thirds(false, false, true);
    case Name::Yellow: return thirds(false, true, true);
    case Name::Green: return thirds(false, true, false);
    case Name::Cyan: return thirds(true, true, false);
    case Name::Blue: return thirds(true, false, false);
    case Name::Magenta: return thirds(true, false, true);
    case Name::Black: return thirds(false, false, false);
    default: return thirds(true, true, true);
    }
}

optics::Rgb Pigment::hue() const {
    const optics::Rgb colour = spectrum().colour();
    return colour * (1 / std::max(colour.largest(), 0.3));
}

} // namespace fanlight::scene
