#include "app/duel/formats/pilot_name.h"

#include "app/duel/formats/replay_file.h"
#include "model/text/text_length.h"

namespace fanlight::duel {

QString tidiedName(const QString& typed) {
    // A few characters grow when they are composed, and the next reader must still accept the name.
    return model::firstCharacters(typed.simplified().normalized(QString::NormalizationForm_C),
                                  longestName);
}

QString readName(const files::JsonNode& holder) {
    // Earlier replays have a long name cut short, with the whole of it beside that.
    return tidiedName(
        holder["fullName"].textOr(holder["name"].textOr({}, longestName), longestName));
}

} // namespace fanlight::duel
