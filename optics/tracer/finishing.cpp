#include "optics/tracer/finishing.h"
#include "optics/hash.h"
#include "optics/random.h"

namespace fanlight::optics {
namespace {

/// Between two mirrors, a surface that amplifies would otherwise pass every number.
constexpr double mostRayPower = 1e12;

/// One child at one finished film. Each finish is one call operator.
struct Finishing {
    const Geometry& geometry;
    const Encounter& encounter;
    Departure child;
    const FinishRule& rule;
    Vec2 normal; ///< On the side that the child leaves by.
    std::vector<Departure>& out;

    /// On a curve it runs the way that the face does.
    Vec2 along = face().curve.isStraight() ? rule.along : tangent();

    [[nodiscard]] const Face& face() const { return geometry.faces()[encounter.arriving.surface]; }
    [[nodiscard]] Vec2 tangent() const {
        return dot(leftOf(normal), face().curve.to - face().curve.from) > 0 ? leftOf(normal)
                                                                            : -leftOf(normal);
    }
    [[nodiscard]] int farMedium() const {
        return child.medium == face().left ? face().right : face().left;
    }
    [[nodiscard]] double indexIn(int medium) const {
        return geometry.indexAt(medium, child.from, wavelength());
    }

    [[nodiscard]] double wavelength() const { return encounter.arriving.wavelength; }
    [[nodiscard]] Stokes light() const { return Stokes::of(child.pShare, child.coherence); }
    /// From behind, a sheet's axis leans the other way.
    [[nodiscard]] Radians asSeen(Radians axis) const {
        return dot(leftOf(encounter.arriving.direction), along) < 0 ? -axis : axis;
    }
    void pass(double share, const Stokes& polarised) {
        child.power *= share;
        child.pShare = polarised.pShare();
        child.coherence = polarised.coherence();
        out.push_back(child);
    }
    void send(int order, Vec2 tangent, double sine, double share) const {
        Departure& ray = out.emplace_back(child);
        ray.order = order;
        ray.direction = tangent * sine + normal * std::sqrt(1 - sine * sine);
        ray.power = std::min(ray.power * share, mostRayPower);
    }

    void operator()(std::monostate) const { out.push_back(child); }
    void operator()(const Tint& tint) { pass(tint.transmittance.at(wavelength()), light()); }
    void operator()(const PolarisingSheet& sheet) {
        pass(passedByPolariser(light(), asSeen(sheet.axis)), linearlyPolarised(asSeen(sheet.axis)));
    }
    void operator()(const Retarder& plate) {
        pass(1, retarded(light(), asSeen(plate.fastAxis), 2 * pi * plate.delay / wavelength()));
    }
    /// An order may leave through the grating, though the light that goes straight on cannot.
    void operator()(const Ruling& ruling) const {
        const double index = indexIn(child.medium);
        const double step = ruling.linesPerMm * 1e-6 * wavelength() / index;
        const double sine = dot(child.direction, along);
        // An order that would run along the grating carries no power away from it.
        const auto ordersWithin = [&](double room) {
            return static_cast<int>(std::clamp((room - 1e-6) / step, 0.0, double{highestOrder}));
        };
        const int lowest = -ordersWithin(1 + sine);
        const int highest = ordersWithin(1 - sine);
        double total = 0;
        for (int order = lowest; order <= highest; ++order)
            total += ruling.weightOf(order);
        const int leftward = dot(leftOf(encounter.arriving.direction), along) < 0 ? -1 : 1;
        const auto shareOf = [&](int order) {
            return ruling.weightOf(order * leftward) / (ruling.sharesAllItsLight() ? total : 1);
        };
        const bool isTrapped = encounter.arriving.ending == Ending::TotallyReflected &&
                               geometry.films()[face().body].coating.reflectance == 0;
        for (int order = lowest; order <= highest; ++order) {
            const double share = shareOf(order);
            if (!(share > 0))
                continue;
            const double own = std::clamp(sine + order * step, -1.0, 1.0);
            send(order, along, own, share);
            if (isTrapped)
                letOut(out.back(), own * index / indexIn(farMedium()));
        }
    }

