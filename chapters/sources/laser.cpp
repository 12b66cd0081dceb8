#include "chapters/sources/laser_parts.h"

// A whole laser, followed atom by atom and photon by photon. Lengths are in the spacing of the
// atoms, and a photon moves that far in each step.
namespace fanlight::chapters::laser_figure {

using namespace laser_parts;
using photon_marks::drawPhoton;

constexpr int columns = 30;
constexpr int rows = 8;
constexpr int atoms = columns * rows;
constexpr Box tube{{0, 0}, {columns, rows}};
constexpr Box view{{-2.5, -4.5}, {columns + 10, rows + 4.5}};
/// Times are in crossings of the tube. An excited atom that is left alone waits this long.
constexpr double lifetime = 16;
constexpr double longestRun = 60;
constexpr int averagedCrossings = 20;
constexpr double strongestPump = 6;
/// Far more of the spontaneous photons go along the tube than in a real laser, which has many
/// million million times as many atoms to start it.
constexpr double shareAlongAxis = 0.05;

struct Photon {
    Vec2 at;
    Vec2 direction;
    bool hasLeft = false;
    bool isGone = false;
};

class Run {
public:
    explicit Run(const Values& values)
        : m_pump(values["pump"]), m_hasMirrors(values.isOn("mirrors")),
          m_reflected(values["reflected"] / 100) {}

    void step() {
        pumpAndDecay();
        // A copy is added at the end, and first moves in the next step.
        for (std::size_t i = 0, count = photons.size(); i < count; ++i) {
            move(photons[i]);
            if (!photons[i].hasLeft)
                meetAtom(i);
        }
        std::erase_if(photons, [](const Photon& photon) { return photon.isGone; });
    }
    [[nodiscard]] double countExcited() const {
        return static_cast<double>(std::ranges::count(isExcited, true));
    }
    [[nodiscard]] double countInside() const {
        return static_cast<double>(std::ranges::count(photons, false, &Photon::hasLeft));
    }

    std::array<bool, atoms> isExcited{};
    std::vector<Photon> photons;
    int pumped = 0;
    int sent = 0; ///< In the beam.
    int lost = 0; ///< In any other direction.

private:
    bool happens(double chance) { return m_random.between(0, 1) < chance; }

    /// On average, each atom is visited once in a crossing.
    void pumpAndDecay() {
        for (int visit = 0; visit < rows; ++visit) {
            const int atom = m_random.whole(0, atoms - 1);
            bool& state = isExcited.at(atom);
            if (!happens((state ? 1 : m_pump) / lifetime))
                continue;
            state = !state;
            if (state) {
                ++pumped;
                continue;
            }
            const int row = atom / columns;
            const Vec2 direction = happens(shareAlongAxis)
                                       ? Vec2{1, 0}
                                       : directionAt(m_random.between(0.15, pi - 0.15));
            photons.push_back(
                {{atom % columns + 0.5, row + 0.5}, happens(0.5) ? direction : -direction});
        }
    }

    void move(Photon& photon) {
        photon.at = photon.at + photon.direction;
        if (photon.hasLeft) {
            photon.isGone = !view.contains(photon.at);
            return;
        }
        if (tube.contains(photon.at))
            return;
        const bool isAtEnd = photon.at.y >= 0 && photon.at.y <= rows;
        const bool isAtFront = photon.at.x > columns;
        if (isAtEnd && m_hasMirrors && (!isAtFront || happens(m_reflected))) {
            photon.at.x = (isAtFront ? 2 * columns : 0) - photon.at.x;
            photon.direction.x = -photon.direction.x;
            return;
        }
        photon.hasLeft = true;
        ++(isAtFront && photon.direction.y == 0 ? sent : lost);
    }

    /// The chance is the same for both kinds of atom. One copies the photon, and one absorbs it.
    void meetAtom(std::size_t index) {
        static const double chance = std::log(fullGain) / columns;
        if (!happens(chance))
            return;
        const Photon photon = photons[index];
        const int row =
            std::clamp(static_cast<int>(photon.at.y) + m_random.whole(-1, 1), 0, rows - 1);
        // A photon is a train of waves several atoms long, or all its copies would go in one lump.
        const int column =
            std::clamp(static_cast<int>(photon.at.x) + m_random.whole(-6, 6), 0, columns - 1);
        bool& state = isExcited.at(row * columns + column);
        if (state)
            photons.push_back({{column + 0.5, row + m_random.between(0.2, 0.8)}, photon.direction});
        else
            photons[index].isGone = true;
        state = !state;
    }

