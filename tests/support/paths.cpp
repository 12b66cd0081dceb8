#include "tests/support/paths.h"

namespace fanlight::tests {

QString inTests(const QString& path) {
    return inSource("tests/" + path);
}

QString inSource(const QString& path) {
    return SOURCE_PATH "/" + path;
}

QString buildFolder() {
    return BUILD_PATH;
}

QString programPath() {
    return PROGRAM_PATH;
}

QString lupdatePath() {
    return LUPDATE_PATH;
}

} // namespace fanlight::tests
