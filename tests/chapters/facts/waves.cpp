#include "tests/chapters/facts.h"

namespace fanlight::tests::waves_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"race", {1}}, {"tiny-gap", {1}}},
            .exercises = {{"ripples", [](const Prompt& p) { return p.a * p.b; }},
                          {"radio", [](const Prompt& p) { return p.b / p.a; }},
                          {"in-glass", [](const Prompt& p) { return p.a / p.b; }},
                          {"taller-wave", [](const Prompt& p) { return p.a * p.a; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::waves_facts