    /// Turns a reflected ray into one that goes through at this sine, if one can.
    void letOut(Departure& ray, double sine) const {
        if (std::abs(sine) >= 1 - 1e-6)
            return;
        ray.direction = along * sine - normal * std::sqrt(1 - sine * sine);
        ray.medium = farMedium();
        ray.birth = Birth::Transmitted;
    }

    /// The child is all of the light, reflected. This takes from it what the layer lets through.
    void operator()(const ThinLayer& layer) const {
        const int beyond = farMedium();
        const double before = indexIn(child.medium);
        const double after = indexIn(beyond);
        const double sine = dot(child.direction, along);
        const LayerResponse s = responseOf(layer, wavelength(), before, after, sine, false);
        const LayerResponse p = responseOf(layer, wavelength(), before, after, sine, true);
        const auto add = [&](Departure ray, double ofS, double ofP, std::complex<double> turn) {
            const double share = mix(ofS, ofP, child.pShare);
            if (share <= 0)
                return;
            ray.power *= share;
            ray.pShare *= ofP / share;
            // The coating's mirror has already turned the phase by half a turn.
            ray.coherence *= -std::polar(1.0, std::arg(turn));
            out.push_back(ray);
        };
        const double onward = sine * before / after;
        const bool crosses = std::abs(onward) < 1;
        add(child, crosses ? s.reflectance() : 1, crosses ? p.reflectance() : 1,
            std::conj(s.reflected) * p.reflected);
        Departure through = child;
        through.direction = along * onward - normal * std::sqrt(std::max(0.0, 1 - onward * onward));
        through.medium = beyond;
        through.birth = Birth::Transmitted;
        if (crosses)
            add(through, 1 - s.reflectance(), 1 - p.reflectance(),
                std::conj(s.transmitted) * p.transmitted);
    }
    /// The child is all of the light, reflected. Two one-sided surfaces may lie back to back.
    void operator()(const CustomRays&) {
        const std::span<const FittedSide> sides =
            geometry.fittedSidesOf(encounter.arriving.surface);
        for (auto side = sides.rbegin(); side != sides.rend(); ++side) {
            const FinishRule* own = geometry.finishOf(side->body);
            const auto* custom = own != nullptr ? std::get_if<CustomRays>(&own->finish) : nullptr;
            if (custom != nullptr &&
                (custom->rule->twoSided || cross(side->chord.to - side->chord.from, normal) < 0))
                return sendBy(*custom->rule, side->fit.parameterAt(side->shareAt(child.from)));
        }
        // A layer with no thickness leaves only the change of medium, if there is one.
        along = leftOf(normal);
        (*this)(ThinLayer{indexIn(child.medium), 0});
    }
    void sendBy(const SurfaceRule& surface, double place) const {
        const Vec2 forward = -normal;
        const Vec2 in = encounter.arriving.direction;
        std::vector<SurfaceRule::Ray> rays;
        for (const bool isP : {false, true})
            surface.send({angleOf({dot(forward, in), cross(forward, in)}),
                          child.power * (isP ? child.pShare : 1 - child.pShare), wavelength(),
                          place, isP, indexIn(child.medium), indexIn(farMedium())},
                         rays);
        for (SurfaceRule::Ray& ray : rays)
            ray.power =
                ray.power > 0 && std::abs(ray.angle) < 1e6 ? std::min(ray.power, mostRayPower) : 0;
        const auto leave = [&](int order, Radians angle, double power, double pShare) {
            if (power == 0)
                return;
            Vec2 turn = directionAt(angle);
            turn.x = std::copysign(std::max(std::abs(turn.x), 1e-6), turn.x);
            const bool crosses = turn.x > 0;
            out.push_back({child.from, rotated(forward, turn), power, pShare,
                           // The coating's mirror has already turned the phase by half a turn.
                           crosses ? -child.coherence : child.coherence,
                           crosses ? farMedium() : child.medium,
                           crosses ? Birth::Transmitted : Birth::Reflected, order});
        };
        const int count = static_cast<int>(rays.size() / 2);
        for (int i = 0; i < count; ++i) {
            const SurfaceRule::Ray s = rays[i];
            const SurfaceRule::Ray p = rays[count + i];
            if (s.angle == p.angle && s.power + p.power > 0) {
                leave(2 * i + 1, s.angle, s.power + p.power, p.power / (s.power + p.power));
            } else {
                leave(2 * i + 1, s.angle, s.power, 0);
                leave(2 * i + 2, p.angle, p.power, 1);
            }
        }
    }
    /// By Lambert's law, even steps in the sine carry equal power.
    void operator()(const Matt& matt) {
        // Light that has been scattered divides less, or its rays would multiply without end.
        const double strength = child.power / encounter.rayPower;
        const int count = strength > 1.0 / 14 ? 16 : strength > 1.0 / 100 ? 2 : 1;
        // Each ray's steps start elsewhere, so that together they leave no direction out.
        constexpr double goldenRatio = 0.6180339887498949;
        const Segment& arriving = encounter.arriving;
        const int pencil = arriving.ray / encounter.grid.colours;
        double turns = 0.5 + goldenRatio * (pencil + 7 * arriving.order);
        if (count == 1) {
            Hash history;
            history.add(static_cast<int>(1e4 * arriving.direction.x));
            history.add(arriving.depth);
            history.add(arriving.ray);
            turns = Random(history.value()).between(0, 1);
        }
        const double start = std::clamp(turns - std::floor(turns), 0.001, 0.999);
        child.pShare = 0.5;
        child.coherence = 0;
        for (int k = 0; k < count; ++k)
            send(k, leftOf(normal), 2 * (k + start) / count - 1,
                 matt.reflectance.at(wavelength()) / count);
    }
};

std::complex<double> phaseOnReflection(const Geometry& geometry, const Face& face,
                                       const Segment& arriving, double cosIn) {
    if (arriving.ending == Ending::Wrapped)
        return 1;
    // A mirror is taken to be a perfect conductor.
    if (face.surface == Surface::Mirror || geometry.films()[face.body].coating.reflectance > 0)
        return -1;
    const int beyond = arriving.medium == face.left ? face.right : face.left;
    return reflectionPhase(cosIn,
                           geometry.indexAt(arriving.medium, arriving.to(), arriving.wavelength) /
                               geometry.indexAt(beyond, arriving.to(), arriving.wavelength));
}

} // namespace

void applyFinish(const Geometry& geometry, const Encounter& encounter, Departure child,
                 std::vector<Departure>& out) {
    const Segment& arriving = encounter.arriving;
    const Face& face = geometry.faces()[arriving.surface];
    const FinishRule* rule = geometry.finishOf(face.body);
    const bool turnsPhase = child.birth == Birth::Reflected && child.coherence != 0.0;
    const bool turnsBack =
        geometry.isNegative(child.medium) != geometry.isNegative(arriving.medium);
    if (rule == nullptr && !turnsPhase && !turnsBack)
        return out.push_back(child);
    const Vec2 normal = geometry.normalAt(arriving.surface, arriving.to(), arriving.direction);
    if (turnsBack)
        child.direction = normal * (2 * dot(normal, child.direction)) - child.direction;
    if (turnsPhase)
        child.coherence *=
            phaseOnReflection(geometry, face, arriving, std::abs(dot(normal, arriving.direction)));
    if (rule == nullptr)
        return out.push_back(child);
    std::visit(Finishing{geometry, encounter, child, *rule,
                         dot(normal, child.direction) < 0 ? -normal : normal, out},
               rule->finish);
}

} // namespace fanlight::optics
