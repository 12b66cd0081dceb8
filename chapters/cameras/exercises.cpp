#include "chapters/content.h"

namespace fanlight::chapters::cameras_exercises {

Problem poseFNumber(Random& random) {
    const double fNumber = std::array{2.0, 2.5, 4.0, 5.0, 8.0}.at(random.whole(0, 4));
    const double f = pickBetween(random, 40, 200, 20);
    const double diameter = f / fNumber;
    return {tr("A lens has a focal length of %1 mm. Its aperture is %2 mm wide. What is the "
               "f-number?")
                .arg(number(f, 0), number(diameter, 1)),
            fNumber,
            1,
            {},
            {tr("Divide the focal length by the diameter of the aperture."),
             tr("%1 ÷ %2 = %3.").arg(number(f, 0), number(diameter, 1), number(fNumber, 1))},
            {},
            {{1 / fNumber, Slip::Reciprocal}, {2 * fNumber, Slip::Doubled}}};
}

Problem poseSameExposure(Random& random) {
    const double before = std::array{2.0, 2.8, 4.0}.at(random.whole(0, 2));
    const double ratio = random.whole(0, 1) == 0 ? 2 : 4;
    const double time = pickBetween(random, 3, 10, 1);
    const double answer = time * ratio * ratio;
    return {
        tr("A photograph is just right at f/%1, with an exposure time of %2 ms. You change to "
           "f/%3. What exposure time do you need now?")
            .arg(number(before, 1), number(time, 0), number(before * ratio, 1)),
        answer,
        0,
        u"ms"_s,
        {tr("Find how many times as large the f-number is. Square that number to compare the "
            "areas."),
         tr("The area is divided by %1 × %1 = %2, so the time must be multiplied by %2.")
             .arg(number(ratio, 0), number(ratio * ratio, 0)),
         tr("%1 × %2 = %3 ms.").arg(number(time, 0), number(ratio * ratio, 0), number(answer, 0))},
        {},
        {{time / (ratio * ratio), Slip::WrongOperation}}};
}

Problem poseFitsIn(Random& random) {
    const double f = std::array{24.0, 30.0, 50.0, 90.0, 120.0}.at(random.whole(0, 4));
    const double away = pickBetween(random, 20, 80, 10);
    const double answer = away * 36 / f;
    return {
        tr("A camera has a sensor 36 mm wide, and a lens with a focal length of %1 mm. How wide "
           "a wall just fits in the photograph, if the wall is %2 m away?")
            .arg(number(f, 0), number(away, 0)),
        answer,
        1,
        u"m"_s,
        {tr("Multiply the distance by the width of the sensor, and divide by the focal length."),
         tr("%1 × 36 ÷ %2 = %3 m.").arg(number(away, 0), number(f, 0), number(answer, 1))},
        {},
        {{away * f / 36, Slip::WrongOperation}}};
}

Problem poseLensToSensor(Random& random) {
    const double f = pickBetween(random, 50, 100, 10);
    const double u = pickBetween(random, 300, 600, 50);
    const double rest = 1 / f - 1 / u;
    const double answer = 1 / rest;
    return {tr("A camera's lens has a focal length of %1 mm. A flower is %2 mm from the lens. How "
               "far from the lens must the sensor be?")
                .arg(number(f, 0), number(u, 0)),
            answer,
            1,
            u"mm"_s,
            {tr("The sensor must be where the image is. Use 1/v = 1/f − 1/u."),
             tr("1/v = 1/%1 − 1/%2 = %3.").arg(number(f, 0), number(u, 0), number(rest, 5)),
             tr("So v = %1 mm.").arg(number(answer, 1))},
            {1 / (roundedTo(1 / f, 3) - roundedTo(1 / u, 3)), 1 / roundedTo(rest, 3)},
            {{1 / (1 / f + 1 / u), Slip::WrongOperation}, {rest, Slip::Reciprocal}}};
}

Problem poseCameraSetting(Random& random) {
    const std::array wishes{
        tr("You want a sharp face in front of a very blurred garden."),
        tr("You want a near flower and a far mountain to be sharp together."),
        tr("A running dog is smeared across your photograph, but the grass is sharp."),
        tr("You cannot step back, and a building does not fit in your photograph.")};
    std::vector<Offered> options{
        {tr("Use a smaller f-number"),
         tr("A wider aperture lets in more light, and makes the depth of field smaller.")},
        {tr("Use a larger f-number"),
         tr("A narrower aperture lets in less light, and makes the depth of field larger.")},
        {tr("Use a shorter exposure time"),
         tr("A shorter time lets in less light, and gives moving things less time to move.")},
        {tr("Use a shorter focal length"),
         tr("A shorter focal length is for making the field of view wider.")}};
    const int wish = random.whole(0, 3);
    // A shorter lens deepens the field too, so it cannot be a wrong option for that wish.
    if (wish == 1)
        options.back() = {tr("Use a longer focal length"),
                          tr("A longer focal length makes the depth of field smaller.")};
    const QString why = std::exchange(options.at(wish).reply, {});
    std::swap(options.front(), options.at(wish));
    return askToChoose(
        random, wishes.at(wish) + u' ' + tr("Which change is the best one to make?"), options,
        {tr("Is the trouble with the depth of field, with movement, or with the field of view?"),
         why});
}

Problem poseBlurDisc(Random& random) {
    const double diameter = pickBetween(random, 10, 30, 5);
    const double v = pickBetween(random, 50, 80, 10);
    const double gap = pickBetween(random, 2, 4, 0.5);
    const double answer = diameter * gap / v;
    return {tr("An aperture is %1 mm wide. The rays from a distant lamp meet %2 mm behind the "
               "lens. The sensor is %3 mm further back. How wide is the disc on the sensor?")
                .arg(number(diameter, 0), number(v, 0), number(gap, 1)),
            answer,
            3,
            u"mm"_s,
            {tr("The rays make two similar triangles, which touch where the rays meet."),
             tr("%1 × %2 ÷ %3 = %4 mm.")
                 .arg(number(diameter, 0), number(gap, 1), number(v, 0), number(answer, 3))},
            {roundedTo(answer, 2)},
            {{answer / 2, Slip::Halved}}};
}

const ListedExercises listed{{"cameras", 22, [] { return tr("Cameras"); }},
                             {{"find-f-number", poseFNumber},
                              {"camera-setting", poseCameraSetting},
                              {"fits-in-photograph", poseFitsIn},
                              {"same-exposure", poseSameExposure},
                              {"lens-to-sensor", poseLensToSensor},
                              {"blur-disc", poseBlurDisc}}};

} // namespace fanlight::chapters::cameras_exercises
