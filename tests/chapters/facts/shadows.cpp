#include "tests/chapters/facts.h"

namespace fanlight::tests::shadows_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {
        .predictions = {{"darkroom", {2}}, {"wider-lamp", {2}}},
        .exercises = {{"shadow-size", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"tree", [](const Prompt& p) { return p.c * p.a / p.b; }},
                      {"pinhole-image", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"coin", [](const Prompt& p) { return p.a * p.b / 10; }}},
        .lessons = {{{1, 5}, [](const scene::Scope& g) { return 12 * g["depth"] / g["candle"]; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::shadows_facts
