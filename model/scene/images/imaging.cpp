#include "model/scene/images/imaging.h"
#include "model/scene/faults.h"

namespace fanlight::scene {
namespace {

/// Whether `all` has the elements of `some`, in their order.
bool isSubsequence(const std::vector<int>& some, const std::vector<int>& all) {
    auto next = some.begin();
    for (const int each : all)
        if (next != some.end() && *next == each)
            ++next;
    return next == some.end();
}

/// Whether one image's light has first taken the whole route of another.
bool continues(const optics::Image& longer, const optics::Image& shorter) {
    return longer.route.size() > shorter.route.size() &&
           std::equal(shorter.route.begin(), shorter.route.end(), longer.route.begin());
}

/// A point source's images are found as those of a tiny object.
Document withPointsAsObjects(Document document) {
    const double size = 1e-4 * length(frameScene(document).size());
    const auto rays = has<Eye>(document) ? Object::Rays::Principal : Object::Rays::None;
    for (int room = document.display.pointImages ? maxImagingParts : 0;
         Element & part : document.parts) {
        if (const auto* object = part.as<Object>())
            part.kind = object->inPlace();
        const Light* light = part.as<Point>() != nullptr  ? &part.as<Point>()->light
                             : part.as<Cone>() != nullptr ? &part.as<Cone>()->light
                                                          : nullptr;
        if (light != nullptr && room-- > 0)
            part.kind = Object{Span::between(part.pivot(), part.pivot() + Vec2{0, size}), *light,
                               Sprite::Dot, rays, false};
    }
    return document;
}

/// Whether any of the rays that form an image leave within a cone.
bool isLitBy(const Cone& cone, const optics::Image& image) {
    const optics::Radians half = (image.highestLaunch - image.lowestLaunch) / 2;
    const optics::Radians middle = image.viewer ? image.ofTip.launch : image.lowestLaunch + half;
    return std::abs(optics::wrapped(middle - radians(cone.angle))) <=
           radians(cone.spread) / 2 + (image.viewer ? 0 : half);
}

} // namespace

Imaging::Imaging(Document document, double faintest)
    : m_given(std::move(document)), m_document(withPointsAsObjects(m_given)),
      m_form(buildOpticalForm(m_document)) {
    for (int index = 0; const Element& part : m_document.parts) {
        if (const auto* eye = part.as<Eye>()) {
            m_eyes.push_back(index);
            m_viewers.push_back({m_form.firstBodies[index] + Eye::Cornea,
                                 {eye->at, eye->pupil / 2},
                                 directionAt(radians(eye->angle))});
        }
        ++index;
    }
    findAll(faintest);
    focusEyes();
    if (m_sightings.empty())
        return;
    // The images inside each eye have moved with its lens.
    findAll(faintest);
    focusEyes();
}

void Imaging::findAll(double faintest) {
    m_imager = std::make_unique<optics::Imager>(m_form.scene, faintest);
    m_images.clear();
    const auto isInEye = [&](const optics::Turn& turn) {
        return turn.body != optics::noBody &&
               m_document.parts[m_form.partOf(turn.body)].as<Eye>() != nullptr;
    };
    for (int index = 0; const Element& part : m_document.parts) {
        if (const auto* object = part.as<Object>()) {
            const std::size_t first = m_images.size();
            const Light& light = object->light;
            const std::vector<double> wavelengths =
                light.wavelength
                    ? std::vector{*light.wavelength}
                    : imagingWavelengthsOf(m_form.scene, light.spectrum(), light.mainWavelength());
            for (optics::Image& image :
                 findImages(*m_imager, object->line(), wavelengths, m_viewers)) {
                if (const auto* cone = m_given.parts[index].as<Cone>();
                    cone != nullptr && !isLitBy(*cone, image))
                    continue;
                const bool inEye = std::ranges::any_of(image.route, isInEye);
                m_images.push_back({std::move(image), index, true, inEye});
            }
            hideClutter(std::span(m_images).subspan(first));
            markStrays(std::span(m_images).subspan(first));
        }
        ++index;
    }
}

std::vector<int> Imaging::listStages(const SceneImage& image) const {
    std::vector<int> stages;
    for (const optics::Turn& turn : image.route)
        if (stages.empty() || stages.back() != stageOf(turn.body))
            stages.push_back(stageOf(turn.body));
    return stages;
}

void Imaging::hideClutter(std::span<SceneImage> images) const {
    for (SceneImage& image : images) {
        const std::vector<int> stages = listStages(image);
        const auto outranks = [&](const SceneImage& other) {
            if (&other == &image || other.isInEye != image.isInEye)
                return false;
            const std::vector<int> others = listStages(other);
            // A group has no images of its own between its parts, however little its stop passes.
            if (continues(image, other) && !image.isMarginal && others == stages)
                return false;
            if (continues(other, image) &&
                (image.ofFoot.goesOn || (others == stages && !other.isMarginal)))
                return others == stages &&
                       other.ofFoot.last().power > 0.5 * image.ofFoot.last().power;
            return (other.viewer && others == stages) ||
                   (image.isMarginal && !other.isMarginal && isSubsequence(stages, others)) ||
                   (others == stages && image.brightness < 0.15 * other.brightness);
        };
        if (image.isInEye) {
            const int body = image.route.back().body;
            const auto isItsSource = [&](const SceneImage& seen) {
                return seen.viewer && seen.route.size() + 2 == image.route.size() &&
                       std::equal(seen.route.begin(), seen.route.end(), image.route.begin());
            };
            image.isShown = body == m_form.firstBodies[m_form.partOf(body)] + Eye::Crystalline &&
                            std::ranges::any_of(images, isItsSource);
        } else if (image.viewer) {
            image.isShown = !image.route.empty();
        } else {
            image.isShown =
                image.ofFoot.last().power > 0.15 && std::ranges::none_of(images, outranks);
        }
    }
}

bool Imaging::goesOnTo(const SceneImage& image, int stage) const {
    constexpr int rays = 12;
    for (int ray = 0; ray < rays; ++ray) {
        const optics::Imager::Followed followed = m_imager->follow(
            image.ofTip.source,
            optics::mix(image.lowestLaunch, image.highestLaunch, (ray + 0.5) / rays),
            image.ofTip.last().wavelength, image.route);
        for (std::size_t leg = followed.onRoute.value_or(followed.legs.size());
             leg + 1 < followed.legs.size(); ++leg)
            if (stageOf(m_imager->geometry().bodyOf(followed.legs[leg].surface)) == stage)
                return true;
    }
    return false;
}

void Imaging::markStrays(std::span<SceneImage> images) const {
    const auto isOutside = [](const SceneImage& it) { return it.isShown && !it.isInEye; };
    for (const SceneImage& whole : images) {
        const std::vector<int> stages = listStages(whole);
        // Parts that light meets in either order, as it does two mirrors in a corner, are no
        // instrument.
        const auto goesBack = [&](const SceneImage& it) {
            return isOutside(it) && listStages(it) == std::vector{stages.back()} &&
                   goesOnTo(it, stages.front());
        };
        if (!isOutside(whole) || whole.isIntermediate() || stages.size() < 2 ||
            std::ranges::any_of(images, goesBack))
            continue;
        for (SceneImage& image : images)
            if (const std::vector<int> some = listStages(image);
                !image.viewer && !image.isInEye && !image.isIntermediate() &&
                some.size() < stages.size() && isSubsequence(some, stages) &&
                (whole.viewer ||
                 whole.brightness > (image.isMarginal ? 0.05 : 1) * image.brightness))
                image.isStray = true;
    }
}

void Imaging::focusEyes() {
    m_sightings.clear();
    for (int viewer = 0; viewer < std::ssize(m_eyes); ++viewer) {
        const Eye& eye = std::get<Eye>(m_document.parts[m_eyes[viewer]].kind);
        // It attends to what is brightest and nearest to the middle of its view.
        const auto prominence = [&](const SceneImage& image) {
            const double ahead =
                -dot(unit(image.ofFoot.last().direction + image.ofTip.last().direction),
                     m_viewers[viewer].gaze);
            return image.viewer == viewer && ahead > 0
                       ? image.ofFoot.last().power * std::pow(ahead, 60)
                       : 0;
        };
        const auto best = std::ranges::max_element(m_images, {}, prominence);
        if (best == m_images.end() || prominence(*best) == 0)
            continue;
        const double vergence = best->vergenceAt(eye.at) / metresPerUnit(m_document);
        const double focusedOn =
            std::clamp(vergence, eye.prescription - eye.accommodation, eye.prescription);
        m_sightings.push_back(
            {m_eyes[viewer], static_cast<int>(best - m_images.begin()), vergence, focusedOn});
        focusEye(m_form, m_document, m_eyes[viewer], focusedOn);
    }
}

const SceneImage* Imaging::mainImage(std::optional<int> object) const {
    const auto isCandidate = [&](const SceneImage& image) {
        return image.isShown && !image.isInEye && !image.isStray &&
               object.value_or(image.part) == image.part;
    };
    for (const Sighting& sighting : m_sightings)
        if (isCandidate(m_images[sighting.image]))
            return &m_images[sighting.image];
    const auto found = std::ranges::find_if(m_images, isCandidate);
    return found != m_images.end() ? &*found : nullptr;
}

int Imaging::stageOf(int body) const {
    if (body == optics::noBody)
        return body;
    const int part = m_form.partOf(body);
    const std::optional<Uid> group = m_document.parts[part].group;
    return group ? static_cast<int>(std::ranges::find(m_document.parts, group, &Element::group) -
                                    m_document.parts.begin())
                 : part;
}

std::shared_ptr<const Imaging> buildImaging(const Document& document) {
    thread_local std::shared_ptr<const Imaging> last;
    // An eye notices the reflection in a window, which a diagram would leave out.
    if (!last || last->given() != document)
        last = std::make_shared<const Imaging>(document, has<Eye>(document) ? 0.03 : 0.15);
    return last;
}

} // namespace fanlight::scene
