#include "app/ui/lab/starters.h"

#include "app/files/scene_file.h"
#include "app/files/storage.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace fanlight::ui {

QStringList starterNames() {
    return QDir(u":/scenes"_s)
        .entryList(QDir::Files, QDir::Name)
        .replaceInStrings(u".json"_s, QString());
}

lab::Document starterNamed(const QString& name) {
    return files::parseScene(files::readFile(u":/scenes/%1.json"_s.arg(name)), name).document;
}

} // namespace fanlight::ui
