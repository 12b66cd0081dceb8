#include "tests/chapters/facts.h"

namespace fanlight::tests::sky_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"green-lamp", {1}}, {"yellow-and-blue", {0}}},
            .exercises = {{"two-filters", [](const Prompt& p) { return p.a * p.b / 100; }},
                          {"red-shirt", [](const Prompt& p) { return 100 - p.a * p.b / 100; }},
                          {"bluer", [](const Prompt& p) { return pow(p.b / p.a, 4); }},
                          {"low-sun", [](const Prompt& p) { return 100 * pow(p.a / 100, p.b); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::sky_facts
