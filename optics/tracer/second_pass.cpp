#include "optics/tracer/curving.h"
#include "optics/tracer/trace_writer.h"

namespace fanlight::optics {

template <class Real>
void TraceWriter<Real>::adoptFinished(const Generation<Real>& rays, int depth) {
    std::vector<LooseRow> children;
    for (std::size_t i = 0; i < rays.reflected; ++i)
        finish(looseRowOf(m_out.m_table, rays.last + i, Birth::Reflected), rays, children);
    for (std::size_t i = 0; i < rays.transmitted; ++i)
        finish(looseRowOf(m_out.m_waiting, i, Birth::Transmitted), rays, children);
    const auto runOf = [](const LooseRow& it) { return std::pair(it.birth, it.order); };
    if (!std::ranges::is_sorted(children, {}, runOf))
        std::ranges::stable_sort(children, {}, runOf);
    append(children, depth);
}

template <class Real>
auto TraceWriter<Real>::looseRowOf(const typename Out::Table& table, std::size_t row, Birth birth)
    -> LooseRow {
    LooseRow loose{.birth = birth};
    for (int column = 0; column < Out::StartColumns; ++column)
        loose.cells[column] = table[column][row];
    return loose;
}

template <class Real>
void TraceWriter<Real>::absorb(int body, double power) {
    const auto index = static_cast<std::size_t>(body);
    m_out.m_absorbed.resize(std::max(m_out.m_absorbed.size(), index + 1));
    m_out.m_absorbed[index] += power;
    m_out.m_ledger.absorbers += power;
}

template <class Real>
void TraceWriter<Real>::finish(LooseRow child, const Generation<Real>& rays,
                               std::vector<LooseRow>& children) {
    auto& cells = child.cells;
    // Past the budget, dividing a ray among thousands of others would only waste time.
    if (rays.last + children.size() >= m_limits.maxSegments || workLeft() < 0) {
        m_out.m_ledger.cutoff += cells[Out::Power];
        return;
    }
    const auto parent = static_cast<std::size_t>(cells[Out::Parent]);
    const Segment arriving = m_out[parent];
    double absorbed = cells[Out::Power];
    m_departures.clear();
    applyFinish(m_geometry, {arriving, m_out.m_grids.back(), m_rayPower},
                {{cells[Out::X], cells[Out::Y]},
                 {cells[Out::DirectionX], cells[Out::DirectionY]},
                 cells[Out::Power],
                 m_geometry.tracksPolarisation() ? cells[Out::PShare] : 0.5,
                 coherenceOf(parent),
                 static_cast<int>(cells[Out::Medium]),
                 child.birth},
                m_departures);
    const FinishRule* rule = m_geometry.finishOf(m_geometry.bodyOf(arriving.surface));
    if (const auto* custom = rule != nullptr ? std::get_if<CustomRays>(&rule->finish) : nullptr)
        m_out.m_work += 2 * custom->rule->cost;
    for (Departure& ray : m_departures) {
        absorbed -= ray.power;
        if (const double least = faintest(arriving.depth); ray.power < least) {
            (m_limits.poolsFaintRays ? m_pool : m_out.m_ledger.cutoff) += ray.power;
            if (m_pool < least)
                continue;
            m_pool -= least;
            ray.power = least;
        }
        child.birth = ray.birth;
        child.order = ray.order;
        child.coherence = ray.coherence;
        child.aim({ray.from, ray.direction});
        cells[Out::Medium] = static_cast<Real>(ray.medium);
        cells[Out::Power] = static_cast<Real>(ray.power);
        cells[Out::PShare] = static_cast<Real>(ray.pShare);
        children.push_back(child);
    }
    // A surface that sends on more than it was given is a source.
    if (absorbed < -1e-14 * arriving.power && rule != nullptr && rule->mayAmplify())
        m_out.m_emitted -= absorbed;
    // Less than this is only the rounding of shares that add up to one.
    if (absorbed > 1e-14 * arriving.power)
        absorb(m_geometry.bodyOf(arriving.surface), absorbed);
}

template <class Real>
std::size_t TraceWriter<Real>::curveRays(std::size_t first, int depth) {
    const auto isGraded = [&](Real medium) {
        return !m_geometry.gradingsIn(static_cast<int>(medium)).empty();
    };
    const Real* media = m_out.m_table[Out::Medium];
    auto left =
        static_cast<std::size_t>(std::count_if(media + first, media + m_out.size(), isGraded));
    if (left == 0)
        return first;
    std::vector<LooseRow> rows = takeRowsFrom(first);
    std::size_t room = m_limits.maxSegments - std::min(first, m_limits.maxSegments);
    std::vector<std::shared_ptr<const CurvedFlight>> flights(rows.size());
    std::vector<std::size_t> curving;
    const auto rayIn = [](const LooseRow& row) {
        const auto& cells = row.cells;
        return TiedRay{{cells[Out::X], cells[Out::Y]},
                       {cells[Out::DirectionX], cells[Out::DirectionY]},
                       static_cast<int>(cells[Out::Medium]),
                       static_cast<int>(cells[Out::LeftSurface])};
    };
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (!isGraded(rows[i].cells[Out::Medium]))
            continue;
        const TiedRay ray = rayIn(rows[i]);
        // The colours of a white ray all go one way through a glass that does not disperse them.
        if (i > 0 && ray == rayIn(rows[i - 1]) && flights[i - 1]->chords.size() <= room &&
            m_geometry.isAchromatic(ray.medium)) {
            flights[i] = flights[i - 1];
        } else {
            // A ray that is trapped in an orbit must leave the others their share.
            constexpr std::size_t fewest = 64;
            const std::size_t most = std::min({room, fewest + 4 * room / left, 300 * fewest});
            flights[i] = std::make_shared<const CurvedFlight>(followCurve(
                m_geometry, ray, rows[i].cells[Out::Wavelength], depth == 0,
                {m_limits.maxTurn, most, std::min(workLeft(), 1e4 * static_cast<double>(most))}));
            m_out.m_work += flights[i]->work;
        }
        room -= flights[i]->chords.size();
        --left;
        curving.push_back(i);
    }

