#include "app/platform/file_dialog.h"
#include "model/text/text_length.h"

#include <QObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace fanlight::platform {

QString fileNameFor(const QString& title, const QString& suffix) {
    static const QRegularExpression awkward(uR"([\\/:*?"<>|.\x00-\x1f])"_s);
    const QString stem =
        model::charactersWithin(QString(title).replace(awkward, u" "_s).simplified(), 60);
    return (stem.isEmpty() ? QObject::tr("Untitled") : stem) + u'.' + suffix;
}

} // namespace fanlight::platform
