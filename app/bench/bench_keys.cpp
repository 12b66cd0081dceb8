#include "app/bench/bench_keys.h"

#include "app/bench/bench.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace fanlight::bench {

namespace {

using namespace scene;

void nudge(Bench& bench, Vec2 way, bool far) {
    Editor& editor = *bench.editor();
    if (editor.selected() == 0)
        return bench.pan(QPointF(-way.x, way.y) * (far ? 200 : 40));
    const double step = far ? gridStep(bench.pixel()) : roundSize(bench.pixel());
    editor.change(editor.withSelected([&](Element& element) { element.shift(way * step); }),
                  editor.selection(), u"nudge"_s);
}

void turnSelection(Editor& editor, double degrees) {
    if (editor.selected() == 0)
        return;
    const Vec2 pivot = pivotOf(editor.document(), editor.selection());
    editor.change(editor.withSelected([&](Element& element) { element.turn(pivot, degrees); }),
                  editor.selection(), u"turn"_s);
}

void selectNext(Editor& editor, bool back) {
    const std::vector<Element>& all = editor.document().parts;
    const auto isSelected = [&](const Element& it) { return isIn(editor.selection(), it); };
    const auto first = std::ranges::find_if(all, isSelected) - all.begin();
    const auto from = editor.selected() > 0 ? first : back ? 0 : -1;
    if (!all.empty())
        editor.select({all[(from + std::ssize(all) + (back ? -1 : 1)) % std::ssize(all)].uid});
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
    case Qt::Key_N: selectNext(editor, shift); break;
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
