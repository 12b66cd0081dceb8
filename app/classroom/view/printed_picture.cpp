#include "app/classroom/view/printed_picture.h"

#include "app/classroom/view/pages.h"
#include "app/kit/export/still.h"
#include "app/kit/painting/colours.h"
#include "model/figure/scene_report.h"
#include "model/questions/drawing/drawing_picture.h"
#include "model/scene/drawing.h"
#include "model/scene/sweep.h"

namespace fanlight::classroom {

using model::Diagram, model::Panel;
using optics::Box, optics::Vec2;

namespace {

constexpr double usualHeight = 7.5 * Pages::centimetre;
constexpr double greatestHeight = 13 * Pages::centimetre;

/// The smallest of 1, 2, 3, 4, 5, 8, 10, 20 and so on, or of one over them, that is large enough.
double roundScaleOver(double least) {
    const bool enlarges = least < 1;
    double best = 1;
    for (double decade = 1; decade < 1e16; decade *= 10) {
        for (const double step : {1, 2, 3, 4, 5, 8}) {
            if (enlarges ? step * decade * least > 1 : best >= least)
                return enlarges ? 1 / best : best;
            best = step * decade;
        }
    }
    return best;
}

/// A protractor gets the picture to itself, so that its degrees can be told apart.
Box boxToPrint(const scene::Document& document) {
    for (const scene::Element& part : document.parts)
        if (const auto* protractor = part.as<scene::Protractor>();
            protractor != nullptr && !document.unit) {
            const Box around = Box{protractor->at, protractor->at}.grown(1.2 * protractor->radius);
            const Box all = boundingBox(document);
            return {{std::min(all.min.x, around.min.x), around.min.y},
                    {std::max(all.max.x, around.max.x), around.max.y}};
        }
    return frameScene(document);
}

void addSquares(Diagram& diagram, double side) {
    Diagram paper;
    const Box& view = diagram.view;
    const model::Style style{.ink = model::Role::Muted, .width = 0.5, .opacity = 0.3};
    for (double x = std::ceil(view.min.x / side); x * side <= view.max.x; ++x)
        paper.line({x * side, view.min.y}, {x * side, view.max.y}, style);
    for (double y = std::ceil(view.min.y / side); y * side <= view.max.y; ++y)
        paper.line({view.min.x, y * side}, {view.max.x, y * side}, style);
    diagram.shapes.insert(diagram.shapes.begin(), paper.shapes.begin(), paper.shapes.end());
}

using Drawer = std::function<Diagram(const Box& view, double dot)>;

/// `box` is all in sight, within `room` down the page. With a unit, it is at a round scale.
PrintedPicture printToScale(const Box& box, scene::Unit unit, double width, double room,
                            const Drawer& draw) {
    double dot = std::max(box.size().x / width, box.size().y / room);
    PrintedPicture printed;
    if (unit) {
        const double centimetre = converted(1, model::LengthUnit::Centimetre, *unit);
        const double scale = roundScaleOver(0.999 * dot * Pages::centimetre / centimetre);
        dot = scale * centimetre / Pages::centimetre;
        printed.scale = scale == 1 ? tr("This is at true scale, when it is printed at 100%.")
                                   : tr("When it is printed at 100%, 1 cm stands for %1.")
                                         .arg(scene::lengthText(scale * centimetre, unit));
    }
    printed.height = std::max(box.size().y / dot, usualHeight / 2);
    const Vec2 half = Vec2{std::round(width), printed.height} * (dot / 2);
    printed.panels = {{draw({box.centre() - half, box.centre() + half}, dot)}};
    return printed;
}

PrintedPicture printedScene(const scene::Document& document, const model::Mask& mask,
                            double width) {
    if (document.waves.on)
        return {
            masked(scene::reportOn(document, width, usualHeight, kit::paperColour()), mask).panels,
            {},
            usualHeight};
    const bool hasProtractor = scene::has<scene::Protractor>(document);
    PrintedPicture printed =
        printToScale(boxToPrint(document), document.unit, width,
                     document.unit || hasProtractor ? greatestHeight : usualHeight,
                     [&](const Box& view, double dot) {
                         Diagram diagram = drawScene(document, view, dot, true, mask);
                         if (document.unit && !hasProtractor && mask.rays != model::RaysShown::All)
                             addSquares(diagram, dot * Pages::centimetre);
                         return diagram;
                     });
    printed.readouts = masked(takeReadouts(document), mask);
    return printed;
}

} // namespace

PrintedPicture printTask(const questions::DrawingTask& task, bool isKey, double width,
                         const questions::RayDrawing& own) {
    const questions::DrawingCheck check =
        own.isEmpty() ? questions::DrawingCheck() : checkDrawing(task, own);
    return printToScale(
        task.view, task.document().unit, width, own.isEmpty() ? greatestHeight : usualHeight,
        [&](const Box& view, double dot) {
            Diagram diagram{.view = view};
            const scene::Canvas canvas{diagram, 1.5 * dot, true, task.document().unit};
            drawPaper(canvas, task);
            if (isKey)
                drawTrueLight(canvas, task, check.rays);
            drawPencilLines(canvas, task, own);
            for (const questions::Finding& finding : check.findings)
                drawFinding(canvas, finding, false);
            return diagram;
        });
}

PrintedPicture printedPictureOf(const Exhibit& picture, const model::Mask& mask, double width) {
    const auto* setting = std::get_if<model::FigureSetting>(&picture);
    if (setting == nullptr)
        return printedScene(std::get<scene::Document>(picture), mask, width);
    model::FigureOutput output = masked(setting->figure->show(setting->values), mask);
    const auto isEmptied = [&](const Panel& panel) {
        // What an eye sees is hidden with the rays, and its frame would print as a black square.
        const auto* diagram = std::get_if<Diagram>(&panel.content);
        return isLeftOut(panel, mask) ||
               (diagram != nullptr && diagram->needsDark && !diagram->light &&
                diagram->shapes.size() == 1 && mask.rays != model::RaysShown::All);
    };
    if (!std::ranges::all_of(output.panels, isEmptied))
        std::erase_if(output.panels, isEmptied);
    // A practical's table and graph are printed empty, at full size.
    if (mask.keepsPanels)
        return {{output.panels.front()}, {}, 10.5 * Pages::centimetre};
    return {output.panels, output.readouts, usualHeight};
}

QString blankFor(const QString& label, const QString& unit) {
    return tr("%1: %2").arg(label, model::withUnit(u"______________"_s, unit));
}

void printQuestion(Pages& pages, const QString& note, const PrintedPicture& picture, double below) {
    pages.skip(24);
    pages.keepTogether(pages.heightOf(note) + picture.height + 36 + below);
    pages.write(note);
    pages.skip(8);
    if (const QRectF area = pages.take(picture.height); !picture.panels.empty() && pages.isSeen())
        kit::paintPanels(pages.painter(), picture.panels, area, 1.5);
    if (!picture.scale.isEmpty())
        pages.write(picture.scale, 13, model::Role::Muted);
    QStringList readings;
    for (const model::Readout& readout : picture.readouts)
        if (!readout.label.isEmpty())
            readings.append(readout.shown == u"?" ? blankFor(readout.label, readout.unit)
                                                  : tr("%1: %2").arg(readout.label, readout.shown));
    pages.skip(readings.isEmpty() ? 4 : 14);
    pages.writeColumns(readings, 17);
}

} // namespace fanlight::classroom
