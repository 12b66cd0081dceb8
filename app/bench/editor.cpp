#include "app/bench/editor.h"

#include "model/scene/components/packing.h"
#include "model/scene/components/unpacking.h"
#include "model/scene/faults.h"
#include "model/scene/formulas/bindings.h"

namespace fanlight::bench {

using namespace scene;

namespace {

/// A locked part may be unlocked, grouped or plotted, but it may not be changed or removed.
QString lockedPartChanged(const Document& before, const Document& after) {
    for (const Element& part : before.parts) {
        if (!part.locked || before.unit != after.unit || before.parameters != after.parameters)
            continue;
        if (const Element* now = findElement(after, part.uid);
            now == nullptr || now->kind != part.kind)
            return Editor::tr("%1 is locked. Unlock it to change it.").arg(part.title());
    }
    return {};
}

} // namespace

Editor::Editor(QObject* parent) : QObject(parent) {
    connect(this, &Editor::documentChanged, this, &Editor::stateChanged);
    connect(this, &Editor::selectionChanged, this, &Editor::stateChanged);
}

bool Editor::isGrouped() const {
    const Element* first = selected() > 1 ? findElement(document(), selection().front()) : nullptr;
    return first != nullptr && first->group && withGroups(document(), {first->uid}) == selection();
}

bool Editor::isLocked() const {
    return std::ranges::any_of(
        document().parts, [this](const Element& it) { return it.locked && isIn(selection(), it); });
}

bool Editor::isFixed(Uid uid) const {
    return fixesParts() && m_rules.isFixed(*findElement(document(), uid));
}

const Element* Editor::onlyElement() const {
    return selected() == 1 ? findElement(document(), selection().front()) : nullptr;
}

std::vector<Handle> Editor::handles(double pixel) const {
    const Element* element = onlyElement();
    if (element == nullptr || element->locked || (m_rules.isRigid && m_rules.isRigid(*element)))
        return {};
    return element->handles(pixel);
}

void Editor::load(Document document, bool modified) {
    // Elements that were copied from each other share a uid until they are appended.
    append(document, std::exchange(document.parts, {}));
    m_history.restart({std::move(document), {}}, modified);
    restore();
    emit historyChanged();
    emit loaded();
}

void Editor::markSaved() {
    m_history.markSaved();
    emit historyChanged();
}

void Editor::select(Selection selection) {
    selection = withGroups(document(), std::move(selection));
    std::erase_if(selection, [this](Uid uid) { return isFixed(uid); });
    if (selection == m_now.selection)
        return;
    m_now.selection = std::move(selection);
    emit selectionChanged();
}

QString Editor::preview(Document document, Selection selection) {
    if (QString cause = recompute(document, m_now.document); !cause.isEmpty())
        return cause;
    if (const auto fault = findFault(document, m_now.document))
        return fault->cause;
    if (QString cause = lockedPartChanged(settled(), document); !cause.isEmpty())
        return cause;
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
    if (document() == settled()) {
        // Equal scenes may still differ in their uids.
        m_now.document = settled();
        return;
    }
    if (selection() != m_history.current().selection)
        m_history.endRun();
    m_history.record(m_now, run);
    emit historyChanged();
}

void Editor::revert() {
    if (document() != settled())
        restore();
}

QString Editor::change(Document document, Selection selection, const QString& run) {
    QString cause = preview(std::move(document), std::move(selection));
    commit(run);
    return cause;
}

Document Editor::withSelected(const std::function<void(Element&)>& edit) const {
    Document edited = settled();
    for (Element& element : edited.parts)
        if (isIn(selection(), element))
            edit(element);
    return edited;
}

void Editor::changeOrRefuse(Document document, Selection selection) {
    if (const QString cause = change(std::move(document), std::move(selection)); !cause.isEmpty())
        emit refused(cause);
}

void Editor::add(const std::vector<Element>& elements, const std::vector<NamedValue>& parameters) {
    Document grown = settled();
    for (const NamedValue& parameter : parameters)
        if (!makeScope(grown.parameters).contains(parameter.name))
            grown.parameters.push_back(parameter);
    const Selection added = append(grown, elements);
    changeOrRefuse(std::move(grown), added);
}

std::vector<Element> Editor::selectedElements() const {
    std::vector<Element> elements;
    for (const Element& element : document().parts)
        if (isIn(selection(), element))
            elements.push_back(element);
    return elements;
}

void Editor::undo() {
    revert();
    if (!canUndo())
        return;
    m_history.undo();
    restore();
    emit historyChanged();
}

void Editor::redo() {
    revert();
    if (!canRedo())
        return;
    m_history.redo();
    restore();
    emit historyChanged();
}

void Editor::selectAll() {
    Selection all;
    std::ranges::transform(document().parts, std::back_inserter(all), &Element::uid);
    select(all);
}

void Editor::remove() {
    Document rest = document();
    std::erase_if(rest.parts, [this](const Element& it) { return isIn(selection(), it); });
    changeOrRefuse(std::move(rest), {});
}

void Editor::bringToFront() {
    Document ordered = document();
    std::stable_partition(ordered.parts.begin(), ordered.parts.end(),
                          [this](const Element& it) { return !isIn(selection(), it); });
    change(std::move(ordered), selection());
}

void Editor::toggleGroup() {
    if (selected() < 2)
        return;
    Document regrouped = settled();
    setGroup(regrouped, selection(), isGrouped() ? std::nullopt : std::optional(newUid()));
    change(std::move(regrouped), selection());
}

void Editor::toggleComponent() {
    Document changed = settled();
    const auto* component = onlyElement() != nullptr ? onlyElement()->as<Component>() : nullptr;
    if (selected() == 0)
        return;
    if (const QString cause = whyNotComponent(changed, selection()); !cause.isEmpty()) {
        emit refused(cause);
        return;
    }
    try {
        const Selection made = component != nullptr ? expandComponent(changed, selection().front())
                                                    : makeComponent(changed, selection());
        changeOrRefuse(std::move(changed), made);
    } catch (const files::InputError& error) {
        emit refused(error.message());
    }
}

void Editor::toggleLock() {
    change(withSelected([locks = !isLocked()](Element& it) { it.locked = locks; }), selection());
}

void Editor::restore() {
    const bool changed = document() != settled();
    m_now = m_history.current();
    if (changed)
        emit documentChanged();
    emit selectionChanged();
}

} // namespace fanlight::bench
