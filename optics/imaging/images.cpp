#include "optics/imaging/images.h"

#include "optics/band_edges.h"
#include "optics/imaging/chief_ray.h"

#include <memory>

namespace fanlight::optics {
namespace {

constexpr std::size_t mostImages = 24;

/// The scene with nothing in the way, so that covering a lens does not move its image.
Scene withoutAbsorbers(Scene scene) {
    for (Body& body : scene.bodies)
        if (std::holds_alternative<Absorber>(body))
            body = Absorber{Circle{scene.bounds.box.max + scene.bounds.box.size(), 0}};
    return scene;
}

class ImageFinder {
public:
    ImageFinder(Imager& imager, const Line& object, double wavelength,
                std::span<const Viewer> viewers)
        : m_imager(imager), m_object(object), m_wavelength(wavelength), m_viewers(viewers) {}

    std::vector<Image> run() {
        std::map<int, double> brightness;
        for (const double share : {0.0, 0.5, 1.0})
            for (const auto& [path, light] : lightFrom(share))
                brightness[path] = std::max(brightness[path], light.brightness);
        std::vector<std::pair<int, double>> ranked(brightness.begin(), brightness.end());
        std::ranges::stable_sort(ranked, std::greater{}, &std::pair<int, double>::second);
        ranked.resize(std::min(ranked.size(), 2 * mostImages));

        std::vector<Image> images;
        for (const auto& [path, bright] : ranked) {
            std::optional<Image> image = imageAlong(path);
            if (!image || images.size() == mostImages)
                continue;
            // Where so faint a glint seems to be depends on how its light was sampled.
            if (image->isMarginal && !image->viewer && bright < 1e-4 * ranked.front().second)
                continue;
            image->brightness = bright;
            const auto twin = std::ranges::find_if(
                images, [&](const Image& other) { return coincide(*image, other); });
            if (twin == images.end())
                images.push_back(std::move(*image));
            else if (image->viewer && !twin->viewer)
                *twin = std::move(*image);
        }
        std::ranges::stable_sort(images, {}, &Image::isIntermediate);
        return images;
    }

private:
    [[nodiscard]] Vec2 pointAt(double share) const {
        return mix(m_object.from, m_object.to, share);
    }

    const std::map<int, PathLight>& lightFrom(double share) {
        const auto [found, isNew] = m_shone.try_emplace(share);
        if (isNew)
            found->second =
                lightByPath(m_imager, m_imager.shine(pointAt(share), m_wavelength), m_viewers);
        return found->second;
    }

    Imager& unblocked() {
        if (!m_unblocked)
            m_unblocked = std::make_unique<Imager>(withoutAbsorbers(m_imager.scene()),
                                                   m_imager.scene().limits.minPower);
        return *m_unblocked;
    }

    /// How far toward one end of the object its light still takes a path.
    double reachToward(double end, double within, int path) {
        if (lightFrom(end).contains(path))
            return end;
        // Each step shines a light, so only so many are spent on one object.
        constexpr std::size_t mostPoints = 16;
        for (int step = 0; step < 6; ++step) {
            const double middle = (end + within) / 2;
            if (m_shone.size() >= mostPoints && !m_shone.contains(middle))
                break;
            (lightFrom(middle).contains(path) ? within : end) = middle;
        }
        return within;
    }

    std::optional<Image> imageAlong(int path) {
        const double known = lightFrom(0).contains(path)   ? 0
                             : lightFrom(1).contains(path) ? 1
                                                           : 0.5;
        Image image{.route = m_imager.paths().routeOf(path), .object = m_object};
        const PathLight& sample = lightFrom(known).at(path);
        image.isFinal = sample.isFinal;
        // Between a lens's two faces there is no image that anyone could see or catch.
        if (!sample.isFinal && sample.isInsideAPart)
            return std::nullopt;
        const auto pencilAt = [&](double share) {
            return chiefPencilOf(m_imager, pointAt(share), m_wavelength, image.route,
                                 lightFrom(share).at(path), m_viewers);
        };
        std::optional<Pencil> onAxis;
        if (const auto first = pencilAt(known))
            onAxis = axialPencilLike(*first, image.route);
        const double footShare = onAxis ? known : reachToward(0, known, path);
        const double tipShare =
            onAxis && !lightFrom(1).contains(path) ? known : reachToward(1, known, path);
        const std::optional<Pencil> foot = pencilAt(footShare);
        const std::optional<Pencil> tip = pencilAt(tipShare);
        if (!foot || !tip || (!onAxis && footShare == tipShare))
            return std::nullopt;
        const PathLight& fromFoot = lightFrom(footShare).at(path);
        const PathLight& fromTip = lightFrom(tipShare).at(path);
        image.viewer = fromFoot.viewer ? fromFoot.viewer : fromTip.viewer;
        if (image.route.empty() && !image.viewer)
            return std::nullopt;
        image.ofFoot = *foot;
        image.ofTip = *tip;
        image.lowestLaunch = fromTip.lowest;
        image.highestLaunch = fromTip.highest;
        image.isMarginal = fromFoot.isMarginal && fromTip.isMarginal;
        if (onAxis) {
            placeToFirstOrder(image, *onAxis);
            return image;
        }
        image.object = {foot->source, tip->source};
        const bool isSharp = image.viewer || (gathersLight(*foot, fromFoot, image.route) &&
                                              gathersLight(*tip, fromTip, image.route));
        return isSharp && takeOneWay(*foot, *tip, image.route) && placeByPencils(image)
                   ? std::optional(image)
                   : std::nullopt;
    }

