#include "app/shell/item_list.h"

#include <QJsonObject>
#include <QQuickItem>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace fanlight::shell {
namespace {

void addItems(const QQuickItem& item, QJsonArray& list) {
    if (!item.isVisible())
        return;
    if (!item.objectName().isEmpty()) {
        const QRectF box = item.mapRectToScene({{}, item.size()});
        list.append(QJsonObject{{u"name"_s, item.objectName()},
                                {u"text"_s, item.property("text").toString()},
                                {u"enabled"_s, item.isEnabled()},
                                {u"x"_s, box.x()},
                                {u"y"_s, box.y()},
                                {u"width"_s, box.width()},
                                {u"height"_s, box.height()}});
    }
    for (const QQuickItem* child : item.childItems())
        addItems(*child, list);
}

} // namespace

QJsonArray listItems(const QQuickWindow& window) {
    QJsonArray list;
    addItems(*window.contentItem(), list);
    return list;
}

} // namespace fanlight::shell
