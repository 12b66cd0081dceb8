#include "app/duel/formats/pilot_name.h"

#include "app/duel/formats/replay_file.h"
#include "app/files/text_length.h"

namespace fanlight::duel {

QString tidiedName(const QString& typed) {
    // A few characters grow when they are composed, and the next reader must still accept the name.
    return files::firstCharacters(typed.simplified().normalized(QString::NormalizationForm_C),
                                  longestName);
}

QString readName(const files::JsonNode& holder) {
    return tidiedName(
        holder["fullName"].textOr(holder["name"].textOr({}, longestName), longestName));
}

void writeName(const QString& name, QJsonObject& holder) {
    const QString whole = tidiedName(name);
    if (whole.size() <= longestName) {
        holder[u"name"] = whole;
        return;
    }
    holder[u"name"] = files::charactersWithin(whole, longestName - 1) + u'…';
    holder[u"fullName"] = whole;
}

} // namespace fanlight::duel
