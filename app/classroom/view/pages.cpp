#include "app/classroom/view/pages.h"

#include "app/classroom/lesson.h"
#include "app/kit/export/formats.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"
#include "model/text/text_length.h"

#include <qcustomplot.h>

namespace fanlight::classroom {

using namespace kit;

constexpr QSize a4InDots(992, 1403);

Pages::Pages(QIODevice* file, const QString& title)
    : m_writer(std::make_unique<QPdfWriter>(file)), m_title(title) {
    setUpPdf(*m_writer, title, QPageSize(QPageSize::A4), 120);
    begin(*m_writer);
}

Pages::Pages(QImage* preview, int page, const QString& title) : m_previewed(page), m_title(title) {
    *preview = QImage(a4InDots, QImage::Format_RGB32);
    preview->fill(Qt::white);
    begin(*preview);
    m_painter->setRenderHint(QPainter::Antialiasing);
}

void Pages::begin(QPaintDevice& device) {
    m_painter = std::make_unique<QCPPainter>();
    m_painter->begin(&device);
    m_painter->setMode(QCPPainter::pmVectorized);
    m_area = QRectF({}, a4InDots).adjusted(56, 56, -56, -76);
}

Pages::~Pages() = default;

QStringList Pages::linesOf(const QString& text, double size, double indent) const {
    QStringList lines;
    for (const QString& paragraph : printable(text).split(u'\n')) {
        QTextLayout layout(paragraph, labelFont(size / 14, paragraph));
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width() - indent);
            lines.append(paragraph.mid(line.textStart(), line.textLength()));
        }
    }
    return lines;
}

double Pages::heightOf(const QString& text, double size) const {
    return lineSpacing * size * static_cast<double>(linesOf(text, size, 0).size());
}

void Pages::newSheet(const QString& owner) {
    m_owner = owner;
    m_number = 0;
    newPage();
}

void Pages::newPage() {
    if (m_count++ > 0 && m_writer)
        m_writer->newPage();
    // The pages that a preview does not show are painted far off its edge.
    m_painter->setTransform(QTransform::fromTranslate(isSeen() ? 0 : -10 * a4InDots.width(), 0));
    m_top = m_area.top();
    QStringList foot{model::charactersWithin(printable(m_title).simplified(), 60),
                     printable(m_owner), classroom::tr("Page %L1").arg(++m_number)};
    foot.removeAll(QString());
    m_painter->setPen(colourOf(model::Role::Muted));
    writeLine(*m_painter, {m_area.center().x(), m_area.bottom() + 30}, foot.join(u"  ·  "_s),
              13 / 14.0, 0.5);
}

void Pages::keepTogether(double height) {
    if (m_top + height > m_area.bottom() && m_top > m_area.top())
        newPage();
}

QRectF Pages::take(double height) {
    keepTogether(height);
    return {m_area.left(), std::exchange(m_top, m_top + height), width(), height};
}

void Pages::write(const QString& text, double size, model::Role role, double indent) {
    for (const QString& line : linesOf(text, size, indent)) {
        const QRectF strip = take(lineSpacing * size).adjusted(indent, 0, 0, 0);
        const double side = line.isRightToLeft() ? 1 : 0;
        m_painter->setPen(colourOf(role));
        writeLine(*m_painter, {strip.left() + side * strip.width(), strip.top() + size}, line,
                  size / 14, side);
    }
}

void Pages::writeColumns(const QStringList& texts, double size) {
    double widest = 1;
    for (const QString& text : texts)
        widest = std::max(
            widest, QFontMetricsF(labelFont(size / 14, text)).horizontalAdvance(text) + 1.5 * size);
    const int columns = static_cast<int>(width() / widest);
    if (columns < 2)
        return write(texts.join(u'\n'), size);
    QRectF strip;
    for (int index = 0; index < texts.size(); ++index) {
        if (index % columns == 0)
            strip = take(lineSpacing * size);
        m_painter->setPen(colourOf(model::Role::Text));
        writeLine(*m_painter,
                  strip.topLeft() + QPointF(width() * (index % columns) / columns, size),
                  printable(texts[index]), size / 14);
    }
}

void Pages::rule() {
    const QRectF strip = take(38);
    m_painter->setPen(ruleColour().darker(120));
    m_painter->drawLine(QLineF(strip.bottomLeft(), strip.bottomRight()));
}

QByteArray printPdf(const QString& title, const std::function<void(Pages&)>& fill) {
    const UsingTheme paper(Theme::Light);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        Pages pages(&file, title);
        fill(pages);
    }
    return file.data();
}

} // namespace fanlight::classroom
