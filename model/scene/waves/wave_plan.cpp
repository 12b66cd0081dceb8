#include "model/scene/waves/wave_plan.h"

#include "model/scene/optical_form.h"
#include "optics/waves/wave_solver.h"

namespace fanlight::scene {
namespace {

/// In the unit that gives it the fewest digits.
QString trueLengthText(double metres) {
    using model::LengthUnit;
    const LengthUnit unit = metres < 1e-6   ? LengthUnit::Nanometre
                            : metres < 1e-3 ? LengthUnit::Micrometre
                            : metres < 1e-2 ? LengthUnit::Millimetre
                            : metres < 1    ? LengthUnit::Centimetre
                                            : LengthUnit::Metre;
    return lengthText(metres / metresIn(unit), unit);
}

} // namespace

Box findWaveRegion(const Document& document, const Box& view) {
    if (document.bounds)
        return document.bounds->box;
    Box region = view;
    const bool measures = hasDetector(document);
    for (const Element& part : document.parts) {
        const Box own = boxAround(part.shape());
        // A part that crosses the view's edge goes on outward by itself.
        const auto turnsLight = [](const optics::Body& body) {
            return !std::holds_alternative<optics::Absorber>(body);
        };
        if (part.isSource())
            region = region.including(part.pivot());
        else if (part.detector() || (measures && !part.isEndless() && !own.overlaps(view) &&
                                     std::ranges::any_of(part.opticalForm().bodies, turnsLight)))
            region = region.including(own.min).including(own.max);
    }
    return region;
}

double solvedWavelengthOf(const Element& source) {
    const optics::Scene own = source.opticalForm();
    const auto wavelengthOf = [](const auto& it) {
        if (it.wavelength || it.spectrum.isFlat())
            return it.wavelength.value_or(550);
        return std::ranges::max(it.spectrum.points, {}, &Vec2::y).x;
    };
    return own.lasers.empty() ? wavelengthOf(own.lamps.front()) : wavelengthOf(own.lasers.front());
}

WavePlan planWaves(const Document& document, const Box& view, const WaveDetail& detail) {
    const Box region = findWaveRegion(document, view);
    optics::WaveSetup setup{.scene = {.bounds = document.bounds.value_or(optics::Bounds{region}),
                                      .overlap = document.overlap},
                            .isP = document.waves.isP};
    if (setup.scene.bounds.edge == optics::Edge::Wrap)
        return {.problem = tr("Waves cannot wrap round the scene's edge. Turn its bounds off.")};
    if (std::ranges::count_if(document.parts, &Element::isSource) > maxWaveSources)
        return {
            .problem =
                tr("Waves are solved for at most %L1 sources. Remove some.").arg(maxWaveSources)};
    std::optional<double> wavelength;
    for (const Element& part : document.parts) {
        if (const QString remedy = part.addWaveForm(setup.scene); !remedy.isEmpty())
            return {.problem = tr("%1: this part has no wave form. %2").arg(part.title(), remedy)};
        if (!part.isSource())
            continue;
        if (wavelength && *wavelength != solvedWavelengthOf(part))
            return {.problem = tr("Waves are shown for one wavelength at a time. Give every source "
                                  "the same one.")};
        wavelength = solvedWavelengthOf(part);
    }
    if (!wavelength)
        return {.problem = tr("Add a laser, a beam or a point source, and its waves appear.")};

    setup.wavelength = *wavelength;
    const double trueLength = 1e-9 * setup.wavelength / metresPerUnit(document);
    setup.length = trueLength * document.waves.stretch;
    const auto [lowest, highest] = indexRangeOf(optics::Geometry(setup.scene), setup.wavelength);
    // A low index shortens the step, and costs as much as a high one.
    const double mostCells = detail.mostCells * lowest;
    const Vec2 size = region.size();
    const double across = std::max(size.x, size.y);
    const double finestCell = std::max(std::sqrt(size.x * size.y / mostCells), across / 8000);
    // Crests in air fill most of the picture, so they are never drawn from the very fewest cells.
    const double fewestCells = std::max(detail.coarsest * highest, detail.coarsest + 1);
    WavePlan plan{.leastStretch = finestCell * fewestCells / trueLength,
                  .mostStretch = std::min(size.x, size.y) / trueLength};
    if (plan.leastStretch > plan.mostStretch) {
        plan.problem =
            tr("The scene is too long and narrow, or its glass too dense, for the grid.");
    } else if (document.waves.stretch < plan.leastStretch * (1 - 1e-9)) {
        plan.problem = tr("This scene is %L1 wavelengths across, and the grid can take %L2. "
                          "Stretch the wavelength, or show less of the scene.")
                           .arg(across / setup.length, 0, 'f', 0)
                           .arg(across / trueLength / plan.leastStretch, 0, 'f', 0);
    } else if (document.waves.stretch > plan.mostStretch * (1 + 1e-9)) {
        plan.problem = tr("This scene is less than one wavelength across. Shorten the wavelength, "
                          "or show more of the scene.");
    } else {
        const double cell =
            std::clamp(std::sqrt(size.x * size.y / detail.usualCells),
                       setup.length / std::max(detail.finest * highest, fewestCells),
                       setup.length / fewestCells);
        setup.grid = {region, std::max(cell, finestCell), detail.layer};
        plan.setup = std::move(setup);
    }
    return plan;
}

optics::Steps<optics::SteadyWave> solveWaves(const optics::WaveSetup& setup,
                                             const WaveDetail& detail,
                                             const optics::ForEach& forEach) {
    return optics::solveSteady(setup, detail.tolerance, detail.patience, forEach);
}

double suggestStretch(const WavePlan& plan) {
    const double pleasant = roundSize(std::max(plan.leastStretch, plan.mostStretch / 45));
    return std::clamp(std::min(pleasant, plan.mostStretch), 1.0, maxStretch);
}

QString waveScaleText(const Document& document, const optics::WaveSetup& setup) {
    const QString real = trueLengthText(1e-9 * setup.wavelength);
    const auto isBroad = [](const auto& source) { return !source.wavelength; };
    const QString scale =
        document.waves.stretch == 1
            ? tr("True scale: the wavelength is %1.").arg(real)
            : tr("The wavelength is stretched %L1 times, from %2 to %3.")
                  .arg(document.waves.stretch, 0, 'f', document.waves.stretch < 10 ? 1 : 0)
                  .arg(real, trueLengthText(1e-9 * setup.wavelength * document.waves.stretch));
    return std::ranges::any_of(setup.scene.lasers, isBroad) ||
                   std::ranges::any_of(setup.scene.lamps, isBroad)
               ? tr("%1 Only this one of the source's wavelengths is shown.").arg(scale)
               : scale;
}

} // namespace fanlight::scene
