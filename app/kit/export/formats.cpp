#include "app/kit/export/formats.h"

#include "app/kit/painting/lettering.h"
#include "model/figure/figure_csv.h"
#include "model/files/input_error.h"

#include <QSvgGenerator>

#include <qcustomplot.h>

namespace fanlight::kit {

FANLIGHT_DECLARE_TR(fanlight::kit);

namespace {

double scaleFor(QSize size) {
    // By area, so that the lettering of a squarer picture is no smaller.
    return std::sqrt(1.0 * size.width() * size.height() /
                     (usualStillSize.width() * usualStillSize.height()));
}

void paintOn(QPaintDevice& device, const Still& still, QSize size, bool vector) {
    const double scale = scaleFor(size);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vector);
    painter.scale(scale, scale);
    paintStill(painter, still, QSizeF(size) / scale, vector ? 2 * scale : scale);
}

} // namespace

void setUpPdf(QPdfWriter& writer, const QString& title, const QPageSize& page, int resolution) {
    writer.setCreator(u"Fanlight"_s);
    writer.setTitle(printable(title));
    writer.setPageLayout({page, QPageLayout::Portrait, {}});
    writer.setResolution(resolution);
}

void paintPage(QPaintDevice& page, const Still& still) {
    paintOn(page, still, {page.width(), page.height()}, true);
}

QStringList exportFormats() {
    return {u"png"_s, u"svg"_s, u"pdf"_s, u"csv"_s};
}

QImage renderImage(const Still& still, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw files::InputError(tr("There is not enough memory for an image of that size."));
    paintOn(image, still, size, false);
    return image;
}

QByteArray exported(const Still& still, const QString& format, QSize size) {
    if (format == u"csv") {
        const auto* scene = std::get_if<scene::Document>(&still.subject.content);
        return model::writeCsv({still.subject.title(), scene != nullptr ? scene->note : QString()},
                               still.output());
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == u"png") {
        renderImage(still, size).save(&file, "PNG");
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
        file.buffer().replace(R"(font-family="Fanlight Sans")",
                              R"(font-family="Inter, Helvetica, Arial, sans-serif")");
    } else {
        QPdfWriter pdf(&file);
        setUpPdf(pdf, still.subject.title(),
                 QPageSize(QSizeF(size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch), 96);
        paintOn(pdf, still, size, true);
    }
    return file.data();
}

} // namespace fanlight::kit
