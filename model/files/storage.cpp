#include "model/files/storage.h"

#include <QFile>
#include <QSaveFile>

#include <cerrno>

namespace fanlight::files {

namespace {

bool holdsRayOptics(const QString& path) {
    try {
        return isRayOptics(readJson(path));
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

bool isRayOptics(const JsonNode& root) {
    return root["objs"].exists() && !root["format"].exists();
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(tr("%1: cannot be read: %2").arg(path, file.errorString()));
    QByteArray bytes = file.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw InputError(tr("%1: larger than the limit of %2 MiB")
                             .arg(path, model::number(maxFileBytes >> 20, 0)));
    return bytes;
}

bool writeThrough(QFileDevice& file, const QByteArray& bytes) {
    // A write that falls short gives no reason. The next one fails, and does.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return false;
        done += written;
    }
    return file.flush();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    errno = 0;
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeThrough(file, bytes) &&
        file.commit())
        return;
    const bool full = errno == ENOSPC || errno == EFBIG;
    throw InputError((full ? tr("%1: cannot be written, because the disk is full: %2")
                           : tr("%1: cannot be written: %2"))
                         .arg(path, file.errorString()));
}

void writeOwnFile(const QString& path, const QByteArray& bytes) {
    if (holdsRayOptics(path))
        throw InputError(tr("%1 is a Ray Optics Simulation file, and is never written over. Choose "
                            "another name.")
                             .arg(path));
    if (bytes.size() > maxFileBytes)
        throw InputError(tr("This is too large to be opened again. Remove some of it first."));
    writeFile(path, bytes);
}

QString setAside(const QString& path) {
    QString aside = path + u".damaged"_s;
    for (int count = 2; QFile::exists(aside); ++count)
        aside = path + u".damaged-%1"_s.arg(count);
    return QFile::rename(path, aside) ? aside : path;
}

} // namespace fanlight::files
