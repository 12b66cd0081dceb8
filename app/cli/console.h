#pragma once

#include "model/files/input_error.h"
#include "model/import/any_scene.h"

#include <QCommandLineParser>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSize>

// What the commands share: reading arguments, and printing.
namespace fanlight::cli {

using files::InputError;

/// The input could be read, but failed verification. The exit status is 1.
class FailedCheck : public InputError {
public:
    using InputError::InputError;
};

/// Parses the command line, and answers --help and --version. Returns the words that are not
/// options, the command's own name first. There may be `mostWords` of them.
QStringList parseArguments(QCommandLineParser& parser, qsizetype mostWords);

[[nodiscard]] QString requiredOption(const QCommandLineParser& parser, const QString& name);
[[nodiscard]] std::uint64_t seedOption(const QCommandLineParser& parser);
[[nodiscard]] QSize sizeOption(const QCommandLineParser& parser, QSize fallback);

/// Reads the scene, or the link to one, that follows the command, and prints its warnings.
[[nodiscard]] scene::LoadedScene sceneArgument(const QStringList& words);

/// As large as fits 1280 pixels, in the scene's own shape.
[[nodiscard]] QSize naturalSize(const optics::Box& box);
void saveImage(const QImage& image, const QString& path);
/// True for a .pfm, and false for a .png. Any other `--out` is refused.
[[nodiscard]] bool wantsLinearLight(const QString& path);
/// A portable float map: a text header, then little-endian RGB floats from the bottom row up.
[[nodiscard]] QByteArray floatMapOf(const optics::Bitmap& light);

void printJson(const QJsonValue& result);
/// Turns any failed write to standard output into a refusal, however the program ends. Qt ends it
/// by itself after --help and --version.
void checkOutputAtExit();
void printWarnings(const QStringList& warnings);
/// To standard error.
void printMessage(const QString& message);

} // namespace fanlight::cli
