#include "chapters/content.h"

namespace fanlight::chapters::seeing_figure {

/// Lengths are centimetres.
constexpr Circle apple{{0, -5}, 4};
constexpr Vec2 pupil{24, -5};
constexpr Box view{{-20, -13}, {31, 18}};
constexpr Rgb lamplight{1, 0.85, 0.55};
constexpr Rgb skin{0.85, 0.03, 0.02};
enum Bodies : std::uint8_t { Apple, Eye };

/// The light from a matt ball that is lit from this angle, over that when it is lit from in front.
double phaseOf(Radians angle) {
    return (std::sin(angle) + (pi - angle) * std::cos(angle)) / pi;
}

std::optional<Line> cardOf(int choice, Vec2 toLamp) {
    if (choice == 0)
        return std::nullopt;
    const Vec2 way = choice == 1 ? toLamp : Vec2{1, 0};
    const Vec2 middle = apple.centre + way * (choice == 1 ? 10 : 17);
    return Line{middle - leftOf(way) * 3, middle + leftOf(way) * 3};
}

FigureOutput show(const Values& values) {
    const Radians angle = radians(values["lamp"]);
    const Vec2 toLamp = directionAt(angle);
    const Vec2 lamp = apple.centre + toLamp * 17;
    const std::optional<Line> card = cardOf(values.whole("card"), toLamp);
    const bool isOn = values.isOn("on");
    scene::Document bench = benchIn(Centimetre, view,
                                    {scene::Matt{{.disc = apple}, {scene::Pigment::Name::Red}},
                                     scene::Eye{{.at = pupil, .angle = 180}, 5, 1.2},
                                     scene::Point{{.at = lamp}, {{}, isOn ? 8.0 : 0.0}, 120}});
    if (card)
        bench.parts.emplace_back(scene::Absorber{scene::Contour::of(*card)});
    Imager imager = rayFollower(bench);
    // Each ray is drawn as far as the first thing that it meets.
    const auto rayFrom = [&](Vec2 from, Vec2 toward) {
        return traceLegs(imager, from, toward).front();
    };
    const auto reaches = [&](Vec2 from, Vec2 toward, int body) {
        return imager.geometry().bodyOf(rayFrom(from, toward).surface) == body;
    };
    // One spot, which faces both the lamp and the eye, stands for all of the skin.
    const Vec2 spot = apple.centre + directionAt(angle / 2) * (1.001 * apple.radius);
    const bool isLit = isOn && reaches(lamp, apple.centre, Apple);
    const bool isSeen = isLit && reaches(spot, pupil, Eye);

    Diagram room{.view = view, .needsDark = true, .fact = Fact::Given};
    const auto draw = [&](Fact fact, Vec2 from, Vec2 toward, const Style& style) {
        drawRay(room, {from, rayFrom(from, toward).to()}, style, fact);
    };
    for (int ray = 0; isOn && ray < 36; ++ray)
        draw(Fact::Incident, lamp, lamp + directionAt(angle + (ray + 0.5) * pi / 18),
             {.ink = Role::Accent, .width = 1, .opacity = 0.22});
    drawFruit(room, Fruit::Apple, apple, isLit ? skin : Rgb{},
              {{toLamp.x * 0.9, toLamp.y * 0.9, 0.44}, 0.02});
    if (!isLit)
        room.outline(apple, {.ink = Role::Wall, .width = 1, .dashed = true});
    if (isOn)
        draw(Fact::Incident, lamp, mix(apple.centre, spot, 0.99),
             {.ink = Role::Accent, .width = 2.5, .arrow = true});
    for (int ray = -4; isLit && ray <= 4; ++ray)
        draw(Fact::Traced, spot, spot + directionAt(angle / 2 + 0.33 * ray),
             {.ink = Role::Red, .width = 1, .opacity = 0.4});
    if (isLit)
        draw(Fact::Traced, spot, pupil, {.ink = Role::Red, .width = 2.5, .arrow = true});
    drawParts(room, card ? std::vector{bench.parts[Eye], bench.parts.back()}
                         : std::vector{bench.parts[Eye]});
    drawBulb(room, {lamp, 1.5}, toLamp, isOn ? std::optional(lamplight) : std::nullopt);
    room.aimHandle(apple.centre, angle, 20.5, "lamp");

    Diagram sight{.view = Box{}.grown(1.45), .title = tr("What the eye sees"), .needsDark = true};
    if (isSeen)
        drawFruit(sight, Fruit::Apple, {}, skin, {{0, toLamp.y, toLamp.x}, 0.004});

    return {.panels = {{room, 2.6}, {sight}},
            .readouts = {fraction("seen", tr("Light from the apple, against the most"),
                                  isSeen ? phaseOf(angle) : 0, Role::Red)},
            .description =
                !isOn ? tr("The lamp is off. No light enters the eye, so it sees nothing at all.")
                : !isLit ? tr("The eye has a clear view, but no light reaches the apple, so it "
                              "cannot be seen.")
                : !isSeen
                    ? tr("The apple is lit, but the card stops its light from reaching the eye.")
                    : tr("Light goes from the lamp to the apple, and from there into the "
                         "eye. %1 of the side that faces the eye is lit.")
                          .arg(percent((1 + toLamp.x) / 2)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"seeing"_s,
                  11,
                  tr("A lamp, an apple and an eye"),
                  tr("Drag the lamp round the apple"),
                  {slider("lamp", tr("Place of the lamp"), 35, 150, 1, 62, u"°"_s),
                   toggle("on", tr("Lamp on"), true),
                   choice("card", tr("Card"), {tr("None"), tr("By the lamp"), tr("By the eye")})},
                  show};
});

} // namespace fanlight::chapters::seeing_figure
