#pragma once

#include <QQuickItem>

namespace fanlight::shell {

/// The topmost visible item under `root` for which `matches` holds. Null if there is none.
template <class Test>
[[nodiscard]] QQuickItem* findTopmost(const QQuickItem& root, const Test& matches) {
    const QList<QQuickItem*> children = root.childItems();
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
        if (!(*child)->isVisible())
            continue;
        if (QQuickItem* inner = findTopmost(**child, matches))
            return inner;
        if (matches(**child))
            return *child;
    }
    return nullptr;
}

/// The sheet that covers the rest of the window. Null if there is none.
[[nodiscard]] inline QQuickItem* findTopSheet(const QQuickItem& root) {
    return findTopmost(root, [](const QQuickItem& item) {
        return item.isFocusScope() && item.property("modal").toBool();
    });
}

} // namespace fanlight::shell
