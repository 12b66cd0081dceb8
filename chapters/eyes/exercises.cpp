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
         tr("1 ÷ %1 = %2 D.").arg(number(metres, 2), number(answer, 2))},
        {},
        {{1 / f, Slip::PowerOfTen}, {metres, Slip::Reciprocal}}};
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
         tr("%1 ÷ %2 = %3.").arg(number(objective, 0), number(eyepiece, 0), number(answer, 0))},
        {},
        {{1 / answer, Slip::Reciprocal}}};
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

Problem poseEyeParts(Random& random) {
    const std::array jobs{tr("Which part of the eye bends the light most?"),
                          tr("Which part of the eye controls how much light gets in?"),
                          tr("Which part of the eye gets fatter when you look at something near?"),
                          tr("Which part of the eye turns light into signals for the brain?")};
    std::vector<Offered> parts{
        {tr("The cornea"), tr("The cornea is the clear front of the eye. Its shape is fixed, and "
                              "it does most of the bending.")},
        {tr("The iris"), tr("The iris is the coloured ring that changes the size of the pupil.")},
        {tr("The lens"), tr("The lens finishes the bending, and changes its shape to focus.")},
        {tr("The retina"), tr("The retina is the layer of cells on which the image forms.")}};
    const int job = random.whole(0, 3);
    const QString why = std::exchange(parts.at(job).reply, {});
    std::swap(parts.front(), parts.at(job));
    return askToChoose(random, jobs.at(job), parts,
                       {tr("Follow the light from the front of the eye to the back."), why});
}

Problem poseWhichSpectacles(Random& random) {
    const std::array troubles{
        tr("Amal can read a book, but the board across the room is blurred."),
        tr("In Ben's eye, light from a distant tree meets in front of the retina."),
        tr("Chen can read a distant road sign, but a book is blurred."),
        tr("In Dara's eye, light from a book reaches the retina before its rays meet.")};
    const int trouble = random.whole(0, 3);
    const bool isShort = trouble < 2;
    const std::array names{tr("Short sight, which needs a diverging lens"),
                           tr("Short sight, which needs a converging lens"),
                           tr("Long sight, which needs a converging lens"),
                           tr("Long sight, which needs a diverging lens")};
    const int right = isShort ? 0 : 2;
    return askToChoose(
        random, troubles.at(trouble) + u' ' + tr("What is the trouble, and which lens helps?"),
        {{names.at(right)},
         {names.at(right + 1), tr("The name is right, but that lens would make the blur worse.")},
         {names.at(2 - right), tr("The name says where a person sees well: a short way or a long "
                                  "way from the eye.")},
         {names.at(3 - right), tr("That lens would help, but the trouble has the other name.")}},
        {tr("Does this eye bend the light too much, or too little?"),
         isShort ? tr("The eye bends the light too much. That is short sight, and a diverging lens "
                      "spreads the rays first.")
                 : tr("The eye bends the light too little. That is long sight, and a converging "
                      "lens adds more bending.")});
}

Problem poseMirrorLight(Random& random) {
    const double small = pickBetween(random, 10, 20, 5);
    const double ratio = pickBetween(random, 3, 8, 1);
    const double answer = ratio * ratio;
    return {
        tr("One telescope has a mirror %1 cm wide. Another has a mirror %2 cm wide. How many "
           "times as much light does the larger mirror collect?")
            .arg(number(small, 0), number(small * ratio, 0)),
        answer,
        0,
        u"×"_s,
        {tr("The light depends on the area. Divide the diameters, and then square the result."),
         tr("%1 ÷ %2 = %3, and %3 × %3 = %4.")
             .arg(number(small * ratio, 0), number(small, 0), number(ratio, 0), number(answer, 0))},
        {},
        {{1 / answer, Slip::Reciprocal}}};
}

Problem poseReadingGlasses(Random& random) {
    const double nearPoint =
        std::array{40.0, 50.0, 80.0, 100.0, 125.0, 200.0}.at(random.whole(0, 5));
    const double answer = 4 - 100 / nearPoint;
    return {
        tr("A man's near point is %1 cm away. What power of lens lets him read a book at 25 cm?")
            .arg(number(nearPoint, 0)),
        answer,
        2,
        u"D"_s,
        {tr("The lens must make a virtual image at his near point. Use P = 1/u + 1/v in "
            "metres, with a negative v."),
         tr("P = 1/0.25 − 1/%1 = %2 D.").arg(number(nearPoint / 100, 2), number(answer, 2))},
        {},
        {{4 + 100 / nearPoint, Slip::WrongOperation},
         {-answer, Slip::Sign},
         {answer / 100, Slip::PowerOfTen}}};
}

const ListedExercises listed{{"eyes", 14, [] { return tr("Eyes and instruments"); }},
                             {{"eye-parts", poseEyeParts},
                              {"which-spectacles", poseWhichSpectacles},
                              {"lens-power", poseLensPower},
                              {"far-point", poseFarPoint},
                              {"hand-lens", poseHandLens},
                              {"stargazing", poseStargazing},
                              {"into-the-eye", poseIntoTheEye},
                              {"mirror-light", poseMirrorLight},
                              {"reading-glasses", poseReadingGlasses}}};

} // namespace fanlight::chapters::eyes_exercises
