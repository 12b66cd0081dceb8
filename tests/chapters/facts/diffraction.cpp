#include "tests/chapters/facts.h"

namespace fanlight::tests::diffraction_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"narrower", {1}}, {"blurred-stars", {0}}},
            .exercises = {
                {"first-dark", [](const Prompt& p) { return arcsine(p.a / p.b); }},
                {"grating-angle", [](const Prompt& p) { return arcsine(p.a * p.b * p.c / 1e6); }},
                {"highest-order", [](const Prompt& p) { return std::floor(1e6 / p.a / p.b); }},
                {"headlamps", [](const Prompt& p) { return 1000 * p.a * p.b / (1.22 * p.c); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::diffraction_facts
