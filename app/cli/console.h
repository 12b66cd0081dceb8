#pragma once

#include "app/files/input_error.h"
#include "app/files/scene_file.h"

#include <QCommandLineParser>
#include <QImage>
#include <QJsonDocument>
#include <QSize>

// What the commands share: reading arguments, and printing.
namespace fanlight::cli {

using namespace Qt::StringLiterals;
using files::InputError;

/// Parses the command line, and answers --help and --version. Returns the words that are not
/// options, the command's own name first. There may be `mostWords` of them.
QStringList parseArguments(QCommandLineParser& parser, qsizetype mostWords);

[[nodiscard]] QString requiredOption(const QCommandLineParser& parser, const QString& name);
[[nodiscard]] QSize sizeOption(const QCommandLineParser& parser, QSize fallback);

/// Reads the scene named after the command, and prints its warnings.
[[nodiscard]] files::LoadedScene sceneArgument(const QStringList& words);

void saveImage(const QImage& image, const QString& path);

void printJson(const QJsonDocument& document);
/// To standard error.
void printMessage(const QString& message);

} // namespace fanlight::cli
