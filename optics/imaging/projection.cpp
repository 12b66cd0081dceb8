#include "optics/imaging/projection.h"
#include "optics/band_edges.h"

#include <array>

namespace fanlight::optics {
namespace {

constexpr int tracedPoints = 7;
constexpr int colourBands = 7;

/// Where one run of rays from one point lands. Lengths are in pixels of the picture.
struct Patch {
    int path = Paths::direct;
    double flux = 0;
    double centre = 0;
    double blur = 0;     ///< The half-width of an even patch with the same variance.
    bool spills = false; ///< It is wide, and reaches an end of the screen.
};

/// A band of wavelengths, and where its light lands from each traced point.
struct ColourBand {
    double wavelength = sodiumD;
    Rgb colour = white;
    std::array<std::vector<Patch>, tracedPoints> patches;
};

bool dependsOnWavelength(const Scene& scene) {
    return std::ranges::any_of(scene.bodies, [](const Body& body) {
        if (const auto* glass = std::get_if<Glass>(&body))
            return glass->tint || (glass->grading && glass->grading->disperses) ||
                   std::isfinite(glass->material.abbeNumber());
        const auto* film = std::get_if<Film>(&body);
        return film != nullptr && (film->coating.band != Band{} || film->finish != Finish{});
    });
}

std::vector<ColourBand> bandsOf(const LuminousObject& object, const Scene& scene) {
    std::vector<ColourBand> bands;
    if (object.wavelength) {
        bands.push_back({*object.wavelength, seenColour(*object.wavelength)});
    } else if (object.spectrum.isLines) {
        for (const Vec2 line : object.spectrum.points)
            bands.push_back({line.x, sourceColour(line.x) * line.y});
    } else if (!dependsOnWavelength(scene)) {
        bands.push_back({sodiumD, object.spectrum.colour()});
    } else {
        const std::vector<double> limits = stepsCutAt(bandEdgesOf(scene, 8), colourBands);
        for (std::size_t k = 1; k < limits.size(); ++k) {
            const double middle = mix(limits[k - 1], limits[k], 0.5);
            bands.push_back(
                {middle, whiteBetween(limits[k - 1], limits[k]) * object.spectrum.at(middle)});
        }
    }
    Rgb total;
    for (const ColourBand& band : bands)
        total = total + band.colour;
    for (ColourBand& band : bands)
        band.colour = band.colour * (1 / std::max(total.largest(), 1e-9));
    return bands;
}

std::vector<Patch> patchesOf(const Imager& imager, const Imager::Light& light,
                             const ProjectionSurface& catcher, int rows) {
    std::vector<int> caught;
    for (int index = 0; const Imager::Leg& leg : light.legs) {
        if (imager.geometry().bodyOf(leg.segment.surface) == catcher.body &&
            imager.paths().canFormImage(leg.path))
            caught.push_back(index);
        ++index;
    }
    const Vec2 along = catcher.line.to - catcher.line.from;
    std::vector<Patch> patches;
    for (const Imager::Run& run : runsOf(light, std::move(caught))) {
        Patch patch{light.legs[run.front()].path};
        double squares = 0;
        bool reachesEnd = false;
        for (const int index : run) {
            const Imager::Leg& leg = light.legs[index];
            const double flux = leg.segment.arriving * light.launches[leg.launch].span;
            const double place =
                rows * dot(leg.segment.to() - catcher.line.from, along) / dot(along, along);
            patch.flux += flux;
            patch.centre += flux * place;
            squares += flux * place * place;
            reachesEnd = reachesEnd || place < 1 || place > rows - 1;
        }
        if (patch.flux <= 0)
            continue;
        patch.centre /= patch.flux;
        patch.blur =
            std::sqrt(3 * std::max(0.0, squares / patch.flux - patch.centre * patch.centre));
        patch.spills = reachesEnd && patch.blur > 2;
        patches.push_back(patch);
    }
    return patches;
}

/// The patch among another point's, or another band's, that continues this one. It may be null.
const Patch* matchFor(const Patch& patch, const std::vector<Patch>& others) {
    const Patch* nearest = nullptr;
    for (const Patch& other : others)
        if (other.path == patch.path &&
            (nearest == nullptr ||
             std::abs(other.centre - patch.centre) < std::abs(nearest->centre - patch.centre)))
            nearest = &other;
    return nearest;
}

/// Sums rows of light that are each spread up and down by two even blurs. It keeps their second
/// differences, so that a wide blur costs no more than a narrow one.
class RowSum {
public:
    RowSum(int columns, int rows) : m_bends{columns, rows + 1}, m_bottom{columns, 1} {}

    void add(std::span<const Rgb> row, double centre, double halfHeight, double blur) {
        for (const double a : {-1, 1})
            for (const double b : {-1, 1})
                addRamp(row, centre + a * halfHeight + b * blur - 0.5,
                        a * b / (4 * halfHeight * blur));
    }
    void addTo(Bitmap& picture) const {
        for (int column = 0; column < picture.columns; ++column) {
            Rgb value = m_bottom.at(column, 0);
            Rgb slope;
            for (int row = 0; row < picture.rows; ++row) {
                picture.at(column, row) = picture.at(column, row) + clipped(value);
                slope = slope + m_bends.at(column, row);
                value = value + slope;
            }
        }
    }

private:
    void addRamp(std::span<const Rgb> row, double from, double slope) {
        const auto addRow = [&](Bitmap& to, int at, double factor) {
            Rgb* cells = &to.at(0, at);
            for (std::size_t column = 0; column < row.size(); ++column)
                cells[column] = cells[column] + row[column] * factor;
        };
        if (from >= m_bends.rows - 1)
            return;
        if (from < 0)
            addRow(m_bottom, 0, -from * slope);
        const int below = static_cast<int>(std::max(from, 0.0));
        const double past = std::max(from, 0.0) - below;
        addRow(m_bends, below, slope * (1 - past));
        addRow(m_bends, below + 1, slope * past);
    }

