#include "app/duel/challenge.h"

namespace fanlight::duel {

double Challenge::scoreOf(const Order& order) const {
    Match match = opening();
    Orders orders(ships.size());
    orders[0] = order;
    const TurnRecord record = playTurn(match, orders);
    if (!match.ships[0].alive())
        return 0;
    // A lucky bounce must not win a shot that is about another law.
    const int walls = loss == PowerLoss::Kind::Wall ? times : 0;
    std::vector<double> damage(ships.size());
    for (const Account& account : accountsOf(opening(), record))
        if (account.victim == 0 ||
            (account.count(loss) >= times && account.count(PowerLoss::Kind::Wall) == walls))
            damage[account.victim] += account.damage;
    const double score = *std::min_element(damage.begin() + 1, damage.end()) - damage[0];
    return std::round(10 * std::max(0.0, score)) / 10;
}

double scoreFor(Medal medal, double parScore) {
    constexpr std::array shares{0.0, 0.35, 0.65, 0.9};
    return std::round(10 * parScore * shares[static_cast<std::size_t>(medal)]) / 10;
}

Medal medalFor(double score, double parScore) {
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
        if (score >= scoreFor(medal, parScore))
            return medal;
    return Medal::None;
}

} // namespace fanlight::duel
