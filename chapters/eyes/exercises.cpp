#include "chapters/content.h"

namespace fanlight::chapters::eyes_exercises {

Problem poseLensPower(Random& random) {
    const double f = pickBetween(random, 8, 50, 2);
    const double metres = f / 100;
    const double answer = 1 / metres;
    return {
        tr("A converging lens has a focal length of %1 cm. What is its power?").arg(number(f, 0)),
        answer,
        2,
        u"D"_s,
        {tr("Power is one over the focal length in metres."),
         tr("1 ÷ %1 = %2 D.").arg(number(metres, 2), number(answer, 2))}};
}

Problem poseFarPoint(Random& random) {
    const double power = pickBetween(random, 1, 6, 0.25);
    const double answer = 100 / power;
    return {tr("A short-sighted girl wears spectacles of −%1 D. Without them, how far away is her "
               "far point?")
                .arg(number(power, 2)),
            answer,
            0,
            u"cm"_s,
            {tr("The spectacles make distant things seem to be at their focus, which must be at "
                "her far point."),
             tr("1 ÷ %1 D gives the distance in metres, which is %2 cm.")
                 .arg(number(power, 2), number(answer, 0))}};
}

Problem poseHandLens(Random& random) {
    const double f = pickBetween(random, 2.5, 10, 0.5);
    const double answer = 25 / f;
    return {tr("A beetle is at the focus of a magnifying glass whose focal length is %1 cm. How "
               "many times as large does it look as at a near point of 25 cm?")
                .arg(number(f, 1)),
            answer,
            1,
            u"×"_s,
            {tr("It is seen from %1 cm in place of 25 cm.").arg(number(f, 1)),
             tr("25 ÷ %1 = %2.").arg(number(f, 1), number(answer, 1))}};
}

Problem poseStargazing(Random& random) {
    const double objective = pickBetween(random, 600, 1200, 100);
    const double eyepiece = pickBetween(random, 10, 25, 5);
    const double answer = objective / eyepiece;
    return {
        tr("A telescope's objective has a focal length of %1 mm, and its eyepiece one of %2 mm. "
           "What is its angular magnification?")
            .arg(number(objective, 0), number(eyepiece, 0)),
        answer,
        0,
        u"×"_s,
        {tr("It is the objective's focal length divided by the eyepiece's."),
         tr("%1 ÷ %2 = %3.").arg(number(objective, 0), number(eyepiece, 0), number(answer, 0))}};
}

Problem poseIntoTheEye(Random& random) {
    return askToOrder(
        random, tr("You read a book by the light of a lamp. Put the light's journey in order."),
        {{tr("It leaves the lamp")},
         {tr("It is reflected by the page"),
          tr("A page gives off no light of its own. Where does its light come from?")},
         {tr("It is refracted by the cornea"),
          tr("Light goes into the eye, and not out of it. It has to come from the page first.")},
         {tr("It passes through the pupil and the lens"),
          tr("The pupil and the lens are inside the eye, behind its clear front.")},
         {tr("It forms an image on the retina"),
          tr("The retina is at the back of the eye, where the light ends.")}},
        {tr("Start from the source of the light, and end at the back of the eye."),
         tr("The order is the lamp, the page, the cornea, the pupil and the lens, and then the "
            "retina.")});
}

const ListedExercises listed{{"eyes", 14, [] { return tr("Eyes and instruments"); }},
                             {{"lens-power", poseLensPower},
                              {"far-point", poseFarPoint},
                              {"hand-lens", poseHandLens},
                              {"stargazing", poseStargazing},
                              {"into-the-eye", poseIntoTheEye}}};

} // namespace fanlight::chapters::eyes_exercises
