#include "optics/tracer/tracer.h"

#include "optics/tracer/start.h"
#include "optics/tracer/trace_writer.h"

#include <numeric>

namespace fanlight::optics {

template <class Real>
void TraceWriter<Real>::follow(const Bundle& bundle) {
    // A batch's generations stay in the cache, however many rays there are.
    constexpr std::size_t batch = 512;
    m_out.m_grids.push_back(bundle.grid);
    m_rayPower = bundle.rayPower;
    for (std::size_t ray = 0; ray < bundle.rays.size(); ray += batch) {
        const std::size_t first = m_out.size();
        launch(bundle, ray, std::min(batch, bundle.rays.size() - ray));
        followFrom(first, 0);
        while (!m_divided.empty())
            followRightHalves();
    }
    m_out.m_ledger.cutoff += m_pool;
}

template <class Real>
void TraceWriter<Real>::followFrom(std::size_t first, int depth) {
    // [loop]
    for (; first < m_out.size(); ++depth) {
        Generation<Real> rays = generation(first, depth);
        first = m_out.size();
        advance(rays); // nearest hit, absorption, Snell and Fresnel
        book(rays);
        adoptChildren(rays, depth + 1);
    }
    // [/loop]
}

template <class Real>
void TraceWriter<Real>::followRightHalves() {
    const Segment like = m_out[m_divided.front()];
    const std::size_t first = m_out.size();
    std::size_t count = 0;
    for (; !m_divided.empty(); m_divided.pop_front(), ++count) {
        const std::size_t row = m_divided.front();
        if (const Segment next = m_out[row];
            next.depth != like.depth || next.birth != like.birth || next.order != like.order)
            break;
        m_out.m_table.reserve(first + count + 1, first + count);
        for (int column = 0; column < Out::StartColumns; ++column)
            m_out.m_table[column][first + count] = m_out.m_table[column][row];
        if (m_geometry.tracksCoherence())
            setCoherence(first + count, coherenceOf(row));
    }
    accept(count, like.depth, like.birth, like.order);
    m_rightHalves = first;
    followFrom(first, like.depth);
}

template <class Real>
void TraceWriter<Real>::launch(const Bundle& bundle, std::size_t firstRay, std::size_t count) {
    const std::size_t first = m_out.size();
    auto& table = m_out.m_table;
    table.reserve(first + count, first);

    const auto fill = [&](int column, double value) {
        std::fill_n(table[column] + first, count, static_cast<Real>(value));
    };

    fill(Out::PShare, bundle.pShare);
    fill(Out::Travelled, 0);
    fill(Out::LeftSurface, surfaceOfHousing(bundle.housing));
    fill(Out::Parent, noParent);

    const double margin = m_geometry.table<Real>().cornerMargin;
    const Ray* previous = nullptr;
    Start start;
    double weights = 0;
    for (std::size_t k = 0; k < count; ++k) {
        const Ray& ray = bundle.rays[firstRay + k];
        if (previous == nullptr || previous->origin != ray.origin ||
            previous->direction != ray.direction)
            start = startOf(m_geometry, ray, margin);
        previous = &ray;
        weights += ray.weight;
        table[Out::Power][first + k] = static_cast<Real>(bundle.rayPower * ray.weight);
        table[Out::X][first + k] = static_cast<Real>(start.point.x);
        table[Out::Y][first + k] = static_cast<Real>(start.point.y);
        table[Out::DirectionX][first + k] = static_cast<Real>(ray.direction.x);
        table[Out::DirectionY][first + k] = static_cast<Real>(ray.direction.y);
        table[Out::Wavelength][first + k] = static_cast<Real>(ray.wavelength);
        table[Out::Medium][first + k] = static_cast<Real>(start.medium);
        if (bundle.coherence != 0.0)
            setCoherence(first + k, bundle.coherence);
        table[Out::RayIndex][first + k] = static_cast<Real>(static_cast<int>(firstRay + k));
    }
    m_out.m_emitted += bundle.rayPower * weights;
    accept(count, 0, Birth::Emitted);
}

template <class Real>
int TraceWriter<Real>::surfaceOfHousing(int body) const {
    if (body == noBody)
        return noSurface;
    const auto discs = m_geometry.discs();
    const auto own = std::ranges::find(discs, body, &Disc::body);
    return own == discs.end()
               ? noSurface
               : static_cast<int>(std::ssize(m_geometry.faces()) + (own - discs.begin()));
}

template <class Real>
Generation<Real> TraceWriter<Real>::generation(std::size_t first, int depth) {
    if (m_geometry.hasGradedGlass() && first != m_rightHalves)
        first = curveRays(first, depth);
    const std::size_t last = m_out.size();
    m_out.m_table.reserve(last + 2 * (last - first), last);
    m_out.m_waiting.reserve(last - first, 0);
    return {m_geometry,
            m_out.m_table,
            m_out.m_waiting,
            m_out.m_absorbed,
            first,
            last,
            m_limits.poolsFaintRays && depth < m_limits.maxDepth ? std::numeric_limits<Real>::min()
                                                                 : faintest(depth),
            static_cast<Real>(m_limits.maxDistance),
            depth == 0,
            first == m_rightHalves};
}

template <class Real>
void TraceWriter<Real>::book(const Generation<Real>& rays) {
    const auto total = [](const auto& sum) { return std::accumulate(sum.begin(), sum.end(), 0.0); };
    Ledger& ledger = m_out.m_ledger;
    ledger.absorbers += total(rays.inAbsorbers);
    ledger.glass += total(rays.inGlass);
    ledger.mirrors += total(rays.inMirrors);
    ledger.escaped += total(rays.escaped);
    ledger.cutoff += total(rays.cutoff);
}

template <class Real>
void TraceWriter<Real>::adoptChildren(const Generation<Real>& rays, int depth) {
    m_divided.insert(m_divided.end(), rays.divided.begin(), rays.divided.end());
    if (m_geometry.hasFinishes() || m_limits.poolsFaintRays)
        return adoptFinished(rays, depth);
    accept(rays.reflected, depth, Birth::Reflected);
    for (int column = 0; column < Out::StartColumns; ++column)
        std::copy_n(m_out.m_waiting[column], rays.transmitted,
                    m_out.m_table[column] + m_out.size());
    accept(rays.transmitted, depth, Birth::Transmitted);
}

template <class Real>
void trace(const Geometry& geometry, const Bundle& bundle, const Limits& limits,
           BasicTrace<Real>& out) {
    TraceWriter<Real>(geometry, limits, out).follow(bundle);
}

template void trace(const Geometry&, const Bundle&, const Limits&, Trace&);
template void trace(const Geometry&, const Bundle&, const Limits&, DisplayTrace&);

Trace trace(const Scene& scene) {
    Trace result;
    trace(Geometry(scene), scene, result);
    return result;
}

} // namespace fanlight::optics
