#include "app/platform/file_dialog.h"

#include "app/platform/browser/page.h"

#include <QFileInfo>
#include <QPointer>

namespace fanlight::platform {

void askWhatToOpen(QObject* context, const QString&, const FileChosen& chosen) {
    answerPage("filePicked", [context = QPointer(context), chosen](const QString& path) {
        if (context)
            chosen(path);
        return QJsonValue();
    });
    askPage("pickFile");
}

void askWhereToSave(QObject* context, const QString& suggested, const FileChosen& chosen) {
    const QString path = askPage("downloadPath", {QFileInfo(suggested).fileName()}).toString();
    QMetaObject::invokeMethod(
        context, [chosen, path] { chosen(path); }, Qt::QueuedConnection);
}

} // namespace fanlight::platform
