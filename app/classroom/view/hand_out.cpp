#include "app/classroom/view/hand_out.h"

#include "app/classroom/formats/lesson_page.h"
#include "app/classroom/identity.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/typed_date.h"
#include "app/classroom/view/lessons.h"
#include "app/classroom/view/school_words.h"
#include "app/net/address.h"
#include "model/files/storage.h"
#include "model/links/link.h"

#include <QJsonDocument>

namespace fanlight::classroom {

HandOut::HandOut(kit::Services& services, net::Servers& servers, MarkKeeper& keeper,
                 Collector& collector, Lessons& lessons)
    : QObject(&lessons), m_services(services), m_servers(servers), m_keeper(keeper),
      m_collector(collector), m_lessons(lessons) {
    connect(&collector, &Collector::changed, this, &HandOut::changed);
}

bool HandOut::start() {
    if (!m_lessons.isReady())
        return false;
    m_keeper.sync();
    m_services.notices()->attempt([this] { m_classes = m_keeper.book().classes(); });
    m_classId.reset();
    if (m_classes.empty())
        chooseClass({});
    emit changed();
    return true;
}

QStringList HandOut::classes() const {
    QStringList names;
    std::ranges::transform(m_classes, std::back_inserter(names), &SchoolClass::name);
    return names << tr("No class list");
}

int HandOut::current() const {
    return m_classId ? static_cast<int>(std::ranges::find(m_classes, *m_classId, &SchoolClass::id) -
                                        m_classes.begin())
                     : -1;
}

void HandOut::setCurrent(int index) {
    chooseClass(index >= 0 && index < std::ssize(m_classes) ? m_classes[index].id : QString());
}

void HandOut::chooseClass(const QString& id) {
    m_classId = id;
    m_services.notices()->attempt([this] { m_classes = m_keeper.book().classes(); });
    if (const std::optional<Homework> earlier = findEarlier())
        m_due = earlier->due;
    m_newId = newId();
    prepareBox();
}

QString HandOut::server() const {
    return net::addressText(m_servers.chosen());
}

void HandOut::setCollects(bool collects) {
    m_collects = collects;
    prepareBox();
}

std::optional<net::Server> HandOut::findCollectingServer() const {
    return collects() ? std::optional(net::Server{m_servers.chosen()}) : std::nullopt;
}

void HandOut::prepareBox() {
    m_box = {};
    if (const auto copy = m_classId && collects() ? makeCopy(findCollectingServer()) : std::nullopt)
        m_box = copy->lesson.box;
    emit changed();
}

SchoolClass HandOut::group() const {
    return current() >= 0 && current() < std::ssize(m_classes) ? m_classes[current()]
                                                               : SchoolClass();
}

std::optional<Homework> HandOut::findEarlier() const {
    std::optional<Homework> found;
    if (isListed())
        m_services.notices()->attempt([&] {
            for (const Homework& homework : m_keeper.book().findSettingsOf(m_lessons.lesson()))
                if (homework.classId == m_classId)
                    found = homework;
        });
    return found;
}

QString HandOut::due() const {
    return dayText(m_due);
}

QString HandOut::typeDue(const QString& text) {
    const TypedDate typed = readTypedDate(text, QDate::currentDate());
    if (!typed.problem.isEmpty())
        return typed.problem;
    m_due = typed.date;
    if (std::optional<Homework> earlier = findEarlier()) {
        earlier->due = m_due;
        m_keeper.edit([&](MarkBook& book) { book.putHomework(*earlier); });
    }
    emit changed();
    return {};
}

QString HandOut::status() const {
    if (!m_classId)
        return tr("Choose the class that it is for.");
    if (!isReady())
        return m_collector.problem().isEmpty() ? tr("Asking the server to collect it…")
                                               : m_collector.problem();
    if (!isListed())
        return tr("With a class list, pupils pick their names, and you see who is missing.");
    return (findEarlier() ? tr("It is set for %1, and is in your mark book. Handing it out again "
                               "corrects it.")
                          : tr("Pupils in %1 pick their names. The copy has their first names and "
                               "initials, so send it only to them."))
        .arg(group().name);
}

bool HandOut::hasWritten() const {
    return std::ranges::any_of(m_lessons.lesson().slides,
                               [](const Slide& it) { return it.kind().input == Input::Paragraph; });
}

std::optional<HandOut::Copy> HandOut::makeCopy(const std::optional<net::Server>& server) {
    std::optional<Copy> copy;
    m_services.notices()->attempt([&] {
        Lesson own = m_lessons.lesson();
        const SchoolClass chosen = group();
        for (const Pupil& pupil : chosen.present())
            own.pupils = std::max(own.pupils, pupil.number);
        Lesson given = pupilCopyOf(own);
        Homework homework = findEarlier().value_or(
            Homework{m_newId, chosen.id, own.id, {}, QDateTime::currentDateTimeUtc()});
        if (isListed()) {
            homework.due = m_due;
            given.setFor = {homework.id, chosen.name, m_due, listForPupils(chosen)};
        }
        if (server)
            given.box = m_collector.openBox(*server, homework, own, chosen);
        copy = {given, [] {}};
        if (!isListed() && !server)
            return;
        copy->record = [this, homework, own] {
            m_keeper.edit([&](MarkBook& book) {
                book.putHomework(homework);
                book.putLesson(homework.id, own);
            });
            emit changed();
        };
    });
    return copy;
}

QString HandOut::fileName(const QString& suffix) const {
    return m_lessons.fileName(isListed() ? tr("for %1").arg(group().name) : tr("for pupils"),
                              suffix);
}

void HandOut::saveFile() {
    if (const auto copy = makeCopy(findCollectingServer()))
        m_services.saveAs(fileName(u"fanlight"_s), [copy = *copy](const QString& path) {
            files::writeOwnFile(path, writeLesson(copy.lesson));
            copy.record();
        });
}

QString HandOut::link() {
    QString fragment;
    if (const auto copy = makeCopy(findCollectingServer()))
        m_services.notices()->attempt([&] {
            fragment = model::writeFragment(
                {.file = QJsonDocument(jsonOf(copy->lesson)).toJson(QJsonDocument::Compact)});
            copy->record();
        });
    return fragment;
}

void HandOut::serve(LiveClass* live) {
    if (const auto copy = live->start() ? makeCopy(live->server()) : std::nullopt) {
        live->offerHomework(copy->lesson);
        copy->record();
    }
}

void HandOut::withPage(const Lesson& lesson, const std::function<void(const QByteArray&)>& use) {
    if (std::exchange(m_isBusy, true))
        return;
    emit changed();
    makeLessonPage(lesson, this, [this, use](const QByteArray& page) {
        m_isBusy = false;
        emit changed();
        if (page.isEmpty())
            m_services.notices()->showError(whyNoLessonPage());
        else
            use(page);
    });
}

void HandOut::savePage() {
    const auto copy = makeCopy(findCollectingServer());
    if (!copy)
        return;
    withPage(copy->lesson,
             [this, record = copy->record, name = fileName(u"html"_s)](const QByteArray& page) {
                 m_services.saveAs(name, [page, record](const QString& path) {
                     files::writeFile(path, page);
                     record();
                 });
             });
}

void HandOut::saveScorm() {
    if (!m_lessons.isReady())
        return;
    withPage(m_lessons.lesson(), [this, lesson = m_lessons.lesson()](const QByteArray& page) {
        m_services.saveAs(m_lessons.fileName(u"SCORM"_s, u"zip"_s),
                          [lesson, page](const QString& path) {
                              files::writeFile(path, writeScormPackage(lesson, page));
                          });
    });
}

} // namespace fanlight::classroom
