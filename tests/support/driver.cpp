#include "tests/support/driver.h"

#include "tests/support/checks.h"

#include <QApplication>
#include <QEventLoop>
#include <QFileDialog>
#include <QLineEdit>
#include <QQmlEngine>
#include <QQmlIncubationController>
#include <QTest>
#include <QTimer>

namespace fanlight::tests {
namespace {

QPoint inWindow(QQuickItem* item, QPointF point) {
    return item->mapToScene(point).toPoint();
}

struct Hidden {
    QQuickItem* item = nullptr;
    QQuickItem* opener = nullptr;
};

Hidden findHidden(QQuickItem* root, const QString& name, QQuickItem* opener = nullptr) {
    if (!root->isVisible() && opener == nullptr) {
        opener = root->property("opener").value<QQuickItem*>();
        if (opener == nullptr || !opener->isVisible())
            return {};
    }
    if (opener != nullptr && root->objectName() == name)
        return {root, opener};
    for (QQuickItem* child : root->childItems())
        if (const Hidden found = findHidden(child, name, opener); found.item != nullptr)
            return found;
    return {};
}

} // namespace

Driver::Driver(shell::MainWindow::Options options) : m_options(std::move(options)) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (m_options.settingsFile.isEmpty())
        m_options.settingsFile = m_folder.filePath("settings.json");
    openWindow();
}

void Driver::openWindow() {
    m_main.reset();
    m_main.emplace(m_options);
    m_options = {.size = m_options.size, .settingsFile = m_options.settingsFile};
    window().requestActivate();
    if (!QTest::qWaitForWindowActive(&window(), patience))
        qFatal("The window did not open");
    waitForFrame();
}

void Driver::reload() {
    const platform::WindowRequests requests = m_main->requests();
    requests.keepWork();
    m_options.session = requests.session();
    m_options.size = window().size();
    openWindow();
    waitForFrame();
}

void Driver::restart() {
    QVERIFY(window().close());
    openWindow();
}

QList<QQuickItem*> Driver::findAll(const std::function<bool(QQuickItem*)>& matches,
                                   QQuickItem* root) const {
    QList<QQuickItem*> found;
    for (QQuickItem* child : (root != nullptr ? root : window().contentItem())->childItems()) {
        if (!child->isVisible())
            continue;
        if (matches(child))
            found.append(child);
        found.append(findAll(matches, child));
    }
    return found;
}

QQuickItem* Driver::find(const QString& name, QQuickItem* root) const {
    return findAll([&](QQuickItem* item) { return item->objectName() == name; }, root).value(0);
}

QQuickItem* Driver::reach(const QString& name) const {
    for (int depth = 0; depth < 3 && find(name) == nullptr; ++depth) {
        QQuickItem* opener = findHidden(window().contentItem(), name).opener;
        if (opener == nullptr)
            break;
        reveal(opener);
        click(opener);
        waitForFrame();
    }
    return find(name);
}

void Driver::reveal(QQuickItem* item) const {
    for (QQuickItem* owner = item; owner != nullptr; owner = owner->parentItem())
        if (owner->metaObject()->indexOfMethod("reveal(QQuickItem*)") >= 0)
            QMetaObject::invokeMethod(owner, "reveal", Q_ARG(QQuickItem*, item));
    waitForFrame();
}

void Driver::click(const QString& name) const {
    QQuickItem* item = reach(name);
    QVERIFY2(item != nullptr, qPrintable(name));
    // It may be further down a list than its box shows.
    const QPointF middle = item->mapToScene(item->boundingRect().center());
    for (const QQuickItem* owner = item; owner != nullptr; owner = owner->parentItem())
        if (owner->clip() && !owner->contains(owner->mapFromScene(middle)))
            reveal(item);
    click(item);
}

void Driver::click(QQuickItem* item) const {
    QVERIFY(item);
    QTest::mouseClick(&window(), Qt::LeftButton, {}, inWindow(item, item->boundingRect().center()));
    waitForFrame();
}

void Driver::doubleClick(const QString& name) const {
    QTest::mouseDClick(&window(), Qt::LeftButton, {}, centreOf(name).toPoint());
    waitForFrame();
}

