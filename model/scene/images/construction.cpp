#include "model/scene/images/construction.h"
#include "model/drawing/rays.h"
#include "model/scene/angle_marks.h"

namespace fanlight::scene {
namespace {

using optics::Imager, optics::Radians, optics::Segment;

/// The images that rays are drawn to: the last of each train.
std::vector<const SceneImage*> endsOfTrains(const Imaging& imaging, int part) {
    constexpr std::size_t most = 3;
    std::vector<const SceneImage*> ends;
    for (const SceneImage& image : imaging.images())
        if (image.part == part && image.isShown && !image.isInEye && !image.isStray &&
            !image.isIntermediate() && ends.size() < most)
            ends.push_back(&image);
    if (const SceneImage* main = imaging.mainImage(part); ends.empty() && main != nullptr)
        ends.push_back(main);
    return ends;
}

class RayDrawer {
public:
    RayDrawer(const Canvas& canvas, const Imaging& imaging, const SceneImage& image,
              const Display& display = {})
        : m_canvas(canvas), m_imaging(imaging), m_image(image), m_display(display),
          m_wavelength(image.ofFoot.last().wavelength) {}

    /// With a `count`, it draws just that many, whether or not they take the image's route.
    void drawPrincipalRays(std::optional<int> count = {}) {
        m_drawsMisses = count.has_value();
        const Vec2 tip = m_image.object.to;
        const auto first = findFirstConjugates(m_imaging, m_image);
        int drawn = 0;
        if (!count && isPeriscope())
            return drawEndRays();
        if (!count && m_imaging.isDistant(m_image))
            return drawParallelRays(m_image.ofTip, m_image.lowestLaunch, m_image.highestLaunch);
        if (first && first->f && count != 0) {
            const auto through = [&](Vec2 point) {
                return dot(point - tip, first->wayIn) > 0 ? point - tip : tip - point;
            };
            const Vec2 nearFocus = first->entry - first->wayIn * *first->f;
            const Vec2 farFocus = first->exit + first->wayOut * *first->f;
            if (const auto hit = draw(tip, angleOf(first->wayIn), Role::Reflected, drawn);
                hit && *first->f < 0)
                drawVirtualRay(m_canvas.diagram, {*hit, farFocus}, Role::Reflected);
            if (count == 1)
                return;
            draw(tip, angleOf(through(first->entry)), Role::P, drawn);
            if (count == 2)
                return;
            if (const auto hit = draw(tip, angleOf(through(nearFocus)), Role::Refracted, drawn);
                hit && dot(nearFocus - tip, nearFocus - *hit) > 0)
                drawVirtualRay(m_canvas.diagram, {*first->f > 0 ? tip : *hit, nearFocus},
                               Role::Refracted);
        }
        // Any two rays find an image, so others stand in for those that miss.
        if (drawn >= 2 || count || m_image.viewer)
            return;
        const Radians chief = m_image.ofTip.launch;
        const Radians low = std::max(m_image.lowestLaunch, chief - 0.45);
        const Radians high = std::min(m_image.highestLaunch, chief + 0.45);
        for (const double share : {0.08, 0.92})
            draw(m_image.ofTip.source, optics::mix(low, high, share), Role::Reflected, drawn);
    }

    /// From each end of the object, the two rays that just get through the pupil.
    void drawRaysInto(const optics::Viewer& viewer) {
        if (isPeriscope())
            return drawEndRays();
        int drawn = 0;
        const bool isDistant = m_imaging.isDistant(m_image);
        for (const optics::Pencil* pencil : {&m_image.ofFoot, &m_image.ofTip}) {
            // One bundle shows what happens to distant light. Only a slanting one shows a
            // magnification.
            if (isDistant && (pencil == &m_image.ofTip) != isTelescope())
                continue;
            const auto missAt = [&](Radians launch) -> std::optional<double> {
                const Imager::Followed ray = follow(pencil->source, launch);
                if (!ray.onRoute)
                    return std::nullopt;
                const Segment& leg = ray.legs[*ray.onRoute];
                return cross(leg.direction, viewer.pupil.centre - leg.from) / viewer.pupil.radius;
            };
            const Radians nudge = isDistant ? 1e-10 : 1e-7;
            const auto middle = missAt(pencil->launch);
            const auto beside = missAt(pencil->launch + nudge);
            if (!middle || !beside || std::abs(*middle) > 1 || *middle == *beside)
                continue;
            const Radians half = std::min(0.3, 0.85 * nudge / std::abs(*beside - *middle));
            if (isDistant)
                return drawParallelRays(*pencil, pencil->launch - half, pencil->launch + half);
            for (const double side : {-1, 1}) {
                // Some other edge may be narrower than the pupil.
                for (double share = 1; share > 0.05; share *= 0.7)
                    if (draw(pencil->source, pencil->launch + side * share * half,
                             pencil == &m_image.ofTip ? Role::Accent : Role::S, drawn, 1.3))
                        break;
            }
        }
    }

private:
    [[nodiscard]] int countFocusingStages() const {
        return static_cast<int>(
            std::ranges::count_if(m_imaging.listStages(m_image), [&](int stage) {
                return stage != optics::noBody && findCardinalPoints(m_imaging.document(), stage);
            }));
    }
    [[nodiscard]] bool isTelescope() const { return countFocusingStages() > 1; }
    /// Whether its light is folded more than once, and never focused.
    [[nodiscard]] bool isPeriscope() const {
        return std::ranges::count(m_image.route, optics::Birth::Reflected, &optics::Turn::birth) >
                   1 &&
               countFocusingStages() == 0;
    }

