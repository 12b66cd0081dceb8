#include "chapters/content.h"

namespace fanlight::chapters::shadows_exercises {

Problem poseShadowSize(Random& random) {
    const double height = pickBetween(random, 6, 15, 1);
    const double toPuppet = pickBetween(random, 20, 50, 5);
    const double toScreen = toPuppet * random.whole(3, 7);
    const double answer = height * toScreen / toPuppet;
    return {
        tr("A puppet %1 cm tall is %2 cm from a tiny lamp. The wall is %3 cm from the lamp. How "
           "tall is the shadow?")
            .arg(number(height, 0), number(toPuppet, 0), number(toScreen, 0)),
        answer,
        0,
        u"cm"_s,
        {tr("Light goes straight, so the shadow is as many times taller as the wall is further "
            "from the lamp."),
         tr("%1 × %2 ÷ %3 = %4 cm.")
             .arg(number(height, 0), number(toScreen, 0), number(toPuppet, 0), number(answer, 0))}};
}

Problem poseTree(Random& random) {
    const double stick = pickBetween(random, 1, 2, 0.5);
    const double own = pickBetween(random, 0.8, 2.4, 0.2);
    const double times = random.whole(4, 9);
    const double longer = own * times;
    const double answer = stick * times;
    return {tr("In sunshine, a stick %1 m tall has a shadow %2 m long. A tree's shadow is %3 m "
               "long. How tall is the tree?")
                .arg(number(stick, 1), number(own, 1), number(longer, 1)),
            answer,
            1,
            u"m"_s,
            {tr("How many times as long as the stick's shadow is the tree's shadow? The tree is "
                "that many times as tall as the stick."),
             tr("%1 ÷ %2 = %3.").arg(number(longer, 1), number(own, 1), number(times, 0)),
             tr("%1 × %2 = %3 m.").arg(number(times, 0), number(stick, 1), number(answer, 1))}};
}

Problem posePinholeImage(Random& random) {
    const double height = pickBetween(random, 120, 190, 10);
    const double away = pickBetween(random, 300, 600, 50);
    const double depth = pickBetween(random, 15, 30, 5);
    const double answer = height * depth / away;
    return {tr("A friend %1 cm tall stands %2 cm from a pinhole. The screen is %3 cm behind the "
               "hole. How tall is the image?")
                .arg(number(height, 0), number(away, 0), number(depth, 0)),
            answer,
            1,
            u"cm"_s,
            {tr("The rays cross at the hole, so image ÷ object = distance to the screen ÷ distance "
                "to the object."),
             tr("%1 × %2 ÷ %3 = %4 cm.")
                 .arg(number(height, 0), number(depth, 0), number(away, 0), number(answer, 1))}};
}

Problem poseCoin(Random& random) {
    const double width = pickBetween(random, 16, 28, 1);
    const double answer = width * 11.0;
    return {tr("The moon is 110 times as far away as it is wide. How far from your eye must a coin "
               "%1 mm wide be, to only just cover it?")
                .arg(number(width, 0)),
            answer,
            0,
            u"cm"_s,
            {tr("The coin looks the same size when it too is 110 of its own widths away."),
             tr("110 × %1 mm = %2 cm.").arg(number(width, 0), number(answer, 0))},
            {},
            {{10 * answer, Slip::PowerOfTen}}};
}

Problem poseSunglasses(Random& random) {
    const double reflected = pickBetween(random, 4, 9, 1);
    const double transmitted = pickBetween(random, 12, 36, 2);
    const double answer = 100 - reflected - transmitted;
    return {tr("A pair of sunglasses reflects %1% of the light, and transmits %2%. What percentage "
               "of the light is absorbed?")
                .arg(number(reflected, 0), number(transmitted, 0)),
            answer,
            0,
            u"%"_s,
            {tr("All of the light is reflected, transmitted or absorbed. So the three parts add up "
                "to the whole."),
             tr("100 − %1 − %2 = %3%.")
                 .arg(number(reflected, 0), number(transmitted, 0), number(answer, 0))}};
}

Problem poseLuminous(Random& random) {
    const QStringList sources{tr("A candle flame"), tr("A star"), tr("A flash of lightning"),
                              tr("The screen of a phone that is switched on")};
    return askToChoose(
        random, tr("Which of these objects is luminous?"),
        {{sources.at(random.whole(0, 3))},
         {tr("The full moon"),
          tr("The moon is bright, but the moon only scatters light from the sun.")},
         {tr("A mirror"),
          tr("A mirror only reflects light. In a dark room, a mirror is dark too.")},
         {tr("Fresh snow"),
          tr("Snow scatters most of the light that reaches it, but makes no light.")}},
        {tr("Ask which object you could still see if there were no other light."),
         tr("A luminous object makes its own light. The other objects only pass light on.")});
}

Problem poseSunPatch(Random& random) {
    const double width = pickBetween(random, 3, 12, 0.5);
    const double answer = 1.08 * width;
    return {tr("The sun is 108 times as far away as it is wide. A small gap between leaves makes a "
               "round patch of sunlight, %1 cm wide, on a card that faces the sun. How far is the "
               "gap from the card?")
                .arg(number(width, 1)),
            answer,
            1,
            u"m"_s,
            {tr("The patch is an image of the sun. So the gap is 108 times as far from the card as "
                "the patch is wide."),
             tr("108 × %1 cm = %2 cm, which is %3 m.")
                 .arg(number(width, 1), number(100 * answer, 0), number(answer, 1))},
            {},
            {{100 * answer, Slip::PowerOfTen}}};
}

const ListedExercises listed{{"shadows", 11, [] { return tr("Shadows and pinholes"); }},
                             {{"which-is-luminous", poseLuminous},
                              {"sunglasses-absorb", poseSunglasses},
                              {"shadow-size", poseShadowSize},
                              {"tree", poseTree},
                              {"pinhole-image", posePinholeImage},
                              {"coin", poseCoin},
                              {"sun-patch", poseSunPatch}}};

} // namespace fanlight::chapters::shadows_exercises
