#include "model/figure/catalogue.h"
#include "tests/book/reader.h"

// A walk through every step of both books, and every control of every figure.
namespace fanlight::tests::steps_test {

using namespace reader;

void checkLabels(const Driver& driver, QQuickItem* card) {
    for (const PanelView* view : driver.findAllOf<PanelView>(card)) {
        const QList<QRectF>& boxes = view->labelBoxes();
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            QVERIFY2(view->boundingRect().contains(boxes[i]), qPrintable(card->objectName()));
            for (qsizetype j = 0; j < i; ++j)
                QVERIFY2(!boxes[i].intersects(boxes[j]), qPrintable(card->objectName()));
        }
    }
}

/// Works one control as a reader would: by mouse, and a slider by arrow key too.
void operate(const Driver& driver, QQuickItem* card, const model::Parameter& parameter) {
    const auto value = [&] { return figureOf(card).values()[parameter.id]; };
    const QString name = "control/" + parameter.id;
    const double before = value();
    if (parameter.control == model::Control::Hidden)
        return;
    if (!parameter.needs.isEmpty())
        figureOf(card).set(parameter.needs, 1);
    driver.waitForFrame();
    if (parameter.control == model::Control::Choice) {
        driver.click(driver.find(name + (before == 0 ? "/option/1" : "/option/0"), card));
    } else if (parameter.control == model::Control::Switch ||
               parameter.control == model::Control::Next) {
        driver.click(driver.find(name, card));
    } else {
        QQuickItem* track = driver.find(name, card);
        const double share = before - parameter.min < parameter.max - before ? 0.8 : 0.2;
        driver.drag(track, track->boundingRect().center(),
                    {share * track->width(), track->height() / 2});
        const double dragged = value();
        driver.press(Qt::Key_Right);
        QNEAR(value(), dragged + parameter.step, 1e-9);
    }
    QVERIFY2(value() != before, qPrintable(card->objectName() + ' ' + name));
}

void exercise(const Driver& driver, QQuickItem* card) {
    FigureModel& figure = figureOf(card);
    QVERIFY2(card->height() <= driver.find("stage")->height(), qPrintable(card->objectName()));
    checkLabels(driver, card);

    for (PanelView* view : driver.findAllOf<PanelView>(card)) {
        if (!view->isDraggable())
            continue;
        const QImage before = renderImage(driver, view);
        const model::Values values = figure.values();
        const QPointF start = view->handlePixels().value(0, view->boundingRect().center());
        // A handle may start at one end of its travel, or have a travel that is square to a drag.
        for (const QPointF move : {QPointF(-31, -23), QPointF(31, 23), QPointF(-31, 23)})
            if (figure.values() == values)
                driver.drag(view, start, start + move);
        QVERIFY2(figure.values() != values && renderImage(driver, view) != before,
                 qPrintable(card->objectName()));
        checkLabels(driver, card);
        driver.click(driver.find("reset", card));
        QVERIFY(!figure.isTouched());
    }
    for (const model::Parameter& parameter : model::findFigure(figure.figureId())->parameters) {
        operate(driver, card, parameter);
        checkLabels(driver, card);
    }
}

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void everyStepIsWhollyInSight_data() {
        QTest::addColumn<int>("textPercent");
        QTest::addColumn<int>("first");
        QTest::addColumn<QSize>("size");
        for (const int first : {1, 11}) {
            QTest::addRow("usual-%d", first) << 100 << first << laptop;
            QTest::addRow("large-%d", first) << 150 << first << laptop;
            QTest::addRow("phone-%d", first) << 100 << first << phone;
        }
    }

    void everyStepIsWhollyInSight() {
        QFETCH(int, textPercent);
        QFETCH(int, first);
        QFETCH(QSize, size);
        const Driver driver({.size = size});
        driver.shell().preferences()->setProperty("textPercent", textPercent);
        driver.waitForFrame();
        driver.navigation().setPage(QString::number(first));
        driver.waitForFrame();
        QStringList tooTall;
        for (const int chapter : model::chaptersOf(model::bookOf(first))) {
            QCOMPARE(driver.navigation().chapter(), chapter);
            QVERIFY(!driver.findAllOf<PanelView>(cardIn(driver)).first()->handlePixels().isEmpty());
            for (int block = 0; const Block& each : blocksOf(chapter))
                if (++block; each.kind == "fold" || !each.answers.isEmpty())
                    chapterIn(driver).toggleFold(block - 1);
            driver.waitForFrame();
            for (int step = 0; step < stepsOf(chapter).size(); ++step) {
                readOnTo(driver, step);
                const QString name =
                    QString::asprintf("%d-%d-%02d-%02d", size.width(), textPercent, chapter, step);
                keepShot(driver, name);
                // On a phone the stage scrolls, and only its picture, if it has one, is sure to be
                // in sight.
                QQuickItem* card = cardIn(driver);
                const QQuickItem* shown =
                    size == phone ? driver.findAllOf<PanelView>(card).value(0) : card;
                if (shown != nullptr && shown->mapToItem(card, {0, shown->height()}).y() >
                                            driver.find("stage")->height())
                    tooTall.append(name);
                QVERIFY(driver.find("description") != nullptr);
                QCOMPARE(driver.find("equation") != nullptr,
                         stepsOf(chapter)[step].parts.contains("equation"));
                checkLabels(driver, cardIn(driver));
            }
            driver.press(Qt::Key_End);
            driver.click("next");
        }
        QCOMPARE(tooTall.join(' '), QString());
        QCOMPARE(driver.navigation().page(), first == 1 ? "arena" : "lab");
    }

    void everyControlOfEveryFigureWorks_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("projector") << QSize(1024, 768);
        QTest::newRow("full HD") << QSize(1920, 1080);
    }

    void everyControlOfEveryFigureWorks() {
        QFETCH(QSize, size);
        const Driver driver({.page = "1", .size = size});
        for (const model::Figure& figure : model::figures())
            exercise(driver, driver.stage(figure.id));
    }
};

const Listed<StepsTest, QApplication> listed("book.steps");

} // namespace fanlight::tests::steps_test

#include "steps_test.moc"
