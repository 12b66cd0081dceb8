#include "app/kit/export/exporter.h"

#include "app/platform/clipboard.h"
#include "app/platform/file_dialog.h"
#include "app/platform/printing.h"
#include "model/figure/scene_report.h"
#include "model/files/storage.h"
#include "model/text/typed_value.h"

namespace fanlight::kit {

const platform::DeclaredSettings exportSettings("export", "captioned theme");

Exporter::Exporter(Services& services, QObject* parent) : QObject(parent), m_services(services) {
    // The sheet shows first, since glowing light may take a moment to draw.
    m_previewing.setSingleShot(true);
    m_previewing.setInterval(30);
    connect(this, &Exporter::changed, &m_previewing, qOverload<>(&QTimer::start));
    connect(&m_previewing, &QTimer::timeout, this, &Exporter::makePreview);
}

int Exporter::theme() const {
    const bool isDiagram = isRayDiagram() || (document() != nullptr && document()->display.diagram);
    return m_services.settings().number(
        "export/theme", static_cast<int>(isDiagram ? Theme::Light : currentTheme()), 0, 2);
}

void Exporter::setTheme(int theme) {
    m_services.settings().store("export/theme", theme);
    emit changed();
}

bool Exporter::isCaptioned() const {
    return m_services.settings().number("export/captioned", 0, 0, 1) == 1;
}

void Exporter::setCaptioned(bool captioned) {
    m_services.settings().store("export/captioned", captioned ? 1 : 0);
    emit changed();
}

void Exporter::makePreview() {
    m_preview = {};
    if (isOpen())
        m_services.notices()->attempt([&] {
            m_preview = renderImage(still(), m_size.scaled(usualStillSize, Qt::KeepAspectRatio)
                                                 .expandedTo({smallestImage, smallestImage}));
        });
    emit previewChanged();
}

void Exporter::setTrimmed(bool trimmed) {
    m_isTrimmed = trimmed;
    fitSize();
}

void Exporter::setWithSight(bool withSight) {
    m_isWithSight = withSight;
    fitSize();
}

Still Exporter::still() const {
    Still chosen{m_subject.value(), static_cast<Theme>(theme()), m_answers, isCaptioned()};
    if (isRayDiagram()) {
        auto& diagram = std::get<scene::Document>(chosen.subject.content);
        for (scene::Element& part : diagram.parts)
            if (auto* eye = std::get_if<scene::Eye>(&part.kind))
                eye->showsPicture = m_isWithSight;
        if (m_isTrimmed)
            diagram.view = trimView(diagram);
    }
    return chosen;
}

void Exporter::fitSize() {
    const Still chosen = still();
    const auto* shown = std::get_if<scene::Document>(&chosen.subject.content);
    // A plot needs the usual width, to stand beside the bench.
    const optics::Vec2 frame =
        shown != nullptr && shown->view && !hasDetector(*shown)
            ? shown->view->size()
            : optics::Vec2{1.0 * usualStillSize.width(), 1.0 * usualStillSize.height()};
    m_size.setHeight(qRound(
        std::clamp<double>(m_size.width() * frame.y / frame.x, smallestImage, largestImage)));
    emit changed();
}

void Exporter::offer(const Subject& subject) {
    m_subject = subject;
    fitSize();
}

void Exporter::close() {
    m_subject.reset();
    emit changed();
}

QString Exporter::typeSide(bool width, const QString& text) {
    const model::TypedValue typed =
        readTypedValue(QString(text).remove(u"px"_s, Qt::CaseInsensitive),
                       model::slider("side", width ? tr("Width") : tr("Height"), smallestImage,
                                     largestImage, 1, 0));
    if (typed.problem.isEmpty()) {
        (width ? m_size.rwidth() : m_size.rheight()) = qRound(typed.value);
        emit changed();
    }
    return typed.problem;
}

void Exporter::save(const QString& format) {
    // Only a PNG has pixels. The others take their shape from the size.
    const QSize size = format == u"png"
                           ? m_size
                           : m_size.scaled(usualStillSize, Qt::KeepAspectRatioByExpanding)
                                 .boundedTo({largestImage, largestImage});
    saveAs(still(), format, size);
    close();
}

void Exporter::saveAs(const Still& chosen, const QString& format, QSize size) {
    m_services.saveAs(platform::fileNameFor(chosen.subject.title(), format),
                      [chosen, format, size](const QString& path) {
                          files::writeFile(path, exported(chosen, format, size));
                      });
}

void Exporter::print(const Subject& subject) {
    const Still onPaper{subject, Theme::Light};
    if (!platform::printPage(subject.title(),
                             [onPaper](QPaintDevice& page) { paintPage(page, onPaper); }))
        saveAs(onPaper, u"pdf"_s, usualStillSize);
}

void Exporter::copy() {
    m_services.notices()->attempt([&] {
        platform::copyPicture(renderImage(still(), m_size), exported(still(), u"csv"_s, {}),
                              m_services.reportCopy(tr("Copied. Paste it into your document."),
                                                    tr("Export it as a PNG instead.")));
    });
    close();
}

} // namespace fanlight::kit
