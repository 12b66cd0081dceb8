#include "app/bench/gauges.h"

#include "app/kit/painting/colours.h"
#include "app/platform/background.h"
#include "model/figure/scene_report.h"
#include "model/scene/faults.h"
#include "model/scene/fringe_view.h"
#include "model/scene/sweep.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/text/words.h"

#include <QElapsedTimer>

namespace fanlight::bench {

using namespace kit;
using namespace scene;

namespace {

struct Measured {
    std::shared_ptr<const Measurement> measurement;
    std::optional<model::Plot> graph;
    std::optional<Measurement::Reading> closeUp;
};

/// With no `zoom`, it is empty unless the fringes are too fine for the detector's own bins.
std::optional<Measurement::Reading> closeUpOf(const Measurement& measured, std::optional<Uid> uid,
                                              std::optional<optics::Opening> zoom) {
    constexpr int bins = 240;
    if (measured.readings.empty())
        return std::nullopt;
    const auto chosen = std::ranges::find(measured.readings, uid, &Measurement::Reading::uid);
    const Measurement::Reading& whole =
        chosen != measured.readings.end() ? *chosen : measured.readings.front();
    const optics::Detector& own = whole.detector;
    const double length = distance(own.line.from, own.line.to);
    const auto piece = zoom ? zoom : findFringes(measured, own.line, own.counting);
    if (!piece || piece->from >= length ||
        piece->width() > (zoom ? 0.999 * length : 0.5 * bins * own.binSize))
        return std::nullopt;
    const optics::Detector detector =
        pieceOf(own, {piece->from, std::min(piece->to, length)}, bins);
    return Measurement::Reading{whole.part, whole.uid, detector, measured.read(detector).found,
                                piece->from};
}

optics::Steps<Measured> measured(Document document, std::optional<Uid> shown,
                                 std::optional<optics::Opening> zoom) {
    auto graph = plotSweep(document);
    while (graph.advance())
        co_yield {};
    Measured whole{std::make_shared<const Measurement>(document), graph.finish()};
    co_yield {};
    whole.closeUp = closeUpOf(*whole.measurement, shown, zoom);
    co_return whole;
}

} // namespace

Gauges::Gauges(Bench& bench, QObject* parent)
    : QObject(parent), m_editor(*bench.editor()), m_waves(*bench.waves()) {
    const Editor& editor = m_editor;
    for (const auto signal : {&WaveTank::changed, &WaveTank::probed})
        connect(&m_waves, signal, this, &Gauges::readWaves);
    // The pause leaves a small computer's other core to the drawing, while something is dragged.
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Gauges::measure);
    connect(&editor, &Editor::documentChanged, this, [this] {
        m_wanted = true;
        measure();
    });
    connect(&editor, &Editor::selectionChanged, this, [this] {
        if (const Element* element = m_editor.onlyElement();
            element != nullptr && element->detector()) {
            const Measurement::Reading* before = reading();
            m_shown = m_editor.selection().front();
            if (reading() != before)
                fitPlots();
            emit changed();
        }
    });
    connect(&editor, &Editor::loaded, this, &Gauges::fitPlots);
    connect(&editor, &Editor::historyChanged, this, &Gauges::measure);
    connect(&editor, &Editor::historyChanged, this, &Gauges::changed);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &Gauges::publish);
    publish();
}

QString Gauges::warning() const {
    if (!m_ranOut)
        return unmeasuredIndicesIn(m_editor.document()).join(u' ');
    return tr("The trace stopped at its budget of %L1 segments. The rest is booked as cut off.")
        .arg(measuringBudget);
}

QString Gauges::detected() const {
    const Measurement::Reading* shown = reading();
    if (shown == nullptr)
        return {};
    return tr("Detector %L1 reads %2, or %3 of the light")
        .arg(shown - m_readings.data() + 1)
        .arg(tidyNumber(shown->found.power, 4),
             model::percent(m_emitted > 0 ? shown->found.power / m_emitted : 0));
}

const Measurement::Reading* Gauges::reading() const {
    // Not while the first is still being carried in, or the plots would move the bench under it.
    if (m_readings.empty() || !hasDetector(m_editor.settled()))
        return nullptr;
    const auto shown = std::ranges::find(m_readings, m_shown, &Measurement::Reading::uid);
    return shown != m_readings.end() ? &*shown : &m_readings.front();
}

std::vector<model::Plot> Gauges::wholePlots() const {
    std::vector<model::Plot> all;
    if (m_graph)
        all.push_back(*m_graph);
    if (const Measurement::Reading* shown = reading())
        all.insert(all.end(),
                   {profilePlot(*shown, m_editor.document().unit), spectrumPlot(*shown)});
    return all;
}

