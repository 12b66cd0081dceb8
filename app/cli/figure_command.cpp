#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/kit/export/formats.h"
#include "model/figure/catalogue.h"
#include "model/files/storage.h"
#include "model/text/typed_value.h"

#include <QFileInfo>
#include <QLocale>

namespace fanlight::cli {
namespace {

using namespace model;

template <class Things>
QString idsOf(const Things& things) {
    QStringList ids;
    for (const auto& thing : things)
        ids.append(thing.id);
    return ids.join(u", ");
}

QJsonArray catalogue() {
    QJsonArray list;
    for (const Figure& figure : figures()) {
        QJsonArray parameters;
        for (const Parameter& parameter : figure.parameters)
            parameters.append(QJsonObject{{u"id"_s, parameter.id},
                                          {u"min"_s, parameter.min},
                                          {u"max"_s, parameter.max},
                                          {u"lowest"_s, parameter.lowest()},
                                          {u"highest"_s, parameter.highest()},
                                          {u"default"_s, parameter.initial},
                                          {u"unit"_s, parameter.unit},
                                          {u"label"_s, parameter.label}});
        list.append(QJsonObject{{u"id"_s, figure.id},
                                {u"chapter"_s, figure.chapter},
                                {u"title"_s, figure.title},
                                {u"parameters"_s, parameters}});
    }
    return list;
}

void apply(const QString& setting, const Figure& figure, Values& values) {
    const QString name = setting.section(u'=', 0, 0).trimmed();
    const auto parameter = std::ranges::find_if(figure.parameters, [&](const Parameter& each) {
        return name.compare(each.id, Qt::CaseInsensitive) == 0;
    });
    if (parameter == figure.parameters.end() || !setting.contains(u'='))
        throw InputError(u"figure %1: --set %2: must be NAME=VALUE, where NAME is one of %3"_s.arg(
            figure.id, setting, idsOf(figure.parameters)));
    const TypedValue typed = readTypedValue(setting.section(u'=', 1), *parameter);
    if (!typed.problem.isEmpty())
        throw InputError(u"figure %1: --set %2: %3"_s.arg(figure.id, setting, typed.problem));
    values.set(parameter->id, typed.value);
}

QJsonValue jsonOf(const Readout& readout) {
    if (const auto* number = std::get_if<double>(&readout.value))
        return *number;
    const auto* text = std::get_if<QString>(&readout.value);
    return text != nullptr ? QJsonValue(*text) : QJsonValue();
}

void writeOut(const QCommandLineParser& parser, const Figure& figure, const Values& values) {
    const QString path = parser.value(u"out"_s);
    const QString format = QFileInfo(path).suffix().toLower();
    if (!kit::exportFormats().contains(format))
        throw InputError(u"--out: %1 must end in .png, .svg, .pdf or .csv"_s.arg(path));
    const qsizetype theme =
        files::words("dark light contrast").indexOf(parser.value(u"theme"_s).trimmed().toLower());
    if (theme < 0)
        throw InputError(u"--theme: must be dark, light or contrast, not \"%1\""_s.arg(
            parser.value(u"theme"_s)));
    const kit::Still still{{model::FigureSetting{&figure, values}},
                           static_cast<kit::Theme>(theme),
                           !parser.isSet(u"blank"_s)};
    const QSize size = sizeOption(parser, kit::usualStillSize);
    if (format != u"csv")
        Application::addGraphics(still.needsGraphics());
    files::writeFile(path, exported(still, format, size));
}

} // namespace

void figureCommand(QCommandLineParser& parser) {
    // Output is the same in every locale.
    QLocale::setDefault(QLocale::c());
    parser.addPositionalArgument(u"ID"_s, u"A figure from --list."_s);
    parser.addOptions(
        {{u"list"_s, u"List the figures and their parameters."_s},
         {u"set"_s, u"Change a parameter. It may be given many times."_s, u"NAME=VALUE"_s},
         {u"out"_s, u"Also write it as a .png, .svg, .pdf or .csv."_s, u"FILE"_s},
         {u"size"_s, u"The picture's size in pixels."_s, u"WxH"_s},
         {u"theme"_s, u"The picture's theme: dark, light or contrast."_s, u"NAME"_s, u"dark"_s},
         {u"blank"_s, u"Leave the answers out of the file."_s}});
    const QStringList words = parseArguments(parser, 2);
    if (parser.isSet(u"list"_s))
        return printJson(catalogue());
    const Figure* figure = findFigure(words.value(1).trimmed());
    if (figure == nullptr)
        throw InputError(
            u"figure: \"%1\" must be one of %2"_s.arg(words.value(1), idsOf(figures())));
    Values values(figure->parameters);
    for (const QString& setting : parser.values(u"set"_s))
        apply(setting, *figure, values);

    if (parser.isSet(u"out"_s))
        writeOut(parser, *figure, values);

    const FigureOutput output = figure->show(values);
    QJsonObject readouts;
    for (const Readout& readout : output.readouts)
        readouts[QLatin1StringView(readout.id)] = jsonOf(readout);
    printJson(QJsonObject{{u"readouts"_s, readouts}, {u"description"_s, output.description}});
}

} // namespace fanlight::cli
