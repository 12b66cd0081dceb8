#include "app/duel/view/challenge_text.h"

#include "app/duel/formats/texts.h"

#include <map>

namespace fanlight::duel {

ChallengeText textOf(const Challenge& challenge) {
    const std::map<std::string_view, ChallengeText> texts{
        {"straight",
         {tr("Straight lines"),
          tr("Drag Aim until the beam rests on the drone, then commit. Only direct light counts."),
          tr("Light travels in straight lines, so what your nose points at is what you hit."), 11}},
        {"dwell",
         {tr("Dwell"),
          tr("This drone is quick. Turn just fast enough for the beam to travel with it."),
          tr("Energy is power × time. A beam that follows its target delivers far more than one "
             "that flicks across it."),
          8}},
        {"gap",
         {tr("The gap"), tr("The rocks cast shadows. Find the line that passes between them."),
          tr("A shadow is where no straight line from the source can reach. Move the source, and "
             "the shadow moves."),
          11}},
        {"bank",
         {tr("Bank shot"),
          tr("The drone is behind a rock. Only light that has bounced off just one wall counts."),
          tr("The angle of reflection equals the angle of incidence, so a wall sends the beam on "
             "at the slope it came in at."),
          12}},
        {"image",
         {tr("Aim at the image"),
          tr("Only light from the mirror counts. Sweep the beam across the drone’s image in it."),
          tr("An image is as far behind a plane mirror as its object is in front. A beam aimed at "
             "the image hits the object."),
          12}},
        {"corner",
         {tr("The corner"),
          tr("Only light that has bounced off just two walls counts. Try the corner ahead."),
          tr("Two mirrors at right angles send light back parallel to the way it came, whatever "
             "its angle."),
          12}},
        {"periscope",
         {tr("Periscope"), tr("Only light that has met both mirrors counts."),
          tr("Two parallel mirrors move a beam sideways and leave its direction as it was. That is "
             "a periscope."),
          12}},
        {"home",
         {tr("Over your shoulder"),
          tr("The drone is behind you. Bounce the beam past yourself: your own damage comes off "
             "the score."),
          tr("Along the normal, light returns the way it came. A small angle of incidence is "
             "enough to make it miss you."),
          12}},
        {"losses",
         {tr("Three walls"), tr("Only light that has bounced off just three walls counts."),
          tr("Each wall keeps 86% of the light, so three keep 0.86 × 0.86 × 0.86, which is 64%."),
          6}},
        {"block",
         {tr("The glass block"), tr("Only light that has been through the block counts."),
          tr("Light bends toward the normal going into glass, and away coming out. Parallel faces "
             "shift it sideways without turning it."),
          2}},
        {"prism",
         {tr("The prism"), tr("Only light that has been through the prism counts."),
          tr("The faces of a prism are not parallel, so the two refractions do not cancel. The "
             "beam turns toward the base."),
          2}},
        {"spectrum",
         {tr("Two with one beam"),
          tr("Hit both drones through the prism. The one that takes less sets the score."),
          tr("Glass slows violet light more than red, and so bends it more. This dispersion "
             "spreads one white beam into a fan."),
          4}},
        {"glancing",
         {tr("A glancing blow"),
          tr("Only light that is reflected by the face of the glass counts."),
          tr("Head on, glass reflects about 4% of the light. Near a grazing angle it reflects most "
             "of it, like a lake at sunset."),
          3}},
        {"total",
         {tr("No way out"), tr("Only light that is totally reflected inside the prism counts."),
          tr("Past the critical angle, 42° in this glass, no light can leave. The face reflects "
             "all of it, better than any mirror."),
          2}},
        {"pipe",
         {tr("The light pipe"),
          tr("Send the beam into the end of the rod. It must be totally reflected at least twice."),
          tr("Light that keeps meeting the sides beyond the critical angle stays inside. An "
             "optical fibre guides it in the same way."),
          2}},
        {"smoke",
         {tr("Smoked glass"),
          tr("Only light that has been through glass counts, and this glass is dark. Catch the "
             "drone behind the thin part."),
          tr("Each equal length of glass absorbs the same share of what is left, so light fades "
             "exponentially with thickness."),
          5}},
        {"rainbow",
         {tr("The rainbow"),
          tr("Only light that has been inside the raindrop counts. Aim near its upper edge."),
          tr("Light that is reflected once inside a drop comes back bunched near 42° from the way "
             "it came. That bunching is the rainbow."),
          15}},
        {"lens",
         {tr("Object and image"),
          tr("Only light through the lens counts. Sweep across it, and watch where the lines "
             "cross."),
          tr("Rays from one point meet again at its image, whichever part of the lens they pass "
             "through. There the beam barely moves as you turn."),
          13}},
        {"grating",
         {tr("First order"),
          tr("The rock stops the straight beam. Only light that the grating diffracts counts."),
          tr("A grating sends each wavelength off at its own angle, given by d sin θ = nλ. Red "
             "goes further round than blue."),
          18}},
        {"orders",
         {tr("Both orders"),
          tr("Hit both drones with diffracted light. The one that takes less sets the score."),
          tr("The orders of a grating come in pairs, one on each side of the straight beam, with "
             "violet innermost."),
          18}},
    };
    return texts.at(challenge.id);
}

QString nameOf(Medal medal) {
    return std::array{QString(), tr("Bronze"), tr("Silver"),
                      tr("Gold")}[static_cast<std::size_t>(medal)];
}

} // namespace fanlight::duel
