#include "tests/chapters/facts.h"

namespace fanlight::tests::photons_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {.predictions = {{"bright-red", {1}}, {"one-at-a-time", {1}}},
            .exercises = {{"photon-energy", [](const Prompt& p) { return 1240 / p.a; }},
                          {"threshold", [](const Prompt& p) { return 1240 / p.a; }},
                          {"stopping", [](const Prompt& p) { return 1240 / p.a - p.b; }},
                          {"falling-electron",
                           [](const Prompt& p) {
                               return 1240 / (p.c / (p.b * p.b) - p.c / (p.a * p.a));
                           }}},
            .lessons = {
                {{11, 2}, [](const scene::Scope& g) { return 1239.84 / g["wavelength"]; }},
                {{11, 3}, [](const scene::Scope& g) { return 1239.84 / g["wavelength"] - 2.3; }},
                {{11, 5}, [](const scene::Scope& g) {
                     return 1239.84 / (13.6 * (0.25 - 1 / (g["from"] * g["from"])));
                 }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::photons_facts
