#include "app/classroom/view/worksheet.h"

#include "app/classroom/formats/texts.h"
#include "app/kit/export/formats.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"

#include <qcustomplot.h>

namespace fanlight::classroom {

using namespace kit;
using namespace Qt::StringLiterals;

namespace {

/// Lays text and pictures down A4 pages, in units that make a still fill the width.
class Pages {
public:
    Pages(QIODevice* file, const QString& title) : m_writer(file) {
        setUpPdf(m_writer, title, QPageSize(QPageSize::A4), 120);
        m_painter.begin(&m_writer);
        m_painter.setMode(QCPPainter::pmVectorized);
        m_area = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(56, 56, -56, -56);
        m_top = m_area.top();
    }

    [[nodiscard]] QStringList linesOf(const QString& text, double size) const {
        QStringList lines;
        for (const QString& paragraph : printable(text).split(u'\n')) {
            QTextLayout layout(paragraph, labelFont(size / 14, paragraph));
            QTextOption option;
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            layout.setTextOption(option);
            layout.beginLayout();
            for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
                line.setLineWidth(m_area.width());
                lines.append(paragraph.mid(line.textStart(), line.textLength()));
            }
        }
        return lines;
    }

    /// Turns the page unless this much fits.
    void keepTogether(double height) {
        if (m_top + height > m_area.bottom() && m_top > m_area.top()) {
            m_writer.newPage();
            m_top = m_area.top();
        }
    }

    void write(const QString& text, double size, chapters::Role role) {
        for (const QString& line : linesOf(text, size)) {
            keepTogether(1.4 * size);
            m_painter.setPen(colourOf(role));
            const double side = line.isRightToLeft() ? 1 : 0;
            writeLine(m_painter, {m_area.left() + side * m_area.width(), m_top + size}, line,
                      size / 14, side);
            m_top += 1.4 * size;
        }
    }

    void show(const Still& still, double height) {
        keepTogether(height);
        m_painter.save();
        m_painter.translate(m_area.left() - 16, m_top);
        paintStill(m_painter, still, {m_area.width() + 32, height}, 2);
        m_painter.restore();
        m_top += height;
    }

    void rule() {
        keepTogether(36);
        m_top += 36;
        m_painter.setPen(ruleColour().darker(120));
        m_painter.drawLine(QLineF(m_area.left(), m_top, m_area.right(), m_top));
    }

    void skip(double height) { m_top += height; }

private:
    QPdfWriter m_writer;
    QCPPainter m_painter;
    QRectF m_area;
    double m_top = 0;
};

} // namespace

QByteArray worksheetOf(const Lesson& lesson, bool answers) {
    using chapters::Role;
    constexpr double textSize = 18;
    const UsingTheme paper(Theme::Light);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        Pages pages(&file, lesson.title);
        pages.write(lesson.title, 30, Role::Text);
        pages.write(answers ? tr("Answer key") : tr("Name: ______________________________"),
                    textSize, Role::Muted);
        for (int count = 0; const Slide& slide : lesson.slides) {
            const QString note = u"%L1.  %2"_s.arg(++count).arg(slide.note);
            const double height = answers ? 470 : 420;
            pages.skip(22);
            pages.keepTogether(
                1.4 * textSize *
                    static_cast<double>(
                        pages.linesOf(note + u'\n' + (answers ? slide.answer : QString()), textSize)
                            .size()) +
                height + (answers ? 0 : 72));
            pages.write(note, textSize, Role::Text);
            pages.show({{slide.subject}, Theme::Light, answers}, height);
            if (answers)
                pages.write(slide.answer, textSize, Role::P);
            for (int line = 0; !answers && line < 2; ++line)
                pages.rule();
        }
    }
    return file.data();
}

} // namespace fanlight::classroom
