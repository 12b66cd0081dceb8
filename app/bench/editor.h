#pragma once

#include "model/scene/history.h"
#include "model/scene/picking.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::bench {

/// A scene, what is selected in it, and its history. It never holds a scene with a fault.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Bench")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY historyChanged)
    Q_PROPERTY(int selected READ selected NOTIFY selectionChanged)
    Q_PROPERTY(bool grouped READ isGrouped NOTIFY stateChanged)
    Q_PROPERTY(bool locked READ isLocked NOTIFY stateChanged)

public:
    /// What a special kind of scene adds to the lab's own rules.
    struct Rules {
        std::function<QString(const scene::Document&)> objection; ///< Empty if it has none.
        std::function<bool(const scene::Element&)> isRigid;
        double detent = 0; ///< In degrees. Zero leaves turning to the lab's own snapping.
        /// Such a part cannot be picked. Where this is given, the others are marked as handles.
        std::function<bool(const scene::Element&)> isFixed;
    };

    explicit Editor(QObject* parent = nullptr);

    [[nodiscard]] const scene::Document& document() const { return m_now.document; }
    /// As it was before the change that is being previewed.
    [[nodiscard]] const scene::Document& settled() const { return m_history.current().document; }
    [[nodiscard]] const scene::Selection& selection() const { return m_now.selection; }
    [[nodiscard]] int selected() const { return static_cast<int>(selection().size()); }
    /// Null unless exactly one element is selected.
    [[nodiscard]] const scene::Element* onlyElement() const;
    /// Whether the selection is one group.
    [[nodiscard]] bool isGrouped() const;
    /// Whether anything selected is locked.
    [[nodiscard]] bool isLocked() const;
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    [[nodiscard]] bool isModified() const { return m_history.isModified(); }

    void setRules(Rules rules) { m_rules = std::move(rules); }
    [[nodiscard]] double detent() const { return m_rules.detent; }
    [[nodiscard]] bool fixesParts() const { return m_rules.isFixed != nullptr; }
    [[nodiscard]] bool isFixed(scene::Uid uid) const;
    /// The handles that reshape the only selected element.
    [[nodiscard]] std::vector<scene::Handle> handles(double pixel) const;

    /// Starts a new history.
    void load(scene::Document document, bool modified = false);
    void markSaved();
    /// A group is selected whole.
    void select(scene::Selection selection);

    /// Shows a change without recording it. Returns why it cannot be made, if it cannot.
    QString preview(scene::Document document, scene::Selection selection);
    /// Records what was previewed. Steps in a row with the same `run` undo as one.
    void commit(const QString& run = {});
    void revert();
    QString change(scene::Document document, scene::Selection selection, const QString& run = {});
    /// The settled scene, with each selected element changed.
    [[nodiscard]] scene::Document
    withSelected(const std::function<void(scene::Element&)>& edit) const;
    /// A change that says why it cannot be made by the signal `refused`.
    void changeOrRefuse(scene::Document document, scene::Selection selection);
    /// Of the parameters that they use, those that the scene lacks are added too.
    void add(const std::vector<scene::Element>& elements,
             const std::vector<scene::NamedValue>& parameters = {});
    [[nodiscard]] std::vector<scene::Element> selectedElements() const;

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void remove();
    /// To the end of the list, where glass fills any overlap.
    Q_INVOKABLE void bringToFront();
    Q_INVOKABLE void toggleGroup();
    /// Makes the selection a component, or expands one that is.
    Q_INVOKABLE void toggleComponent();
    Q_INVOKABLE void toggleLock();

signals:
    void documentChanged();
    void selectionChanged();
    /// Either of those two.
    void stateChanged();
    void historyChanged();
    void loaded();
    void refused(const QString& cause);

private:
    struct State {
        scene::Document document;
        scene::Selection selection;
    };

    /// Shows the present step of the history.
    void restore();

    Rules m_rules;
    State m_now{scene::emptyBench(), {}};
    scene::History<State> m_history{m_now, 200};
};

} // namespace fanlight::bench
