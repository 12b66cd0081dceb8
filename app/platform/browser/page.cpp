#include "app/platform/browser/page.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <cstdlib>
#include <map>
#include <memory>

/// In web/link/bridge.js. It takes a JSON list and returns one, which the caller frees.
extern "C" char* fanlightAskPage(const char* name, const char* arguments);

namespace fanlight::platform {
namespace {

/// The page's calls arrive as events, because Qt carries out deleteLater only after an event.
class Answerer : public QObject {
public:
    std::map<QString, std::function<QJsonValue(const QString&)>> answers;

private:
    void customEvent(QEvent*) override {
        const QJsonValue call = askPage("takeCall");
        // A copy, since an answer may replace itself.
        if (const auto answer = answers[call[0].toString()])
            askPage("giveAnswer", {answer(call[1].toString())});
    }
};

Answerer& answerer() {
    static Answerer only;
    return only;
}

} // namespace

QJsonValue askPage(const char* name, const QJsonArray& arguments) {
    const std::unique_ptr<char, decltype(&std::free)> reply(
        fanlightAskPage(name, QJsonDocument(arguments).toJson(QJsonDocument::Compact).constData()),
        std::free);
    return QJsonDocument::fromJson(reply.get())[0];
}

void answerPage(const char* name, std::function<QJsonValue(const QString&)> answer) {
    answerer().answers[QString::fromLatin1(name)] = std::move(answer);
}

extern "C" [[gnu::used]] void fanlightTakeCall() {
    QEvent call(QEvent::User);
    QCoreApplication::sendEvent(&answerer(), &call);
}

} // namespace fanlight::platform
