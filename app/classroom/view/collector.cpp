#include "app/classroom/view/collector.h"

#include "app/classroom/formats/filing.h"
#include "app/classroom/formats/submissions.h"
#include "app/classroom/identity.h"
#include "app/net/address.h"

namespace fanlight::classroom {

Collector::Collector(kit::Services& services, MarkKeeper& keeper, QObject* parent)
    : QObject(parent), m_services(services), m_keeper(keeper) {
    // A key may have come with another copy of the book, or the book may be another.
    connect(
        &keeper, &MarkKeeper::changed, this,
        [this] {
            if (!m_bookPath.isEmpty())
                start();
        },
        Qt::QueuedConnection);
}

ServerKey Collector::keyFor(const net::Server& server) {
    const QString site = server.running ? QString() : server.site.toString();
    m_keeper.sync();
    const std::vector<ServerKey> keys = m_keeper.book().serverKeys();
    const auto known = std::ranges::find(keys, site, &ServerKey::site);
    ServerKey key =
        known != keys.end() ? *known : ServerKey{newId(), site, net::randomBytes(net::keyLength)};
    m_keeper.edit([&](MarkBook& book) { book.putServerKey(key); });
    return key;
}

TeacherLink& Collector::linkFor(const ServerKey& key, const QUrl& site) {
    std::unique_ptr<TeacherLink>& link = m_links[key.id];
    if (link && link->site() == site && link->state() != TeacherLink::State::Stopped)
        return *link;
    link = std::make_unique<TeacherLink>(site, key.seed, false);
    m_holding.erase(key.id);
    link->stateChanged = [this] { emit changed(); };
    link->opened = [this](const QString&, const QJsonObject&) { emit changed(); };
    link->delivered = [this, id = key.id, own = link.get()](const Delivery& delivery) {
        file(id, *own, delivery);
    };
    link->collect({key.epoch, key.collected});
    return *link;
}

void Collector::start() {
    if (const QString path = m_keeper.book().file().path(); std::exchange(m_bookPath, path) != path)
        std::erase_if(m_links, [this](const auto& it) { return it.first != m_ownKeyId; });
    m_services.notices()->attempt([this] {
        for (const ServerKey& key : m_keeper.book().serverKeys())
            if (const QUrl site = net::parseAddress(key.site);
                !site.isEmpty() && !m_links.contains(key.id))
                linkFor(key, site);
    });
}

DropBox Collector::openBox(const net::Server& server, const Homework& homework,
                           const Lesson& lesson, const SchoolClass& group) {
    start();
    const ServerKey key = keyFor(server);
    if (!m_keeper.book().file().isSaved())
        throw files::InputError(tr("Work cannot be collected while the mark book cannot be saved, "
                                   "since its key is kept there."));
    m_ownKeyId = server.running ? key.id : m_ownKeyId;
    MarkBook note({});
    if (!group.id.isEmpty())
        note.putClass(group);
    note.putHomework(homework);
    note.putLesson(homework.id, lesson);
    TeacherLink& link = linkFor(key, server.site);
    DropBox box{link.sitesToShare().first().toString(), link.boxFor(homework.id), link.publicKey()};
    link.openBox(box.id, note.file().bytes());
    return box;
}

bool Collector::isOpen(const DropBox& box) const {
    return std::ranges::any_of(m_links, [&](const auto& it) { return it.second->isOpen(box.id); });
}

void Collector::forgetOwnServer() {
    m_links.erase(std::exchange(m_ownKeyId, {}));
    emit changed();
}

QString Collector::problem() const {
    QStringList lines;
    for (const auto& entry : m_links) {
        const TeacherLink& link = *entry.second;
        if (link.state() == TeacherLink::State::Redialling ||
            link.state() == TeacherLink::State::Stopped)
            lines.append(tr("Work is not being collected from %1. %2")
                             .arg(net::addressText(link.site()),
                                  link.reason() == net::Refusal::Unreachable
                                      ? tr("It is not answering, and Fanlight keeps trying.")
                                      : net::wordsFor(link.reason())));
    }
    return lines.join(u'\n');
}

void Collector::file(const QString& keyId, const TeacherLink& link, const Delivery& delivery) {
    QStringList problems;
    int added = 0;
    m_keeper.edit([&](MarkBook& book) {
        std::vector<ServerKey> keys = book.serverKeys();
        const auto key = std::ranges::find(keys, keyId, &ServerKey::id);
        if (key == keys.end())
            return;
        const auto findOwner = [&](const QString& box) {
            for (const Homework& homework : book.allHomework())
                if (link.boxFor(homework.id) == box)
                    return homework.id;
            return QString();
        };
        for (const auto& [box, note] : delivery.notes) {
            // The pupil has been told that it is handed in, so even removed homework comes back.
            if (findOwner(box).isEmpty() && !note.isEmpty())
                book.addCopy(note, net::addressText(link.site()));
            const QString homeworkId = findOwner(box);
            if (homeworkId.isEmpty() &&
                std::ranges::any_of(delivery.items,
                                    [id = box](const auto& it) { return it.box == id; }) &&
                !std::exchange(m_holding[keyId], true))
                problems.append(tr(
                    "The server has work for homework that this mark book lacks. It is collected "
                    "at the next start after you bring that homework back."));
            Submissions submissions;
            for (const Delivery::Item& item : delivery.items)
                if (item.box == box && !homeworkId.isEmpty() && item.contents.startsWith('{'))
                    submissions.add(item.contents, tr("Work from the server"));
            const Filed filed = fileUnder(book, submissions.handIns, homeworkId);
            added += filed.added;
            problems += submissions.problems + filed.problems;
        }
        // It is saved with the work, so nothing is passed over that the book does not have.
        if (m_holding[keyId])
            return;
        std::tie(key->epoch, key->collected) =
            std::tie(delivery.cursor.epoch, delivery.cursor.last);
        book.putServerKey(*key);
    });
    if (!problems.isEmpty())
        m_services.notices()->showWarnings(problems);
    else if (added > 0)
        m_services.notices()->showMessage(tr("New hand-ins from the server: %L1.").arg(added));
}

} // namespace fanlight::classroom
