#include "app/platform/lms.h"

namespace fanlight::platform {

std::optional<Lms> connectToLms() {
    return std::nullopt;
}

} // namespace fanlight::platform
