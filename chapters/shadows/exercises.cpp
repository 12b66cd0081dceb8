#include "chapters/content.h"

namespace fanlight::chapters::shadows_exercises {

Problem poseShadowSize(Random& random) {
    const double height = pickBetween(random, 6, 15, 1);
    const double toPuppet = pickBetween(random, 20, 50, 5);
    const double toScreen = pickBetween(random, 100, 200, 10);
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
    const double longer = pickBetween(random, 8, 20, 1);
    const double answer = longer * stick / own;
    return {tr("In sunshine, a stick %1 m tall has a shadow %2 m long. A tree's shadow is %3 m "
               "long. How tall is the tree?")
                .arg(number(stick, 1), number(own, 1), number(longer, 0)),
            answer,
            1,
            u"m"_s,
            {tr("The sun's rays are parallel, so height ÷ shadow is the same for both."),
             tr("%1 × %2 ÷ %3 = %4 m.")
                 .arg(number(longer, 0), number(stick, 1), number(own, 1), number(answer, 1))}};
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
             tr("110 × %1 mm = %2 cm.").arg(number(width, 0), number(answer, 0))}};
}

const ListedExercises listed{{"shadows", 11, [] { return tr("Shadows and pinholes"); }},
                             {{"shadow-size", poseShadowSize},
                              {"tree", poseTree},
                              {"pinhole-image", posePinholeImage},
                              {"coin", poseCoin}}};

} // namespace fanlight::chapters::shadows_exercises