    // Each ray's first chord is listed, then each one's second, so that neighbours stay together.
    std::vector<LooseRow> chords;
    for (std::size_t step = 0;; ++step, chords.clear()) {
        std::erase_if(curving, [&](std::size_t i) { return flights[i]->chords.size() == step; });
        if (curving.empty())
            break;
        for (const std::size_t i : curving) {
            const CurvedFlight& flight = *flights[i];
            const CurvedFlight::Chord& chord = flight.chords[step];
            const double before = step > 0 ? flight.chords[step - 1].surviving : 1;
            const bool stops = step + 1 == flight.chords.size() && !flight.onward;
            auto& cells = rows[i].cells;
            rows[i].aim({chord.from, chord.direction});
            cells[Out::Length] = static_cast<Real>(chord.length);
            cells[Out::Arriving] =
                static_cast<Real>(before > 0 ? cells[Out::Power] * (chord.surviving / before) : 0);
            cells[Out::EndSurface] = noSurface;
            cells[Out::EndEvent] = static_cast<int>(stops ? Ending::RanOut : Ending::Bent);
            chords.push_back(rows[i]);
            m_out.m_ledger.glass += cells[Out::Power] - cells[Out::Arriving];
            cells[Out::Power] = cells[Out::Arriving];
            cells[Out::Travelled] += cells[Out::Length];
            cells[Out::LeftSurface] = noSurface;
            cells[Out::Parent] = static_cast<Real>(m_out.size() + chords.size() - 1);
            rows[i].birth = Birth::Transmitted;
            rows[i].order = 0;
        }
        append(chords, depth);
    }

    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (flights[i] && !flights[i]->onward) {
            m_out.m_ledger.cutoff += rows[i].cells[Out::Power];
            continue;
        }
        if (flights[i])
            rows[i].aim(flights[i]->onward.value());
        chords.push_back(rows[i]);
    }
    first = m_out.size();
    append(chords, depth);
    return first;
}

template <class Real>
auto TraceWriter<Real>::takeRowsFrom(std::size_t first) -> std::vector<LooseRow> {
    std::vector<LooseRow> rows(m_out.size() - first);
    for (; m_out.size() > first; m_out.m_origins.pop_back()) {
        const auto& origin = m_out.m_origins.back();
        for (std::size_t row = origin.first; row < m_out.size(); ++row) {
            LooseRow& loose = rows[row - first];
            loose = {{}, origin.birth, origin.order, coherenceOf(row)};
            for (int column = 0; column < Out::StartColumns; ++column)
                loose.cells[column] = m_out.m_table[column][row];
        }
        m_out.m_size = origin.first;
    }
    return rows;
}

template <class Real>
void TraceWriter<Real>::append(std::span<const LooseRow> rows, int depth) {
    auto& table = m_out.m_table;
    table.reserve(m_out.size() + rows.size(), m_out.size());
    for (auto first = rows.begin(), next = first; first != rows.end(); first = next) {
        for (std::size_t row = m_out.size();
             next != rows.end() && next->birth == first->birth && next->order == first->order;
             ++next, ++row) {
            for (int column = 0; column < Out::ColumnCount; ++column)
                table[column][row] = next->cells[column];
            if (m_geometry.tracksCoherence())
                setCoherence(row, next->coherence);
        }
        accept(next - first, depth, first->birth, first->order);
    }
}

template void TraceWriter<float>::adoptFinished(const Generation<float>&, int);
template void TraceWriter<double>::adoptFinished(const Generation<double>&, int);
template std::size_t TraceWriter<float>::curveRays(std::size_t, int);
template std::size_t TraceWriter<double>::curveRays(std::size_t, int);

} // namespace fanlight::optics
