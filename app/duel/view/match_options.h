#pragma once

#include "app/platform/settings.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::duel {

/// Who flies in the next match.
class MatchOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(int people MEMBER people NOTIFY changed)
    Q_PROPERTY(int clock MEMBER clock NOTIFY changed)
    Q_PROPERTY(int opponents MEMBER opponents NOTIFY changed)
    Q_PROPERTY(int skill MEMBER skill NOTIFY changed)

public:
    explicit MatchOptions(platform::Settings& settings)
        : people(settings.number("arena/people", 1, 1, 4)),
          clock(settings.number("arena/clock", 25, 5, 600)),
          opponents(settings.number("arena/opponents", 3, 0, 3)),
          skill(settings.number("arena/skill", 0, 0, 2)) {
        connect(this, &MatchOptions::changed, &settings, [this, &settings] {
            settings.store("arena/people", people);
            settings.store("arena/clock", clock);
            settings.store("arena/opponents", opponents);
            settings.store("arena/skill", skill);
        });
    }

    int people;    ///< Those who share this computer.
    int clock;     ///< Seconds to plan in, when people play each other.
    int opponents; ///< Bots, as far as there are seats for them.
    int skill;     ///< A Bot.

signals:
    void changed();
};

} // namespace fanlight::duel
