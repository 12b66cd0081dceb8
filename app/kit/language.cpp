#include "app/kit/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace fanlight::kit {

void loadTranslation() {
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(QLocale(), name, u"_"_s, folder) &&
               QCoreApplication::installTranslator(translator);
    };
    // Qt's own words follow only when ours do, so that no dialog is in two languages.
    if (install(u"fanlight"_s, u":/translations"_s))
        install(u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString localisedResource(const QString& folder, const QString& name) {
    for (const QString& language : QLocale().uiLanguages())
        if (QString path = u":/%1/%2/%3"_s.arg(folder, language, name); QFile::exists(path))
            return path;
    return u":/%1/en/%2"_s.arg(folder, name);
}

QStringList resourcesIn(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file :
         QDir(u":/%1/en"_s.arg(folder)).entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

} // namespace fanlight::kit
