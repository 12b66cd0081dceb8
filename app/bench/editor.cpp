#include "app/bench/editor.h"

#include <numeric>

namespace fanlight::bench {

using namespace lab;

/// Whole scenes before and after, shared with the steps on either side.
class Editor::Step : public QUndoCommand {
public:
    Step(Editor& editor, QString run)
        : m_editor(editor), m_before(editor.m_settled),
          m_after(std::make_shared<State>(editor.m_now)), m_run(std::move(run)) {}

    void undo() override { m_editor.restore(m_before); }
    void redo() override { m_editor.restore(m_after); }
    [[nodiscard]] int id() const override { return m_run.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.m_run != m_run || next.m_after->selection != m_after->selection)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    Editor& m_editor;
    std::shared_ptr<const State> m_before;
    std::shared_ptr<const State> m_after;
    QString m_run;
};

Editor::Editor(QObject* parent) : QObject(parent) {
    m_history.setUndoLimit(200);
    connect(&m_history, &QUndoStack::indexChanged, this, &Editor::historyChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Editor::historyChanged);
}

Editor::~Editor() {
    // The stack signals as it empties itself.
    m_history.disconnect();
}

const Part* Editor::onlyPart() const {
    return selected() == 1 ? &document().parts[selection().front()] : nullptr;
}

std::vector<Grip> Editor::grips(double pixel) const {
    const Part* part = onlyPart();
    if (part == nullptr || (m_rules.isRigid && m_rules.isRigid(*part)))
        return {};
    return gripsOf(*part, pixel);
}

void Editor::load(Document document, bool modified) {
    restore(std::make_shared<State>(State{std::move(document), {}}));
    m_history.clear();
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
    emit loaded();
}

void Editor::select(Selection selection) {
    std::ranges::sort(selection);
    selection.erase(std::unique(selection.begin(), selection.end()), selection.end());
    if (selection == m_now.selection)
        return;
    m_now.selection = std::move(selection);
    emit selectionChanged();
}

QString Editor::preview(Document document, Selection selection) {
    if (const auto fault = faultIn(document, m_now.document))
        return fault->cause;
    if (QString cause = m_rules.objection ? m_rules.objection(document) : QString();
        !cause.isEmpty())
        return cause;
    const bool reselected = selection != m_now.selection;
    const bool changed = document != m_now.document;
    m_now = {std::move(document), std::move(selection)};
    if (changed)
        emit documentChanged();
    if (reselected)
        emit selectionChanged();
    return {};
}

void Editor::commit(const QString& run) {
    if (document() != settled())
        m_history.push(new Step(*this, run));
}

void Editor::revert() {
    if (document() != settled())
        restore(m_settled);
}

QString Editor::change(Document document, Selection selection, const QString& run) {
    QString cause = preview(std::move(document), std::move(selection));
    commit(run);
    return cause;
}

Document Editor::withSelected(const std::function<void(Part&)>& edit) const {
    Document edited = settled();
    for (const int index : selection())
        if (index < std::ssize(edited.parts))
            edit(edited.parts[index]);
    return edited;
}

void Editor::add(const std::vector<Part>& parts) {
    Document grown = settled();
    Selection added(parts.size());
    std::iota(added.begin(), added.end(), static_cast<int>(grown.parts.size()));
    grown.parts.insert(grown.parts.end(), parts.begin(), parts.end());
    if (const QString cause = change(std::move(grown), added); !cause.isEmpty())
        emit refused(cause);
}

std::vector<Part> Editor::selectedParts() const {
    std::vector<Part> parts;
    for (const int index : selection())
        parts.push_back(document().parts[index]);
    return parts;
}

void Editor::undo() {
    revert();
    m_history.undo();
}

void Editor::redo() {
    revert();
    m_history.redo();
}

void Editor::selectAll() {
    Selection all(document().parts.size());
    std::iota(all.begin(), all.end(), 0);
    select(all);
}

void Editor::remove() {
    Document rest = document();
    for (auto index = selection().rbegin(); index != selection().rend(); ++index)
        rest.parts.erase(rest.parts.begin() + *index);
    if (const QString cause = change(std::move(rest), {}); !cause.isEmpty())
        emit refused(cause);
}

void Editor::bringToFront() {
    Document ordered = document();
    Selection moved;
    for (const int index : selection()) {
        const auto part = ordered.parts.begin() + (index - std::ssize(moved));
        std::rotate(part, part + 1, ordered.parts.end());
        moved.push_back(
            static_cast<int>(std::ssize(ordered.parts) - selected() + std::ssize(moved)));
    }
    change(std::move(ordered), moved);
}

void Editor::restore(std::shared_ptr<const State> state) {
    m_settled = std::move(state);
    const bool changed = m_now.document != m_settled->document;
    m_now = *m_settled;
    if (changed)
        emit documentChanged();
    emit selectionChanged();
}

} // namespace fanlight::bench
