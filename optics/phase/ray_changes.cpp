#include "optics/phase/ray_changes.h"

#include "optics/tracer/tracer.h"

namespace fanlight::optics::phase {
namespace {

constexpr std::array ledgerLines{&Ledger::absorbers, &Ledger::glass, &Ledger::mirrors,
                                 &Ledger::escaped, &Ledger::cutoff};

} // namespace

void RayChanger::Sinks::add(double Ledger::*line, int body, double power) {
    lines.*line += power;
    if (line == &Ledger::absorbers)
        absorbed[body] += power;
}

std::optional<std::pair<double, const Plate*>> RayChanger::stopOf(const Segment& ray, int route,
                                                                  const RayRule& rule) const {
    std::optional<std::pair<double, const Plate*>> stop;
    for (const Plate& plate : m_scene.plates) {
        if (route == Routes::none ||
            (rule.taken ? std::ranges::count(*rule.taken, std::pair(route, &plate)) == 0
                        : !plate.isNarrow))
            continue;
        const auto run = plate.crossedBy(ray, m_scene.tolerance);
        if (run && (!stop || *run < stop->first) &&
            plate.span.holds(plate.placeOf(ray.from + ray.direction * *run)))
            stop = {*run, &plate};
    }
    return stop;
}

void RayChanger::change(std::size_t first, std::size_t last,
                        const std::function<const RayRule&(const Segment&)>& ruleOf) {
    const bool tracksPolarisation = m_scene.raysGeometry.tracksPolarisation();
    std::vector<Row> rows(last - first);
    std::vector<bool> isRepolarised(last - first);
    for (std::size_t index = first; index < last; ++index) {
        const Segment ray = m_traced[index];
        const RayRule& rule = ruleOf(ray);
        Row& row = rows[index - first];
        if (ray.parent != noParent) {
            Row& parent = rows[ray.parent - first];
            const Segment before = m_traced[ray.parent];
            row.route = m_scene.routes.after(parent.route, before, ray);
            row.factor = parent.stop ? 0 : parent.factor;
            row.isStopped = parent.stop || parent.isStopped;
            std::optional<Stokes> light;
            if (before.ending == Ending::Split || before.ending == Ending::TotallyReflected) {
                if (const auto gain = rule.gains && !row.isStopped
                                          ? rule.gains->of(row.route, ray, rule.pencils)
                                          : std::nullopt) {
                    row.factor = gain->factor;
                    light = gain->polarisation;
                }
            } else if (isRepolarised[ray.parent - first]) {
                const Stokes was = m_traced.polarisationOf(ray.parent);
                light = before.ending == Ending::Mirrored ? Stokes{was.q, -was.u, -was.v} : was;
            }
            if (light && tracksPolarisation) {
                m_editor.polarise(index, *light);
                isRepolarised[index - first] = true;
            }
            parent.childrenWere += ray.power;
            parent.childrenAre += ray.power * row.factor;
        }
        if (!row.isStopped)
            row.stop = stopOf(ray, row.route, rule);
    }
    for (std::size_t index = first; index < last; ++index)
        book(index, rows[index - first]);
}

/// Where the power goes that a segment does not hand on.
double Ledger::*RayChanger::lineFor(const Segment& ray) const {
    if (ray.ending == Ending::Absorbed)
        return &Ledger::absorbers;
    if (ray.ending == Ending::Escaped)
        return &Ledger::escaped;
    if (ray.surface == noSurface)
        return &Ledger::cutoff;
    const Geometry& geometry = m_scene.geometry;
    const Face& face = geometry.faces()[ray.surface];
    if (face.surface == Surface::Mirror && face.reflectance < 1)
        return &Ledger::mirrors;
    if (face.surface != Surface::Film)
        return &Ledger::cutoff;
    if (const FinishRule* rule = geometry.finishOf(face.body))
        return std::holds_alternative<ThinLayer>(rule->finish) ||
                       std::holds_alternative<Retarder>(rule->finish)
                   ? &Ledger::cutoff
                   : &Ledger::absorbers;
    const Coating& coating = geometry.films()[face.body].coating;
    if (coating.reflectance + std::min(coating.passS, coating.passP) > 1 - 1e-12)
        return &Ledger::cutoff;
    return coating.reflectance > 0 ? &Ledger::mirrors : &Ledger::absorbers;
}

void RayChanger::book(std::size_t index, const Row& row) {
    const Segment ray = m_traced[index];
    const Geometry& geometry = m_scene.geometry;
    const auto line = lineFor(ray);
    const int body = geometry.bodyOf(ray.surface);
    const double lost = ray.arriving - row.childrenWere;
    m_before.lines.glass += ray.power - ray.arriving;
    m_before.add(line, body, lost);
    double arriving = ray.arriving;
    if (row.stop &&
        (ray.ending != Ending::Absorbed || row.stop->first < ray.length - m_scene.tolerance)) {
        const auto [length, plate] = *row.stop;
        const auto faces = geometry.faces();
        const auto face = std::ranges::find(faces, plate->bodies.front(), &Face::body);
        arriving =
            ray.power * transmittance(geometry.absorptionIn(ray.medium, ray.wavelength), length);
        m_editor.stop(index, length, arriving,
                      face != faces.end() ? static_cast<int>(face - faces.begin()) : noSurface);
        m_after.add(&Ledger::absorbers, plate->bodies.front(), arriving * row.factor);
    } else {
        // At a face that loses nothing, one ray's gain is another's loss, and neither is booked.
        m_after.add(line, body,
                    line == &Ledger::cutoff ? lost * row.factor
                                            : arriving * row.factor - row.childrenAre);
    }
    m_after.lines.glass += (ray.power - arriving) * row.factor;
    m_editor.scale(index, row.factor);
}

void RayChanger::send(const Plate& plate, const Bundle& bundle, const Limits& limits,
                      const RayRule& rule) {
    const std::size_t first = m_traced.size();
    const double emitted = m_traced.emitted();
    trace(m_scene.raysGeometry, bundle, limits, m_traced);
    double power = m_traced.emitted() - emitted;
    m_editor.emitted() = emitted;
    m_sent[&plate] += power;
    // Rays that the budget had no room for are cut off, and have no rows to say so.
    for (std::size_t row = first; row < m_traced.size() && m_traced[row].parent == noParent; ++row)
        power -= m_traced[row].power;
    for (Sinks* sinks : {&m_before, &m_after})
        sinks->lines.cutoff += power;
    change(first, m_traced.size(), [&](const Segment&) -> const RayRule& { return rule; });
}

void RayChanger::finish() {
    double emitted = m_before.lines.total();
    for (const auto& [plate, power] : m_sent) {
        emitted -= power;
        double held = 0;
        for (const int body : plate->bodies)
            held += m_after.absorbed[body];
        for (const int body : plate->bodies)
            if (held > 0)
                m_after.add(&Ledger::absorbers, body,
                            -m_after.absorbed[body] * std::min(1.0, power / held));
    }
    // Rays sample the waves, so their gains balance only roughly. The rest is shared out evenly.
    for (const auto line : ledgerLines)
        m_after.lines.*line = std::max(0.0, m_after.lines.*line);
    const double scale = m_after.lines.total() > 0 ? emitted / m_after.lines.total() : 0;
    Ledger& ledger = m_editor.ledger();
    if (scale == 0)
        ledger.cutoff += emitted;
    double owed = 0;
    for (const auto line : ledgerLines) {
        ledger.*line += m_after.lines.*line * scale - m_before.lines.*line;
        owed += std::min(0.0, ledger.*line);
        ledger.*line = std::max(0.0, ledger.*line);
    }
    ledger.*std::ranges::max(ledgerLines, {}, [&](auto line) { return ledger.*line; }) += owed;
    for (const auto& [body, power] : m_after.absorbed)
        if (body != noBody)
            m_editor.absorbedBy(body) =
                std::max(0.0, m_editor.absorbedBy(body) + power * scale - m_before.absorbed[body]);
}

} // namespace fanlight::optics::phase
