#include "app/duel/challenge.h"
#include "app/duel/obstacles.h"

namespace fanlight::duel {
namespace {

Ship pilotAt(Vec2 position, double heading) {
    return {
        .position = position, .heading = optics::radians(heading), .speed = idleSpeed, .charge = 1};
}

Ship droneAt(Vec2 position, double heading, int speed = minSpeed) {
    return {.position = position, .heading = optics::radians(heading), .speed = speed, .charge = 0};
}

} // namespace

const std::vector<Challenge>& challenges() {
    using enum PowerLoss::Kind;
    const optics::Material plain{optics::Cauchy{1.5, 0.004}, 0.1};
    const optics::Material flint{optics::Cauchy{1.42, 0.07}, 0.3};
    const optics::Material smoky{optics::Cauchy{1.5, 0.004}, 4};
    const std::vector<Vec2> wedge{{-0.3, -0.3}, {0.3, -0.3}, {0, 0.42}};
    const std::vector<Vec2> corner{{-0.35, -0.35}, {0.35, -0.35}, {0.35, 0.35}};
    static const std::vector<Challenge> all{
        {"straight",
         Wall,
         0,
         {950, 5100, true},
         {pilotAt({2.2, 1.6}, 0), droneAt({3.692, 1.757}, -34)},
         {}},
        {"dwell",
         Wall,
         0,
         {3710, 2464, true},
         {pilotAt({1.8, 1}, 20), droneAt({3.16, 1.5}, 121, 5200)},
         {}},
        {"gap",
         Wall,
         0,
         {2170, 3100, true},
         {pilotAt({1, 0.7}, 22), droneAt({4.03, 2.47}, -60)},
         {rockAt({2.72, 2.26}, 0.36), rockAt({3.02, 1.5}, 0.36)}},
        {"bank",
         Wall,
         1,
         {2330, 1280, true},
         {pilotAt({1.5, 2}, 30), droneAt({4.67, 2.22}, 20)},
         {rockAt({3.2, 2.1}, 0.4)}},
        {"image",
         Mirror,
         1,
         {1610, 3100, true},
         {pilotAt({1.2, 0.8}, 4), droneAt({3.23, 2.89}, 170)},
         {mirrorAt({3.9, 1.4}, 65, 0.8), rockAt({2.4, 2}, 0.4)}},
        {"corner",
         Wall,
         2,
         {1960, 1280, true},
         {pilotAt({4.3, 1.5}, 20), droneAt({2.54, 2.08}, 120)},
         {rockAt({3.9, 2.05}, 0.22)}},
        {"periscope",
         Mirror,
         2,
         {1520, 5100, true},
         {pilotAt({0.9, 0.7}, -8), droneAt({4.78, 2.66}, 90)},
         {mirrorAt({2.6, 0.7}, 45, 0.7), mirrorAt({2.6, 2.8}, 45, 0.7), rockAt({3.5, 0.7}, 0.45),
          rockAt({3.4, 1.7}, 0.5)}},
        {"home",
         Wall,
         1,
         {-1680, 5100, true},
         {pilotAt({4.9, 1.7}, 12), droneAt({3.01, 2.11}, -90)},
         {}},
        {"losses",
         Wall,
         3,
         {1400, 3800, true},
         {pilotAt({0.6, 1.6}, 58), droneAt({5.29, 2.1}, 20)},
         {rockAt({3.1, 1.5}, 0.2)}},
        {"block",
         Leaving,
         1,
         {1585, 5100, true},
         {pilotAt({1, 1.6}, -5), droneAt({4.95, 1.45}, 90)},
         {blockAt({3, 1.75}, 45, {1.7, 0.6}, plain)}},
        {"prism",
         Leaving,
         1,
         {1470, 2464, true},
         {pilotAt({1.5, 1.45}, 10), droneAt({5.34, 1.52}, 60)},
         {glassAt({3.2, 2}, 0, wedge, plain)}},
        {"spectrum",
         Leaving,
         1,
         {1695, 3100, true},
         {pilotAt({1.3, 1.7}, 10), droneAt({5.16, 1.69}, -30), droneAt({5.68, 2.01}, -10)},
         {glassAt({2.9, 2.2}, 0, wedge, flint)}},
        {"glancing",
         Glancing,
         1,
         {-1585, 2464, true},
         {pilotAt({0.8, 1.55}, -4), droneAt({5.52, 1.45}, 80)},
         {blockAt({3.1, 0.95}, 0, {2, 0.3}, plain), rockAt({3.1, 1.75}, 0.3)}},
        {"total",
         TotalReflection,
         1,
         {1400, 5100, true},
         {pilotAt({1.3, 0.9}, -7), droneAt({3.57, 2.85}, 0)},
         {glassAt({3.7, 0.9}, 180, corner, plain), rockAt({2.6, 1.9}, 0.45)}},
        {"pipe",
         TotalReflection,
         2,
         {1260, 4500, true},
         {pilotAt({0.9, 0.9}, -6), droneAt({5.23, 2.01}, 90)},
         {blockAt({3.2, 1.5}, 30, {2.4, 0.22}, plain)}},
        {"smoke",
         Leaving,
         1,
         {4045, 1280, true},
         {pilotAt({1.4, 1.5}, -6), droneAt({4.8, 1.75}, 90, 7000)},
         {blockAt({3.2, 1.4}, 0, {0.7, 0.9}, smoky), blockAt({3.2, 2.26}, 0, {0.1, 0.8}, smoky)}},
        {"rainbow",
         Leaving,
         1,
         {1400, 2464, true},
         {pilotAt({1.4, 2.6}, 0), droneAt({3.01, 0.75}, 130)},
         {dropAt({3.6, 2.35}, 0.55), rockAt({4.85, 2.35}, 0.62)}},
        {"lens",
         Leaving,
         1,
         {-4028, 5100, true},
         {pilotAt({0.75, 1.75}, 14), droneAt({5.4, 1.82}, 0)},
         {lensAt({3.2, 1.8}, 0.5)}},
        {"grating",
         Diffracted,
         1,
         {1750, 1900, true},
         {pilotAt({1.2, 1.4}, -6), droneAt({5.05, 2.22}, 110)},
         {gratingAt({2.8, 1.4}, 90, 0.9), rockAt({3.9, 1.25}, 0.3)}},
        {"orders",
         Diffracted,
         1,
         {-2450, 1280, true},
         {pilotAt({1.4, 1.8}, 9), droneAt({4.78, 2.47}, 20), droneAt({4.9, 0.95}, -20)},
         {gratingAt({3, 1.8}, 90, 0.9), rockAt({4.3, 1.78}, 0.24), rockAt({5.7, 2.9}, 0.58),
          rockAt({5.72, 0.68}, 0.58)}},
    };
    return all;
}

} // namespace fanlight::duel
