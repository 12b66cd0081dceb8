#pragma once

#include "app/bench/editor.h"

#include <QDir>

namespace fanlight::bench {

/// The components that a person keeps in the palette. Each is a scene in a file of its own, whose
/// path is its offer's id.
class ComponentShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Bench")
    Q_PROPERTY(bool holdsSelected READ holdsSelected NOTIFY stateChanged)

public:
    ComponentShelf(Editor& editor, QObject* parent);

    void open(const QString& folder);
    /// Their names, by path.
    [[nodiscard]] const QMap<QString, QString>& names() const { return m_names; }
    [[nodiscard]] static bool isKept(const QString& id) { return id.endsWith(u".fanlight"); }
    /// At the origin, in this unit. If its file has gone, it is an empty component.
    [[nodiscard]] static scene::Element componentIn(const QString& path, scene::Unit unit);

    /// Whether it has a component with the selected one's name and parts. Its values may differ.
    [[nodiscard]] bool holdsSelected() const;
    Q_INVOKABLE void keepSelected();
    Q_INVOKABLE void forgetSelected();

signals:
    void changed();
    void stateChanged();

private:
    /// Null unless one component is selected.
    [[nodiscard]] const scene::Component* selected() const;
    [[nodiscard]] QString pathFor(const QString& name) const;
    void list();

    Editor& m_editor;
    QDir m_folder;
    QMap<QString, QString> m_names;
    QMap<QString, scene::ComponentPlan> m_plans;
};

} // namespace fanlight::bench
