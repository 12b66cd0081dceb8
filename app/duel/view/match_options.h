#pragma once

#include "app/duel/view/match_text.h"
#include "app/platform/settings.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::duel {

/// Who flies in the next match, and by what rules.
class MatchOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(int people MEMBER people NOTIFY changed)
    Q_PROPERTY(int clock MEMBER clock NOTIFY changed)
    Q_PROPERTY(int opponents MEMBER opponents NOTIFY changed)
    Q_PROPERTY(int skill MEMBER skill NOTIFY changed)
    Q_PROPERTY(int arena MEMBER arena NOTIFY changed)
    Q_PROPERTY(bool charged MEMBER charged NOTIFY changed)
    Q_PROPERTY(bool series MEMBER series NOTIFY changed)
    Q_PROPERTY(QStringList arenas READ arenas CONSTANT)

public:
    explicit MatchOptions(platform::Settings& settings)
        : people(settings.number("arena/people", 1, 1, 4)),
          clock(settings.number("arena/clock", 25, 0, 600)),
          opponents(settings.number("arena/opponents", 1, 0, 3)),
          skill(settings.number("arena/skill", 0, 0, 2)),
          arena(settings.number("arena/arena", 0, 0, 3)),
          charged(settings.number("arena/charged", 1, 0, 1) == 1),
          series(settings.number("arena/series", 0, 0, 1) == 1) {
        connect(this, &MatchOptions::changed, &settings, [this, &settings] {
            settings.store("arena/people", people);
            settings.store("arena/clock", clock);
            settings.store("arena/opponents", opponents);
            settings.store("arena/skill", skill);
            settings.store("arena/arena", arena);
            settings.store("arena/charged", charged ? 1 : 0);
            settings.store("arena/series", series ? 1 : 0);
        });
    }

    [[nodiscard]] static QStringList arenas() { return arenaTitles(); }
    [[nodiscard]] Rules rules() const { return {static_cast<Arena>(arena), charged}; }

    int people;    ///< Those who share this computer.
    int clock;     ///< Seconds to plan in, when people play each other. Zero for no limit.
    int opponents; ///< Bots, as far as there are seats for them.
    int skill;     ///< A Bot.
    int arena;     ///< An Arena.
    bool charged;
    bool series; ///< Best of three.

signals:
    void changed();
};

} // namespace fanlight::duel