void Driver::swipe(const QList<QLineF>& fingers, int restMilliseconds) const {
    static QPointingDevice* const glass = QTest::createTouchDevice();
    const int steps = fingers.first().isNull() ? 0 : 8;
    for (int step = 0; step <= steps + 1; ++step) {
        if (step > steps)
            QTest::qWait(restMilliseconds);
        auto touch = QTest::touchEvent(&window(), glass);
        for (int id = 0; const QLineF& line : fingers) {
            const QPoint at = line.pointAt(std::min(1.0, step / 8.0)).toPoint();
            if (step == 0)
                touch.press(id++, at);
            else if (step <= steps)
                touch.move(id++, at);
            else
                touch.release(id++, at);
        }
        touch.commit();
        waitForFrame();
    }
}

QPointF Driver::centreOf(const QString& name) const {
    const QQuickItem* item = reach(name);
    if (item == nullptr)
        qFatal("Nothing in sight is named %s", qPrintable(name));
    return item->mapToScene(item->boundingRect().center());
}

void Driver::use(const QStringList& names) const {
    for (const QString& name : names) {
        QQuickItem* item = reach(name);
        QVERIFY2(item != nullptr, qPrintable(name));
        reveal(item);
        if (window().width() > phone.width()) {
            click(item);
            continue;
        }
        // Two taps in quick succession would be a double tap.
        if (item->property("once").toBool())
            QTest::qWait(500);
        tap(centreOf(name));
    }
}

void Driver::drag(QQuickItem* item, QPointF from, QPointF to, Qt::MouseButton button) const {
    constexpr int steps = 4;
    const QPoint start = inWindow(item, from);
    const QPoint end = inWindow(item, to);
    QTest::mousePress(&window(), button, {}, start);
    for (int step = 1; step <= steps; ++step)
        QTest::mouseMove(&window(), start + (end - start) * step / steps);
    QTest::mouseRelease(&window(), button, {}, end);
    waitForFrame();
}

void Driver::wheel(QPointF position, int eighthsOfADegree) const {
    QWheelEvent event(position, window().mapToGlobal(position), {}, {0, eighthsOfADegree}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &event);
    waitForFrame();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(&window(), key, modifiers);
    waitForFrame();
}

void Driver::type(const QString& text) const {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &window(), Qt::Key_unknown, QString(letter), {});
}

void Driver::fill(const QString& field, const QString& text) const {
    if (window().width() > phone.width())
        click(field);
    else
        use({field});
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

QString Driver::textOf(const QString& name) const {
    const QQuickItem* item =
        find(name) != nullptr ? find(name) : findHidden(window().contentItem(), name).item;
    return item != nullptr ? item->property("text").toString() : QString();
}

void Driver::activate() const {
    window().requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    // What has changed meanwhile must be laid out before it is clicked.
    waitForFrame();
}

void Driver::scrollTo(QQuickItem* item) const {
    const QQuickItem* page = find("scroller");
    const QPointF middle = page->mapToScene(page->boundingRect().center());
    for (int attempt = 0; attempt < 6; ++attempt) {
        const int gap = qRound(middle.y()) - inWindow(item, item->boundingRect().center()).y();
        if (std::abs(gap) < 4)
            break;
        wheel({8, middle.y()}, gap * 4 / 5);
    }
}

void Driver::turnTo(int chapter) const {
    click("nav/contents");
    // Taking the keyboard scrolls it into sight.
    QQuickItem* tile = find("contents/" + QString::number(chapter));
    tile->forceActiveFocus();
    waitForFrame();
    click(tile);
}

QQuickItem* Driver::stage(const QString& figure) const {
    opener().open("#figure=" + figure + "&v=1");
    waitForFrame();
    waitForFrame();
    return find("figure/" + figure);
}

void Driver::answerFileDialog(const QString& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    activate();
}

void Driver::waitForFrame() const {
    // Without threads, a page is made in slices.
    if (QQmlIncubationController* slices = qmlEngine(&window())->incubationController())
        slices->incubateFor(static_cast<int>(std::chrono::milliseconds(patience).count()));
    QEventLoop loop;
    QObject::connect(&window(), &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    QTimer deadline;
    deadline.callOnTimeout([&loop] { loop.exit(1); });
    deadline.start(patience);
    window().update();
    if (loop.exec() != 0)
        qFatal("No frame was shown");
}

void addScreenRows() {
    QTest::addColumn<QSize>("screen");
    QTest::newRow("laptop") << laptop;
    QTest::newRow("phone") << phone;
}

int colourfulPixels(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const QColor pixel = image.pixelColor(x, y);
                pixel.saturation() > 130 && pixel.value() > 70)
                ++count;
    return count;
}

} // namespace fanlight::tests
