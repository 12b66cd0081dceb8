#include "app/ui/export/exporter.h"

#include "app/files/storage.h"
#include "app/ui/shell/file_dialog.h"
#include "app/ui/shell/language.h"
#include "chapters/figure/typed_value.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace fanlight::ui {

void saveExport(Shell& shell, const QString& fileName, const std::function<QByteArray()>& bytes) {
    askWhereToSave(&shell, QDir(shell.recentFolder()).filePath(fileName),
                   [&shell, bytes](const QString& path) {
                       try {
                           files::writeFile(path, bytes());
                           shell.announce(tr("Saved %1").arg(QFileInfo(path).fileName()));
                       } catch (const std::runtime_error& error) {
                           shell.complain(QString::fromUtf8(error.what()));
                       }
                   });
}

void Exporter::offerFigure(FigureModel* figure) {
    offer({files::FigureSetting{&figure->figure(), figure->values()}});
}

void Exporter::offerBench(Bench* bench) {
    offer({bench->snapshot()});
}

void Exporter::offer(files::Slide slide) {
    m_slide = std::move(slide);
    m_theme = static_cast<int>(currentTheme());
    emit changed();
}

void Exporter::close() {
    m_slide.reset();
    emit changed();
}

QString Exporter::typeSide(bool width, const QString& text) {
    const chapters::TypedValue typed =
        readTypedValue(QString(text).remove(u"px"_s, Qt::CaseInsensitive),
                       chapters::slider("side", width ? tr("Width") : tr("Height"), smallestImage,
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
    saveExport(m_shell, fileNameFor(still().slide.title(), format),
               [chosen = still(), format, size] { return exported(chosen, format, size); });
    close();
}

void Exporter::copy() {
    try {
        auto data = std::make_unique<QMimeData>();
        data->setImageData(imageOf(still(), m_size));
        data->setData(u"text/csv"_s, exported(still(), u"csv"_s, {}));
        QGuiApplication::clipboard()->setMimeData(data.release());
        m_shell.announce(tr("Copied. Paste it into your document."));
    } catch (const std::runtime_error& error) {
        m_shell.complain(QString::fromUtf8(error.what()));
    }
    close();
}

} // namespace fanlight::ui
