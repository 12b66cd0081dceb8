#include "tests/chapters/facts.h"

namespace fanlight::tests::refraction_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.lessons = {{{4, 3}, [](const scene::Scope&) { return 1.491; }},
                        {{4, 5},
                         [](const scene::Scope& g) {
                             return arcsine(std::sin(g["angle"] * degree) / 2.42);
                         }},
                        {{8, 2}, [](const scene::Scope& g) { return arcsine(1 / g["n"]); }},
                        {{8, 4}, [](const scene::Scope& g) { return arcsine(1.46 / g["core"]); }},
                        {{8, 5}, [](const scene::Scope& g) {
                             return g["length"] * 1.48 / 2.998e-4 * (1.48 / 1.46 - 1);
                         }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::refraction_facts
