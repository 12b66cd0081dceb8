#include "app/ui/puzzle/campaign.h"

#include "app/files/storage.h"
#include "app/ui/shell/language.h"

using namespace Qt::StringLiterals;

namespace fanlight::ui {

QStringList campaignNames() {
    return resourcesIn(u"levels"_s);
}

files::LevelFile campaignLevel(const QString& name) {
    const QByteArray bytes = files::readFile(localisedResource(u"levels"_s, name + u".json"_s));
    QStringList warnings;
    return files::readLevel(files::JsonNode::parse(bytes, name), warnings);
}

} // namespace fanlight::ui
