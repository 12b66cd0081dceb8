#include "app/platform/lms.h"

#include "app/platform/browser/page.h"

namespace fanlight::platform {

std::optional<Lms> connectToLms() {
    if (!askPage("connectToLms").toBool())
        return std::nullopt;
    return Lms{[](const QString& name) { return askPage("getFromLms", {name}).toString(); },
               [](const QString& name, const QString& value) {
                   return askPage("setInLms", {name, value}).toBool();
               },
               [] { return askPage("commitToLms").toBool(); }};
}

} // namespace fanlight::platform
