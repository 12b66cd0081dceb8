#pragma once

#include "app/duel/match.h"
#include "optics/drawing/picture.h"
#include "optics/dwell.h"

namespace fanlight::benchmarks {

/// Four ships that each fire into a crystal: about as much light as a match can hold.
inline duel::Match busyMatch() {
    duel::Match match = duel::startMatch(4, 4);
    const std::array<int, 4> targets{3, 1, 0, 4};
    for (int seat = 0; duel::Ship & ship : match.ships) {
        ship.heading = angleOf(match.crystals[targets[seat++]].reach.centre - ship.position) + 0.05;
        ship.charge = 1;
    }
    return match;
}

inline optics::Picture busyPicture(int rays) {
    const duel::Match match = busyMatch();
    optics::Picture picture{.scene = buildScene(match, duel::arenaBox),
                            .hulls = hullsOf(match, match.ships),
                            .view = duel::arenaBox,
                            .fixedRays = true};
    for (int seat = 0; const duel::Ship& ship : match.ships) {
        picture.scene.lasers.push_back(
            optics::shownShipLaser(ship.position, ship.heading, hullBody(match, seat++)));
        picture.scene.lasers.back().rays = rays;
    }
    return picture;
}

} // namespace fanlight::benchmarks
