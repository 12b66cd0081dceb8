#include "app/duel/account.h"

#include "optics/dwell.h"
#include "optics/tracer/tracer.h"
#include <map>
#include <utility>

namespace fanlight::duel {

namespace {

using namespace optics;

/// One ray's path from a laser to a hull.
struct RayPath {
    std::vector<PowerLoss> losses;
    std::vector<double> powers; ///< At the start, and after each toll.
    std::vector<Vec2> path;
    std::vector<int> route; ///< Paths with equal routes are added into one account.
};

PowerLoss::Kind kindOf(const Segment& before, const Segment& after, int body) {
    if (before.ending == Ending::Mirrored)
        return body == noBody ? PowerLoss::Kind::Wall : PowerLoss::Kind::Mirror;
    if (before.ending == Ending::TotallyReflected)
        return PowerLoss::Kind::TotalReflection;
    if (after.birth == Birth::Reflected)
        return PowerLoss::Kind::Glancing;
    if (before.medium == air && after.medium == air)
        return after.order == 0 ? PowerLoss::Kind::Undiffracted : PowerLoss::Kind::Diffracted;
    return after.medium == air ? PowerLoss::Kind::Leaving : PowerLoss::Kind::Entering;
}

RayPath pathTo(const Segment& last, const Trace& traced, const Geometry& geometry) {
    std::vector<Segment> legs{last};
    while (legs.back().parent != noParent)
        legs.push_back(traced[legs.back().parent]);
    std::ranges::reverse(legs);
    RayPath ray{.powers = {legs.front().power}, .path = {legs.front().from}};
    const auto addLoss = [&](PowerLoss::Kind kind, Vec2 place, double power) {
        ray.losses.push_back({.kind = kind, .place = place});
        ray.powers.push_back(power);
        ray.route.push_back(static_cast<int>(kind));
    };
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Segment& leg = legs[i];
        ray.path.push_back(leg.to());
        if (leg.medium != air)
            addLoss(PowerLoss::Kind::Absorption, mix(leg.from, leg.to(), 0.5), leg.arriving);
        if (i + 1 < legs.size())
            addLoss(kindOf(leg, legs[i + 1], geometry.bodyOf(leg.surface)), leg.to(),
                    legs[i + 1].power);
        ray.route.push_back(geometry.bodyOf(leg.surface));
    }
    return ray;
}

/// Adds up the rays of one route over a turn.
class AccountSum {
public:
    void add(int substep, const RayPath& ray, double wavelength) {
        if (m_powers.empty()) {
            m_powers.resize(ray.powers.size());
            m_account.shortestWavelength = wavelength;
        }
        if (std::exchange(m_substep, substep) != substep) {
            m_account.milliseconds += substepMilliseconds;
            m_arriving = 0;
        }
        std::ranges::transform(m_powers, ray.powers, m_powers.begin(), std::plus{});
        m_account.shortestWavelength = std::min(m_account.shortestWavelength, wavelength);
        m_account.longestWavelength = std::max(m_account.longestWavelength, wavelength);
        m_arriving += ray.powers.back();
        if (m_arriving > m_peak) {
            m_peak = m_arriving;
            m_account.peakSubstep = substep;
            m_account.path = ray.path;
            m_account.losses = ray.losses;
        }
    }

    [[nodiscard]] Account toAccount(int attacker, int victim) const {
        Account account = m_account;
        account.attacker = attacker;
        account.victim = victim;
        account.damage = damageFrom(m_powers.back(), substepMilliseconds);
        account.share = m_powers.front() * substepMilliseconds / (beamPower * account.milliseconds);
        for (std::size_t i = 0; i < account.losses.size(); ++i)
            account.losses[i].kept = m_powers[i + 1] / m_powers[i];
        return account;
    }

private:
    Account m_account;
    std::vector<double> m_powers;
    int m_substep = 0;
    double m_arriving = 0;
    double m_peak = 0;
};

/// The ships as a substep traced them: after moves and crashes, but before laser damage.
std::vector<Ship> shipsBeforeDamage(const TurnRecord& record, int substep) {
    std::vector<Ship> ships = record.moments[substep];
    for (std::size_t seat = 0; seat < ships.size(); ++seat)
        if (ships[seat].death != Cause::Crash)
            ships[seat].death = record.moments[substep - 1][seat].death;
    return ships;
}

} // namespace

std::vector<Account> accountsOf(const Match& before, const TurnRecord& record) {
    Geometry geometry(buildScene(before, wallsAt(before.turn)));
    Trace traced;
    std::map<std::tuple<int, int, std::vector<int>>, AccountSum> entries;
    for (const Hit& hit : record.hits) {
        if (hit.cause != Cause::Laser || !hit.attacker)
            continue;
        const int attacker = *hit.attacker;
        const std::vector<Ship> ships = shipsBeforeDamage(record, hit.substep);
        geometry.setDiscs(hullsOf(before, ships));
        const Laser laser = shipLaser(ships[attacker].position, ships[attacker].heading,
                                      hullBody(before, attacker));
        trace(geometry, std::span(&laser, 1), Limits{}, traced);
        for (const Segment segment : traced) {
            if (segment.ending != Ending::Absorbed || (segment.depth == 0) != hit.direct ||
                geometry.bodyOf(segment.surface) != hullBody(before, hit.victim))
                continue;
            const RayPath ray = pathTo(segment, traced, geometry);
            entries[{attacker, hit.victim, ray.route}].add(hit.substep, ray, segment.wavelength);
        }
    }
    std::vector<Account> accounts;
    accounts.reserve(entries.size());
    for (const auto& [key, entry] : entries)
        accounts.push_back(entry.toAccount(std::get<0>(key), std::get<1>(key)));
    std::ranges::stable_sort(accounts, std::greater{}, &Account::damage);
    return accounts;
}

} // namespace fanlight::duel
