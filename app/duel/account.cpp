#include "app/duel/account.h"

#include "optics/dwell.h"
#include "optics/tracer/tracer.h"
#include <map>
#include <utility>

namespace fanlight::duel {

namespace {

using namespace optics;

/// One ray's way to a hull.
struct Journey {
    std::vector<Toll> tolls;
    std::vector<double> powers; ///< At the start, and after each toll.
    std::vector<Vec2> path;
    std::vector<int> route; ///< Equal for journeys that belong in one account.
};

Toll::Kind kindOf(const Segment& before, const Segment& after) {
    if (before.ending == Ending::Mirrored)
        return Toll::Kind::Wall;
    if (before.ending == Ending::TotallyReflected)
        return Toll::Kind::TotalReflection;
    if (after.birth == Birth::Reflected)
        return Toll::Kind::Glancing;
    return after.medium == air ? Toll::Kind::Leaving : Toll::Kind::Entering;
}

Journey journeyTo(const Segment& last, const Trace& traced, const Geometry& geometry) {
    std::vector<Segment> legs{last};
    while (legs.back().parent != noParent)
        legs.push_back(traced[legs.back().parent]);
    std::ranges::reverse(legs);
    Journey journey{.powers = {legs.front().power}, .path = {legs.front().from}};
    const auto pay = [&](Toll::Kind kind, Vec2 place, double power) {
        journey.tolls.push_back({.kind = kind, .place = place});
        journey.powers.push_back(power);
        journey.route.push_back(static_cast<int>(kind));
    };
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Segment& leg = legs[i];
        journey.path.push_back(leg.to());
        if (leg.medium != air)
            pay(Toll::Kind::Absorption, mix(leg.from, leg.to(), 0.5), leg.arriving);
        if (i + 1 < legs.size())
            pay(kindOf(leg, legs[i + 1]), leg.to(), legs[i + 1].power);
        journey.route.push_back(geometry.bodyOf(leg.surface));
    }
    return journey;
}

/// An account while it is being added up.
class Entry {
public:
    void add(int substep, const Journey& journey, double wavelength) {
        if (m_powers.empty()) {
            m_powers.resize(journey.powers.size());
            m_account.shortestWavelength = wavelength;
        }
        if (std::exchange(m_substep, substep) != substep) {
            m_account.milliseconds += substepMilliseconds;
            m_arriving = 0;
        }
        std::ranges::transform(m_powers, journey.powers, m_powers.begin(), std::plus{});
        m_account.shortestWavelength = std::min(m_account.shortestWavelength, wavelength);
        m_account.longestWavelength = std::max(m_account.longestWavelength, wavelength);
        m_arriving += journey.powers.back();
        if (m_arriving > m_peak) {
            m_peak = m_arriving;
            m_account.peakSubstep = substep;
            m_account.path = journey.path;
            m_account.tolls = journey.tolls;
        }
    }

    [[nodiscard]] Account closed(int attacker, int victim) const {
        Account account = m_account;
        account.attacker = attacker;
        account.victim = victim;
        account.damage = damageFrom(m_powers.back(), substepMilliseconds);
        account.share = m_powers.front() * substepMilliseconds / (beamPower * account.milliseconds);
        for (std::size_t i = 0; i < account.tolls.size(); ++i)
            account.tolls[i].kept = m_powers[i + 1] / m_powers[i];
        return account;
    }

private:
    Account m_account;
    std::vector<double> m_powers;
    int m_substep = 0;
    double m_arriving = 0;
    double m_peak = 0;
};

/// The ships as the light found them: moved and crashed, but not yet hurt.
std::vector<Ship> shipsUnderFire(const TurnRecord& record, int substep) {
    std::vector<Ship> ships = record.moments[substep];
    for (std::size_t seat = 0; seat < ships.size(); ++seat)
        if (ships[seat].death != Cause::Crash)
            ships[seat].death = record.moments[substep - 1][seat].death;
    return ships;
}

} // namespace

std::vector<Account> accountsOf(const Match& before, const TurnRecord& record) {
    Geometry geometry(sceneOf(before.crystals, wallsAt(before.turn)));
    Trace traced;
    std::map<std::tuple<int, int, std::vector<int>>, Entry> entries;
    for (const Hit& hit : record.hits) {
        if (hit.cause != Cause::Laser || !hit.attacker)
            continue;
        const int attacker = *hit.attacker;
        const std::vector<Ship> ships = shipsUnderFire(record, hit.substep);
        geometry.setDiscs(hullsOf(before, ships));
        const Laser laser = shipLaser(ships[attacker].position, ships[attacker].heading,
                                      hullBody(before, attacker));
        trace(geometry, std::span(&laser, 1), Limits{}, traced);
        for (const Segment segment : traced) {
            if (segment.ending != Ending::Absorbed || (segment.depth == 0) != hit.direct ||
                geometry.bodyOf(segment.surface) != hullBody(before, hit.victim))
                continue;
            const Journey journey = journeyTo(segment, traced, geometry);
            entries[{attacker, hit.victim, journey.route}].add(hit.substep, journey,
                                                               segment.wavelength);
        }
    }
    std::vector<Account> accounts;
    accounts.reserve(entries.size());
    for (const auto& [key, entry] : entries)
        accounts.push_back(entry.closed(std::get<0>(key), std::get<1>(key)));
    std::ranges::stable_sort(accounts, std::greater{}, &Account::damage);
    return accounts;
}

} // namespace fanlight::duel
