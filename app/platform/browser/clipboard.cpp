#include "app/platform/clipboard.h"

#include "app/platform/browser/page.h"

#include <QBuffer>

namespace fanlight::platform {
namespace {

void askToCopy(const char* call, const QString& contents, const Copied& done) {
    answerPage("copied", [done](const QString& outcome) {
        done(outcome == u"true");
        return QJsonValue();
    });
    askPage(call, {contents});
}

} // namespace

void copyText(const QString& text, const Copied& done) {
    askToCopy("copyText", text, done);
}

void copyPicture(const QImage& picture, const QByteArray&, const Copied& done) {
    QBuffer png;
    picture.save(&png, "PNG");
    askToCopy("copyPicture", QString::fromLatin1(png.data().toBase64()), done);
}

} // namespace fanlight::platform
