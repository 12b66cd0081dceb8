#include "app/platform/abilities.h"

#include "app/platform/browser/page.h"

namespace fanlight::platform {

Abilities abilities() {
    return {.touchScreen = askPage("hasTouchScreen").toBool()};
}

} // namespace fanlight::platform
