#include "tests/chapters/facts.h"

namespace fanlight::tests::lenses_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {
        .predictions = {{"closer", {1}}, {"half-covered", {2}}},
        .exercises = {{"find-image", [](const Prompt& p) { return p.a * p.b / (p.b - p.a); }},
                      {"find-focal-length",
                       [](const Prompt& p) { return p.a * p.b / (p.a + p.b); }},
                      {"projector", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"inside-the-focus",
                       [](const Prompt& p) { return p.a * p.b / (p.b - p.a); }}},
        .lessons = {{{5, 2}, [](const scene::Scope&) { return 6.0; }},
                    {{5, 6}, [](const scene::Scope& g) { return g["h"] * g["m"]; }},
                    {{7, 2}, [](const scene::Scope& g) { return 1 / (1 / g["f"] - 1 / g["u"]); }},
                    {{7, 3}, [](const scene::Scope& g) { return 1 / (1 / 15.0 - 1 / g["u"]); }},
                    {{7, 5}, [](const scene::Scope& g) { return 16 / (g["u"] - 16); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::lenses_facts
