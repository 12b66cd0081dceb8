#include "app/shell/focus_guard.h"

#include "app/shell/item_search.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace fanlight::shell {

void guardFocus(QQuickWindow& window) {
    const auto release = [&window] {
        for (QQuickItem* item = window.activeFocusItem(); item != nullptr && !item->isVisible();
             item = item->parentItem())
            if (item->hasActiveFocus())
                item->setFocus(false);
        if (QQuickItem* sheet = findTopSheet(*window.contentItem());
            sheet != nullptr && !sheet->hasActiveFocus() && window.activeFocusItem() != nullptr)
            sheet->forceActiveFocus();
    };
    // The check is queued, because an item may be given the keyboard just before it is shown.
    QObject::connect(
        &window, &QQuickWindow::activeFocusItemChanged, &window,
        [&window, release, watching = QMetaObject::Connection()]() mutable {
            QObject::disconnect(watching);
            if (QQuickItem* item = window.activeFocusItem())
                watching = QObject::connect(item, &QQuickItem::visibleChanged, &window, release,
                                            Qt::QueuedConnection);
            release();
        },
        Qt::QueuedConnection);
}

} // namespace fanlight::shell
