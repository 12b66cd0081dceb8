#include "chapters/exercises/exercise.h"

namespace fanlight::chapters {
namespace {

std::vector<Exercise>& listedExercises() {
    static std::vector<Exercise> all;
    return all;
}

} // namespace

bool Problem::accepts(double given) const {
    if (decimals == 0 && unit.isEmpty())
        return given == std::round(answer);
    if (slip && std::abs(given - *slip) < std::abs(given - answer))
        return false;
    return std::abs(given - answer) <=
               std::max(0.015 * std::abs(answer), 0.51 * std::pow(10, -decimals)) ||
           std::ranges::any_of(afterRounding, [&](double other) {
               return std::abs(given - other) <=
                      std::min(0.51 * std::pow(10, -decimals), 0.01 * std::abs(other));
           });
}

const std::vector<Exercise>& exercises() {
    return listedExercises();
}

const Exercise* findExercise(QStringView id) {
    const auto found = std::ranges::find_if(
        exercises(), [&](const Exercise& each) { return id == QLatin1StringView(each.id); });
    return found != exercises().end() ? &*found : nullptr;
}

ListedExercises::ListedExercises(std::initializer_list<Exercise> listed) noexcept {
    listedExercises().insert(listedExercises().end(), listed);
}

double roundedTo(double value, int decimals) {
    return std::round(value * std::pow(10, decimals)) / std::pow(10, decimals);
}

double pickBetween(optics::Random& random, double low, double high, double step) {
    return low + step * random.whole(0, qRound((high - low) / step));
}

} // namespace fanlight::chapters
