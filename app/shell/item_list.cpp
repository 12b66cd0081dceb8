#include "app/shell/item_list.h"

#include "app/kit/page_loader.h"

#include <QJsonObject>
#include <QQuickItem>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace fanlight::shell {
namespace {

/// What is in a closed menu or fold is listed with the name of the button that opens it.
void addItems(const QQuickItem& item, QJsonArray& list, QString opener = {}) {
    if (kit::PageLoader::isLoading(item))
        return;
    if (!item.isVisible() && opener.isEmpty()) {
        const auto* button = item.property("opener").value<QQuickItem*>();
        if (button == nullptr || !button->isVisible())
            return;
        opener = button->objectName();
    }
    if (!item.objectName().isEmpty()) {
        const QRectF box = item.mapRectToScene({{}, item.size()});
        list.append(QJsonObject{{u"name"_s, item.objectName()},
                                {u"text"_s, item.property("text").toString()},
                                {u"opener"_s, opener},
                                {u"enabled"_s, item.isEnabled()},
                                {u"x"_s, box.x()},
                                {u"y"_s, box.y()},
                                {u"width"_s, box.width()},
                                {u"height"_s, box.height()}});
    }
    for (const QQuickItem* child : item.childItems())
        addItems(*child, list, opener);
}

} // namespace

QJsonArray listItems(const QQuickWindow& window) {
    QJsonArray list;
    addItems(*window.contentItem(), list);
    return list;
}

} // namespace fanlight::shell
