#include "app/duel/formats/pilot_name.h"

#include "app/duel/formats/replay_file.h"
#include "app/lab/text_length.h"

namespace fanlight::duel {

QString tidiedName(const QString& typed) {
    // A few characters grow when they are composed, and the next reader must still accept the name.
    return lab::firstCharacters(typed.simplified().normalized(QString::NormalizationForm_C),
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
    holder[u"name"] = lab::charactersWithin(whole, longestName - 1) + u'…';
    holder[u"fullName"] = whole;
}

} // namespace fanlight::duel
