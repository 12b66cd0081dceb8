#include "app/platform/printing.h"

#include <QPrintDialog>
#include <QPrinter>

namespace fanlight::platform {

bool printPage(const QString& title, const std::function<void(QPaintDevice&)>& paint) {
    const auto printer = std::make_shared<QPrinter>();
    // Qt falls back to PDF when there is no printer, and most systems' dialogs then refuse to open.
    if (printer->outputFormat() == QPrinter::PdfFormat)
        return false;
    printer->setDocName(title);
    printer->setPageOrientation(QPageLayout::Landscape);
    auto* dialog = new QPrintDialog(printer.get());
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    dialog->setWindowModality(Qt::ApplicationModal);
    // The connection holds the printer for as long as the dialog lasts.
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, printer, paint](int result) {
        if (result == QDialog::Accepted)
            paint(*printer);
        dialog->deleteLater();
    });
    dialog->show();
    return true;
}

} // namespace fanlight::platform
