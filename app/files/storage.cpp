#include "app/files/storage.h"

#include "app/files/input_error.h"

#include <QFile>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace fanlight::files {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(tr("%1: cannot be read: %2").arg(path, file.errorString()));
    QByteArray bytes = file.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw InputError(tr("%1: larger than the limit of %2 MiB")
                             .arg(path, QString::number(maxFileBytes >> 20)));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw InputError(tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

QString setAside(const QString& path) {
    QString aside = path + u".damaged"_s;
    for (int count = 2; QFile::exists(aside); ++count)
        aside = path + u".damaged-%1"_s.arg(count);
    return QFile::rename(path, aside) ? aside : path;
}

} // namespace fanlight::files
