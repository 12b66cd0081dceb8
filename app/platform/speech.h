#pragma once

#include <QString>

namespace fanlight::platform {

/// Says the text in one of this device's own voices, in place of whatever it was saying. Returns
/// whether it has a voice.
bool speak(const QString& text);
void stopSpeaking();

} // namespace fanlight::platform
