#include "tests/chapters/facts.h"

namespace fanlight::tests::eyes_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"who-focuses", {100 / 3.0, 2}}, {"which-lens", {0}}},
            .exercises = {{"lens-power", [](const Prompt& p) { return 100 / p.a; }},
                          {"far-point", [](const Prompt& p) { return 100 / p.a; }},
                          {"hand-lens", [](const Prompt& p) { return p.b / p.a; }},
                          {"stargazing", [](const Prompt& p) { return p.a / p.b; }}},
            .lessons = {{{6, 5}, [](const scene::Scope& g) { return 1 / (g["f"] / 100); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::eyes_facts
