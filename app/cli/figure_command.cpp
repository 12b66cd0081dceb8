#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "chapters/catalogue.h"
#include "chapters/figure/typed_value.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace fanlight::cli {
namespace {

using namespace chapters;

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

} // namespace

void figureCommand(QCommandLineParser& parser) {
    // Output is the same in every locale.
    QLocale::setDefault(QLocale::c());
    parser.addPositionalArgument(u"ID"_s, u"A figure from --list."_s);
    parser.addOptions(
        {{u"list"_s, u"List the figures and their parameters."_s},
         {u"set"_s, u"Change a parameter. It may be given many times."_s, u"NAME=VALUE"_s}});
    const QStringList words = parseArguments(parser, 2);
    if (parser.isSet(u"list"_s)) {
        printJson(QJsonDocument(catalogue()));
        return;
    }
    const Figure* figure = findFigure(words.value(1).trimmed());
    if (figure == nullptr)
        throw InputError(
            u"figure: \"%1\" must be one of %2"_s.arg(words.value(1), idsOf(figures())));
    Values values(figure->parameters);
    for (const QString& setting : parser.values(u"set"_s))
        apply(setting, *figure, values);

    const Showing showing = figure->show(values);
    QJsonObject readouts;
    for (const Readout& readout : showing.readouts)
        readouts[QLatin1StringView(readout.id)] = jsonOf(readout);
    printJson(QJsonDocument(
        QJsonObject{{u"readouts"_s, readouts}, {u"description"_s, showing.description}}));
}

} // namespace fanlight::cli
