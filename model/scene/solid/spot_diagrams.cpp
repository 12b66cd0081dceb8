#include "model/scene/solid/spot_diagrams.h"

#include "model/files/input_error.h"
#include "model/scene/memo.h"
#include "model/scene/optical_form.h"
#include "model/scene/solid/lens_report.h"

namespace fanlight::scene {
namespace {

/// Hydrogen's blue and red lines, which lens designers use.
constexpr std::array blueAndRed{486.13, 656.27};

model::Raster plotOf(const LensReport::Field& field, double wavelength, double half,
                     const Box& box) {
    constexpr int side = 96;
    model::Raster plot{
        .box = box, .columns = side, .colours = std::vector<optics::Rgb>(std::size_t{side} * side)};
    const Vec2 middle = field.spots[0].centroid();
    for (std::size_t i = 0; i < field.spots.size(); ++i) {
        const optics::Rgb colour = optics::sourceColour(i == 0 ? wavelength : i == 1 ? 460 : 630);
        for (const Vec2 point : field.spots[i].points) {
            const Vec2 cell =
                Vec2{point.x - middle.x + half, half + middle.y - point.y} * (side / (2 * half));
            if (!Box{{}, {side - 0.01, side - 0.01}}.contains(cell))
                continue;
            optics::Rgb& pixel =
                plot.colours[static_cast<int>(cell.y) * side + static_cast<int>(cell.x)];
            pixel = pixel + colour * (0.35 / colour.largest());
        }
    }
    return plot;
}

} // namespace

void drawSpotDiagrams(const Canvas& canvas, const Document& document, int camera,
                      const Box& photograph) {
    // Panning draws the same scene again and again.
    thread_local const Memo<std::pair<Document, int>, std::variant<LensReport, QString>> memo;
    const auto& measured = memo.of({document, camera}, [&]() -> std::variant<LensReport, QString> {
        try {
            return measureLenses(document, camera, blueAndRed);
        } catch (const files::InputError& error) {
            return error.message();
        }
    });
    model::Diagram& diagram = canvas.diagram;
    const Vec2 foot{photograph.centre().x, photograph.min.y};
    if (const auto* problem = std::get_if<QString>(&measured))
        return diagram.label(foot, *problem, Role::Muted, {0, -1});
    const auto& report = std::get<LensReport>(measured);
    diagram.label(
        foot,
        tr("Focal length %1, f/%2")
            .arg(lengthText(report.focalLength, canvas.unit, 4), tidyNumber(report.fNumber, 3)),
        Role::Text, {0, -1});
    std::vector<const LensReport::Field*> shown;
    double largest = 1e-5 * std::abs(report.focalLength);
    for (std::size_t i = 0; i < report.fields.size(); ++i) {
        if (i != 0 && i != report.fields.size() / 2 && i + 1 != report.fields.size())
            continue;
        shown.push_back(&report.fields[i]);
        largest = std::max(largest, report.fields[i].spots[0].rms());
    }
    const double half = roundSize(5 * largest) / 2;
    const double side = photograph.size().y / 3;
    const auto sizeText = [&](double length) {
        return canvas.unit
                   ? model::withUnit(tidyNumber(1e6 * length * metresPerUnit(document), 2), u"µm"_s)
                   : tidyNumber(length, 3);
    };
    Vec2 corner{photograph.min.x - spotColumnWidth * photograph.size().y, photograph.max.y};
    diagram.label(corner + Vec2{side / 2, 0}, tr("One point"), Role::Muted, {0, 1});
    for (const LensReport::Field* field : shown) {
        corner.y -= side;
        const Box box{corner, corner + Vec2{side, side}};
        diagram.add(plotOf(*field, report.wavelength, half, box));
        diagram.outline(outlineOf(box), {.ink = Role::Muted, .width = 1.5});
        diagram.label({box.min.x, box.max.y}, u"%1°"_s.arg(tidyNumber(field->degrees, 3)),
                      Role::Text, {1, -1});
        diagram.label({box.max.x, box.min.y}, sizeText(field->spots[0].rms()), Role::Text, {-1, 1});
    }
    diagram.label(corner + Vec2{side / 2, 0}, tr("%1 boxes").arg(sizeText(2 * half)), Role::Muted,
                  {0, -1});
}

} // namespace fanlight::scene
