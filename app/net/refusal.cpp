#include "app/net/refusal.h"

#include "model/text/words.h"

namespace fanlight::net {

FANLIGHT_DECLARE_TR(fanlight::net);

QByteArray refusalMessage(Refusal reason) {
    return R"({"reason":")" + files::words(refusalNames).at(static_cast<int>(reason)).toLatin1() +
           R"(","type":"refuse"})";
}

Refusal reasonIn(const files::JsonNode& refusal) {
    return static_cast<Refusal>(refusal["reason"].choice(files::words(refusalNames)));
}

QString wordsFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::Version:
        return tr("The server has another version of Fanlight. In a browser, reload the page twice "
                  "to get it.");
    case Refusal::WrongCode: return tr("Nothing is open with that code. Check it, and try again.");
    case Refusal::Busy: return tr("The server is too busy. Try again in a minute.");
    case Refusal::NotStored:
        return tr("The server cannot store anything just now. Its disk may be full.");
    case Refusal::Gone: return tr("The server no longer takes this homework.");
    case Refusal::Full: return tr("The room is full.");
    case Refusal::Started:
        return tr("The match has begun, but you can watch it. To get your seat back, use the same "
                  "device and the same name.");
    case Refusal::NameTaken: return tr("Someone in the room already has that name.");
    case Refusal::Replaced: return tr("You joined again from another window.");
    case Refusal::Malformed: return tr("The server could not read a message from this computer.");
    case Refusal::Oversized: return tr("A message from this computer was too large.");
    case Refusal::Flood: return tr("This computer sent too much, too quickly.");
    case Refusal::Silent: return tr("The server heard nothing from this computer for too long.");
    case Refusal::FalseReveal:
        return tr("Your order was not the one that you committed, so your ship held its course.");
    case Refusal::IllegalOrder:
        return tr("Your order broke the rules, so your ship held its course.");
    case Refusal::Diverged:
        return tr(
            "The computers disagree about the match, so it has stopped. Its log is under Replays.");
    case Refusal::Closed: return tr("The room has been closed.");
    case Refusal::Unreachable:
        return tr("No server answered at that address. Some school networks keep computers apart; "
                  "there, share one computer.");
    case Refusal::HostLost: return tr("The server has gone. Any player can host the match again.");
    case Refusal::HostMisbehaved:
        return tr("The server sent something that the protocol does not allow.");
    case Refusal::OlderLog:
        return tr("The server lacks turns that were played here. Host the match again from this "
                  "computer.");
    case Refusal::WrongOrigin:
        return tr("The server does not let this site open a room. Open Fanlight from the server’s "
                  "own address.");
    case Refusal::MissedClock: break;
    }
    return tr("Time ran out, so your ship held its course.");
}

} // namespace fanlight::net