    /// A pencil at the edge of its light marks an image only if the rest of that meets there too.
    /// Otherwise it marks one point of a caustic.
    bool gathersLight(const Pencil& pencil, const PathLight& light, const Route& route) {
        if (!light.isMarginal)
            return true;
        const Radians span = light.highest - light.lowest;
        const Radians inward = pencil.launch < light.lowest + span / 2 ? span / 4 : -span / 4;
        const auto other = pencilOf(m_imager, pencil.source, pencil.launch + inward, 1e-5 * span,
                                    m_wavelength, route);
        if (!other || other->isParallel() || pencil.isParallel())
            return other && other->isParallel() == pencil.isParallel();
        return distance(other->focus(), pencil.focus()) * std::abs(pencil.vergence) < 0.2;
    }

    /// One route may be taken either way round a ball. The light between two ends that took
    /// different ways takes neither.
    bool takeOneWay(const Pencil& foot, const Pencil& tip, const Route& route) {
        const auto isCurved = [&](const Segment& leg) {
            return leg.surface != noSurface &&
                   leg.surface < std::ssize(m_imager.geometry().faces()) &&
                   !m_imager.geometry().faces()[leg.surface].curve.isStraight();
        };
        if (std::ranges::none_of(foot.legs, isCurved) ||
            std::ranges::none_of(route, [](const Turn& it) {
                return it.birth == Birth::Reflected && it.medium != air;
            }))
            return true;
        const Vec2 source = mix(foot.source, tip.source, 0.5);
        const Vec2 aim = mix(foot.legs.front().to(), tip.legs.front().to(), 0.5);
        const Imager::Followed between =
            unblocked().follow(source, angleOf(aim - source), m_wavelength, route);
        return between.onRoute && between.legs[*between.onRoute].power >
                                      std::min(foot.last().power, tip.last().power) / 2;
    }

    static void placeToFirstOrder(Image& image, const Pencil& axial) {
        image.isAtInfinity = axial.isParallel();
        image.isVirtual = axial.vergence < 0;
        image.magnification = axial.magnification;
        image.ofFoot.goesOn = image.ofFoot.goesOn && axial.goesOn;
        if (axial.isParallel())
            return;
        const auto renderImage = [&](Vec2 point) {
            return axial.focus() + (point - axial.source) * axial.magnification;
        };
        image.line = {renderImage(image.object.from), renderImage(image.object.to)};
    }

    /// It fails for an object that lies across a focal plane, whose image is in two endless parts.
    static bool placeByPencils(Image& image) {
        const Pencil& foot = image.ofFoot;
        const Pencil& tip = image.ofTip;
        image.isAtInfinity = foot.isParallel() || tip.isParallel();
        image.isVirtual = foot.vergence < 0;
        if (image.isAtInfinity)
            return true;
        image.line = {foot.focus(), tip.focus()};
        image.magnification = (foot.isUpright ? 1 : -1) * distance(image.line.from, image.line.to) /
                              distance(image.object.from, image.object.to);
        return foot.isUpright == tip.isUpright;
    }

