#include "app/classroom/formats/zip.h"

#include "app/classroom/lesson.h"
#include "model/files/storage.h"

#include <QRegularExpression>
#include <zip.h>

namespace fanlight::classroom {

namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The bytes must outlast it.
ZipSource makeZipSource(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

/// It is null if the source holds no whole archive.
ZipArchive openZip(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    // The archive frees its source, which its first owner will do too.
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

QByteArray readFileOrZip(const QString& path) {
    // Whatever is not a plain file, such as a pipe, can be read only once.
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !isZip(file.peek(4)))
        return files::readFile(path);
    if (file.size() > maxZipBytes)
        throw files::InputError(
            classroom::tr("%1: larger than the limit of %L2 MiB").arg(path).arg(maxZipBytes >> 20));
    return file.readAll();
}

ZipReader::ZipReader(const QByteArray& bytes, const QString& source, int mostFiles)
    : m_bytes(bytes), m_source(source), m_archive(openZip(makeZipSource(m_bytes), ZIP_RDONLY)) {
    if (!m_archive)
        throw files::InputError(
            classroom::tr("%1 is a damaged zip. It may have been cut short as it was copied.")
                .arg(source));
    const qint64 count = zip_get_num_entries(m_archive.get(), 0);
    if (count > mostFiles)
        throw files::InputError(
            classroom::tr("%1 holds more than the limit of %L2 files.").arg(source).arg(mostFiles));
    for (qint64 index = 0; index < count; ++index) {
        const QString name =
            QString::fromUtf8(zip_get_name(m_archive.get(), index, 0)).replace(u'\\', u'/');
        // Two pupils' files may have one name, and neither may hide the other.
        m_names.append(contains(name) ? u"%1 (%2)"_s.arg(name, QString::number(index + 1)) : name);
        m_indices.insert(m_names.last(), index);
    }
}

qint64 ZipReader::sizeOf(const QString& name) const {
    zip_stat_t facts;
    zip_stat_init(&facts);
    zip_stat_index(m_archive.get(), m_indices.value(name, -1), 0, &facts);
    return static_cast<qint64>(std::min<zip_uint64_t>(facts.size, maxZipBytes + 1));
}

QByteArray ZipReader::read(const QString& name) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(m_archive.get(), m_indices.value(name, -1), 0), zip_fclose);
    if (!file && zip_error_code_zip(zip_get_error(m_archive.get())) == ZIP_ER_NOPASSWD)
        throw files::InputError(classroom::tr("%1, in %2, needs a password.").arg(name, m_source));
    const qint64 size = sizeOf(name);
    // Asking for one more reaches the end, which is where the checksum is tested.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    if (!file || size > maxZipBytes || zip_fread(file.get(), bytes.data(), size + 1) != size ||
        zip_fread(file.get(), bytes.data() + size, 1) != 0)
        throw files::InputError(
            classroom::tr("%1, in %2, cannot be unpacked.").arg(name, m_source));
    bytes.chop(1);
    return bytes;
}

QByteArray writeZip(const ZipFiles& files, const QByteArray& base) {
    const ZipSource target = makeZipSource(base);
    ZipArchive archive = openZip(target, base.isEmpty() ? ZIP_TRUNCATE : 0);
    const auto check = [](bool hasWorked) {
        if (!hasWorked)
            throw files::InputError(classroom::tr("There is not enough memory to make the zip."));
    };
    check(archive != nullptr);
    for (const auto& [name, contents] : files) {
        ZipSource source = makeZipSource(contents);
        // libzip refuses a name with a control character in it.
        static const QRegularExpression control(uR"(\p{Cc})"_s);
        const zip_int64_t index =
            zip_file_add(archive.get(), QString(name).remove(control).toUtf8().constData(),
                         source.get(), ZIP_FL_OVERWRITE | ZIP_FL_ENC_UTF_8);
        check(index >= 0);
        zip_source_keep(source.get());
        // The highest level is several times slower, and saves next to nothing.
        constexpr int level = 5;
        zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, level);
    }
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0) {
        zip_discard(closing);
        check(false);
    }
    zip_stat_t facts;
    check(zip_source_stat(target.get(), &facts) == 0 && zip_source_open(target.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    const zip_int64_t size = zip_source_read(target.get(), bytes.data(), facts.size);
    zip_source_close(target.get());
    check(size == bytes.size());
    return bytes;
}

} // namespace fanlight::classroom
