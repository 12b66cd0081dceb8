#include "app/shell/outline.h"

#include "app/kit/page_loader.h"
#include "app/shell/item_search.h"

#include <QAccessible>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace fanlight::shell {
namespace {

constexpr auto idProperty = "outlineId";

/// What QML's `Accessible` has attached to the item. It is null if the item is to be ignored.
const QObject* findAccessible(const QQuickItem& item) {
    for (const QObject* child : item.children())
        if (qstrcmp(child->metaObject()->className(), "QQuickAccessibleAttached") == 0)
            return child->property("ignored").toBool() ? nullptr : child;
    return nullptr;
}

QString ariaRole(const QObject& accessible) {
    switch (accessible.property("role").toInt()) {
    case QAccessible::Button:
    case QAccessible::ListItem: return u"button"_s;
    case QAccessible::CheckBox: return u"checkbox"_s;
    case QAccessible::MenuItem:
        return accessible.property("checkable").toBool() ? u"menuitemcheckbox"_s : u"menuitem"_s;
    case QAccessible::PopupMenu: return u"menu"_s;
    case QAccessible::Slider: return u"slider"_s;
    case QAccessible::EditableText: return u"textbox"_s;
    case QAccessible::StaticText: return u"paragraph"_s;
    case QAccessible::Heading: return u"heading"_s;
    case QAccessible::Link: return u"link"_s;
    case QAccessible::Dialog: return u"dialog"_s;
    case QAccessible::Graphic: return u"figure"_s;
    case QAccessible::Canvas: return u"application"_s;
    case QAccessible::Equation: return u"math"_s;
    case QAccessible::Grouping: return u"group"_s;
    case QAccessible::MenuBar: return u"navigation"_s;
    default: return {};
    }
}

int identify(QQuickItem& item) {
    static int last = 0;
    if (!item.property(idProperty).isValid())
        item.setProperty(idProperty, ++last);
    return item.property(idProperty).toInt();
}

QJsonObject describe(QQuickItem& item, const QObject& accessible, const QString& role) {
    const QRect box = item.mapRectToScene({{}, item.size()}).toRect();
    QJsonObject node{{u"id"_s, identify(item)},
                     {u"role"_s, role},
                     {u"name"_s, accessible.property("name").toString()},
                     {u"box"_s, QJsonArray{box.x(), box.y(), box.width(), box.height()}}};
    const auto add = [&](const QString& key, const QVariant& value, bool matters) {
        if (matters)
            node.insert(key, QJsonValue::fromVariant(value));
    };
    const QString description = accessible.property("description").toString();
    add(u"description"_s, description, !description.isEmpty());
    add(u"announced"_s, true, role == u"paragraph" && item.property("announced").toBool());
    add(u"focused"_s, true, item.hasActiveFocus());
    add(u"disabled"_s, true, !item.isEnabled());
    add(u"checked"_s, accessible.property("checked"), role.endsWith(u"checkbox"));
    add(u"selected"_s, true, accessible.property("selected").toBool());
    if (role == u"button")
        add(u"expanded"_s, item.property("expanded"), item.property("expanded").isValid());
    if (role == u"slider" || role == u"textbox")
        add(u"value"_s, item.property(role == u"slider" ? "value" : "text"), true);
    return node;
}

void addOutline(QQuickItem& item, QJsonArray& nodes) {
    if (!item.isVisible() || kit::PageLoader::isLoading(item))
        return;
    const QObject* accessible = findAccessible(item);
    const QString role = accessible != nullptr ? ariaRole(*accessible) : QString();
    QJsonObject node = accessible != nullptr && !role.isEmpty() ? describe(item, *accessible, role)
                                                                : QJsonObject();
    static const QStringList containers{u"dialog"_s, u"menu"_s, u"figure"_s, u"group"_s,
                                        u"navigation"_s};
    const bool contains = containers.contains(role);
    // ARIA lets nothing be inside a control, so what is there comes after it.
    if (!node.isEmpty() && !contains && !node[u"name"].toString().isEmpty())
        nodes.append(node);
    QJsonArray inner;
    for (QQuickItem* child : item.childItems())
        addOutline(*child, contains ? inner : nodes);
    if (contains) {
        node[u"children"] = inner;
        nodes.append(node);
    }
}

} // namespace

QJsonArray outlineItems(const QQuickItem& root) {
    QJsonArray nodes;
    QQuickItem* sheet = findTopSheet(root);
    if (sheet != nullptr)
        addOutline(*sheet, nodes);
    for (QQuickItem* child : root.childItems())
        if (sheet == nullptr || child->objectName() == u"notices")
            addOutline(*child, nodes);
    return nodes;
}

QQuickItem* findOutlined(const QQuickItem& root, int id) {
    return findTopmost(root,
                       [id](const QQuickItem& item) { return item.property(idProperty) == id; });
}

QString spokenText(const QQuickItem& item) {
    const QObject* accessible = findAccessible(item);
    if (accessible == nullptr || ariaRole(*accessible).isEmpty())
        return {};
    QStringList parts{accessible->property("name").toString(),
                      accessible->property("description").toString()};
    parts.removeAll(QString());
    return parts.join(u". ");
}

} // namespace fanlight::shell
