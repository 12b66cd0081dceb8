#include "chapters/questions/question.h"

#include "chapters/catalogue.h"
#include "chapters/questions/question_lists.h"

namespace fanlight::chapters {
namespace {

std::vector<Question> describeQuestions() {
    std::vector<Question> all = firstPartQuestions();
    std::ranges::move(secondPartQuestions(), std::back_inserter(all));
    // Options are written with the surprise last, so each list is turned round by its own amount.
    for (std::size_t turn = 0; Question & question : all)
        if (auto* options = std::get_if<std::vector<Question::Option>>(&question.form))
            std::rotate(options->begin(),
                        options->begin() + static_cast<int>(++turn % options->size()),
                        options->end());
    return all;
}

} // namespace

Values Trial::values(const Settings& changes) const {
    Values set(findFigure(m_question.figure)->parameters);
    for (const Settings* settings : {&m_question.settings, &changes})
        for (const auto& [id, value] : *settings)
            set.set(id, value);
    return set;
}

double Trial::read(std::string_view readout, const Settings& changes) const {
    const std::vector<Readout> all = findFigure(m_question.figure)->show(values(changes)).readouts;
    return std::get<double>(
        all.at(std::ranges::find(all, readout, &Readout::id) - all.begin()).value);
}

double Question::answer() const {
    const double found = truth(Trial(*this));
    const auto* options = std::get_if<std::vector<Option>>(&form);
    if (options == nullptr)
        return found;
    const auto nearest = std::ranges::min_element(
        *options, {}, [&](const Option& option) { return std::abs(option.claim - found); });
    return static_cast<double>(nearest - options->begin());
}

bool Question::isRight(double given) const {
    const auto* range = std::get_if<Parameter>(&form);
    return std::abs(given - answer()) <= (range != nullptr ? (range->max - range->min) / 20 : 0);
}

const std::vector<Question>& questions() {
    return cachedByLanguage<describeQuestions>();
}

const Question* findQuestion(QStringView id) {
    const auto found = std::ranges::find(questions(), id, &Question::id);
    return found != questions().end() ? &*found : nullptr;
}

} // namespace fanlight::chapters
