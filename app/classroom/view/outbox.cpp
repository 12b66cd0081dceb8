#include "app/classroom/view/outbox.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/network/class_protocol.h"
#include "app/net/address.h"
#include "app/net/sealing.h"
#include "model/files/storage.h"

#include <QJsonDocument>

namespace fanlight::classroom {

constexpr int outboxVersion = 1;

Outbox::Outbox(kit::Services& services, Assignment& assignment, QObject* parent)
    : QObject(parent), m_services(services), m_assignment(assignment) {
    connect(&assignment, &Assignment::changed, this, &Outbox::changed);
    for (const QFileInfo& file :
         QFileInfo(pathOf({})).dir().entryInfoList({u"*.fanlight"_s}, QDir::Files))
        load(file.filePath());
}

QString Outbox::pathOf(const QString& workId) const {
    return m_services.settings().folder() + u"/outbox/%1.fanlight"_s.arg(workId);
}

void Outbox::load(const QString& path) {
    try {
        const auto root = files::readJson(path);
        root.checkFormat("fanlight-outbox", outboxVersion);
        const Entry entry{root["site"].text(),
                          {root["box"].text(), root["token"].text(),
                           root["time"].value().toInteger(),
                           QByteArray::fromBase64(root["sealed"].value().toString().toLatin1())}};
        m_entries[QFileInfo(path).completeBaseName()] = entry;
        if (!entry.parcel.sealed.isEmpty())
            send(entry);
    } catch (const files::InputError&) {
        // The work itself is kept apart from this, and can be handed in again.
    }
}

void Outbox::keep(const QString& workId) {
    Entry& entry = m_entries.at(workId);
    try {
        QFileInfo(pathOf(workId)).dir().mkpath(u"."_s);
        files::writeFile(
            pathOf(workId),
            QJsonDocument(
                QJsonObject{{u"format"_s, u"fanlight-outbox"_s},
                            {u"version"_s, outboxVersion},
                            {u"site"_s, entry.site},
                            {u"box"_s, entry.parcel.box},
                            {u"token"_s, entry.parcel.token},
                            {u"time"_s, entry.parcel.number},
                            {u"sealed"_s, QString::fromLatin1(entry.parcel.sealed.toBase64())}})
                .toJson(QJsonDocument::Compact));
        entry.isKept = true;
    } catch (const files::InputError&) {
        entry.isKept = false;
    }
}

void Outbox::send(const Entry& entry) {
    std::unique_ptr<PupilLink>& link = m_links[entry.site];
    if (!link || link->state() == PupilLink::State::Stopped) {
        link = std::make_unique<PupilLink>(net::parseAddress(entry.site));
        link->stateChanged = [this] { emit changed(); };
        link->settled = [this, own = link.get()](const Parcel& parcel,
                                                 std::optional<net::Refusal> refusal) {
            if (!own->hasParcels())
                own->stop();
            settle(parcel, refusal);
        };
    }
    link->post(entry.parcel);
}

void Outbox::settle(const Parcel& parcel, std::optional<net::Refusal> refusal) {
    for (auto& [workId, entry] : m_entries) {
        if (entry.parcel.token != parcel.token || entry.parcel.sealed != parcel.sealed)
            continue;
        entry.refusal = refusal;
        if (refusal) {
            QFile::remove(pathOf(workId));
        } else {
            entry.parcel.sealed.clear();
            keep(workId);
        }
        if (workId == m_assignment.work().id && m_assignment.current() == m_assignment.count())
            continue;
        if (refusal)
            m_services.notices()->showError(tr("Your homework is not handed in. %1 Open it, and "
                                               "save your answers for your teacher.")
                                                .arg(net::wordsFor(*refusal)));
        else
            m_services.notices()->showMessage(
                tr("The homework that was waiting is now handed in."));
    }
    emit changed();
}

void Outbox::handIn() {
    if (!isOffered())
        return;
    m_assignment.flush();
    m_services.notices()->attempt([this] {
        const Work& work = m_assignment.work();
        const DropBox& box = m_assignment.lesson().box;
        const QByteArray sealed = net::seal(box.key, writeHandIn(work));
        if (sealed.size() > longestSealedWork)
            throw files::InputError(tr("This work is too large for the server. Save your answers, "
                                       "and give your teacher the file."));
        Entry& entry = m_entries[work.id];
        const QString token = entry.parcel.token.isEmpty()
                                  ? net::hexOf(net::randomBytes(net::keyLength))
                                  : entry.parcel.token;
        entry = {box.site, {box.id, token, work.time.toMSecsSinceEpoch(), sealed}};
        keep(work.id);
        send(entry);
    });
    emit changed();
}

bool Outbox::isOffered() const {
    return m_assignment.isStarted() && !m_assignment.lesson().box.id.isEmpty();
}

const Outbox::Entry* Outbox::findOpen() const {
    const auto found = m_entries.find(m_assignment.work().id);
    return found != m_entries.end() && found->second.parcel.box == m_assignment.lesson().box.id
               ? &found->second
               : nullptr;
}

bool Outbox::isSent() const {
    const Entry* entry = findOpen();
    return entry != nullptr && !entry->refusal &&
           entry->parcel.number == m_assignment.work().time.toMSecsSinceEpoch();
}

bool Outbox::isStored() const {
    return isSent() && findOpen()->parcel.sealed.isEmpty();
}

QString Outbox::status() const {
    const Entry* entry = findOpen();
    if (entry == nullptr)
        return tr("It is not handed in yet. Only your teacher will be able to read it.");
    const QString instead =
        tr("It is not handed in. %1 Save your answers, and give your teacher the file.");
    if (entry->refusal)
        return instead.arg(net::wordsFor(*entry->refusal));
    if (!isSent())
        return tr("You have changed it since you handed it in. Hand it in again.");
    if (isStored())
        return tr("It is handed in.");
    const PupilLink& link = *m_links.at(entry->site);
    if (link.state() == PupilLink::State::Stopped)
        return instead.arg(net::wordsFor(link.reason()));
    if (link.state() != PupilLink::State::Redialling)
        return tr("Sending…");
    return entry->isKept ? tr("It is not handed in yet, because the server cannot take it just "
                              "now. It will be sent "
                              "when Fanlight is open on this device with a connection.")
                         : tr("It is not handed in yet, because the server cannot take it just "
                              "now. Keep this page open, "
                              "or save your answers.");
}

} // namespace fanlight::classroom
