#pragma once

#include "app/lab/grips.h"
#include "app/lab/picking.h"

#include <QUndoStack>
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

public:
    /// What a special kind of scene adds to the lab's own rules.
    struct Rules {
        std::function<QString(const lab::Document&)> objection; ///< Empty if it has none.
        std::function<bool(const lab::Part&)> isRigid;
        double detent = 0; ///< In degrees. Zero leaves turning to the lab's own snapping.
    };

    explicit Editor(QObject* parent = nullptr);
    ~Editor() override;

    [[nodiscard]] const lab::Document& document() const { return m_now.document; }
    /// As it was before the change that is being previewed.
    [[nodiscard]] const lab::Document& settled() const { return m_settled->document; }
    [[nodiscard]] const lab::Selection& selection() const { return m_now.selection; }
    [[nodiscard]] int selected() const { return static_cast<int>(selection().size()); }
    /// Null unless exactly one part is selected.
    [[nodiscard]] const lab::Part* onlyPart() const;
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    void setRules(Rules rules) { m_rules = std::move(rules); }
    [[nodiscard]] double detent() const { return m_rules.detent; }
    /// The handles that reshape the only selected part.
    [[nodiscard]] std::vector<lab::Grip> grips(double pixel) const;

    /// Starts a new history.
    void load(lab::Document document, bool modified = false);
    void markSaved() { m_history.setClean(); }
    void select(lab::Selection selection);

    /// Shows a change without recording it. Returns why it cannot be made, if it cannot.
    QString preview(lab::Document document, lab::Selection selection);
    /// Records what was previewed. Steps in a row with the same `run` undo as one.
    void commit(const QString& run = {});
    void revert();
    QString change(lab::Document document, lab::Selection selection, const QString& run = {});
    /// The settled scene, with each selected part changed.
    [[nodiscard]] lab::Document withSelected(const std::function<void(lab::Part&)>& edit) const;
    void add(const std::vector<lab::Part>& parts);
    [[nodiscard]] std::vector<lab::Part> selectedParts() const;

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void remove();
    /// To the end of the list, where glass fills any overlap.
    Q_INVOKABLE void bringToFront();

signals:
    void documentChanged();
    void selectionChanged();
    void historyChanged();
    void loaded();
    void refused(const QString& cause);

private:
    struct State {
        lab::Document document;
        lab::Selection selection;
    };
    class Step;

    void restore(std::shared_ptr<const State> state);

    Rules m_rules;
    State m_now{lab::emptyBench(), {}};
    std::shared_ptr<const State> m_settled = std::make_shared<State>(m_now);
    QUndoStack m_history;
};

} // namespace fanlight::bench
