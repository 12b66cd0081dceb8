#include "app/duel/view/review.h"

#include "app/kit/painting/colours.h"
#include "chapters/figure/words.h"

namespace fanlight::duel {

using namespace kit;
using chapters::number;

void Review::reset(const QStringList& names) {
    m_names = names;
    m_turns.clear();
    m_turn = 0;
    m_playing = false;
}

void Review::explain(std::optional<int> victim) {
    showTurn(turns());
    const auto own = std::ranges::find(
        m_accounts, victim, [](const Account& each) { return std::optional(each.victim); });
    pick(own == m_accounts.end() ? 0 : static_cast<int>(own - m_accounts.begin()));
}

void Review::showTurn(int turn) {
    if (turn < 1 || turn > turns())
        return;
    m_turn = turn;
    m_shown = m_turns[turn - 1];
    m_accounts = accountsOf(m_shown.before(), m_shown.record());
    std::erase_if(m_accounts, [](const Account& each) { return each.damage < 0.05; });
    QList<HitRow> rows;
    for (const Account& each : m_accounts)
        rows.append({titleOf(each, m_names), seatColour(each.victim), number(each.damage, 1)});
    m_hits.set(rows);
    pick(noHit);
}

void Review::seek(double position) {
    if (!isOpen())
        return;
    m_playing = false;
    m_shown = m_turns[m_turn - 1];
    m_shown.skipTo(std::clamp(position, 0.0, 1.0));
    emit changed();
}

void Review::step(int substeps) {
    seek((std::round(position() * optics::substepsPerTurn) + substeps) / optics::substepsPerTurn);
}

void Review::pick(int hit) {
    m_picked = hit < std::ssize(m_accounts) ? std::max(hit, noHit) : noHit;
    const Account* chosen = account();
    m_lines.set(chosen != nullptr ? accountRows(*chosen) : QList<FactorRow>());
    // Just short of the substep, since a ship that dies in it is gone once it is over.
    if (chosen != nullptr)
        seek((chosen->peakSubstep - 0.01) / optics::substepsPerTurn);
    else
        emit changed();
}

void Review::setPlaying(bool playing) {
    if (playing && position() == 1 && m_turn == turns())
        seek(0);
    m_playing = playing && isOpen();
    pick(playing ? noHit : m_picked);
}

void Review::advance(double seconds) {
    m_shown.advance(seconds);
    if (!m_shown.isResolving() && m_turn < turns())
        return showTurn(m_turn + 1);
    m_playing = !m_shown.isStill();
    emit changed();
}

void Review::close() {
    m_turn = 0;
    m_playing = false;
    emit changed();
}

QString Review::time() const {
    return tr("%1 s").arg(number(position() * optics::turnMilliseconds / 1000, 2));
}

QString Review::otherDamage() const {
    QStringList lines;
    for (const Hit& hit : isOpen() ? m_shown.record().hits : std::vector<Hit>()) {
        const QString& name = m_names[hit.victim];
        if (hit.cause == Cause::Crash)
            lines.append(tr("%1 crashed.").arg(name));
        else if (hit.cause != Cause::Laser)
            lines.append((hit.cause == Cause::Ram ? tr("%1 lost %2 in a ram.")
                                                  : tr("%1 lost %2 to the collapse."))
                             .arg(name, number(hit.damage, 1)));
    }
    return lines.isEmpty() && m_accounts.empty() ? tr("Nobody was hit in this turn.")
                                                 : lines.join(u'\n');
}

} // namespace fanlight::duel
