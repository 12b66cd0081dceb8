#pragma once

#include <QCommandLineParser>

namespace fanlight::cli {

/// Runs the program, and returns its exit status: 0, 1 for a failed check, or 2 for a refusal.
int run(int& argc, char** argv);

/// Opens the window and returns, as a browser needs. The window stays open for good.
void startInBrowser(int& argc, char** argv);

// They add their options to the parser, and throw to refuse.
void bookCommand(QCommandLineParser& parser);
void duelCommand(QCommandLineParser& parser);
void figureCommand(QCommandLineParser& parser);
void lensCommand(QCommandLineParser& parser);
void lessonCommand(QCommandLineParser& parser);
void serveCommand(QCommandLineParser& parser);
void lookCommand(QCommandLineParser& parser);
void puzzleCommand(QCommandLineParser& parser);
void renderCommand(QCommandLineParser& parser);
void replayCommand(QCommandLineParser& parser);
void traceCommand(QCommandLineParser& parser);
void waveCommand(QCommandLineParser& parser);
void windowCommand(QCommandLineParser& parser);

} // namespace fanlight::cli
