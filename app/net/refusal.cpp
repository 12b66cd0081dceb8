#include "app/net/refusal.h"

#include "model/text/words.h"

namespace fanlight::net {

FANLIGHT_DECLARE_TR(fanlight::net);

QString wordsFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::Version:
        return tr("The host has another version of Fanlight. Everyone needs the same one.");
    case Refusal::WrongCode: return tr("That is not the room's code.");
    case Refusal::TooManyTries: return tr("Too many wrong codes. Wait a minute, then try again.");
    case Refusal::Full: return tr("The room is full.");
    case Refusal::Started:
        return tr("The match has begun. To rejoin it, use the same computer and the same name.");
    case Refusal::NameTaken: return tr("Someone in the room already has that name.");
    case Refusal::Replaced: return tr("You joined again from another window.");
    case Refusal::Malformed: return tr("The host could not read a message from this computer.");
    case Refusal::Oversized: return tr("A message from this computer was too large.");
    case Refusal::Flood: return tr("This computer sent too much, too quickly.");
    case Refusal::Silent: return tr("The host heard nothing from this computer for too long.");
    case Refusal::FalseReveal:
        return tr("Your order was not the one that you committed, so your ship held its course.");
    case Refusal::IllegalOrder:
        return tr("Your order broke the rules, so your ship held its course.");
    case Refusal::Diverged:
        return tr(
            "The computers disagree about the match, so it has stopped. Its log is under Replays.");
    case Refusal::Closed: return tr("The host closed the room.");
    case Refusal::Unreachable:
        return tr("No host answered at that address. Some school networks keep computers apart; "
                  "there, share one computer.");
    case Refusal::HostLost: return tr("The host has gone. Any player can host the match again.");
    case Refusal::HostMisbehaved:
        return tr("The host sent something that the protocol does not allow.");
    case Refusal::OlderLog:
        return tr("The host lacks turns that were played here. Host the match from this computer "
                  "instead.");
    case Refusal::WrongOrigin:
        return tr("The host does not know this site. On the host, type the site’s address under "
                  "Share, and host again. Or open Fanlight from the host itself.");
    case Refusal::MissedClock: break;
    }
    return tr("Time ran out, so your ship held its course.");
}

} // namespace fanlight::net
