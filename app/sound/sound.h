#pragma once

#include "app/platform/settings.h"
#include "app/sound/synth.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace fanlight::sound {

/// Plays the synthesiser through the speaker, which is open only in a game that is not muted.
class Sound : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("One of the Services")
    /// From 0 to 100.
    Q_PROPERTY(int volume MEMBER m_volume NOTIFY changed)
    Q_PROPERTY(bool muted MEMBER m_muted NOTIFY changed)
    Q_PROPERTY(bool music MEMBER m_music NOTIFY changed)
    Q_PROPERTY(bool inGame READ isInGame NOTIFY placeChanged)

public:
    enum class Place : std::uint8_t { Quiet, Arena, Puzzles };

    explicit Sound(platform::Settings& settings);
    ~Sound() override;
    Q_DISABLE_COPY_MOVE(Sound)

    void setPlace(Place place);
    [[nodiscard]] bool isInGame() const { return m_place != Place::Quiet; }
    void hum(optics::Rgb light);
    void play(Cue cue, double strength = 1);

signals:
    void changed();
    void placeChanged();

private:
    void openOrClose();
    void feed();

    int m_volume;
    bool m_muted;
    bool m_music;
    Place m_place = Place::Quiet;
    bool m_open = false;
    Synth m_synth;
    QTimer m_feeder;
};

} // namespace fanlight::sound
