#include "app/platform/speech.h"

#include "app/platform/browser/page.h"

namespace fanlight::platform {

bool speak(const QString& text) {
    return askPage("speak", {text}).toBool();
}

void stopSpeaking() {
    askPage("stopSpeaking");
}

} // namespace fanlight::platform
