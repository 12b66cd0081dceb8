#include "chapters/content.h"
#include "optics/drawing/beam_profile.h"

namespace fanlight::chapters::drawing_exercises {

Problem posePixels(Random& random) {
    const double beam = pickBetween(random, 1, 4, 0.5);
    const double room = pickBetween(random, 6, 12, 1);
    return {tr("A beam is %1 mm wide. A picture 1200 pixels across shows %2 m of the room. How "
               "many pixels wide is the beam?")
                .arg(number(beam, 1), number(room, 0)),
            1.2 * beam / room,
            2,
            u"px"_s,
            {tr("Each pixel covers %1 mm ÷ 1200 = %2 mm.")
                 .arg(number(1000 * room, 0), number(room / 1.2, 2)),
             tr("%1 ÷ %2 = %3 of a pixel.")
                 .arg(number(beam, 1), number(room / 1.2, 2), number(1.2 * beam / room, 2))}};
}

Problem poseBlur(Random& random) {
    const double sigma = pickBetween(random, 0.1, 1, 0.05);
    return {tr("A beam has a true width of σ₀ = %1 pixels, and is blurred by %2 pixels. What is "
               "its drawn width σ?")
                .arg(number(sigma, 2), number(pixelSigma, 2)),
            filteredSigma(sigma),
            2,
            u"px"_s,
            {tr("The widths add as the sides of a right-angled triangle do."),
             tr("%1² + %2² = %3, whose square root is %4.")
                 .arg(number(sigma, 2), number(pixelSigma, 2),
                      number(sigma * sigma + pixelSigma * pixelSigma, 4),
                      number(filteredSigma(sigma), 2))}};
}

Problem posePeak(Random& random) {
    const double before = pickBetween(random, 0.1, 0.4, 0.05);
    const double after = pickBetween(random, 0.45, 0.6, 0.05);
    return {tr("Blurring widens a line from %1 pixels to %2. To keep the same flux, its peak must "
               "fall to what percentage of what it was?")
                .arg(number(before, 2), number(after, 2)),
            100 * before / after,
            1,
            u"%"_s,
            {tr("Flux is in proportion to peak × width, so the peak falls as the width grows."),
             tr("%1 ÷ %2 = %3, or %4 per cent.")
                 .arg(number(before, 2), number(after, 2), number(before / after, 3),
                      number(100 * before / after, 1))}};
}

Problem poseStops(Random& random) {
    const double core = pickBetween(random, 12, 60, 4);
    const double stops = pickBetween(random, 2, 5, 1);
    return {tr("A beam's core is %1 times as bright as the screen's white. You lower the exposure "
               "by %2 stops. How many times as bright as white is it now?")
                .arg(number(core, 0), number(stops, 0)),
            core / std::exp2(stops),
            2,
            u"×"_s,
            {tr("Each stop halves the light, so %1 stops divide it by %2.")
                 .arg(number(stops, 0), number(std::exp2(stops), 0)),
             tr("%1 ÷ %2 = %3.")
                 .arg(number(core, 0), number(std::exp2(stops), 0),
                      number(core / std::exp2(stops), 2))}};
}

const ListedExercises listed{
    {"pixels", 9, [] { return tr("Light in pixels"); }},
    {{"pixels", posePixels}, {"blur", poseBlur}, {"peak", posePeak}, {"stops", poseStops}}};

} // namespace fanlight::chapters::drawing_exercises
