#include "model/questions/prediction.h"

#include "model/figure/catalogue.h"
#include "model/questions/kind.h"

namespace fanlight::model {
namespace {

std::vector<std::vector<Prediction> (*)()>& predictionLists() {
    static std::vector<std::vector<Prediction> (*)()> all;
    return all;
}

std::vector<Prediction> describeQuestions() {
    std::vector<Prediction> all;
    for (const auto describe : predictionLists())
        std::ranges::move(describe(), std::back_inserter(all));
    return all;
}

} // namespace

ListedPredictions::ListedPredictions(std::vector<Prediction> (*describe)()) noexcept {
    predictionLists().push_back(describe);
}

Values Trial::values(const Settings& changes) const {
    Values set(findFigure(m_prediction.figure)->parameters);
    for (const Settings* settings : {&m_prediction.settings, &changes})
        for (const auto& [id, value] : *settings)
            set.set(id, value);
    return set;
}

double Trial::read(std::string_view readout, const Settings& changes) const {
    const std::vector<Readout> all =
        findFigure(m_prediction.figure)->show(values(changes)).readouts;
    return std::get<double>(
        all.at(std::ranges::find(all, readout, &Readout::id) - all.begin()).value);
}

double Prediction::answer() const {
    const double found = truth(Trial(*this));
    const auto* options = std::get_if<std::vector<Option>>(&form);
    if (options == nullptr)
        return found;
    const auto nearest = std::ranges::min_element(
        *options, {}, [&](const Option& option) { return std::abs(option.claim - found); });
    return static_cast<double>(nearest - options->begin());
}

questions::Question Prediction::question() const {
    if (const auto* range = std::get_if<Parameter>(&form))
        return {.kind = &questions::kindNamed("estimate"),
                .unit = range->unit,
                .range = {{range->min, range->max, range->step}}};
    questions::Question question{&questions::kindNamed("prediction")};
    for (const Option& option : std::get<Options>(form)) {
        question.options.append(option.text);
        question.replies.append(option.reply);
    }
    return question;
}

questions::Key Prediction::key() const {
    if (const auto* range = std::get_if<Parameter>(&form))
        return {.amounts = {{answer(), (range->max - range->min) / 20}}};
    return {qRound(answer())};
}

const std::vector<Prediction>& predictions() {
    return cachedByLanguage<describeQuestions>();
}

const Prediction* findPrediction(QStringView id) {
    const auto found = std::ranges::find(predictions(), id, &Prediction::id);
    return found != predictions().end() ? &*found : nullptr;
}

} // namespace fanlight::model
