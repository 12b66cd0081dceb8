#pragma once

#include "tests/support/driver.h"

#include <QMimeData>
#include <QTest>

namespace fanlight::tests {

class LabDriver : public Driver {
public:
    explicit LabDriver(const QString& settings = {})
        : Driver({.page = "lab", .size = {1280, 860}, .settingsFile = settings}) {}

    [[nodiscard]] bench::Bench& bench() const { return *lab().bench(); }
    [[nodiscard]] const std::vector<scene::Element>& parts() const {
        return bench().document().parts;
    }
    [[nodiscard]] QPointF pixel(optics::Vec2 place) const {
        return bench().viewport().toPixel(place);
    }

    void startEmpty() const {
        click("lab/scenes");
        click("scenes/empty");
    }
    /// The same, with a view about 10 high.
    void startSmall() const {
        lab().show(scene::emptyBench());
        waitForFrame();
    }
    /// Unfolds its group of the palette, if need be.
    [[nodiscard]] QQuickItem* tileOf(const char* offer) const {
        const QString name = QString("offer/") + offer;
        if (reach(name) == nullptr) {
            click(QString("shelf/%1")
                      .arg(static_cast<int>(scene::offerNamed(QString(offer)).category())));
            QTest::qWait(100);
        }
        find(name)->forceActiveFocus();
        waitForFrame();
        return find(name);
    }
    void bring(const char* offer, optics::Vec2 to) const {
        QQuickItem* tile = tileOf(offer);
        drag(tile, tile->boundingRect().center(), tile->mapFromItem(find("bench"), pixel(to)));
    }
    void dragOnBench(optics::Vec2 from, optics::Vec2 to) const {
        drag(find("bench"), pixel(from), pixel(to));
    }
    void drop(const QString& path) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        waitForFrame();
    }
    /// How many of the bench's pixels change when its sources are taken away, beyond the sources'
    /// own.
    [[nodiscard]] int litPixels() const {
        const auto picture = [&](bool lit) {
            scene::Document shown = bench().editor()->settled();
            std::erase_if(shown.parts,
                          [&](const scene::Element& it) { return !lit && it.isSource(); });
            bench().editor()->preview(shown, {});
            QQuickItem* item = find("bench");
            return window().grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect());
        };
        const QImage dark = picture(false);
        const QImage lit = picture(true);
        int count = 0;
        for (int y = 0; y < std::min(lit.height(), dark.height()); ++y) {
            for (int x = 0; x < lit.width(); ++x) {
                const auto isBeside = [&](const scene::Element& it) {
                    return it.isSource() && QLineF(pixel(it.pivot()), QPointF(x, y)).length() < 70;
                };
                count += qGray(lit.pixel(x, y)) > qGray(dark.pixel(x, y)) + 30 &&
                                 std::ranges::none_of(parts(), isBeside)
                             ? 1
                             : 0;
            }
        }
        return count;
    }
    [[nodiscard]] const scene::Measurement& measured() const {
        if (!QTest::qWaitFor([&] { return lab().gauges()->measurement() != nullptr; }, 60'000))
            qFatal("The scene was never measured");
        return *lab().gauges()->measurement();
    }
};

} // namespace fanlight::tests