    /// One ray from each end of the object, which shows whether the image is the right way up.
    void drawEndRays() {
        int drawn = 0;
        draw(m_image.ofTip.source, m_image.ofTip.launch, Role::Reflected, drawn);
        draw(m_image.ofFoot.source, m_image.ofFoot.launch, Role::Refracted, drawn);
    }

    /// Three rays from one distant point, between two launches. They narrow until they get through.
    void drawParallelRays(const optics::Pencil& pencil, Radians low, Radians high) {
        int drawn = 0;
        draw(pencil.source, pencil.launch, Role::Reflected, drawn);
        const Radians half = std::min(pencil.launch - low, high - pencil.launch);
        for (const double side : {-1, 1})
            for (double share = m_image.viewer ? 1 : 0.7; share > 0.05; share *= 0.7)
                if (draw(pencil.source, pencil.launch + side * share * half, Role::Reflected,
                         drawn))
                    break;
        if (isTelescope())
            drawViewingAngles(follow(pencil.source, pencil.launch));
    }

    /// The angles to the axis at which a telescope's central ray enters and leaves.
    void drawViewingAngles(const Imager::Followed& ray) const {
        const auto first = findFirstConjugates(m_imaging, m_image);
        const auto last = findConjugates(m_imaging, m_image);
        if (!ray.onRoute || !first || !last)
            return;
        const auto mark = [&](const Segment& leg, Vec2 onAxis, Vec2 axis, const QString& name,
                              double radius) {
            const double slant = cross(leg.direction, axis);
            if (std::abs(slant) < 1e-9)
                return;
            const Vec2 crossing =
                leg.from + leg.direction * (cross(onAxis - leg.from, axis) / slant);
            if (m_canvas.diagram.view.contains(crossing))
                drawAngle(m_canvas, crossing, -axis, -leg.direction, name, Role::Text, radius);
        };
        mark(ray.legs.front(), first->entry, first->wayIn, u"α"_s, 110);
        mark(ray.legs[*ray.onRoute], last->exit, last->wayOut, u"β"_s, 70);
    }

    /// Every ray may have its normals. The first alone has its angles, or they would bury the rest.
    void markTurns(const Imager::Followed& ray, bool isFirst) const {
        const optics::Geometry& geometry = m_imaging.imager().geometry();
        const bool withAngles = m_display.angles && isFirst;
        for (std::size_t i = 1; (withAngles || m_display.normals) && i <= ray.onRoute.value_or(0);
             ++i) {
            const int body = geometry.bodyOf(ray.legs[i - 1].surface);
            const Element* part = body == optics::noBody
                                      ? nullptr
                                      : &m_imaging.document().parts[m_imaging.form().partOf(body)];
            // An ideal part has no real surface, and so no normal.
            if (part == nullptr ||
                (part->as<IdealLens>() == nullptr && part->as<IdealMirror>() == nullptr))
                drawTurnMarks(m_canvas, geometry, ray.legs[i - 1], ray.legs[i], withAngles);
        }
    }

    [[nodiscard]] Imager::Followed follow(Vec2 from, Radians launch) const {
        return m_imaging.imager().follow(from, launch, m_wavelength, m_image.route);
    }

