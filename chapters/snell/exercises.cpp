#include "chapters/content.h"
#include "optics/fibre.h"

namespace fanlight::chapters::snell_exercises {

Problem poseSpeed(Random& random) {
    const double index = pickBetween(random, 1.3, 2.4, 0.05);
    const double speed = 300'000 / index;
    return {tr("A material has a refractive index of %1. How fast does light travel in it? In a "
               "vacuum it travels at 300 000 km/s.")
                .arg(number(index, 2)),
            speed,
            0,
            tr("km/s"),
            {tr("The index is n = c ÷ v, so v = c ÷ n."),
             tr("v = 300 000 ÷ %1 = %2 km/s.").arg(number(index, 2), number(speed, 0))},
            {},
            {{300'000 * index, Slip::IndexUpsideDown}}};
}

Problem poseRefraction(Random& random) {
    const double angle = pickBetween(random, 25, 75, 1);
    const double index = pickBetween(random, 1.3, 1.9, 0.01);
    const double sine = directionAt(radians(angle)).y;
    const double refracted = degrees(refractedAngle(radians(angle), 1, index).value_or(0));
    return {tr("A ray in air meets a block at an angle of incidence of %1°. The block's index is "
               "%2. What is the angle of refraction?")
                .arg(number(angle, 0), number(index, 2)),
            refracted,
            1,
            u"°"_s,
            {tr("Snell's law says that sin r = sin i ÷ n."),
             tr("sin r = %1 ÷ %2 = %3.")
                 .arg(number(sine, 3), number(index, 2), number(sine / index, 3)),
             tr("The angle that has this sine is %1°.").arg(number(refracted, 1))},
            {},
            {{degrees(std::asin(sine * index)), Slip::IndexUpsideDown},
             {90 - refracted, Slip::FromSurface},
             {std::asin(std::sin(angle) / index), Slip::InRadians}}};
}

Problem poseIndex(Random& random) {
    const double angle = pickBetween(random, 40, 70, 1);
    const double refracted = pickBetween(random, 24, 29, 1);
    const double above = directionAt(radians(angle)).y;
    const double below = directionAt(radians(refracted)).y;
    return {
        tr("A ray enters a material from the air at %1° to the normal, and is refracted to "
           "%2°. What is the material's refractive index?")
            .arg(number(angle, 0), number(refracted, 0)),
        above / below,
        2,
        {},
        {tr("The index is the ratio of the sines, and not of the angles: n = sin i ÷ sin r."),
         tr("n = %1 ÷ %2 = %3.").arg(number(above, 3), number(below, 3), number(above / below, 2))},
        {},
        {{below / above, Slip::IndexUpsideDown},
         {std::sin(angle) / std::sin(refracted), Slip::InRadians}}};
}

Problem poseCritical(Random& random) {
    const double index = pickBetween(random, 1.3, 2.4, 0.01);
    const double critical = degrees(criticalAngle(index, 1).value_or(0));
    return {
        tr("A gem has a refractive index of %1. What is its critical angle, in air?")
            .arg(number(index, 2)),
        critical,
        1,
        u"°"_s,
        {tr("At the critical angle C, the ray leaves at 90°, whose sine is 1. So sin C = 1 ÷ n."),
         tr("sin C = 1 ÷ %1 = %2.").arg(number(index, 2), number(1 / index, 3)),
         tr("The angle that has this sine is %1°.").arg(number(critical, 1))}};
}

Problem posePool(Random& random) {
    const double depth = pickBetween(random, 60, 240, 10);
    return {
        tr("A pool is %1 cm deep, and its water has an index of %2. How deep does it look from "
           "straight above?")
            .arg(number(depth, 0), number(1.33, 2)),
        depth / 1.33,
        0,
        u"cm"_s,
        {tr("From straight above, apparent depth = real depth ÷ n."),
         tr("%1 ÷ %2 = %3 cm.").arg(number(depth, 0), number(1.33, 2), number(depth / 1.33, 0))},
        {},
        {{depth * 1.33, Slip::IndexUpsideDown}}};
}

Problem poseSinesGraph(Random& random) {
    const double index = pickBetween(random, 1.3, 2, 0.1);
    return {.prompt = tr("A pupil shone rays from the air into a block, and drew this graph. What "
                         "is the block's refractive index?"),
            .answer = index,
            .decimals = 2,
            .working = {tr("Since sin i = n sin r, the index is the gradient of the line."),
                        tr("Where sin r is %1, sin i is %2. So n = %2 ÷ %1 = %3.")
                            .arg(number(0.5, 1), number(index / 2, 2), number(index, 2))},
            .slips = {{1 / index, Slip::IndexUpsideDown}},
            .graph = Plot{.x = {u"sin r"_s, 0, 0.8, {}, 0.1},
                          .y = {u"sin i"_s, 0, 1, {}, 0.1},
                          .series = {{{},
                                      sampled(0, 1 / index, 4, [=](double x) { return index * x; }),
                                      {Role::Accent}}}}};
}

const ListedExercises listed{{"snell", 2, [] { return tr("Snell's law"); }},
                             {{"speed", poseSpeed},
                              {"refraction", poseRefraction},
                              {"index", poseIndex},
                              {"critical", poseCritical},
                              {"pool", posePool},
                              {"sines-graph", poseSinesGraph}}};

} // namespace fanlight::chapters::snell_exercises
