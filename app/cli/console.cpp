#include "app/cli/console.h"

#include "app/cli/application.h"
#include "model/figure/apparatus.h"
#include "model/files/storage.h"
#include "model/links/link.h"

#include <QBuffer>
#include <QDataStream>
#include <QFileInfo>

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace fanlight::cli {
namespace {

QByteArray buildScene(const model::Link& link) {
    if (!link.file.isEmpty())
        return link.file;
    if (const auto document = link.figure ? model::benchToOpen(*link.figure) : std::nullopt)
        return scene::writeScene(*document);
    throw InputError(u"This link holds no scene."_s);
}

} // namespace

QStringList parseArguments(QCommandLineParser& parser, qsizetype mostWords) {
    parser.addHelpOption();
    parser.addVersionOption();
    // process() would leave with status 1 on a bad option, so it only sees a line that parses.
    if (!parser.parse(Application::arguments()))
        throw InputError(parser.errorText() + u" See --help."_s);
    parser.process(Application::arguments());
    QStringList words = parser.positionalArguments();
    if (words.size() > mostWords)
        throw InputError(
            u"\"%1\" is not a command or an argument here. See --help."_s.arg(words[mostWords]));
    return words;
}

QString requiredOption(const QCommandLineParser& parser, const QString& name) {
    if (!parser.isSet(name))
        throw InputError(u"--%1 is needed. See --help."_s.arg(name));
    return parser.value(name);
}

std::uint64_t seedOption(const QCommandLineParser& parser) {
    const QString text = requiredOption(parser, u"seed"_s);
    bool valid = false;
    const std::uint64_t seed = text.toULongLong(&valid);
    if (!valid)
        throw InputError(
            u"--seed: must be a whole number from 0 to 2^64 − 1, not \"%1\""_s.arg(text));
    return seed;
}

QSize sizeOption(const QCommandLineParser& parser, QSize fallback) {
    constexpr int smallest = 16;
    constexpr int largest = 8192;
    if (!parser.isSet(u"size"_s))
        return fallback;
    const QString text = parser.value(u"size"_s);
    const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < smallest ||
        std::max(size.width(), size.height()) > largest)
        throw InputError(u"--size: must be WIDTHxHEIGHT, each from %1 to %2, not \"%3\""_s.arg(
            QString::number(smallest), QString::number(largest), text));
    return size;
}

scene::LoadedScene sceneArgument(const QStringList& words) {
    if (words.size() < 2)
        throw InputError(u"%1 needs a scene file. See --help."_s.arg(words.first()));
    const bool linked = model::isLink(words[1]);
    QStringList warnings;
    const QByteArray bytes =
        linked ? buildScene(model::readLink(words[1], warnings)) : files::readFile(words[1]);
    printWarnings(warnings);
    scene::LoadedScene loaded = scene::parseScene(bytes, linked ? model::linkName() : words[1]);
    printWarnings(loaded.warnings);
    return loaded;
}

QSize naturalSize(const optics::Box& box) {
    return QSizeF(box.size().x, box.size().y)
        .scaled(1280, 1280, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({16, 16});
}

bool wantsLinearLight(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"png" && suffix != u"pfm")
        throw InputError(u"--out: %1 must end in .png or .pfm"_s.arg(path));
    return suffix == u"pfm";
}

QByteArray floatMapOf(const optics::Bitmap& light) {
    QByteArray bytes = u"PF\n%1 %2\n-1.0\n"_s.arg(light.columns).arg(light.rows).toLatin1();
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const optics::Rgb pixel : light.pixels)
        out << pixel.r << pixel.g << pixel.b;
    return bytes;
}

void saveImage(const QImage& image, const QString& path) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw InputError(u"%1: no image could be made"_s.arg(path));
    files::writeFile(path, buffer.data());
}

void printJson(const QJsonValue& result) {
    const auto document =
        result.isArray() ? QJsonDocument(result.toArray()) : QJsonDocument(result.toObject());
    std::cout << document.toJson(QJsonDocument::Compact).constData() << '\n';
}

void checkOutputAtExit() {
    std::atexit([] {
        errno = 0;
        if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
            return;
        // The cause of an earlier failure is no longer known.
        const QString cause = errno != 0 ? u": "_s + qt_error_string(errno) : QString();
        printMessage(u"the result could not be written to standard output"_s + cause);
        std::_Exit(exitRefused);
    });
}

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings)
        printMessage(u"warning: "_s + warning);
}

void printMessage(const QString& message) {
    std::cerr << "fanlight: " << message.toLocal8Bit().constData() << '\n';
}

} // namespace fanlight::cli
