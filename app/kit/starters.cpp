#include "app/kit/starters.h"

#include "app/kit/language.h"
#include "model/files/storage.h"
#include "model/import/any_scene.h"

namespace fanlight::kit {

QStringList starterNames() {
    return resourcesIn(u"scenes"_s);
}

bool isAboutWaves(const QString& name) {
    constexpr int firstOnWaves = 50;
    return name.section(u'-', 0, 0).toInt() >= firstOnWaves;
}

QString starterPath(const QString& name) {
    return localisedResource(u"scenes"_s, name + u".json"_s);
}

scene::Document starterNamed(const QString& name) {
    return scene::parseScene(files::readFile(starterPath(name)), name).document;
}

} // namespace fanlight::kit
