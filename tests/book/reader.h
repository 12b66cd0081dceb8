#pragma once

#include "app/book/chapter.h"
#include "app/book/chapter_text.h"
#include "app/kit/figures/panel_view.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

// What a reader does to a chapter's page, and what they see there.
namespace fanlight::tests::reader {

using namespace kit;
using namespace book;

inline FigureModel& figureOf(QQuickItem* card) {
    return *card->property("figure").value<FigureModel*>();
}

inline QQuickItem* cardIn(const Driver& driver) {
    return driver.findAll([](QQuickItem* item) { return item->objectName().startsWith("figure/"); })
        .value(0);
}

inline Chapter& chapterIn(const Driver& driver) {
    return *driver.find("chapterPage")->property("model").value<Chapter*>();
}

/// Turns the wheel until the text of a step has just passed the reading line.
inline void readOnTo(const Driver& driver, int step) {
    const QQuickItem* block =
        driver
            .findAll([&](QQuickItem* item) {
                return item->property("step") == step && item->property("kind") == "figure";
            })
            .value(0);
    QVERIFY(block);
    const QQuickItem* scroller = driver.find("scroller");
    const double line = driver.find("chapterPage")->property("readingLine").toDouble();
    for (int attempt = 0; attempt < 8 && chapterIn(driver).step() != step; ++attempt)
        driver.wheel(scroller->mapToScene({6, 100}),
                     qRound((line - 12 - block->mapToItem(scroller, QPointF{}).y()) / 1.5));
    QCOMPARE(chapterIn(driver).step(), step);
    chapterIn(driver).figure()->arrive();
    driver.waitForFrame();
}

inline void keepShot(const Driver& driver, const QString& name) {
    if (const QString folder = qEnvironmentVariable("FANLIGHT_SHOTS"); !folder.isEmpty())
        driver.window().grabWindow().save(folder + '/' + name + ".png");
}

inline QImage renderImage(const Driver& driver, QQuickItem* item) {
    return driver.window().grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect());
}

} // namespace fanlight::tests::reader
