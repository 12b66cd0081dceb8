#include "chapters/interferometers/two_arms.h"

#include <numbers>

namespace fanlight::chapters::one_photon_figure {

using two_arms::meeting;

constexpr double wavelength = 540;
constexpr double beamWidth = 8;
constexpr double toDetector = 42;
constexpr double card = 70;
/// The two detectors, and then the card.
constexpr std::array<Vec2, 3> ends{
    {{meeting.x + toDetector, meeting.y}, {meeting.x, meeting.y + toDetector}, {card, meeting.y}}};

scene::Document benchFor(const Values& values) {
    const scene::Beam source{{.at = {-60, 0}},
                             {.wavelength = wavelength, .coherence = scene::maxCoordinate},
                             beamWidth,
                             8};
    // A mirror at 45° lengthens the path by √2 times its own movement.
    scene::Document bench =
        two_arms::machZehnderBench(source, {-values["difference"] / std::numbers::sqrt2});
    if (values.isOn("second"))
        bench.parts.emplace_back(scene::Splitter{two_arms::slantedAt(meeting)});
    if (values.isOn("blocked"))
        bench.parts.emplace_back(two_arms::cardOn({ends[2] - Vec2{0, 12}, ends[2] + Vec2{0, 12}}));
    return bench;
}

Diagram draw(const Values& values, const std::array<int, 3>& counts, std::size_t last) {
    const Rgb colour = hueOf(wavelength);
    const bool isBlocked = values.isOn("blocked");
    Diagram diagram{.view = {{-58, -24}, {210, 140}}, .needsDark = true, .fact = Fact::Given};
    two_arms::drawMachZehnder(diagram, colour);
    diagram.line({0, meeting.y}, isBlocked ? ends[2] : meeting, {.ink = Role::Reflected});
    if (isBlocked)
        diagram.line(ends[2] - Vec2{0, 11}, ends[2] + Vec2{0, 11}, {.ink = Role::Wall, .width = 6});
    if (values.isOn("second"))
        two_arms::drawSplitter(diagram, meeting);
    for (std::size_t i = 0; i < 2; ++i) {
        const Vec2 along = unit(ends[i] - meeting);
        diagram.line(meeting, ends[i], {.ink = Role::Muted, .width = 1.5, .dashed = true});
        const Vec2 middle = ends[i] + along * 8;
        diagram.outline(outlineOf(Box{middle, middle}.grown(8)),
                        {.ink = i == 0 ? Role::S : Role::P, .fill = 0.2});
        diagram.givenLabel(middle, i == 0 ? u"A"_s : u"B"_s, Role::Text);
        diagram.label(i == 0 ? middle - Vec2{0, 11} : middle - Vec2{11, 0}, number(counts[i], 0),
                      i == 0 ? Role::S : Role::P, i == 0 ? Vec2{0, -1} : Vec2{-1, 0});
    }
    const Vec2 back = directionAt(-pi / 4);
    constexpr double travel = 14 / (2 * wavelength);
    diagram.slideHandle(Vec2{meeting.x, 0} +
                            back * (10 + travel * std::min(values["difference"], 2 * wavelength)),
                        back * (1 / travel), "difference", values);
    diagram.fact = Fact::Traced;
    drawGlow(diagram, {ends.at(last), 14}, colour);
    diagram.outline(Circle{ends.at(last), 2.2}, filled(colour));
    return diagram;
}

FigureOutput show(const Values& values) {
    scene::Document bench = benchFor(values);
    const auto detectorsOf = [](double half) {
        return std::vector<Line>{{ends[0] + Vec2{0, half}, ends[0] - Vec2{0, half}},
                                 {ends[1] - Vec2{half, 0}, ends[1] + Vec2{half, 0}}};
    };
    // The mirror also slides its beam sideways a little, so only the middle half of each beam is
    // read.
    const std::vector<WaveDetection> found = two_arms::readLight(bench, detectorsOf(beamWidth / 4));
    for (const Line& line : detectorsOf(12))
        bench.parts.emplace_back(scene::Detector{Span::on(line), 0.1, Counting::Both, true});
    const auto chanceAt = [&](std::size_t i) {
        return std::round(2e6 * found[i].found.power) / 1e6;
    };
    const double toA = chanceAt(0);
    const double toB = chanceAt(1);

    const int sent = values.whole("photons");
    const bool isBlocked = values.isOn("blocked");
    std::array<int, 3> counts{};
    std::size_t last = 0;
    QStringList latest;
    Random random(25);
    for (int photon = 0; photon < sent; ++photon) {
        const double luck = random.between(0, 1);
        last = luck < toA ? 0 : luck < toA + toB || !isBlocked ? 1 : 2;
        ++counts.at(last);
        if (sent - photon <= 6)
            latest.append(QString(u"AB–"_s.at(static_cast<qsizetype>(last))));
    }
    Bars bars{.title = tr("Photons counted"), .note = tr("The latest: %1").arg(latest.join(u' '))};
    bars.bars = {{tr("Detector A"), number(counts[0], 0), 1.0 * counts[0] / sent, Role::S},
                 {tr("Detector B"), number(counts[1], 0), 1.0 * counts[1] / sent, Role::P}};
    if (isBlocked)
        bars.bars.push_back(
            {tr("The card"), number(counts[2], 0), 1.0 * counts[2] / sent, Role::Muted});
    return {.panels = {{draw(values, counts, last), 2}, {bars}},
            .readouts = {fraction("toA", tr("Probability of A"), toA, Role::S),
                         fraction("toB", tr("Probability of B"), toB, Role::P)},
            .description =
                tr("Photons sent: %L1. Detector A has counted %L2, and detector B has counted %L3.")
                    .arg(sent)
                    .arg(counts[0])
                    .arg(counts[1]),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"one-photon"_s,
                  25,
                  tr("One photon, two paths"),
                  tr("Press play, or drag the lower mirror"),
                  {two_arms::photonsSlider(1000, 1000),
                   slider("difference", tr("Path difference"), 0, 2 * wavelength, 5, 0, u"nm"_s)
                       .typedWithin(0, 1e5),
                   toggle("second", tr("Second beam splitter"), true),
                   toggle("blocked", tr("Block one path"), false)},
                  show};
});

} // namespace fanlight::chapters::one_photon_figure
