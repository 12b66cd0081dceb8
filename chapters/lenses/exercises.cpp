#include "chapters/content.h"

namespace fanlight::chapters::lenses_exercises {

/// One over a sum of two reciprocals, with those kept to three places, or the result to two
/// figures.
std::vector<double> roundedWorking(double a, double b) {
    const double exact = 1 / (1 / a + 1 / b);
    return {1 / (roundedTo(1 / a, 3) + roundedTo(1 / b, 3)), 1 / roundedTo(1 / exact, 3),
            roundedTo(exact, std::abs(exact) < 10 ? 1 : 0)};
}

Problem poseFindImage(Random& random) {
    const double f = pickBetween(random, 8, 20, 1);
    const double u = pickBetween(random, 30, 60, 5);
    const double rest = 1 / f - 1 / u;
    const double answer = 1 / rest;
    return {tr("A converging lens has a focal length of %1 cm. An object is %2 cm from it. How far "
               "from the lens is the image?")
                .arg(number(f, 0), number(u, 0)),
            answer,
            1,
            u"cm"_s,
            {tr("1/v = 1/f − 1/u."),
             tr("1/v = 1/%1 − 1/%2 = %3.").arg(number(f, 0), number(u, 0), number(rest, 4)),
             tr("So v = 1 ÷ %1 = %2 cm.").arg(number(rest, 4), number(answer, 1))},
            roundedWorking(f, -u),
            {{1 / (1 / f + 1 / u), Slip::WrongOperation}}};
}

Problem poseFindFocalLength(Random& random) {
    const double u = pickBetween(random, 20, 60, 5);
    const double v = pickBetween(random, 12, 40, 2);
    const double sum = 1 / u + 1 / v;
    const double answer = 1 / sum;
    return {tr("A candle is %1 cm from a lens, and its image is sharp on a screen %2 cm beyond the "
               "lens. What is the focal length?")
                .arg(number(u, 0), number(v, 0)),
            answer,
            1,
            u"cm"_s,
            {tr("1/f = 1/u + 1/v."),
             tr("1/f = 1/%1 + 1/%2 = %3.").arg(number(u, 0), number(v, 0), number(sum, 4)),
             tr("So f = 1 ÷ %1 = %2 cm.").arg(number(sum, 4), number(answer, 1))},
            roundedWorking(u, v)};
}

Problem poseProjector(Random& random) {
    const double height = pickBetween(random, 2, 4, 0.5);
    const double u = pickBetween(random, 10, 16, 1);
    const double v = pickBetween(random, 200, 400, 50);
    const double answer = height * v / u;
    return {tr("A slide %1 cm tall is %2 cm from the lens of a projector. The screen is %3 cm from "
               "the lens. How tall is the picture?")
                .arg(number(height, 1), number(u, 0), number(v, 0)),
            answer,
            0,
            u"cm"_s,
            {tr("The image is v ÷ u times as tall as the object."),
             tr("%1 × %2 ÷ %3 = %4 cm.")
                 .arg(number(height, 1), number(v, 0), number(u, 0), number(answer, 0))}};
}

Problem poseInsideTheFocus(Random& random) {
    const double f = pickBetween(random, 10, 20, 1);
    const double u = pickBetween(random, 4, 8, 1);
    const double rest = 1 / f - 1 / u;
    const double v = 1 / rest;
    return {tr("A converging lens has a focal length of %1 cm. A stamp is only %2 cm from it. What "
               "is the image distance, v? It is negative for a virtual image.")
                .arg(number(f, 0), number(u, 0)),
            v,
            1,
            u"cm"_s,
            {tr("Use 1/v = 1/f − 1/u, and keep the sign of the result."),
             tr("1/v = 1/%1 − 1/%2 = %3, so v = %4 cm.")
                 .arg(number(f, 0), number(u, 0), number(rest, 4), number(v, 1)),
             tr("The minus sign in %1 cm says that the image is virtual, and on the stamp's side.")
                 .arg(number(v, 1))},
            roundedWorking(f, -u),
            {{-v, Slip::Sign}, {1 / (1 / f + 1 / u), Slip::WrongOperation}}};
}

Problem poseLensNature(Random& random) {
    const double f = pickBetween(random, 8, 20, 2);
    const double u = f * std::array{0.5, 1.5, 2.0, 3.0}.at(random.whole(0, 3));
    return askToDescribe(
        tr("An object is %1 cm from a converging lens whose focal length is %2 cm. Describe its "
           "image.")
            .arg(number(u, 0), number(f, 0)),
        u, f,
        {tr("Find where the object is, compared with F at %1 cm and 2F at %2 cm.")
             .arg(number(f, 0), number(2 * f, 0)),
         tr("Inside F, the image is virtual, upright and magnified. Beyond F it is real and "
            "inverted: magnified as far as 2F, the same size at 2F, and diminished beyond it.")});
}

Problem poseWhichLens(Random& random) {
    const std::array prompts{
        tr("A piece of glass is thicker in the middle than at the edge. What does it do to "
           "parallel rays?"),
        tr("Parallel rays go through a convex lens made of glass. What does the lens do to them?"),
        tr("A piece of glass is thinner in the middle than at the edge. What does it do to "
           "parallel rays?"),
        tr("Parallel rays go through a concave lens made of glass. What does the lens do to them?"),
        tr("A flat piece of glass is equally thick everywhere. What does it do to parallel rays?")};
    std::vector<Offered> options{
        {tr("It brings them together"), tr("Only glass that is thickest in the middle does that.")},
        {tr("It spreads them apart"), tr("Only glass that is thinnest in the middle does that.")},
        {tr("It leaves them parallel"),
         tr("Only glass that is equally thick everywhere does that.")}};
    const int asked = random.whole(0, 4);
    std::swap(options.front(), options.at(asked / 2));
    options.front().reply.clear();
    return askToChoose(
        random, prompts.at(asked), options,
        {tr("Think of each part of the glass as a prism. A prism bends light toward its thicker "
            "end."),
         tr("A convex lens is thickest in the middle, so it brings rays together. A concave lens "
            "is thinnest in the middle, so it spreads rays apart. Flat glass does neither.")});
}

Problem poseFocusOnRuler(Random& random) {
    const double lens = pickBetween(random, 25, 45, 5);
    const double f = pickBetween(random, 8, 22, 1);
    return {tr("A converging lens stands at the %1 cm mark of a ruler. Parallel rays go through "
               "the lens, and meet at the %2 cm mark. What is the focal length?")
                .arg(number(lens, 0), number(lens + f, 0)),
            f,
            0,
            u"cm"_s,
            {tr("The rays meet at the principal focus. The focal length is the distance from the "
                "lens to that point."),
             tr("%1 − %2 = %3 cm.").arg(number(lens + f, 0), number(lens, 0), number(f, 0))},
            {},
            {{2 * lens + f, Slip::WrongOperation}}};
}

Problem poseChangeTheBench(Random& random) {
    const std::array changes{tr("You cover the bottom half of the lens with a card."),
                             tr("You cover the middle of the lens with a small coin."),
                             tr("You move the screen a little nearer to the lens."),
                             tr("You move the screen a little further from the lens."),
                             tr("You take away the lens.")};
    std::vector<Offered> options{
        {tr("The whole candle, sharp but dimmer"),
         tr("The picture is sharp only when a lens makes the rays meet on the screen.")},
        {tr("A blurred candle"), tr("The picture is blurred when the rays meet in front of the "
                                    "screen, or would meet behind it.")},
        {tr("An even glow"), tr("The lens is still there, so it still gathers the light from each "
                                "point of the candle.")},
        {tr("Only a part of the candle"),
         tr("Light from every point of the candle still reaches the screen.")}};
    const int asked = random.whole(0, 4);
    std::swap(options.front(), options.at(asked / 2));
    options.front().reply.clear();
    return askToChoose(
        random,
        tr("A lens makes a sharp image of a candle on a screen. %1 What is on the screen now?")
            .arg(changes.at(asked)),
        options,
        {tr("Follow the rays from one point of the candle. Do they still meet on the screen?"),
         tr("If the lens is partly covered, fewer rays meet in the same place. If the screen is "
            "moved, the rays light a patch. With no lens, they light the whole screen.")});
}

const ListedExercises listedIdeas{{"what-lenses-do", 13, [] { return tr("What lenses do"); }},
                                  {{"which-lens", poseWhichLens},
                                   {"focus-on-a-ruler", poseFocusOnRuler},
                                   {"change-the-bench", poseChangeTheBench}}};

const ListedExercises listed{{"lenses", 13, [] { return tr("The lens equation"); }},
                             {{"find-image", poseFindImage},
                              {"find-focal-length", poseFindFocalLength},
                              {"projector", poseProjector},
                              {"inside-the-focus", poseInsideTheFocus},
                              {"lens-nature", poseLensNature}}};

} // namespace fanlight::chapters::lenses_exercises