    double m_pump;
    bool m_hasMirrors;
    double m_reflected;
    Random m_random{7};
};

/// The share of the atoms that must be excited for a round trip to make up for the front mirror.
double shareNeeded(double reflected) {
    return 0.5 - std::log(reflected) / (4 * std::log(fullGain));
}

/// The photons that leave in each crossing, once the laser has settled: all that the pump lifts,
/// less all that fall by themselves.
double settledBeam(double pump, double reflected) {
    const double needed = shareNeeded(reflected);
    return std::max(0.0, atoms * (pump * (1 - needed) - needed) / lifetime);
}

Diagram drawRun(const Run& run, const Values& values, double partOfStep) {
    Diagram diagram{.view = view, .needsDark = true, .fact = Fact::Given};
    diagram.outline(outlineOf(tube),
                    {.ink = Role::Glass, .width = 1, .opacity = 0.6, .fill = 0.05});
    if (values.isOn("mirrors")) {
        drawEndMirror(diagram, {{-0.7, -0.8}, {0, rows + 0.8}}, 1);
        drawEndMirror(diagram, {{columns, -0.8}, {columns + 0.7, rows + 0.8}},
                      values["reflected"] / 100);
        diagram.givenLabel({1.5, rows + 1}, tr("back mirror"), Role::Glass, {0, 1});
        diagram.givenLabel({columns, rows + 1}, tr("front mirror"), Role::Glass, {0, 1});
    }
    if (values["pump"] > 0)
        for (const double x : {9.0, 13.0, 17.0, 21.0})
            diagram.line({x, -2.4}, {x, -0.4},
                         {.ink = Role::Blue, .width = 1 + values["pump"] / 3, .arrow = true});
    diagram.givenLabel({15, -2.4}, tr("pump"), Role::Blue, {0, -1});

    diagram.fact = Fact::Traced;
    for (int atom = 0; atom < atoms; ++atom) {
        const int row = atom / columns;
        drawAtom(diagram, {{atom % columns + 0.5, row + 0.5}, 0.17}, run.isExcited.at(atom));
    }
    const Style style{.ink = hueOf(laserWavelength), .width = 1.6};
    for (const Photon& photon : run.photons) {
        const Vec2 middle = photon.at + photon.direction * (partOfStep - 0.5);
        drawPhoton(diagram, {middle - photon.direction, middle + photon.direction}, 1, 0.26, style);
    }
    return diagram;
}

FigureOutput show(const Values& values) {
    const double time = values["time"];
    const double pump = values["pump"];
    const double reflected = values["reflected"] / 100;
    const bool hasMirrors = values.isOn("mirrors");

    // The run is made afresh from the same seed, so that the time can be dragged either way.
    Run run(values);
    const int steps = static_cast<int>(time * columns);
    const int averagedSteps = std::min(steps, averagedCrossings * columns);
    Series excited{tr("Excited atoms (%)"), {{}}, {.ink = Role::Accent}};
    Series inside{tr("Photons inside"), {{}}, {.ink = Role::Red}};
    int sentEarlier = 0;
    double most = 100;
    for (int step = 1; step <= steps; ++step) {
        run.step();
        if (step == steps - averagedSteps)
            sentEarlier = run.sent;
        if (step % 10 == 0) {
            excited.points.push_back({1.0 * step / columns, 100 * run.countExcited() / atoms});
            inside.points.push_back({1.0 * step / columns, run.countInside()});
            most = std::max(most, inside.points.back().y);
        }
    }
    const double beam = 1.0 * (run.sent - sentEarlier) * columns / std::max(1, averagedSteps);

    Plot history{.x = {tr("Time, in crossings"), 0, longestRun, {}, 20},
                 .y = {{}, 0, 1.05 * most},
                 .series = {excited, inside}};
    history.follow("time", values);

    const double needed = shareNeeded(reflected);
    const double threshold = needed / (1 - needed);
    Plot output{
        .x = {tr("Strength of the pump"), 0, strongestPump, {}, 1},
        .y = {tr("Photons in the beam"), 0, 40, {}, 10},
        .series = {{{},
                    sampled(0, strongestPump, 120,
                            [&](double at) { return hasMirrors ? settledBeam(at, reflected) : 0; }),
                    {.ink = Role::Red}}},
        .dots = {{.at = {pump, beam}, .ink = Role::Text, .isCross = true}}};
    if (hasMirrors)
        output.markers = {{threshold, tr("threshold")}};
    output.follow("pump", values);

    const QString verdict = !hasMirrors        ? tr("With no mirrors, no beam can build up.")
                            : pump > threshold ? tr("The pump is above the threshold.")
                                               : tr("The pump is below the threshold.");
    return {{{drawRun(run, values, time * columns - steps), 1.7}, {history}, {output}},
            {fraction("excited", tr("Excited atoms"), run.countExcited() / atoms, Role::Accent),
             measured("beam", tr("Photons in the beam, each crossing"), beam, 1, {}, Role::Red),
             measured("inside", tr("Photons inside"), run.countInside(), 0),
             measured("pumped", tr("Atoms pumped so far"), run.pumped, 0, {}, Role::Blue),
             measured("left", tr("Photons that have left"), run.sent + run.lost, 0)},
            tr("After %1 crossings, %2 of the atoms are excited.")
                    .arg(number(time, 1), percent(run.countExcited() / atoms)) +
                u' ' + verdict};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time, in crossings"), 0, longestRun, 0.01, longestRun);
    time.playSeconds = 45;
    Parameter reflected = slider("reflected", tr("Front mirror reflects"), 10, 80, 1, 60, u"%"_s);
    reflected.needs = u"mirrors"_s;
    return Figure{u"laser"_s,
                  24,
                  tr("A laser, photon by photon"),
                  tr("Press play to switch it on"),
                  {time, slider("pump", tr("Strength of the pump"), 0, strongestPump, 0.1, 5),
                   toggle("mirrors", tr("Mirrors"), true), reflected},
                  show};
});

} // namespace fanlight::chapters::laser_figure
