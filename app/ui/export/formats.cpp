#include "app/ui/export/formats.h"

#include "app/files/csv.h"
#include "app/ui/painting/colours.h"
#include "app/ui/painting/lettering.h"
#include "app/ui/shell/language.h"

#include <QSvgGenerator>

#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
namespace {

double scaleFor(QSize size) {
    return std::min(size.width() / double(usualStillSize.width()),
                    size.height() / double(usualStillSize.height()));
}

void paintOn(QPaintDevice& device, const Still& still, QSize size, bool vector) {
    const double scale = scaleFor(size);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vector);
    painter.scale(scale, scale);
    paintStill(painter, still, QSizeF(size) / scale, vector ? 2 * scale : scale);
}

void setUp(QPdfWriter& writer, const QString& title, const QPageSize& page, int resolution) {
    writer.setCreator(u"Fanlight"_s);
    writer.setTitle(printable(title));
    writer.setPageLayout({page, QPageLayout::Portrait, {}});
    writer.setResolution(resolution);
}

/// Lays text and pictures down A4 pages, in units that make a still fill the width.
class Pages {
public:
    Pages(QIODevice* file, const QString& title) : m_writer(file) {
        setUp(m_writer, title, QPageSize(QPageSize::A4), 120);
        m_painter.begin(&m_writer);
        m_painter.setMode(QCPPainter::pmVectorized);
        m_area = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(56, 56, -56, -56);
        m_top = m_area.top();
    }

    [[nodiscard]] QStringList linesOf(const QString& text, double size) const {
        QStringList lines;
        for (const QString& paragraph : printable(text).split(u'\n')) {
            QTextLayout layout(paragraph, labelFont(size / 14, paragraph));
            layout.setTextOption([] {
                QTextOption option;
                option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
                return option;
            }());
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

QStringList exportFormats() {
    return {u"png"_s, u"svg"_s, u"pdf"_s, u"csv"_s};
}

QImage imageOf(const Still& still, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw files::InputError(tr("There is not enough memory for an image of that size."));
    paintOn(image, still, size, false);
    return image;
}

QByteArray exported(const Still& still, const QString& format, QSize size) {
    if (format == u"csv") {
        const auto* scene = std::get_if<lab::Document>(&still.slide.subject);
        return files::writeCsv(
            {still.slide.title(), scene != nullptr ? scene->note : QString(), still.slide.note},
            still.showing());
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == u"png") {
        imageOf(still, size).save(&file, "PNG");
    } else if (format == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(u"Fanlight"_s);
        svg.setDescription({});
        paintOn(svg, still, size, true);
        // Qt names one font, which the viewer may not have. Quotes in people's text are escaped.
        file.buffer().replace(R"(font-family="Inter")",
                              R"(font-family="Inter, Helvetica, Arial, sans-serif")");
    } else {
        QPdfWriter pdf(&file);
        setUp(pdf, still.slide.title(),
              QPageSize(QSizeF(size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch), 96);
        paintOn(pdf, still, size, true);
    }
    return file.data();
}

QByteArray worksheetOf(const files::Lesson& lesson, bool answers) {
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
        for (int count = 0; const files::Slide& slide : lesson.slides) {
            const QString note = u"%1.  %2"_s.arg(QString::number(++count), slide.note);
            const double height = answers ? 470 : 420;
            pages.skip(22);
            pages.keepTogether(
                1.4 * textSize *
                    static_cast<double>(
                        pages.linesOf(note + u'\n' + (answers ? slide.answer : QString()), textSize)
                            .size()) +
                height + (answers ? 0 : 72));
            pages.write(note, textSize, Role::Text);
            pages.show({slide, Theme::Light, answers}, height);
            if (answers)
                pages.write(slide.answer, textSize, Role::P);
            for (int line = 0; !answers && line < 2; ++line)
                pages.rule();
        }
    }
    return file.data();
}

} // namespace fanlight::ui
