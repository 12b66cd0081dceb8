#include "app/platform/speech.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTextToSpeech>

namespace fanlight::platform {
namespace {

/// It is made on first use, since that starts the system's speech service.
QPointer<QTextToSpeech> voice;

} // namespace

bool speak(const QString& text) {
    if (!voice)
        voice = new QTextToSpeech(QCoreApplication::instance());
    if (voice->state() == QTextToSpeech::Error) {
        delete voice;
        return false;
    }
    voice->say(text);
    return true;
}

void stopSpeaking() {
    if (voice)
        voice->stop();
}

} // namespace fanlight::platform
