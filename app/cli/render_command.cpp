#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/render/composer.h"
#include "app/render/offscreen.h"
#include "model/files/storage.h"
#include "model/scene/drawing.h"
#include "model/scene/optical_form.h"

namespace fanlight::cli {
namespace {

optics::Bitmap bitmapOf(const QImage& floats) {
    optics::Bitmap light{floats.width(), floats.height()};
    for (int row = 0; row < light.rows; ++row) {
        const auto* pixel =
            reinterpret_cast<const float*>(floats.constScanLine(light.rows - 1 - row));
        for (int column = 0; column < light.columns; ++column, pixel += 4)
            light.at(column, row) = {pixel[0], pixel[1], pixel[2]};
    }
    return light;
}

optics::FanStyle fanOption(const QCommandLineParser& parser) {
    const QString style = parser.value(u"fan"_s).trimmed().toLower();
    if (style != u"lines" && style != u"continuous")
        throw InputError(u"--fan: must be lines or continuous, not \"%1\""_s.arg(style));
    return style == u"lines" ? optics::FanStyle::Lines : optics::FanStyle::Continuous;
}

/// Draws every ray if there are few enough. Otherwise it applies the window's budget.
void fitToBudget(optics::Picture& picture) {
    constexpr std::size_t mostSegments = 1'000'000;
    optics::Scene trial = picture.scene;
    trial.limits.maxSegments = mostSegments;
    optics::DisplayTrace traced;
    trace(optics::Geometry(trial), trial, traced);
    if (traced.size() < mostSegments)
        return;
    picture.fixedRays = false;
    picture.scene.limits.maxSegments = scene::drawingBudget;
    printMessage(u"warning: the light has %1 segments or more, so the picture is drawn from fewer "
                 "rays, and stops at a budget of %2"_s.arg(mostSegments)
                     .arg(scene::drawingBudget));
}

} // namespace

void renderCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"SCENE"_s, u"A scene file. Its bounds fill the image."_s);
    parser.addOptions(
        {{u"out"_s, u"A .png for the finished frame, or a .pfm for the beams' linear light."_s,
          u"FILE"_s},
         {u"size"_s, u"In pixels. By default the longer side is 1280."_s, u"WxH"_s},
         {u"fan"_s, u"How white light is drawn: continuous, or lines."_s, u"STYLE"_s,
          u"continuous"_s}});
    const scene::LoadedScene loaded = sceneArgument(parseArguments(parser, 2));
    const scene::Document& document = loaded.document;
    const optics::Box framing =
        document.bounds ? document.bounds->box : scene::frameScene(document);
    const QSize size = sizeOption(parser, naturalSize(framing));
    optics::Picture picture{.scene = loaded.scene, .view = framing, .fixedRays = true};
    if (!document.bounds) {
        const optics::Box view = render::Viewport::fitting(framing, size).view();
        picture = scene::makePicture(document, view, view.size().x / 1000);
    }
    picture.fans = fanOption(parser);
    const QString path = requiredOption(parser, u"out"_s);
    const bool isLinear = wantsLinearLight(path);
    if (picture.fixedRays)
        fitToBudget(picture);

    Application::addGraphics(true);
    render::OffscreenRenderer renderer;
    render::Composer composer;
    if (!isLinear)
        saveImage(renderer.finished(composer.compose(picture, size, render::qualityTiers.back())),
                  path);
    else
        files::writeFile(
            path, floatMapOf(bitmapOf(renderer.beams(composer.composeBeams(picture, size)))));
}

} // namespace fanlight::cli
