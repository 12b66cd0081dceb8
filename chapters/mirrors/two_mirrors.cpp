#include "chapters/content.h"
#include "model/scene/things/furniture.h"

namespace fanlight::chapters::two_mirrors_figure {

/// Lengths are centimetres, from the hinge.
constexpr Box view{{-17, -17}, {17, 17}};
constexpr double reach = 15;

/// The letter and the bead shrink to fit between mirrors that are nearly closed.
struct Toys {
    Line letter;
    double beadRadius = 1;
};

Toys toysBetween(double angle) {
    const double size = std::min(1.0, angle / 30);
    return {{{-11.5, -2.2 * size}, {-11.5, 2.2 * size}}, 0.9 * size};
}

struct Reflection {
    Line line;
    int bounces = 0;

    [[nodiscard]] Vec2 middle() const { return mix(line.from, line.to, 0.5); }
};

/// Each image is an object for the other mirror, for as long as it lies in front of that one.
std::vector<Reflection> imagesIn(const Line& letter, const std::array<Vec2, 2>& normals) {
    std::vector<Reflection> images;
    for (std::size_t first = 0; first < 2; ++first) {
        Reflection last{letter};
        for (std::size_t i = first; dot(last.middle(), normals[i % 2]) > 1e-9; ++i) {
            for (Vec2* end : {&last.line.from, &last.line.to})
                *end = *end - normals[i % 2] * (2 * dot(*end, normals[i % 2]));
            ++last.bounces;
            if (std::ranges::none_of(images, [&](const Reflection& other) {
                    return distance(other.middle(), last.middle()) < 1e-6;
                }))
                images.push_back(last);
        }
    }
    return images;
}

/// The page is a table here, and the letter lies on it.
Diagram viewInMirrors(const scene::Document& bench, const Toys& toys) {
    const Line& letter = toys.letter;
    solid::World world;
    addSprite(world, Sprite::Letter, letter, solid::luminous({}, {}, {1, 0.6, 0.08}));
    world.faces[0].axis = outOfPage;
    world.faces[0].origin.z = 0.02;
    world.addBall(lifted(mix(letter.from, letter.to, 0.5) * 0.55, toys.beadRadius), toys.beadRadius,
                  solid::luminous({}, {}, {0.9, 0.03, 0.02}));
    scene::addTable(world, {}, {90, 0, 0}, {0, 90, 0}, 0.16);
    for (const scene::Element& part : std::span(bench.parts).first(2)) {
        const Line line = std::get<Line>(part.shape());
        world.addExtruded(Mirror{line, 0.86}, reach);
        const solid::Paint frame = solid::luminous({}, {}, {0.3, 0.17, 0.07});
        for (const double height : {0.0, reach})
            world.addTube(lifted(line.from, height), lifted(line.to, height), 0.1, 0.1, frame);
        for (const Vec2 end : {line.from, line.to})
            world.addTube(lifted(end), lifted(end, reach), 0.1, 0.1, frame);
    }
    constexpr Vec3 eye{-27, 0, 17};
    return sightPanel(tr("What you see"),
                      {world,
                       solid::Viewpoint{.at = eye,
                                        .forward = unit(Vec3{-2, 0, 1} - eye),
                                        .halfHeight = 0.5,
                                        .upward = outOfPage},
                       {},
                       48},
                      1);
}

FigureOutput show(const Values& values) {
    const Radians half = radians(values["angle"]) / 2;
    const Vec2 left = directionAt(pi + half);
    const Vec2 right = directionAt(pi - half);
    const Toys toys = toysBetween(values["angle"]);
    const Line& letter = toys.letter;
    const std::vector<Reflection> images = imagesIn(letter, {-leftOf(left), leftOf(right)});

    Diagram diagram{.view = view, .fact = Fact::Given};
    const double pixel = usualPixelSize(diagram);
    diagram.arc({}, reach, pi - half, pi + half, filled(Role::Glass, 0.12));
    diagram.fact = Fact::Traced;
    for (int turn = 3; turn * half < pi + 1e-9; turn += 2)
        for (const double side : {-1.0, 1.0})
            diagram.line({}, directionAt(pi + side * turn * half) * reach,
                         {.ink = Role::Glass, .width = 1, .opacity = 0.4, .dashed = true});
    const scene::Document bench = benchIn(
        Centimetre, view,
        {scene::Mirror{{Span::between(left * reach, {})}},
         scene::Mirror{{Span::between({}, right * reach)}},
         scene::Object{Span::on(letter), {}, Sprite::Letter, scene::Object::Rays::None, false}});
    drawParts(diagram, {bench.parts[0], bench.parts[1]});
    diagram.fact = Fact::Given;
    const auto drawBead = [&](const Line& beside, double strength) {
        diagram.outline(Circle{mix(beside.from, beside.to, 0.5) * 0.55, toys.beadRadius},
                        filled(hueOf(630), strength));
    };
    drawSprite(diagram, pixel, Sprite::Letter, letter, {Role::Accent});
    drawBead(letter, 1);
    diagram.fact = Fact::Traced;
    for (const auto& [line, bounces] : images) {
        drawBead(line, std::pow(0.86, bounces));
        drawSprite(diagram, pixel, Sprite::Letter, line,
                   {bounces % 2 == 1 ? Role::S : Role::P, std::pow(0.86, bounces), false,
                    bounces % 2 == 1});
    }
    diagram.handles.push_back(
        {right * reach, [](Vec2 place, Values& changed) {
             changed.snap("angle", 2 * degrees(angleOf({-place.x, std::abs(place.y)})));
         }});

    const auto count = static_cast<int>(images.size());
    return {.panels = {{diagram, 1.2}, {viewInMirrors(bench, toys)}},
            .readouts = {measured("images", tr("Images"), count, 0)},
            .description =
                count == 1 ? tr("In a straight line, the two act as one mirror, with one image.")
                           : tr("With %1 between them, the mirrors make %L2 images.")
                                 .arg(inDegrees(2 * half, 0))
                                 .arg(count),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"two-mirrors"_s,
        12,
        tr("Two mirrors, seen from above"),
        tr("Drag a mirror round its hinge"),
        {slider("angle", tr("Angle between them"), 30, 180, 1, 90, u"°"_s).typedWithin(10, 180)},
        show};
});

} // namespace fanlight::chapters::two_mirrors_figure
