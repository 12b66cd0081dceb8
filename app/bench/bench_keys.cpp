#include "app/bench/bench_keys.h"

#include "app/bench/bench.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace fanlight::bench {

namespace {

using namespace lab;

void nudge(Bench& bench, Vec2 way, bool far) {
    Editor& editor = *bench.editor();
    if (editor.selected() == 0)
        return bench.pan(QPointF(-way.x, way.y) * (far ? 200 : 40));
    const double step = far ? gridStep(bench.pixel()) : roundSize(bench.pixel());
    editor.change(editor.withSelected([&](Part& part) { shift(part, way * step); }),
                  editor.selection(), u"nudge"_s);
}

void turnSelection(Editor& editor, double degrees) {
    if (editor.selected() == 0)
        return;
    const Vec2 pivot = pivotOf(editor.document(), editor.selection());
    editor.change(editor.withSelected([&](Part& part) { turn(part, pivot, degrees); }),
                  editor.selection(), u"turn"_s);
}

void selectNext(Editor& editor, bool back) {
    const int count = static_cast<int>(editor.document().parts.size());
    const int from = editor.selected() > 0 ? editor.selection().front() : back ? 0 : -1;
    if (count > 0)
        editor.select({(from + count + (back ? -1 : 1)) % count});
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
