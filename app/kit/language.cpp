#include "app/kit/language.h"

#include "model/text/words.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace fanlight::kit {
namespace {

/// The reader's languages, best first. One such as de_CH is followed by plain de.
QStringList preferredLanguages() {
    QStringList names;
    for (const QString& language : QLocale().uiLanguages())
        names << QLocale(language).name() << language.section(u'-', 0, 0);
    return names;
}

bool installTranslator(const QString& path) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(path) && QCoreApplication::installTranslator(translator);
}

/// Texts are written in the plural. The window and the commands both need their singulars.
void loadEnglishSingulars() {
    installTranslator(u":/translations/fanlight_en.qm"_s);
}
Q_COREAPP_STARTUP_FUNCTION(loadEnglishSingulars)

} // namespace

void loadTranslation(const QString& folder) {
    for (const QString& language : preferredLanguages()) {
        if (language == u"en")
            return;
        if (!installTranslator(u"%1/fanlight_%2.qm"_s.arg(folder, language)))
            continue;
        // Qt's own texts follow only when ours do, so that no dialog is in two languages.
        installTranslator(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s +
                          language);
        model::textLocale() = QLocale(language);
        QGuiApplication::setLayoutDirection(model::textLocale().textDirection());
        return;
    }
}

QString localisedResource(const QString& folder, const QString& name) {
    for (const QString& language : preferredLanguages())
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
