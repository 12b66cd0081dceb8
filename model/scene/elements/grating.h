#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

struct Grating : CurvedSpan {
    double linesPerMm = 600;
    bool reflects = false;
    double open = 0; ///< This and the next are as optics::Ruling has them.
    std::vector<double> shares;

    static constexpr auto type = "grating";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Grating"); }
    static std::vector<Offer<Grating>> offers() {
        return {{50, type, title(), {{upright(2)}, 300}},
                {55, "concave-grating", scene::tr("Concave"), {{upright(3), 0.12}, 600, true}}};
    }

    void describe(Fields& fields) {
        constexpr int mostShares = 401;
        describePlace(fields);
        // Light that goes through a curved grating is not focused by it.
        fields.list.back().isShown = reflects || bulge != 0;
        fields.number("linesPerMm", scene::tr("Lines per mm"), linesPerMm, {1, 100'000, 10},
                      Need::Required);
        fields.toggle("reflects", scene::tr("Reflects"), reflects);
        fields.number("open", scene::tr("Open share"), open, {0, 1}).isShown = shares.empty();
        if (const auto node = fields.input("shares"))
            for (const files::JsonNode& share : node->items(0, mostShares))
                shares.push_back(share.number(0, 1000));
        if (!shares.empty())
            fields.output("shares", QJsonArray::fromVariantList({shares.begin(), shares.end()}));
        for (int i = 0; i < std::min<int>(9, static_cast<int>(shares.size())); ++i)
            fields.derived(model::slider(QStringLiteral("shares[%1]").arg(i).toLatin1().constData(),
                                         scene::tr("Share of order %1")
                                             .arg(tidyNumber(i % 2 == 1 ? (i + 1) / 2 : -i / 2)),
                                         0, 1000, 0.01, 0),
                           shares[i], [this, i](double share) { shares[i] = share; });
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(
            optics::Film{shape(), reflects ? optics::Coating{1, 0, 0} : optics::Coating{},
                         optics::Ruling{linesPerMm, open, shares}});
    }
    std::optional<optics::CardinalPoints> cardinalPoints() const {
        return reflects ? CurvedSpan::cardinalPoints() : std::nullopt;
    }
    QStringList facts() const {
        QStringList facts{
            scene::tr("The lines are %1 apart")
                .arg(lengthText(1000 / linesPerMm, model::LengthUnit::Micrometre, 4))};
        if (shares.empty())
            facts << scene::tr(
                "With an open share above 0 it is a row of slits, and the rest absorbs");
        return facts;
    }
    void draw(const Canvas& canvas) const {
        const std::vector<Vec2> path = pathOf(shape(), canvas.pixel);
        canvas.diagram.path(path, {.ink = Role::Glass, .width = reflects ? 4.0 : 1.0});
        const double gap = std::max(std::min(6 * canvas.pixel, length() / 4),
                                    length() * (1 + std::abs(bulge)) / 300);
        double next = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Vec2 side = path[i] - path[i - 1];
            const Vec2 reach = leftOf(unit(side)) * (4 * canvas.pixel);
            for (; next < optics::length(side) + gap / 100; next += gap) {
                const Vec2 at = path[i - 1] + unit(side) * next;
                canvas.diagram.line(at - reach, at + reach, {.width = 1.5});
            }
            next -= optics::length(side);
        }
    }
    QString addWaveForm(optics::Scene&) const { return scene::tr("Use slits instead."); }
    bool operator==(const Grating&) const = default;
};

} // namespace fanlight::scene
