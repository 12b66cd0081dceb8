#include "tests/chapters/facts.h"

namespace fanlight::tests::interference_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {
        .predictions = {{"out-of-step", {0}}, {"cover-a-slit", {0}}},
        .exercises = {{"path-difference", [](const Prompt& p) { return (p.b - 0.5) * p.a; }},
                      {"fringe-spacing", [](const Prompt& p) { return p.a * p.c / p.b / 1000; }},
                      {"find-wavelength", [](const Prompt& p) { return 1000 * p.a * p.b / p.c; }},
                      {"quarter-wave", [](const Prompt& p) { return p.b / p.a / 4; }}},
        .lessons = {
            {{9, 2},
             [](const scene::Scope& g) { return g["wavelength"] * 1e-3 * g["distance"] / 0.25; }},
            {{9, 5}, [](const scene::Scope& g) { return arcsine(g["wavelength"] * 400e-6); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::interference_facts
