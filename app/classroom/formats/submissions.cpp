#include "app/classroom/formats/submissions.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/zip.h"
#include "model/links/link.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

constexpr qint64 largestHandIn = qint64{4} * 1024 * 1024;

/// Each ends at its version or, if that was cut off, where the next begins.
QStringList codesIn(const QString& text) {
    static const QRegularExpression end(uR"(&(amp;)?\s*v\s*=\s*\d+)"_s);
    QStringList codes = text.split(u"#data="_s, Qt::KeepEmptyParts, Qt::CaseInsensitive).mid(1);
    for (QString& code : codes)
        code = u"#data="_s + code.left(end.match(code).capturedEnd());
    return codes;
}

/// Whether a file in an archive is one that a file manager has left there.
bool isLitter(const QString& path) {
    static const QRegularExpression litter(
        uR"((^|/)(__MACOSX/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)|/$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(litter);
}

} // namespace

void Submissions::add(const QByteArray& bytes, const QString& source) {
    if (isZip(bytes))
        addArchive(bytes, source);
    else
        addText(bytes, source, {});
}

void Submissions::addArchive(const QByteArray& bytes, const QString& source) {
    try {
        const ZipReader archive(bytes, source, maxHandIns);
        QStringList names = archive.names();
        names.removeIf(isLitter);
        qint64 total = 0;
        for (const QString& name : std::as_const(names))
            total += archive.sizeOf(name) <= largestHandIn ? archive.sizeOf(name) : 0;
        if (total > maxZipBytes)
            return problems.append(tr("%1 unpacks to more than the limit of %L2 MiB.")
                                       .arg(source)
                                       .arg(maxZipBytes >> 20));
        if (names.isEmpty())
            problems.append(tr("%1 has no files in it.").arg(source));
        for (const QString& name : std::as_const(names)) {
            try {
                addText(archive.sizeOf(name) <= largestHandIn ? archive.read(name) : QByteArray(),
                        name, source);
            } catch (const files::InputError& error) {
                problems.append(error.message());
            }
        }
    } catch (const files::InputError& error) {
        problems.append(error.message());
    }
}

void Submissions::addText(const QByteArray& bytes, const QString& source, const QString& archive) {
    const QString text = QString::fromUtf8(bytes);
    const bool isJson = text.trimmed().startsWith(u'{');
    const QStringList codes = isJson ? QStringList() : codesIn(text);
    if (!isJson && codes.isEmpty())
        return problems.append(tr("%1 is not a hand-in. Ask for the file that “Save my answers” "
                                  "makes.")
                                   .arg(source));
    for (int index = 0; index < std::max<qsizetype>(1, codes.size()); ++index) {
        const QString name =
            codes.size() > 1 ? tr("%1, code %L2").arg(source).arg(index + 1) : source;
        if (std::ssize(handIns) + problems.size() >= maxHandIns)
            return problems.append(tr("%1 is past the limit of %L2 hand-ins, and is not marked.")
                                       .arg(name)
                                       .arg(maxHandIns));
        try {
            QStringList warnings;
            const auto root = files::JsonNode::parse(
                isJson ? bytes : model::readLink(codes[index], warnings).file, name);
            if (root.hasFormat("fanlight-lesson"))
                problems.append(tr("%1 is a lesson, with no answers in it. Ask for the file that "
                                   "“Save my answers” makes.")
                                    .arg(name));
            else
                handIns.push_back({name, readHandIn(root, warnings), archive});
        } catch (const files::InputError& error) {
            const QString cause = error.message();
            problems.append(tr("%1 is damaged, and is not marked: %2")
                                .arg(name, cause.startsWith(name + u": "_s)
                                               ? cause.mid(name.size() + 2)
                                               : cause));
        }
    }
}

void Submissions::addFile(const QString& path) {
    try {
        add(readFileOrZip(path), QFileInfo(path).fileName());
    } catch (const files::InputError& error) {
        problems.append(error.message());
    }
}

} // namespace fanlight::classroom
