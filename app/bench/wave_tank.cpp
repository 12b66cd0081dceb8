#include "app/bench/wave_tank.h"

#include "app/kit/painting/colours.h"
#include "app/platform/background.h"
#include "model/scene/waves/wave_drawing.h"

namespace fanlight::bench {

using namespace scene;

namespace {

using SolutionPointer = std::shared_ptr<const WaveTank::Solution>;

optics::Steps<SolutionPointer> solutionOf(optics::WaveSetup setup,
                                          std::shared_ptr<std::atomic<bool>> abandoned) {
    auto solving = solveWaves(setup, windowDetail, platform::forEachInParallel);
    while (solving.advance()) {
        if (*abandoned)
            co_return nullptr;
        co_yield {};
    }
    auto solution =
        std::make_shared<const WaveTank::Solution>(WaveTank::Solution{solving.finish()});
    co_return solution;
}

/// Without what cannot change a wave, so that moving a ruler solves nothing again.
Document whatWavesDependOn(const Document& document, const Box& view) {
    Document bare{.bounds = document.bounds,
                  .overlap = document.overlap,
                  .view = findWaveRegion(document, view),
                  .unit = document.unit,
                  .waves = {document.waves.on, document.waves.stretch, document.waves.isP}};
    std::ranges::copy_if(document.parts, std::back_inserter(bare.parts),
                         [](const Element& it) { return it.category() != Category::Instruments; });
    return bare;
}

/// A pulse is over once it has had time to cross the scene and come back.
double pulsePeriodsIn(const optics::WaveSetup& setup) {
    return std::ceil(2 * periodsToCross(setup));
}

} // namespace

WaveTank::WaveTank(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor) {
    // While something is dragged, each solution is shown. Once it rests, only the last one matters.
    m_rest.setSingleShot(true);
    m_rest.setInterval(90);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_running && m_wanted)
            *m_running = true;
    });
    connect(&editor, &Editor::loaded, this, [this] {
        m_planned = {};
        m_solution.reset();
    });
    connect(&editor, &Editor::documentChanged, this, &WaveTank::changed);
    connect(this, &WaveTank::changed, this, &WaveTank::frameChanged);
    connect(this, &WaveTank::clockChanged, this, &WaveTank::frameChanged);
}

void WaveTank::follow(const Box& view) {
    Document wanted = isOn() ? whatWavesDependOn(m_editor.document(), view) : Document();
    if (wanted == m_planned)
        return;
    m_planned = std::move(wanted);
    m_plan =
        isOn() ? planWaves(m_planned, m_planned.view.value_or(view), windowDetail) : WavePlan();
    endPulse();
    m_traces.clear();
    m_wanted = true;
    m_rest.start();
    if (!m_plan.setup)
        m_solution.reset();
    solve();
    emit changed();
}

void WaveTank::solve() {
    if (m_running || !std::exchange(m_wanted, false) || !m_plan.setup)
        return;
    m_running = std::make_shared<std::atomic<bool>>(false);
    platform::runInBackground(this, solutionOf(*m_plan.setup, m_running),
                              [this](SolutionPointer solution) {
                                  m_running.reset();
                                  if (solution && m_plan.setup) {
                                      endPulse();
                                      m_solution = std::move(solution);
                                  }
                                  solve();
                                  emit solved();
                                  emit changed();
                              });
}

void WaveTank::setAveraged(bool averaged) {
    endPulse();
    change(&WaveView::averaged, averaged);
}

std::pair<double, double> WaveTank::stretchRange() const {
    const double least = std::max(1.0, m_plan.leastStretch);
    return {least, std::max(least, m_plan.mostStretch / 4)};
}

double WaveTank::stretchPosition() const {
    const auto [least, most] = stretchRange();
    return most > least
               ? std::clamp(std::log(settings().stretch / least) / std::log(most / least), 0.0, 1.0)
               : 0;
}

void WaveTank::slideStretch(double position) {
    const auto [least, most] = stretchRange();
    const double wanted = least * std::pow(most / least, std::clamp(position, 0.0, 1.0));
    // Two figures are easier to read, and rounding up keeps within the grid.
    const double step = std::pow(10, std::floor(std::log10(wanted)) - 1);
    change(&WaveView::stretch, std::clamp(std::ceil(wanted / step - 1e-9) * step, 1.0, maxStretch),
           QStringLiteral("stretch"));
}

