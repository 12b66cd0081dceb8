#include "app/puzzle/view/campaign.h"

#include "app/kit/language.h"
#include "app/puzzle/formats/texts.h"
#include "model/files/storage.h"

namespace fanlight::puzzle {

using namespace kit;

QList<World> campaignWorlds() {
    return {{10, tr("First light"),
             tr("Meet the mirror, the prism, the filter, the splitter and the lens.")},
            {20, tr("Mazes"), tr("Thread the beams between walls. Skip ahead whenever you like.")},
            {4, tr("Mixing"), tr("Yellow, cyan and magenta each need two colours.")},
            {4, tr("Darkness"), tr("A crossed target must get no light.")},
            {4, tr("Many lights"), tr("Beams cross untouched, and add where they land.")},
            {3, tr("Through glass"), tr("Allow for refraction.")},
            {4, tr("Total reflection"), tr("Past the critical angle, glass is a perfect mirror.")},
            {3, tr("Lenses"), tr("Parallel rays meet at the focus.")},
            {4, tr("Polarisers"), tr("Each passes the part of the light along its axis.")},
            {4, tr("Gratings"), tr("A spectrum leaves on each side, and white goes on.")},
            {6, tr("Interference"), tr("Two beams can add up to darkness.")}};
}

QStringList campaignNames() {
    return resourcesIn(u"levels"_s);
}

LevelFile campaignLevel(const QString& name) {
    const QByteArray bytes = files::readFile(localisedResource(u"levels"_s, name + u".json"_s));
    QStringList warnings;
    return readLevel(files::JsonNode::parse(bytes, name), warnings);
}

} // namespace fanlight::puzzle
