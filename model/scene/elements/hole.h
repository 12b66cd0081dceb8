#pragma once

#include "model/scene/hole_face.h"
#include "model/scene/memo.h"
#include "model/scene/placement.h"

namespace fanlight::scene {

/// A plate with a hole whose shape across the page is known, so that a screen can show its whole
/// pattern. Its heading is the way through.
struct Hole : Pose {
    HoleFace face;
    double size = 0.1; ///< The side of the square that the shape fits.
    double width = 1;
    Memo<HoleFace, optics::Shared<optics::HoleMask>> mask;
    Memo<HoleFace, optics::solid::SharedTexture> stencil;

    static constexpr auto type = "hole";
    static constexpr Category category = Category::Filters;
    static QString title() { return scene::tr("Hole"); }
    static std::vector<Offer<Hole>> offers() { return {{65, type, title(), {{}, {}, 0.8, 3}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        face.describe(fields);
        const auto widen = [this] { width = std::max(width, 1.1 * opening()); };
        for (Field& field : fields.list)
            if (field.parameter.id == u"shape")
                field.afterEdit = widen;
        fields.length("size", scene::tr("Size"), size).afterEdit = widen;
        fields.length("width", scene::tr("Plate width"), width);
    }
    double opening() const { return size * face.room(); }
    std::optional<Fault> fault() const {
        if (opening() >= width)
            return Fault{"width", scene::tr("the hole reaches past the plate's ends")};
        return std::nullopt;
    }
    Shape shape() const { return across(-width / 2, width / 2); }
    Line across(double from, double to) const { return {toWorld({0, from}), toWorld({0, to})}; }
    void addTo(optics::Scene& scene) const {
        const auto& own = mask.of(face, [this] { return optics::Shared(face.mask()); });
        for (const double side : {-0.5, 0.5})
            scene.bodies.emplace_back(optics::Absorber{
                .shape = across(side * width, side * opening()), .sharpTo = true, .hole = own});
        if (face.form == HoleFace::Form::Disc)
            scene.bodies.emplace_back(optics::Absorber{
                .shape = across(-size / 2, size / 2), .sharpFrom = true, .sharpTo = true});
    }
    void addSolid(const SolidSite& site) const {
        using optics::solid::Paint;
        const Vec3 axis = lifted(directionAt(radians(angle)));
        const double half = opening() / 2;
        Paint cut{.texture = stencil.of(face, [this] {
            return optics::solid::paintTexture(160, 160, 1, [this](Vec2 point) {
                return face.passes(point / 2) > 0.5 ? std::nullopt : std::optional(optics::white);
            });
        })};
        site.world.addCard(lifted(at), optics::outOfPage * half, acrossOf(axis) * half, cut);
        for (const double side : {-1.0, 1.0}) {
            const double middle = side * (half + width / 2) / 2;
            site.world.addCard(lifted(toWorld({0, middle})), optics::outOfPage * (width / 2),
                               acrossOf(axis) * ((width / 2 - half) / 2), Paint());
            site.world.addCard(lifted(at, middle), optics::outOfPage * ((width / 2 - half) / 2),
                               acrossOf(axis) * half, Paint());
        }
    }
    QStringList facts() const {
        return {scene::tr("A screen behind it shows its pattern, as seen along the beam")};
    }
    void draw(const Canvas& canvas) const {
        const double gap = std::min(std::max(opening(), 4 * canvas.pixel), 0.9 * width);
        for (const double side : {-0.5, 0.5})
            canvas.diagram.line(toWorld({0, side * width}), toWorld({0, side * gap}),
                                {.ink = Role::Wall, .width = 5});
        // A badge at its end shows its face.
        constexpr int cells = 40;
        const double half = std::min(14 * canvas.pixel, width / 4);
        const Vec2 middle = toWorld({0, width / 2 + 1.6 * half});
        model::Raster badge{.box = {middle - Vec2{half, half}, middle + Vec2{half, half}},
                            .columns = cells,
                            .ink = Role::Text,
                            .fact = Fact::Given};
        for (int row = 0; row < cells; ++row)
            for (int column = 0; column < cells; ++column)
                badge.opacities.push_back(static_cast<float>(
                    face.passes({(column + 0.5) / cells - 0.5, 0.5 - (row + 0.5) / cells})));
        canvas.diagram.outline(outlineOf(badge.box.grown(0.2 * half)),
                               {.ink = Role::Wall, .width = 1.5});
        canvas.diagram.add(std::move(badge));
    }
    void addHandles(Handles& handles) { addWidthHandles(handles, width); }
    bool operator==(const Hole&) const = default;
};

} // namespace fanlight::scene
