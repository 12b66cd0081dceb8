#include "tests/chapters/facts.h"

namespace fanlight::tests::mirrors_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"where-image", {2}}, {"spoon", {2}}},
            .exercises = {{"from-the-surface", [](const Prompt& p) { return 90 - p.a; }},
                          {"walk-up", [](const Prompt& p) { return 2 * (p.a - p.b); }},
                          {"hinged", [](const Prompt& p) { return 360 / p.a - 1; }},
                          {"dish", [](const Prompt& p) { return p.a / 2; }}},
            .lessons = {{{2, 2}, [](const scene::Scope& g) { return 2 * g["angle"]; }},
                        {{2, 3}, [](const scene::Scope&) { return 55.0; }},
                        {{2, 5}, [](const scene::Scope& g) { return 2 * g["candle"]; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::mirrors_facts
