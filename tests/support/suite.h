#pragma once

#include <QApplication>
#include <QTest>

#include <map>
#include <string>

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

} // namespace fanlight::tests
