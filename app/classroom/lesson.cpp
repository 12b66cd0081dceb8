#include "app/classroom/lesson.h"

#include "optics/random.h"

#include <numeric>

namespace fanlight::classroom {

double Varied::valueFor(int pupil) const {
    const int count = 1 + static_cast<int>(std::clamp((to - from) / step + 1e-9, 0.0, 1e6));
    std::uint64_t seed = count;
    for (const QChar letter : name)
        seed = 31 * seed + letter.unicode();
    optics::Random random(seed);
    // Neighbours' values are far apart, and none comes again until all have been used.
    int stride = std::max(1, static_cast<int>(count * random.between(0.3, 0.45)));
    while (std::gcd(stride, count) != 1)
        ++stride;
    const int index = (random.whole(0, count - 1) + pupil * stride) % count;
    // Going through text makes 0.1 + 0.2 the 0.3 that was meant.
    const double value = from + index * step;
    return std::abs(value) < 1e-9 * step ? 0 : QString::number(value, 'g', 12).toDouble();
}

QString Slide::title() const {
    return figure() != nullptr     ? figure()->figure->title
           : document() != nullptr ? document()->title.simplified()
                                   : QString();
}

const questions::Kind& Slide::kind() const {
    return question.kind != nullptr
               ? *question.kind
               : questions::kindNamed(answer.isEmpty() ? "nothing" : "written");
}

} // namespace fanlight::classroom
