#include "app/duel/view/playback.h"
#include "app/duel/view/dashes.h"

namespace fanlight::duel {

using namespace optics;

namespace {

constexpr double turnSeconds = turnMilliseconds / 1000;
constexpr double wallSeconds = 0.4;

/// Dashes on both sides of a beam say whose it is, and leave the light its own colour.
void addRails(Picture& picture, const std::vector<SightLeg>& path, Rgb colour) {
    // Bright light pales on the screen, so the rails start out deeper than their ship.
    const Rgb pure{std::pow(colour.r, 3), std::pow(colour.g, 3), std::pow(colour.b, 3)};
    for (const SightLeg& leg : path) {
        const Vec2 along = leg.path.to - leg.path.from;
        if (leg.length < 0.2 || leg.power < 0.3)
            continue;
        for (const double side : {-0.06, 0.06}) {
            const Vec2 shift = Vec2{-along.y, along.x} * (side / leg.length);
            addDashes(picture, {leg.path.from + shift, leg.path.to + shift}, 0.16,
                      pure * (2.2 * leg.power));
        }
    }
}

} // namespace

Playback::Playback(Match match)
    : m_match(std::move(match)), m_sinceTurnBegan(turnSeconds + wallSeconds) {}

void Playback::playTurn(std::span<const std::optional<Order>> orders) {
    m_before = m_match;
    m_record = duel::playTurn(m_match, orders);
    m_sinceTurnBegan = 0;
    m_deathsShown = 0;
}

void Playback::advance(double seconds) {
    m_sinceTurnBegan += seconds;
    m_clock += seconds;
    for (; m_deathsShown < m_record.deaths.size() &&
           m_record.deaths[m_deathsShown].substep <= substep();
         ++m_deathsShown) {
        const Death& death = m_record.deaths[m_deathsShown];
        m_explosions.explode(m_record.moments[death.substep][death.seat], death.seat, m_match.seed);
    }
    m_explosions.advance(seconds, m_match.crystals, walls());
}

void Playback::skipToEnd() {
    while (isResolving())
        advance(substepMilliseconds / 1000);
}

void Playback::skipTo(double wanted) {
    while (progress() < wanted - 1e-9)
        advance(std::min(substepMilliseconds / 1000, (wanted - progress()) * turnSeconds));
}

bool Playback::isResolving() const {
    const bool wallsMove = wallsAt(m_match.turn - 1) != wallsAt(m_match.turn);
    return m_sinceTurnBegan < turnSeconds + (wallsMove ? wallSeconds : 0);
}

bool Playback::isStill() const {
    return !isResolving() && m_explosions.isStill();
}

double Playback::progress() const {
    return std::min(1.0, m_sinceTurnBegan / turnSeconds);
}

double Playback::wallProgress() const {
    const double share = std::clamp((m_sinceTurnBegan - turnSeconds) / wallSeconds, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

std::vector<Ship> Playback::ships() const {
    if (!isResolving())
        return m_match.ships;
    const int step = static_cast<int>(substep());
    const bool flying = step < substepsPerTurn;
    const std::vector<Ship>& before = m_record.moments[step];
    const std::vector<Ship>& after = flying ? m_record.moments[step + 1] : m_match.ships;
    const double share = flying ? substep() - step : wallProgress();
    std::vector<Ship> ships = flying ? before : after;
    for (std::size_t seat = 0; seat < ships.size(); ++seat) {
        ships[seat].position = mix(before[seat].position, after[seat].position, share);
        ships[seat].heading =
            before[seat].heading + share * wrapped(after[seat].heading - before[seat].heading);
        ships[seat].charge = mix(before[seat].charge, m_match.ships[seat].charge, progress());
    }
    return ships;
}

bool Playback::isFiring(int seat) const {
    return progress() < 1 && m_record.orders[seat].fire &&
           m_record.moments[static_cast<int>(substep())][seat].alive();
}

double Playback::damageTaken(int seat) const {
    double total = 0;
    for (const Hit& hit : m_record.hits)
        if (hit.victim == seat && hit.substep <= substep() && hit.cause != Cause::Crash)
            total += hit.damage;
    return total;
}

Box Playback::walls() const {
    const Box before = wallsAt(m_match.turn - 1);
    const Box after = wallsAt(m_match.turn);
    return isResolving() ? before.grown((before.min.x - after.min.x) * wallProgress()) : after;
}

Picture Playback::picture() const {
    const std::vector<Ship> now = ships();
    Picture picture{
        .scene = buildScene(m_match, walls()), .hulls = hullsOf(m_match, now), .view = arenaBox};
    picture.hasPlates = true;
    picture.look.seconds = m_clock;
    // The exposure falls as more lasers fire, so that the background stays dark.
    const auto firing = static_cast<double>(std::ranges::count_if(m_record.orders, &Order::fire));
    picture.look.exposure /= std::max(1.0, firing);
    for (int seat = 0; const Ship& ship : now) {
        if (isFiring(seat))
            picture.scene.lasers.push_back(
                shownShipLaser(ship.position, ship.heading, hullBody(m_match, seat)));
        if (ship.alive())
            addShipLights(picture, ship, seat);
        ++seat;
    }
    m_explosions.addTo(picture);
    return picture;
}

void Playback::markBeams(Picture& picture) const {
    if (picture.scene.lasers.empty())
        return;
    Geometry geometry(picture.scene);
    geometry.setDiscs(picture.hulls);
    for (const Laser& laser : picture.scene.lasers)
        addRails(picture, traceSight(geometry, laser.at, laser.angle, 12, laser.housing),
                 seatLight(laser.housing - hullBody(m_match, 0)));
}

void Playback::addShipLights(Picture& picture, const Ship& ship, int seat) const {
    const Rgb colour = seatLight(seat);
    const Vec2 ahead = directionAt(ship.heading);
    picture.glows.push_back({{ship.position, 0.3}, colour * 0.07, 7});
    if (progress() == 1)
        return;
    const int step = static_cast<int>(substep());
    constexpr int stride = 4;
    for (int past = stride; past <= step; past += stride) {
        const double freshness = std::pow(std::max(0.0, 1 - (step - past) / 60.0), 2);
        picture.sparks.push_back({{m_record.moments[past - stride][seat].position,
                                   m_record.moments[past][seat].position},
                                  colour * (0.9 * freshness),
                                  {.blur = 0.004}});
    }
    picture.glows.push_back(
        {{ship.position - ahead * 0.06, 0.05 + 0.05 * thrustAt(m_record.orders[seat].speed)},
         colour * 2.5,
         14});
    double recent = 0;
    for (const Hit& hit : m_record.hits)
        if (hit.victim == seat && hit.substep <= step + 1 && hit.substep > step - 3)
            recent += hit.damage;
    if (recent > 0)
        picture.glows.push_back(
            {{ship.position, 0.12},
             (ship.shield > 0 ? Rgb{0.25, 0.55, 1} : Rgb{1, 0.3, 0.1}) * std::min(1.0, recent / 4),
             3,
             0.8});
}

} // namespace fanlight::duel