    /// The pencil along the axis, if the parts on the route share one that is square to the object.
    std::optional<Pencil> axialPencilLike(const Pencil& pencil, const Route& route) {
        const Geometry& geometry = m_imager.geometry();
        const Vec2 across = unit(m_object.to - m_object.from);
        const Vec2 way = dot(leftOf(across), pencil.legs.front().direction) > 0 ? leftOf(across)
                                                                                : -leftOf(across);
        for (const Segment& leg : std::span(pencil.legs).first(pencil.legs.size() - 1)) {
            if (leg.ending == Ending::Bent)
                continue;
            const Face& face = geometry.faces()[leg.surface];
            const bool focuses =
                face.body != noBody && geometry.films()[face.body].coating.convergence != 0;
            if (face.curve.isStraight() && !focuses)
                continue;
            // A fitted arc's own centre is off the axis, so the middle of its body is tried.
            const Vec2 centre =
                focuses ? geometry.films()[face.body].centre
                : geometry.fittedSidesOf(leg.surface).empty()
                    ? face.curve.centre
                    : boxAround(shapeOf(m_imager.scene().bodies[face.body])).centre();
            const Vec2 source = m_object.from + across * dot(centre - m_object.from, across);
            const double size =
                length(boxAround(shapeOf(m_imager.scene().bodies[face.body])).size());
            const Radians narrow = 1e-5 * std::min(1.0, size / (leg.travelled + leg.length));
            auto axial = pencilOf(unblocked(), source, angleOf(way), narrow, m_wavelength, route);
            const auto isAlong = [&](const Segment& it) {
                return std::abs(cross(it.direction, way)) < 1e-7;
            };
            // Light goes straight through the middle of an ideal lens, however that leans.
            const auto meetsSquarely = [&](const Segment& it) {
                const Geometry& own = unblocked().geometry();
                const int body = own.bodyOf(it.surface);
                return &it == &axial->last() || body == noBody ||
                       own.films()[body].coating.convergence == 0 ||
                       std::abs(cross(own.faces()[it.surface].normal, way)) < 1e-7;
            };
            return axial && std::ranges::all_of(axial->legs, isAlong) &&
                           std::ranges::all_of(axial->legs, meetsSquarely)
                       ? axial
                       : std::nullopt;
        }
        return std::nullopt;
    }

    /// Two mirrors at a right angle make one image by two routes.
    [[nodiscard]] bool coincide(const Image& a, const Image& b) const {
        const double apart = distance(a.line.from, b.line.from) + distance(a.line.to, b.line.to);
        return !a.isAtInfinity && !b.isAtInfinity && a.route.size() == b.route.size() &&
               a.isVirtual == b.isVirtual && apart < 1e-5 * distance(m_object.from, m_object.to);
    }

    Imager& m_imager;
    Line m_object;
    double m_wavelength;
    std::span<const Viewer> m_viewers;
    std::map<double, std::map<int, PathLight>>
        m_shone; ///< By the share of the way to the tip, and path.
    std::unique_ptr<Imager> m_unblocked;
};

} // namespace

std::vector<Image> findImages(Imager& imager, const Line& object, double wavelength,
                              std::span<const Viewer> viewers) {
    return ImageFinder(imager, object, wavelength, viewers).run();
}

std::vector<Image> findImages(Imager& imager, const Line& object,
                              std::span<const double> wavelengths,
                              std::span<const Viewer> viewers) {
    std::vector<Image> images;
    for (const double wavelength : wavelengths) {
        // A route names bodies and not their faces, so one wavelength may have two images on it.
        const std::ptrdiff_t earlier = std::ssize(images);
        for (Image& image : findImages(imager, object, wavelength, viewers)) {
            const auto end = images.begin() + earlier;
            const auto known = std::ranges::find(images.begin(), end, image.route, &Image::route);
            const auto progressOf = [](const Image& it) {
                return std::tuple(it.viewer.has_value(), it.ofFoot.goesOn, it.isFinal);
            };
            if (known == end)
                images.push_back(std::move(image));
            else if (progressOf(image) > progressOf(*known))
                *known = std::move(image);
        }
    }
    std::ranges::stable_sort(images, {}, &Image::isIntermediate);
    images.resize(std::min(images.size(), mostImages));
    return images;
}

std::vector<double> imagingWavelengthsOf(const Scene& scene, const Spectrum& source, double main) {
    const bool isTinted = std::ranges::any_of(scene.bodies, [](const Body& body) {
        const auto* glass = std::get_if<Glass>(&body);
        const auto* film = std::get_if<Film>(&body);
        return (glass != nullptr && glass->tint) ||
               (film != nullptr && std::holds_alternative<Tint>(film->finish));
    });
    const std::vector<double> edges = bandEdgesOf(scene, 8);
    std::vector<double> wavelengths{main};
    if (!isTinted && edges.empty())
        return wavelengths;
    if (source.isLines) {
        for (const Vec2 line : source.points)
            if (line.x != main)
                wavelengths.push_back(line.x);
        return wavelengths;
    }
    const std::vector<double> limits = stepsCutAt(edges, isTinted ? 3 : 1);
    for (std::size_t i = 1; i < limits.size(); ++i)
        if (const double middle = mix(limits[i - 1], limits[i], 0.5);
            source.at(middle) > 0.01 && (isTinted || main < limits[i - 1] || main > limits[i]))
            wavelengths.push_back(middle);
    return wavelengths;
}

} // namespace fanlight::optics
