#include "app/puzzle/view/campaign.h"

#include "app/files/storage.h"
#include "app/kit/language.h"

using namespace Qt::StringLiterals;

namespace fanlight::puzzle {

using namespace kit;

QStringList campaignNames() {
    return resourcesIn(u"levels"_s);
}

LevelFile campaignLevel(const QString& name) {
    const QByteArray bytes = files::readFile(localisedResource(u"levels"_s, name + u".json"_s));
    QStringList warnings;
    return readLevel(files::JsonNode::parse(bytes, name), warnings);
}

} // namespace fanlight::puzzle