    Bitmap m_bends;
    Bitmap m_bottom;
};

class Projector {
public:
    Projector(const Imager& imager, const Bitmap& face, double objectPixel, const Bitmap& picture)
        : m_imager(imager), m_face(face), m_sums{face.columns + 1, face.rows},
          m_objectPixel(objectPixel), m_total(picture.columns, picture.rows),
          m_row(picture.columns) {
        for (int row = 0; row < face.rows; ++row)
            for (int column = 0; column < face.columns; ++column)
                m_sums.at(column + 1, row) = m_sums.at(column, row) + face.at(column, row);
    }

    /// `next` is the neighbouring band of a continuous spectrum, which this one is blurred to meet.
    void add(const ColourBand& band, const ColourBand* next) {
        constexpr int gaps = tracedPoints - 1;
        for (int row = 0; row < m_face.rows; ++row) {
            const double place = (row + 0.5) / m_face.rows * gaps;
            const int near = static_cast<int>(std::lround(place));
            const int toward = place < near ? -1 : 1;
            for (const Patch& patch : band.patches[near]) {
                // At the edge of the screen or of a shadow, the other neighbour gives the trend.
                int side = toward;
                const Patch* other =
                    matchFor(patch, band.patches[std::clamp(near + side, 0, gaps)]);
                if (other == nullptr && near - side >= 0 && near - side <= gaps)
                    other = matchFor(patch, band.patches[near + (side = -side)]);
                if (other == nullptr)
                    continue;
                const double share = (place - near) * side;
                Patch own{patch.path, mix(patch.flux, other->flux, std::max(share, 0.0)),
                          mix(patch.centre, other->centre, share),
                          mix(patch.blur, other->blur, std::max(share, 0.0)), patch.spills};
                const Patch* beside =
                    next != nullptr ? matchFor(patch, next->patches[near]) : nullptr;
                addRow(row, own, (other->centre - patch.centre) * side * gaps / m_face.rows,
                       beside != nullptr ? std::abs(beside->centre - patch.centre) / 2 : 0,
                       band.colour);
            }
        }
    }
    void addTo(Bitmap& picture) const { m_total.addTo(picture); }

private:
    /// `scale` is in pixels of the picture for each pixel of the object's face.
    void addRow(int row, const Patch& patch, double scale, double smear, Rgb colour) {
        if (m_sums.at(m_face.columns, row).largest() == 0 || std::abs(scale) < 1e-9)
            return;
        // Each mirror on the way swaps left and right.
        const auto [known, isNew] = m_mirrored.try_emplace(patch.path);
        if (isNew)
            known->second = std::ranges::count(m_imager.paths().routeOf(patch.path),
                                               Birth::Reflected, &Turn::birth) %
                                2 ==
                            1;
        const double sideways = known->second ? -scale : scale;
        const auto columns = static_cast<double>(m_row.size());
        const double blur =
            std::max(0.5, patch.spills ? std::max(patch.blur, columns) : patch.blur);
        const auto sumUpTo = [&](double x) {
            const double at =
                std::clamp(x / sideways + m_face.columns / 2.0, 0.0, 1.0 * m_face.columns);
            const int whole = std::min(static_cast<int>(at), m_face.columns - 1);
            return mix(m_sums.at(whole, row), m_sums.at(whole + 1, row), at - whole);
        };
        const Rgb gain = colour * (patch.flux * m_objectPixel * sideways / (2 * blur));
        for (std::size_t column = 0; column < m_row.size(); ++column) {
            const double x = static_cast<double>(column) + 0.5 - columns / 2;
            const Rgb seen = sumUpTo(x + blur) - sumUpTo(x - blur);
            m_row[column] = {seen.r * gain.r, seen.g * gain.g, seen.b * gain.b};
        }
        m_total.add(m_row, patch.centre, std::max(std::abs(scale) / 2, 1e-3),
                    std::max(0.5, std::hypot(patch.blur, smear)));
    }

    const Imager& m_imager;
    const Bitmap& m_face;
    Bitmap m_sums;        ///< Along each row of the face.
    double m_objectPixel; ///< The size of a pixel of the face, in pixels of the picture.
    RowSum m_total;
    std::vector<Rgb> m_row;
    std::map<int, bool> m_mirrored;
};

} // namespace

void project(Imager& imager, const LuminousObject& object, const ProjectionSurface& catcher,
             Bitmap& picture) {
    std::vector<ColourBand> bands = bandsOf(object, imager.scene());
    const std::size_t middle = bands.size() / 2;
    for (int point = 0; point < tracedPoints; ++point) {
        const Imager::Light light =
            imager.shine(mix(object.line.from, object.line.to, point / (tracedPoints - 1.0)),
                         bands[middle].wavelength);
        for (std::size_t band = 0; band < bands.size(); ++band)
            bands[band].patches[point] =
                band == middle ? patchesOf(imager, light, catcher, picture.rows)
                               : patchesOf(imager, imager.shineAgain(light, bands[band].wavelength),
                                           catcher, picture.rows);
    }
    const double objectPixel = distance(object.line.from, object.line.to) / object.face.rows /
                               (distance(catcher.line.from, catcher.line.to) / picture.rows);
    Projector projector(imager, object.face, objectPixel, picture);
    const bool isSmooth = bands.size() > 1 && !object.spectrum.isLines;
    for (std::size_t band = 0; band < bands.size(); ++band)
        projector.add(bands[band], isSmooth ? &bands[band > 0 ? band - 1 : 1] : nullptr);
    projector.addTo(picture);
}

} // namespace fanlight::optics
