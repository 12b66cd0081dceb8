#include "app/bench/bench_keys.h"

#include "app/bench/bench.h"

#include <QKeyEvent>

namespace fanlight::bench {

namespace {

using namespace scene;

void changeSelected(Editor& editor, const QString& run, const std::function<void(Element&)>& edit) {
    if (const QString cause = editor.change(editor.withSelected(edit), editor.selection(), run);
        !cause.isEmpty())
        emit editor.refused(cause);
}

void nudge(Bench& bench, Vec2 way, bool far) {
    Editor& editor = *bench.editor();
    if (editor.selected() == 0)
        return bench.pan(QPointF(-way.x, way.y) * (far ? 200 : 40));
    const double step = far ? gridStep(bench.pixel()) : roundSize(bench.pixel());
    changeSelected(editor, u"nudge"_s, [&](Element& element) { element.shift(way * step); });
}

void turnSelection(Editor& editor, double degrees) {
    if (editor.selected() == 0)
        return;
    const Vec2 pivot = findPivot(editor.document(), editor.selection());
    changeSelected(editor, u"turn"_s, [&](Element& element) { element.turn(pivot, degrees); });
}

/// With `keeps`, what is selected stays so, which lets the keyboard gather a group.
void selectNext(Editor& editor, bool back, bool keeps) {
    const std::vector<Element>& all = editor.document().parts;
    const auto isSelected = [&](const Element& it) { return isIn(editor.selection(), it); };
    const auto first = std::ranges::find_if(all, isSelected) - all.begin();
    auto at = editor.selected() > 0 ? first : back ? 0 : -1;
    for (std::size_t tried = 0; tried < all.size(); ++tried) {
        at = (at + std::ssize(all) + (back ? -1 : 1)) % std::ssize(all);
        if (isSelected(all[at]) || editor.isFixed(all[at].uid))
            continue;
        Selection selection = keeps ? editor.selection() : Selection();
        selection.push_back(all[at].uid);
        return editor.select(selection);
    }
}

} // namespace

bool handleBenchKey(Bench& bench, const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    Editor& editor = *bench.editor();
    const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
    const double turn = shift ? 15 : std::max(1.0, editor.detent());
    switch (key.key()) {
    case Qt::Key_Left: nudge(bench, {-1, 0}, shift); break;
    case Qt::Key_Right: nudge(bench, {1, 0}, shift); break;
    case Qt::Key_Up: nudge(bench, {0, 1}, shift); break;
    case Qt::Key_Down: nudge(bench, {0, -1}, shift); break;
    case Qt::Key_Q: turnSelection(editor, turn); break;
    case Qt::Key_E: turnSelection(editor, -turn); break;
    case Qt::Key_N: selectNext(editor, shift, false); break;
    case Qt::Key_M: selectNext(editor, shift, true); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: editor.remove(); break;
    case Qt::Key_Escape: editor.select({}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: bench.zoom(1.25); break;
    case Qt::Key_Minus: bench.zoom(0.8); break;
    case Qt::Key_0: bench.showAll(); break;
    default: return false;
    }
    return true;
}

} // namespace fanlight::bench
