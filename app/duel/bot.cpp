#include "app/duel/bot.h"

#include "app/duel/ace.h"
#include "app/duel/by_eye.h"

namespace fanlight::duel {

Order decide(Bot bot, const Match& match, int seat) {
    constexpr std::array strategies{rookieOrder, pilotOrder, aceOrder};
    optics::Random random(match.hash() + static_cast<std::uint64_t>(seat));
    return strategies[static_cast<std::size_t>(bot)](match, seat, random);
}

} // namespace fanlight::duel
