#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <functional>

class QObject;

namespace fanlight::platform {

/// Reads files of the browser build: from beside the program on a desktop, and from the site in a
/// browser. "app/" stands for the program's own folder there. `done` gets nothing if any is
/// missing. A desktop calls it at once, and a browser later, unless `context` has gone.
void readSiteFiles(const QStringList& names, QObject* context,
                   const std::function<void(const QByteArrayList&)>& done);

/// The folder of the browser build, if that is installed beside the program.
[[nodiscard]] QString installedSiteFolder();

/// A file that was packed into the page, where that is a lesson's own. It is empty anywhere else.
[[nodiscard]] QByteArray packedFile(const QString& name);

} // namespace fanlight::platform
