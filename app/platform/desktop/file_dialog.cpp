#include "app/platform/file_dialog.h"

#include <QFileDialog>
#include <QPixmapCache>

namespace fanlight::platform {
namespace {

QFileDialog* dialogFor(QObject* context, const FilesChosen& chosen) {
    auto* dialog = new QFileDialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    QObject::connect(dialog, &QFileDialog::filesSelected, context, chosen);
    QObject::connect(context, &QObject::destroyed, dialog, &QObject::deleteLater);
    // Each dialog caches its icons under new keys, which nothing asks for again.
    QObject::connect(dialog, &QObject::destroyed, &QPixmapCache::clear);
    return dialog;
}

} // namespace

void askWhatToOpen(QObject* context, const QString& folder, const FileChosen& chosen) {
    QFileDialog* dialog =
        dialogFor(context, [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setDirectory(folder);
    dialog->setNameFilters({QObject::tr("Fanlight, Ray Optics and Zemax files, and pictures "
                                        "(*.fanlight *.json *.zip *.zmx *.png *.jpg *.jpeg)"),
                            QObject::tr("All files (*)")});
    dialog->show();
}

void askWhichToOpen(QObject* context, const QString& folder, const FilesChosen& chosen) {
    QFileDialog* dialog = dialogFor(context, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setDirectory(folder);
    dialog->show();
}

void askWhereToSave(QObject* context, const QString& suggested, const FileChosen& chosen) {
    QFileDialog* dialog =
        dialogFor(context, [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog->selectFile(suggested);
    dialog->show();
}

} // namespace fanlight::platform
