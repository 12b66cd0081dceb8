#pragma once

#include "model/files/storage.h"
#include "optics/random.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <map>
#include <string>

// What every test file starts from.
namespace fanlight::tests {

using Suite = int (*)(int argc, char** argv);

/// By the name that CTest gives each: FOLDER.NAME.
inline std::map<std::string, Suite>& suites() {
    static std::map<std::string, Suite> all;
    return all;
}

/// Each test file holds one of these. `Application` is QApplication if it needs a display.
template <class Test, class Application = QCoreApplication>
struct Listed {
    explicit Listed(const char* name) noexcept {
        suites()[name] = [](int argc, char** argv) {
            if constexpr (requires { Test::initMain(); })
                Test::initMain();
            QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
            const Application application(argc, argv);
            Test test;
            return QTest::qExec(&test, argc, argv);
        };
    }
};

/// The message that an action is refused with. Empty when it is not refused.
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const files::InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace fanlight::tests
