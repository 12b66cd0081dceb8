#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A picture to trace over. Light ignores it.
struct Backdrop : Pose {
    double width = 4;
    double aspect = 0.75; ///< Its height over its width.
    double opacity = 0.5;
    QByteArray file; ///< PNG or JPEG. It is empty until a picture is chosen.

    static constexpr auto type = "picture";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Picture"); }
    static std::vector<Offer<Backdrop>> offers() { return {{60, type, title(), {}}}; }
    void makeIcon() { width = 3.2; }
    static bool isPicture(const QByteArray& bytes) {
        return bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff");
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("width", scene::tr("Width"), width);
        fields.number("aspect", scene::tr("Height over width"), aspect, {1e-4, 1e4});
        fields.number("opacity", scene::tr("Opacity"), opacity, {0, 1});
        if (const auto node = fields.input("data")) {
            file = QByteArray::fromBase64(node->text().toLatin1());
            if (!file.isEmpty() && !isPicture(file))
                node->refuse(scene::tr("must be a PNG or JPEG file, in base64"));
        }
        if (fields.saved)
            fields.output("data", QString::fromLatin1(file.toBase64()));
    }
    Vec2 size() const { return {width, width * aspect}; }
    Shape shape() const { return box({size() / -2, size() / 2}).outline; }
    /// It is picked up by its frame, so that what is built over it can be.
    Silhouette silhouette(const Box&, double pixel) const {
        return {{pathOf(shape(), pixel)}, file.isEmpty()};
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.outline(shape(), {.ink = Role::Muted, .width = 1, .opacity = 0.7});
        if (!file.isEmpty())
            return canvas.diagram.photos.push_back({file, at, size(), radians(angle), opacity});
        std::vector<Vec2> hills{
            {-0.4, -0.35}, {-0.12, 0.2}, {0.06, -0.12}, {0.2, 0.05}, {0.4, -0.35}};
        for (Vec2& point : hills)
            point = {point.x * size().x, point.y * size().y};
        canvas.diagram.outline(polygon(hills), {.ink = Role::Muted, .width = 0, .fill = 0.4});
    }
    QStringList facts() const {
        return {file.isEmpty() ? scene::tr("Choose a PNG or JPEG file, or drop one on the window")
                               : scene::tr("It is picked up by its frame")};
    }
    void addHandles(Handles& handles) {
        for (const double side : {-0.5, 0.5})
            addHandle(handles, size() * side, [this](Vec2 to) { width = 2 * std::abs(to.x); });
    }
    bool operator==(const Backdrop&) const = default;
};

} // namespace fanlight::scene
