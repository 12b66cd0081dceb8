#include "model/questions/exercise.h"
#include "model/questions/kind.h"

namespace fanlight::model {
namespace {

std::vector<Exercise>& listedExercises() {
    static std::vector<Exercise> all;
    return all;
}

} // namespace

questions::Key Problem::key() const {
    if (decimals == 0 && unit.isEmpty())
        return {.amounts = {{std::round(answer)}}};
    const double lastDigit = 0.51 * std::pow(10, -decimals);
    questions::Key key{.amounts = {{answer, std::max(0.015 * std::abs(answer), lastDigit)}},
                       .slip = slip};
    for (const double other : afterRounding)
        key.amounts.push_back({other, std::min(lastDigit, 0.01 * std::abs(other))});
    return key;
}

questions::Question Problem::question() const {
    // The range is what tells 1,500 from 1.5. It is far too wide to give the answer away.
    const double most = std::abs(answer) < 100 ? 1e3 - 1 : 1e6;
    return {.kind = &questions::kindNamed("number"), .unit = unit, .range = {{-most, most, 0.5}}};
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

} // namespace fanlight::model
