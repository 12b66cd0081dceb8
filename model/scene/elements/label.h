#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

struct Label : Pose {
    enum class Align : std::uint8_t { Left, Centre, Right };
    QString text;
    double size = 0.25;
    Align align = Align::Left;

    static constexpr auto type = "label";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Label"); }
    static std::vector<Offer<Label>> offers() {
        return {{40, type, title(), {{}, title(), 0.3, Align::Centre}}};
    }
    void makeIcon() { *this = {{.at = {0, -0.8}}, QStringLiteral("Aa"), 2.2, align}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.text("text", scene::tr("Text"), text);
        fields.length("size", scene::tr("Size"), size);
        fields.choice("align", scene::tr("Align"), align, "left centre right",
                      {scene::tr("Left"), scene::tr("Centre"), scene::tr("Right")});
    }
    Shape shape() const { return Circle{at, 0}; }
    double anchor() const { return static_cast<int>(align) / 2.0; }
    void draw(const Canvas& canvas) const {
        canvas.diagram.add(model::Writing{at, text, Role::Text, std::max(11.0, size / canvas.pixel),
                                          radians(angle), anchor()});
    }
    /// Letters average a little over half their height in width.
    Silhouette silhouette(const Box&, double pixel) const {
        const double height = std::max(size, 11 * pixel);
        const QStringList lines = text.split(u'\n');
        const auto longest = std::ranges::max(lines, {}, &QString::size).size();
        const double width = height * std::max(1.0, 0.56 * static_cast<double>(longest));
        const double left = -width * anchor();
        return box({{left, height * (0.9 - 1.22 * static_cast<double>(lines.size()))},
                    {left + width, height}});
    }
    bool operator==(const Label&) const = default;
};

} // namespace fanlight::scene
