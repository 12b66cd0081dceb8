#include "tests/chapters/facts.h"

namespace fanlight::tests::textbook {
namespace {

std::vector<Facts (*)()>& factFiles() {
    static std::vector<Facts (*)()> all;
    return all;
}

Facts gatherFacts() {
    Facts all;
    for (const auto describe : factFiles()) {
        Facts own = describe();
        all.figures.insert(own.figures);
        all.claims += own.claims;
        all.given.insert(own.given);
        all.predictions.insert(own.predictions);
        all.exercises.insert(own.exercises);
        all.choices.insert(own.choices);
        all.lessons.merge(own.lessons);
    }
    return all;
}

} // namespace

ListedFacts::ListedFacts(Facts (*describe)()) noexcept {
    factFiles().push_back(describe);
}

const Facts& facts() {
    static const Facts all = gatherFacts();
    return all;
}

} // namespace fanlight::tests::textbook
