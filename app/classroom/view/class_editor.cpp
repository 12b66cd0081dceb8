#include "app/classroom/view/class_editor.h"

#include "app/classroom/formats/filing.h"
#include "app/classroom/identity.h"
#include "app/platform/file_dialog.h"
#include "model/text/text_length.h"

#include <QFileInfo>

namespace fanlight::classroom {

ClassEditor::ClassEditor(kit::Services& services, MarkKeeper& keeper, QObject* parent)
    : QObject(parent), m_services(services), m_keeper(keeper) {}

void ClassEditor::start(const QString& classId) {
    m_services.notices()->attempt([&] {
        if (const SchoolClass group = m_keeper.book().findClass(classId); group != m_group) {
            m_group = group;
            m_name = group.name;
            m_text = isAdding() ? QString() : writeClassList(group.present());
            m_isSwapped = false;
        }
        m_isOpen = true;
        read();
    });
}

void ClassEditor::setName(const QString& name) {
    m_name = name;
    read();
}

void ClassEditor::setList(const QString& text) {
    m_text = text;
    read();
}

void ClassEditor::setSwapped(bool swapped) {
    m_isSwapped = swapped;
    read();
}

void ClassEditor::load(const QString& path) {
    m_services.notices()->attempt([&] {
        const QString text = loadClassList(path);
        const ClassList list = readClassList(text);
        if (!m_isOpen)
            start({});
        const auto isGrouped = [](const ClassList::Line& it) { return !it.className.isEmpty(); };
        if (m_name.trimmed().isEmpty() && std::ranges::none_of(list.lines, isGrouped))
            m_name = model::firstCharacters(QFileInfo(path).completeBaseName(), longestPupilName);
        setList(QString(text).replace(u"\r\n"_s, u"\n"_s));
    });
}

void ClassEditor::askForFile() {
    platform::askWhichToOpen(this, m_services.recentFiles()->folder(),
                             [this](const QStringList& paths) { load(paths.first()); });
}

std::map<QString, std::vector<Pupil>> ClassEditor::sortIntoClasses() const {
    const QString typed = m_name.simplified();
    const auto isOfTyped = [&](const ClassList::Line& it) {
        return it.className.compare(typed, Qt::CaseInsensitive) == 0;
    };
    // A name that is typed picks that class out of a whole school's list.
    const bool picksOne = !typed.isEmpty() && std::ranges::any_of(m_list.lines, isOfTyped);
    std::map<QString, std::vector<Pupil>> classes;
    for (const ClassList::Line& line : m_list.lines)
        if (!picksOne || isOfTyped(line))
            classes[typed.isEmpty() && isAdding() ? line.className : typed].push_back(line.pupil);
    return classes;
}

void ClassEditor::read() {
    constexpr int mostShown = 4;
    m_problem.clear();
    m_list = {};
    try {
        m_list = readClassList(m_text, m_isSwapped);
    } catch (const files::InputError& error) {
        m_problem = error.message();
    }
    QList<ListedPupilRow> rows;
    QStringList sentences;
    for (const auto& [name, pupils] : sortIntoClasses()) {
        for (const Pupil& pupil : pupils)
            rows.append({pupil.firstName, pupil.lastName, pupil.email});
        sentences << (name.isEmpty() ? tr("Pupils: %L1.").arg(pupils.size())
                                     : tr("Pupils in %2: %L1.").arg(pupils.size()).arg(name));
        if (std::ssize(pupils) > maxPupils) {
            m_problem = tr("A class can have at most %L1 pupils.").arg(maxPupils);
            break;
        }
        if (const QString twice = findNamesakes(pupils); !twice.isEmpty())
            m_problem = tr("Two pupils are called %1. Add a middle initial, or their addresses, so "
                           "that each can find their own name.")
                            .arg(twice);
        SchoolClass after = m_group;
        updateList(after, pupils, QDate::currentDate());
        QStringList leaving;
        for (const Pupil& pupil : m_group.present())
            if (after.findById(pupil.id)->hasLeft)
                leaving.append(pupil.name());
        if (!leaving.isEmpty())
            sentences << tr("Taken off the list: %1.").arg(leaving.join(tr(", ")));
    }
    if (!m_list.leftOut.isEmpty())
        sentences << tr("Lines left out: %1.").arg(m_list.leftOut.mid(0, mostShown).join(u"; "_s));
    m_summary = sentences.join(u' ');
    m_pupils.set(rows.mid(0, mostShown));
    emit changed();
}

void ClassEditor::save() {
    read();
    if (!m_problem.isEmpty())
        return;
    const auto classes = sortIntoClasses();
    QString firstId;
    m_keeper.edit([&](MarkBook& book) {
        for (const auto& entry : classes) {
            const auto isNamesake = [&](const SchoolClass& it) {
                return it.id != m_group.id &&
                       it.name.compare(entry.first, Qt::CaseInsensitive) == 0;
            };
            if (entry.first.isEmpty() || model::isLongerThan(entry.first, longestPupilName))
                m_problem =
                    tr("Give the class a name, in up to %L1 letters.").arg(longestPupilName);
            else if (std::ranges::any_of(book.classes(), isNamesake))
                m_problem = tr("You have a class called %1 already. Edit that one’s list, or "
                               "choose another name.")
                                .arg(entry.first);
        }
        if (classes.empty())
            m_problem = tr("Paste or type the pupils’ names, one to a line.");
        if (!m_problem.isEmpty())
            return;
        for (const auto& [name, pupils] : classes) {
            SchoolClass group = book.findClass(m_group.id);
            std::tie(group.id, group.name) = std::pair(isAdding() ? newId() : m_group.id, name);
            updateList(group, pupils, QDate::currentDate());
            book.putClass(group);
            claimWork(book, group);
            firstId = firstId.isEmpty() ? group.id : firstId;
        }
    });
    if (!firstId.isEmpty()) {
        m_group = {};
        m_name.clear();
        m_text.clear();
        m_isOpen = m_isSwapped = false;
        emit saved(firstId);
    }
    emit changed();
}

} // namespace fanlight::classroom