QString WaveTank::offer() const {
    const double stretch = suggestStretch(m_plan);
    if (m_plan.setup || m_plan.leastStretch == 0 || stretch < m_plan.leastStretch ||
        stretch > m_plan.mostStretch)
        return {};
    return stretch == 1 ? tr("Use the true wavelength")
                        : tr("Stretch it %L1 times").arg(stretch, 0, 'f', 0);
}

QString WaveTank::caption() const {
    if (!m_plan.setup)
        return {};
    const QString scale = waveScaleText(m_planned, *m_plan.setup);
    return m_solution && !m_solution->wave.isSettled && !isSolving()
               ? tr("%1 The waves are still ringing.").arg(scale)
               : scale;
}

std::optional<model::Plot> WaveTank::probePlot() const {
    if (!m_solution)
        return std::nullopt;
    if (m_traces.empty())
        return plotField(m_editor.document(), m_solution->wave);
    double strongest = 0;
    for (const std::vector<Vec2>& trace : m_traces)
        for (const Vec2 point : trace)
            strongest = std::max(strongest, std::abs(point.y));
    // The steady wave sets the scale until the pulse has arrived.
    for (const Vec2 probe : listProbes(m_editor.document()))
        strongest = std::max(strongest, 0.5 * std::abs(m_solution->wave.phasorAt(probe)));
    return plotField(m_traces, pulsePeriodsIn(m_solution->wave.setup), strongest);
}

QImage WaveTank::frame() const {
    if (!m_solution)
        return {};
    const optics::WaveShading& shading = m_solution->shading;
    std::vector<std::uint8_t> levels(static_cast<std::size_t>(shading.columns()) * shading.rows());
    if (m_pulse)
        shading.shadeField(m_pulse->lattice().now, levels);
    else if (isAveraged())
        shading.shadeBrightness(levels);
    else
        shading.shadeCrests(m_periods, levels);
    std::array<QRgb, 256> shades{};
    const optics::Rgb paper = kit::paperColour();
    for (int level = 0; level < std::ssize(shades); ++level)
        shades[level] =
            kit::colourOf(optics::shadeOf(level, m_solution->wave.setup.wavelength, paper)).rgb();
    QImage image(shading.columns(), shading.rows(), QImage::Format_RGB32);
    std::ranges::transform(levels, reinterpret_cast<QRgb*>(image.bits()),
                           [&](std::uint8_t level) { return shades[level]; });
    return image;
}

void WaveTank::tick(double seconds) {
    // A pulse has a long way to go, so it runs faster than the steady crests.
    pass(std::min(seconds, 0.1) * (isPulsing() ? 7 : 1.5) * (m_slow ? 0.2 : 1));
}

void WaveTank::step() {
    m_playing = false;
    pass(1 / 8.0);
    emit clockChanged();
    emit probed();
}

void WaveTank::pass(double periods) {
    m_periods += periods;
    const std::vector<Vec2> probes = listProbes(m_editor.document());
    while (m_pulse && m_pulse->periods() < m_periods) {
        m_pulse->step();
        const optics::Lattice& lattice = m_pulse->lattice();
        for (std::size_t i = 0; i < std::min(probes.size(), m_traces.size()); ++i)
            m_traces[i].push_back(
                {m_pulse->periods(), valueAt(lattice.grid, lattice.now, probes[i])});
        if (m_pulse->periods() > pulsePeriodsIn(m_solution->wave.setup))
            endPulse();
    }
    if (m_pulse && !m_traces.empty() && m_sinceProbed.hasExpired(200)) {
        m_sinceProbed.start();
        emit probed();
    }
    emit frameChanged();
}

void WaveTank::togglePulse() {
    if (m_pulse || !m_solution) {
        m_traces.clear();
        return endPulse();
    }
    m_pulse = std::make_unique<optics::WaveSolver>(m_solution->wave.setup,
                                                   optics::WaveSolver::Signal::Pulse);
    m_traces.assign(listProbes(m_editor.document()).size(), {});
    m_periods = 0;
    m_playing = true;
    m_sinceProbed.start();
    emit clockChanged();
}

void WaveTank::endPulse() {
    if (!std::exchange(m_pulse, nullptr))
        return;
    emit clockChanged();
    emit probed();
}

} // namespace fanlight::bench
