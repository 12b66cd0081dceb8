#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

namespace fanlight::kit {

/// Makes the fonts in resources/fonts available by name. Only the first call does anything.
void loadFonts();

/// The font for labels and ticks, at the interface's `scale`. It shapes the translation's script.
/// Pass the `text` if a user wrote it, since it may be in another script whose letters join.
[[nodiscard]] QFont labelFont(double scale, const QString& text = {});

/// The size of one line. It is remembered, since a moving picture asks again for each frame.
[[nodiscard]] QSizeF measureText(const QFont& font, const QString& text);

/// As QPainter::drawText, but on a canvas the text is not laid out again while it stays the same.
void writeText(QPainter& painter, const QRectF& box, int flags, const QString& text);

/// With its tabs as spaces, and nothing in it that SVG or PDF cannot hold.
[[nodiscard]] QString printable(QString text);

/// Writes a line of people's text in the pen's colour. `at` is on its baseline, `anchor` of the
/// way along it.
void writeLine(QPainter& painter, QPointF at, const QString& text, double scale, double anchor = 0);

} // namespace fanlight::kit
