#include "app/kit/export/exporter.h"

#include "app/platform/clipboard.h"
#include "app/platform/file_dialog.h"
#include "app/platform/printing.h"
#include "model/files/storage.h"
#include "model/text/typed_value.h"

namespace fanlight::kit {

void Exporter::offer(const Subject& subject) {
    m_subject = subject;
    m_theme = static_cast<int>(currentTheme());
    emit changed();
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
