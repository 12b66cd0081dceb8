#include "app/platform/abilities.h"

namespace fanlight::platform {

Abilities abilities() {
    return {.namesFiles = true, .ownsKeys = true, .probesGraphics = true};
}

} // namespace fanlight::platform
