#include "app/kit/painting/lettering.h"

#include "app/platform/site.h"
#include "app/render/mesh/canvas.h"
#include "model/text/words.h"

#include <QCache>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace fanlight::kit {
namespace {

bool needsShaping(QChar letter) {
    const QChar::Script script = letter.script();
    return letter.isSurrogate() ||
           (script != QChar::Script_Common && script != QChar::Script_Latin &&
            script != QChar::Script_Greek && script != QChar::Script_Cyrillic);
}

bool runsRightToLeft(QChar letter) {
    return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
}

/// A font that arrives later changes how text looks that had no letters before.
std::atomic_int fontsAdded = 0;

} // namespace

void loadFonts() {
    static bool loaded = false;
    if (std::exchange(loaded, true))
        return;
    for (const QFileInfo& file : QDir(u":/fonts"_s).entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    QObject::connect(qGuiApp, &QGuiApplication::fontDatabaseChanged, [] { ++fontsAdded; });
    // A symbol that these lack comes from our own sans, before the system's fonts are asked.
    for (const QString& family : {u"Fanlight Serif"_s, u"Fanlight Mono"_s})
        QFont::insertSubstitution(family, u"Fanlight Sans"_s);
}

QFont labelFont(double scale, const QString& text) {
    loadFonts();
    if (std::ranges::any_of(text, needsShaping))
        platform::fetchFontsFor(text);
    QFont font(u"Fanlight Sans"_s);
    font.setPixelSize(qRound(14 * scale));
    font.setWeight(QFont::Medium);
    // Shaping swaps "=" and "+" for glyphs that a PDF cannot map back to text.
    if (std::ranges::none_of(text + model::textLocale().nativeLanguageName(), needsShaping))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QSizeF measureText(const QFont& font, const QString& text) {
    thread_local QCache<std::size_t, QSizeF> sizes(2000);
    const std::size_t key = qHashMulti(fontsAdded, font, text);
    if (!sizes.contains(key)) {
        const QFontMetricsF metrics(font);
        sizes.insert(key, new QSizeF(metrics.horizontalAdvance(text), metrics.height()));
    }
    return *sizes.object(key);
}

void writeText(QPainter& painter, const QRectF& box, int flags, const QString& text) {
    const double overhang = painter.font().pixelSize() / 4.0;
    render::paintSprite(
        painter, box.adjusted(-overhang, -overhang, overhang, overhang),
        qHashMulti(fontsAdded, text, flags, box.width(), box.height()),
        [&](QPainter& own) { own.drawText(box, flags | int{Qt::TextDontClip}, text); });
}

QString printable(QString text) {
    return text.replace(u'\t', u"    "_s).removeIf([](QChar letter) {
        return (letter.category() == QChar::Other_Control && letter != u'\n') ||
               letter.isNonCharacter();
    });
}

void writeLine(QPainter& painter, QPointF at, const QString& text, double scale, double anchor) {
    painter.setFont(labelFont(scale, text));
    at.rx() -= anchor * measureText(painter.font(), text).width();
    const QPen pen = painter.pen();
    // Qt writes SVG a run at a time, and a viewer would turn the brackets between runs round.
    // So the shapes are drawn, over unseen text that can still be searched.
    if (painter.paintEngine()->type() == QPaintEngine::SVG &&
        std::ranges::any_of(text, runsRightToLeft)) {
        QPainterPath shapes;
        shapes.addText(at, painter.font(), text);
        painter.fillPath(shapes, pen.color());
        painter.setPen(Qt::transparent);
    }
    painter.drawText(at, text);
    painter.setPen(pen);
}

} // namespace fanlight::kit