std::vector<model::Plot> Gauges::plots() const {
    std::vector<model::Plot> all = wholePlots();
    if (m_closeUp && reading() != nullptr && reading()->uid == m_closeUp->uid && !m_waves.isOn())
        all[profileIndex()] = profilePlot(*m_closeUp, m_editor.document().unit);
    for (const auto& [which, zoom] : m_zooms)
        if (which < std::ssize(all) && all[which].x.min < zoom.to && all[which].x.max > zoom.from)
            all[which].x = {all[which].x.title, zoom.from, zoom.to, all[which].x.suffix};
    return all;
}

void Gauges::zoomPlot(int which, double factor, double about, double shift) {
    const std::vector<model::Plot> whole = wholePlots();
    if (which < 0 || which >= std::ssize(whole))
        return;
    const model::Axis& all = whole[which].x;
    const model::Axis now = plots()[which].x;
    const double width =
        std::clamp((now.max - now.min) / factor, 1e-7 * (all.max - all.min), all.max - all.min);
    const double from = optics::mix(now.min, now.max, about) + (shift - about) * width;
    const double start = std::max(all.min, std::min(from, all.max - width));
    m_zooms[which] = {start, start + width};
    m_wanted = m_wanted || (which == profileIndex() && reading() != nullptr);
    measure();
    emit changed();
}

void Gauges::fitPlots() {
    m_zooms.clear();
    m_closeUp.reset();
    m_wanted = true;
    measure();
    emit changed();
}

int Gauges::plotCount() const {
    // A wave has one wavelength, so its spectrum would say nothing.
    return std::min(2, (m_graph ? 1 : 0) + (reading() == nullptr ? 0 : m_waves.isOn() ? 1 : 2));
}

Gauges::Keeping Gauges::keepTrace() {
    Keeping kept = m_kept.lock();
    if (!kept) {
        m_kept = kept = std::make_shared<Keeping::element_type>();
        m_wanted = m_wanted || !m_busy;
        measure();
    }
    return kept;
}

const Measurement* Gauges::measurement() const {
    const Keeping kept = m_kept.lock();
    return m_wanted || m_busy || !kept ? nullptr : kept->get();
}

std::optional<Probe> Gauges::probeAt(Vec2 place, double reach) const {
    return measurement() != nullptr ? probe(*measurement(), place, reach) : std::nullopt;
}

void Gauges::measure() {
    if (!m_wanted || m_busy || m_pause.isActive() || m_waves.isOn())
        return;
    // With no gauge on show, nothing is worth measuring until the part has been let go.
    if (!m_showsLedger && !m_graph && !hasDetector(m_editor.document()) &&
        m_editor.document() != m_editor.settled())
        return;
    m_wanted = false;
    m_busy = true;
    Document document = m_editor.document();
    document.limits.maxSegments = measuringBudget;
    QElapsedTimer taken;
    taken.start();
    platform::runInBackground(
        this,
        measured(std::move(document), m_shown,
                 m_zooms.contains(profileIndex()) ? std::optional(m_zooms[profileIndex()])
                                                  : std::nullopt),
        [this, taken](Measured whole) {
            take(std::move(whole.measurement));
            m_graph = std::move(whole.graph);
            m_closeUp = std::move(whole.closeUp);
            readWaves();
            m_busy = false;
            m_pause.start(std::clamp(8 * static_cast<int>(taken.elapsed()), 120, 600));
            publish();
        });
}

void Gauges::take(std::shared_ptr<const Measurement> measured) {
    m_totals = measured->traced.ledger();
    m_emitted = measured->traced.emitted();
    m_ranOut = measured->ranOut();
    m_description = summaryOf(m_editor.document(), *measured);
    m_readings = measured->readings;
    if (const Keeping kept = m_kept.lock())
        *kept = std::move(measured);
}

void Gauges::readWaves() {
    if (!m_waves.isOn())
        return;
    const Document& document = m_editor.document();
    m_ranOut = false;
    m_description = m_waves.problem() + m_waves.caption();
    // While the next wave is on its way, the plots keep their room, or the bench would jump.
    if (const WaveTank::Solution* solution = m_waves.solution()) {
        m_readings = readingsOf(document, solution->wave);
        m_emitted = solution->wave.setup.emitted();
        m_graph = m_waves.probePlot();
    } else if (!m_waves.problem().isEmpty()) {
        m_readings.clear();
        m_graph.reset();
    }
    publish();
}

void Gauges::publish() {
    QList<LedgerRow> rows;
    for (const model::Readout& line :
         m_waves.isOn() ? std::vector<model::Readout>() : ledgerReadouts(m_totals))
        rows.append({line.label, line.shown, std::get<double>(line.value), colourOf(line.role)});
    m_ledger.set(rows);
    emit changed();
}

} // namespace fanlight::bench
