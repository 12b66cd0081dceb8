#include "app/shell/navigation.h"

#include "app/book/chapter_text.h"

namespace fanlight::shell {

using namespace Qt::StringLiterals;

const platform::DeclaredSettings pageSettings("reading", "page");

Navigation::Navigation(platform::Settings& settings)
    : m_settings(settings), m_page(settings.text("reading/page").toLower()) {
    if (!pages().contains(m_page))
        m_page = pages().first();
}

QStringList Navigation::pages() {
    QStringList names{u"home"_s};
    for (const int chapter : model::allChapters()) {
        names.append(QString::number(chapter));
        if (model::pageAfter(chapter) == u"arena")
            names.append(u"arena"_s);
    }
    return names << u"puzzles"_s << u"lab"_s << u"lessons"_s << u"practice"_s << u"about"_s;
}

QString Navigation::titleOf(const QString& page) {
    if (const int chapter = page.toInt(); chapter > 0)
        return book::headingOf(chapter).title;
    return QHash<QString, QString>{{u"home"_s, tr("Home")},       {u"arena"_s, tr("Laser duel")},
                                   {u"puzzles"_s, tr("Puzzles")}, {u"lab"_s, tr("Lab")},
                                   {u"lessons"_s, tr("Lessons")}, {u"practice"_s, tr("Practice")},
                                   {u"about"_s, tr("About")}}
        .value(page);
}

void Navigation::setPage(const QString& page) {
    m_settings.store("reading/page", page);
    if (std::exchange(m_page, page) != page)
        emit changed();
}

void Navigation::turnPage(int step) {
    const QStringList all = pages();
    setPage(all.value(all.indexOf(m_page) + step, m_page));
}

} // namespace fanlight::shell
