#include "app/duel/view/story.h"

#include "app/duel/formats/texts.h"
#include "app/duel/view/dashes.h"
#include "app/kit/painting/colours.h"
#include "model/text/words.h"

namespace fanlight::duel {

using namespace optics;
using model::number;

Story::Story(const Playback& playback) : m_record(playback.record()) {
    for (const Account& account : accountsOf(playback.before(), m_record)) {
        std::vector<Route>& routes = m_routes[{account.attacker, account.victim}];
        const auto known = std::ranges::find(routes, routeOf(account), &Route::words);
        (known != routes.end() ? *known : routes.emplace_back(Route{routeOf(account)})).damage +=
            account.damage;
        if (const Account* same = between(account.attacker, account.victim))
            m_hits[same - m_hits.data()].damage += account.damage;
        else
            m_hits.push_back(account);
    }
    std::ranges::stable_sort(m_hits, std::greater{}, &Account::damage);
    for (auto& [ships, routes] : m_routes)
        std::ranges::stable_sort(routes, std::greater{}, &Route::damage);
}

QString Story::routesOf(const Account& hit) const {
    constexpr int mostNamed = 2;
    const std::vector<Route>& routes = m_routes.at({hit.attacker, hit.victim});
    // The shares are rounded so that they add up to the total that is shown.
    const int total = qRound(hit.damage);
    if (qRound(routes.front().damage) == total)
        return routes.front().words;
    QStringList shares;
    int named = 0;
    double sum = 0;
    for (const Route& route : routes) {
        const int share = qRound(sum += route.damage) - named;
        if (shares.size() == mostNamed || share == 0)
            break;
        shares.append(tr("%L1 %2").arg(share).arg(route.words));
        named += share;
    }
    if (named < total)
        shares.append(tr("%L1 by other routes").arg(total - named));
    return shares.join(tr("; "));
}

const Account* Story::between(int attacker, int victim) const {
    const auto found = std::ranges::find_if(m_hits, [&](const Account& hit) {
        return hit.attacker == attacker && hit.victim == victim;
    });
    return found == m_hits.end() ? nullptr : &*found;
}

const Account* Story::killerOf(int victim) const {
    if (m_record.moments.empty() || m_record.moments.back()[victim].death != Cause::Laser)
        return nullptr;
    const auto last =
        std::ranges::find(m_record.hits.rbegin(), m_record.hits.rend(), victim, &Hit::victim);
    return last == m_record.hits.rend() ? nullptr
                                        : between(last->attacker.value_or(victim), victim);
}

bool Story::matters(const Account& hit) const {
    // More paths than these are a tangle again.
    constexpr int mostTold = 3;
    const bool isVictimsWorst = &*std::ranges::find(m_hits, hit.victim, &Account::victim) == &hit;
    return (hit.damage >= 2 * grazeDamage && (isVictimsWorst || &hit - m_hits.data() < mostTold)) ||
           hit.damage >= 20 || killerOf(hit.victim) == &hit;
}

QList<StoryRow> Story::rows(const QStringList& names) const {
    QList<StoryRow> rows;
    int grazes = 0;
    double grazed = 0;
    for (const Account& hit : m_hits) {
        if (matters(hit)) {
            rows.append({tr("%1 → %2").arg(names[hit.attacker], names[hit.victim]),
                         killerOf(hit.victim) == &hit ? tr("%1: shot down").arg(routesOf(hit))
                                                      : routesOf(hit),
                         u'−' + number(hit.damage, hit.damage < 1 ? 1 : 0),
                         kit::seatColour(hit.attacker)});
        } else if (hit.damage >= 0.05) {
            ++grazes;
            grazed += hit.damage;
        }
    }
    for (const QString& accident : accidentsIn(m_record, names))
        rows.append({.how = accident});
    if (grazes > 0)
        rows.append(
            {.how = tr("%Ln lighter hits, of %1 in all.", nullptr, grazes).arg(number(grazed, 1))});
    if (rows.isEmpty() && !m_record.moments.empty())
        rows.append({.how = tr("Nobody was hit.")});
    return rows;
}

void Story::addPaths(Picture& picture) const {
    for (const Account& hit : m_hits) {
        if (!matters(hit))
            continue;
        const Rgb colour = seatLight(hit.attacker) * std::min(2.0, 0.6 + hit.damage / 20);
        for (std::size_t i = 1; i < hit.path.size(); ++i) {
            const Line leg{hit.path[i - 1], hit.path[i]};
            picture.sparks.push_back({leg, colour, {.blur = 0.003}});
            if (distance(leg.from, leg.to) < 0.3)
                continue;
            const Vec2 back = unit(leg.from - leg.to);
            const Vec2 tip =
                i + 1 == hit.path.size() ? leg.to + back * 0.1 : mix(leg.from, leg.to, 0.5);
            for (const double side : {-0.45, 0.45})
                picture.sparks.push_back({{tip, tip + rotated(back, directionAt(side)) * 0.09},
                                          colour,
                                          {.blur = 0.003}});
        }
        for (const int seat : {hit.attacker, hit.victim}) {
            const Vec2 then = m_record.moments[hit.peakSubstep][seat].position;
            addGhost(picture, then, seatLight(seat));
            addDashes(picture, {then, m_record.moments.back()[seat].position}, 0.03,
                      seatLight(seat) * 0.5);
        }
    }
}

QStringList accidentsIn(const TurnRecord& record, const QStringList& names) {
    QStringList lines;
    for (const Hit& hit : record.hits) {
        if (hit.cause == Cause::Crash)
            lines.append(tr("%1 crashed.").arg(names[hit.victim]));
        else if (hit.cause != Cause::Laser)
            lines.append((hit.cause == Cause::Ram ? tr("%1 lost %2 in a ram.")
                                                  : tr("%1 lost %2 to the collapse."))
                             .arg(names[hit.victim], number(hit.damage, 1)));
    }
    return lines;
}

} // namespace fanlight::duel
