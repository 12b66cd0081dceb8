#pragma once

#include "optics/random.h"

#include <QByteArray>

namespace fanlight::tests {

/// Changes one value of a JSON text, or its list or object. Bytes changed at random would seldom
/// get past the parser to the code that we wrote. In a link, it changes one word or number.
[[nodiscard]] QByteArray mutated(const QByteArray& bytes, optics::Random& random);

} // namespace fanlight::tests
