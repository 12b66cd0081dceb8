#include "tests/chapters/facts.h"

namespace fanlight::tests::images_facts {

using namespace textbook;
using std::pow;

Facts describe() {
    return {};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::images_facts