    /// Draws the ray if it takes the image's route, and returns where it first meets a part.
    std::optional<Vec2> draw(Vec2 from, Radians launch, Role role, int& drawn,
                             double width = 1.8) const {
        const Imager::Followed ray = follow(from, launch);
        if (!ray.onRoute && !m_drawsMisses)
            return std::nullopt;
        const Box& view = m_canvas.diagram.view;
        for (const Segment& leg : ray.legs) {
            const bool runsOn =
                leg.ending == optics::Ending::Escaped && !m_imaging.document().bounds;
            const double length =
                runsOn ? distance(leg.from, view.centre()) + optics::length(view.size())
                       : leg.length;
            if (const auto seen = clipped(Line{leg.from, leg.from + leg.direction * length},
                                          view.grown(optics::length(view.size()))))
                drawRay(m_canvas.diagram, *seen, {.ink = role, .width = width, .arrow = true},
                        &leg == ray.legs.data() ? Fact::Incident : Fact::Traced, m_canvas.pixel);
        }
        if (!ray.onRoute)
            return std::nullopt;
        markTurns(ray, drawn++ == 0);
        if (const Segment& last = ray.legs[*ray.onRoute];
            m_image.isVirtual && !m_image.isAtInfinity && !m_image.route.empty() &&
            (view.contains(m_image.line.from) || view.contains(m_image.line.to) ||
             (m_imaging.listStages(m_image).size() == 1 && !m_imaging.isDistant(m_image)))) {
            const Vec2 image = from == m_image.object.from ? m_image.line.from : m_image.line.to;
            drawVirtualRay(
                m_canvas.diagram,
                {last.from, last.from + last.direction * dot(image - last.from, last.direction)},
                role);
        }
        return ray.legs.front().to();
    }

    const Canvas& m_canvas;
    const Imaging& m_imaging;
    const SceneImage& m_image;
    Display m_display;
    double m_wavelength;
    bool m_drawsMisses = false;
};

} // namespace

void drawConstructionRays(const Canvas& canvas, const Imaging& imaging, const Display& display,
                          bool fromEverySource) {
    for (int index = 0; const Element& part : imaging.document().parts) {
        if (const auto* object = part.as<Object>();
            object != nullptr && (fromEverySource || (object->rays == Object::Rays::Principal &&
                                                      object->look != Sprite::Dot)))
            for (const SceneImage* image : endsOfTrains(imaging, index))
                if (!image->viewer)
                    RayDrawer(canvas, imaging, *image, display).drawPrincipalRays();
        ++index;
    }
    for (const SceneImage& image : imaging.images())
        if (image.viewer && (fromEverySource || imaging.objectOf(image).rays != Object::Rays::None))
            RayDrawer(canvas, imaging, image, display)
                .drawRaysInto(imaging.viewers()[*image.viewer]);
}

void drawPrincipalRays(const Canvas& canvas, const Imaging& imaging, int count) {
    if (const SceneImage* image = imaging.mainImage())
        RayDrawer(canvas, imaging, *image).drawPrincipalRays(count);
}

std::vector<optics::Lamp> listDrawnLamps(const Imaging& imaging, bool inked, double pixel) {
    optics::Scene lit;
    for (int index = -1; const Element& part : imaging.document().parts) {
        const auto* object = part.as<Object>();
        ++index;
        if (object == nullptr || object->rays == Object::Rays::None ||
            object->look == Sprite::Dot || (inked && object->rays == Object::Rays::Principal))
            continue;
        const SceneImage* image = imaging.mainImage(index);
        const bool many = object->rays == Object::Rays::Many;
        const auto first = image != nullptr ? findFirstConjugates(imaging, *image) : std::nullopt;
        if (!many && !(first && first->f && !image->viewer))
            continue;
        const Radians low = image != nullptr ? image->lowestLaunch : 0;
        const Radians high = image != nullptr ? image->highestLaunch : 2 * optics::pi;
        optics::Lamp& lamp = object->light.addLamp(
            lit, {.at = image != nullptr ? image->ofTip.source : object->ends[1],
                  .angle = degrees((low + high) / 2)});
        lamp.spread = high - low;
        lamp.coherence = 0;
        if (many) {
            lamp.directions = image != nullptr ? 13 : 36;
        } else {
            // So many rays of one colour are drawn as an even sheet, under the principal rays.
            lamp.directions = 130;
            lamp.colours = 1;
            const double width = lamp.spread * image->ofTip.legs.front().length;
            lamp.power *= std::min(width / (320 * pixel), 2.0);
        }
    }
    return lit.lamps;
}

} // namespace fanlight::scene
