#include "app/duel/view/review.h"

#include "app/duel/view/match_text.h"
#include "app/kit/painting/colours.h"
#include "model/text/words.h"

namespace fanlight::duel {

using model::number;

void Review::reset(const QStringList& names) {
    m_names = names;
    m_turns.clear();
    m_turn = 0;
    m_playing = false;
}

void Review::explain(std::optional<int> victim, int turn) {
    showTurn(turn > 0 ? turn : turns());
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
    m_picked = noHit;
    listHits(grazeDamage);
}

void Review::listHits(double leastDamage) {
    QList<HitRow> rows;
    for (const Account& each : m_accounts)
        if (each.damage >= leastDamage)
            rows.append(
                {titleOf(each, m_names), kit::seatColour(each.attacker), number(each.damage, 1)});
    m_hits.set(rows);
    pick(m_picked);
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
    if (m_picked >= m_hits.rowCount())
        return unfold();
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
    return timeInTurn(position());
}

QString Review::otherDamage() const {
    const QStringList lines = isOpen() ? accidentsIn(m_shown.record(), m_names) : QStringList();
    return lines.isEmpty() && m_accounts.empty() ? tr("Nobody was hit in this turn.")
                                                 : lines.join(u'\n');
}

} // namespace fanlight::duel
