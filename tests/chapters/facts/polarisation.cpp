#include "tests/chapters/facts.h"

namespace fanlight::tests::polarisation_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"sixty", {25, 1e-9}}, {"third-filter", {1}}},
            .exercises =
                {{"malus-share", [](const Prompt& p) { return 100 * pow(cosine(p.a), 2); }},
                 {"from-a-lamp", [](const Prompt& p) { return p.a / 2 * pow(cosine(p.b), 2); }},
                 {"turn-to-dim",
                  [](const Prompt& p) { return std::acos(std::sqrt(p.a / 100)) / degree; }},
                 {"in-the-middle", [](const Prompt& p) { return 12.5 * pow(sine(2 * p.a), 2); }}},
            .lessons = {{{10, 2}, [](const scene::Scope& g) {
                             return 100 * std::pow(std::cos(g["angle"] * degree), 2);
                         }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::polarisation_facts
