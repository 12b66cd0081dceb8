#include "tests/support/paths.h"

#include <QApplication>
#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

class Setup : public QObject {
    Q_OBJECT

public slots:
    static void qmlEngineAvailable(QQmlEngine* engine) { engine->addImportPath("qrc:/qt/qml"); }
};

int main(int argc, char** argv) {
    // The plots are widgets.
    const QApplication application(argc, argv);
    Setup setup;
    return quick_test_main_with_setup(argc, argv, "controls",
                                      qPrintable(fanlight::tests::inTests("kit")), &setup);
}

#include "controls_test.moc"
