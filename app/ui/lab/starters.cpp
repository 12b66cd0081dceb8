#include "app/ui/lab/starters.h"

#include "app/files/scene_file.h"
#include "app/files/storage.h"
#include "app/ui/shell/language.h"

using namespace Qt::StringLiterals;

namespace fanlight::ui {

QStringList starterNames() {
    return resourcesIn(u"scenes"_s);
}

lab::Document starterNamed(const QString& name) {
    return files::parseScene(files::readFile(localisedResource(u"scenes"_s, name + u".json"_s)),
                             name)
        .document;
}

} // namespace fanlight::ui
