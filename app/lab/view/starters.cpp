#include "app/lab/view/starters.h"

#include "app/files/storage.h"
#include "app/kit/language.h"
#include "app/scene/scene_file.h"

using namespace Qt::StringLiterals;

namespace fanlight::lab {

using namespace kit;

QStringList starterNames() {
    return resourcesIn(u"scenes"_s);
}

QString starterPath(const QString& name) {
    return localisedResource(u"scenes"_s, name + u".json"_s);
}

scene::Document starterNamed(const QString& name) {
    return scene::parseScene(files::readFile(starterPath(name)), name).document;
}

} // namespace fanlight::lab
