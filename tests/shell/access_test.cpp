#include "app/kit/figures/figure_model.h"
#include "model/figure/catalogue.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QAccessible>

namespace fanlight::tests::access_test {

using namespace kit;

QString spoken(QQuickItem* item, QAccessible::Text text) {
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return accessible != nullptr ? accessible->text(text) : QString();
}

void checkNames(const Driver& driver) {
    for (QQuickItem* stop : driver.findAll(&QQuickItem::activeFocusOnTab))
        QVERIFY2(!spoken(stop, QAccessible::Name).isEmpty(),
                 qPrintable(driver.navigation().page() + ' ' + stop->objectName() + ' ' +
                            stop->metaObject()->className()));
}

/// Whether the keys that suit the focused control change the figure.
bool respondsToKeys(const Driver& driver, FigureModel& figure) {
    const std::optional before(figure.values());
    const bool isButton = driver.window().activeFocusItem()->inherits("QQuickAbstractButton");
    for (const Qt::Key key : isButton
                                 ? QList{Qt::Key_Space}
                                 : QList{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}) {
        QTest::keyClick(&driver.window(), key);
        if (figure.values() != before)
            return true;
    }
    return false;
}

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void everyFigureIsNamedAndWorksByKeyboardAlone() {
        const Driver driver({.page = "1", .size = {1366, 768}});
        for (const model::Figure& each : model::figures()) {
            QVERIFY(driver.stage(each.id));
            driver.press(Qt::Key_F5);
            QQuickItem* card = driver.find("figure/" + each.id);
            FigureModel& figure = *card->property("figure").value<FigureModel*>();
            QTest::qWait(50);
            checkNames(driver);
            QCOMPARE(spoken(card, QAccessible::Name), figure.title());

            QSet<QString> worked;
            const QQuickItem* onward = driver.find("present/on");
            for (int tabs = 0; !onward->hasActiveFocus(); ++tabs) {
                QVERIFY(tabs < 60);
                QTest::keyClick(&driver.window(), Qt::Key_Tab);
                QQuickItem* focused = driver.window().activeFocusItem();
                const QString name = focused->objectName();
                const bool isView = spoken(focused, QAccessible::Name).contains("arrow keys");
                if (isView)
                    QVERIFY2(respondsToKeys(driver, figure), qPrintable(figure.figureId()));
                else if (name.startsWith("control/") && respondsToKeys(driver, figure))
                    worked.insert(name.section('/', 1, 1));
                QCOMPARE(spoken(card, QAccessible::Description), figure.description());
            }
            for (const model::Parameter& parameter : figure.figure().parameters)
                QVERIFY2(worked.contains(parameter.id) ||
                             parameter.control == model::Control::Hidden ||
                             !parameter.needs.isEmpty(),
                         qPrintable(figure.figureId() + ' ' + parameter.id));
        }
    }

    void everyPageIsNamedAndFitsAtDoubleSize() {
        const Driver driver({.size = {1280, 800}});
        driver.click("nav/settings");
        checkNames(driver);
        driver.clickAll({"theme/1", "textSize/3", "calm", "settings/done"});
        QCOMPARE(driver.preference("textPercent").toInt(), 200);
        for (QString before;
             std::exchange(before, driver.navigation().page()) != driver.navigation().page();
             driver.press(Qt::Key_Right, Qt::AltModifier)) {
            driver.waitForFrame();
            checkNames(driver);
            for (QQuickItem* stop : driver.findAll(&QQuickItem::activeFocusOnTab)) {
                const QRectF box = stop->mapRectToScene(stop->boundingRect());
                QVERIFY2(box.left() >= 0 && box.right() <= 1281,
                         qPrintable(before + ' ' + spoken(stop, QAccessible::Name)));
            }
        }
    }
};

const Listed<AccessTest, QApplication> listed("shell.access");

} // namespace fanlight::tests::access_test

#include "access_test.moc"
