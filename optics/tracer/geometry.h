#pragma once

#include "optics/boxes.h"
#include "optics/diffraction.h"
#include "optics/scene.h"
#include "optics/tracer/fitted_sides.h"
#include "optics/tracer/search_table.h"
#include "optics/tracer/tolerance.h"

#include <map>
#include <type_traits>

namespace fanlight::optics {

struct Piece;

/// A round absorber. It changes no medium, so it can move without the faces being cut again.
struct Disc {
    Circle circle;
    int body = 0;
    bool solid = false; ///< Whether it also stops rays that start inside it.
};

/// A film's coating, and the point that it converges light about.
struct FilmRule {
    Coating coating;
    Vec2 centre;
};

/// A film's finish, and its line if it is straight.
struct FinishRule {
    Finish finish;
    Line line;
    Vec2 along;

    /// Whether its rays' shares are people's own, and so need not add up to one or less.
    [[nodiscard]] bool mayAmplify() const {
        const auto* ruling = std::get_if<Ruling>(&finish);
        return std::holds_alternative<CustomRays>(finish) || (ruling && !ruling->shares.empty());
    }
    /// Whether it sends one ray's light every way, so that its children sample one broad beam.
    [[nodiscard]] bool scatters() const { return std::holds_alternative<Matt>(finish); }
};

struct GradedBody {
    Shared<Grading> grading;
    int body = 0;
    double size = 1;
};

/// No index is taken to be less, so that a glass that is used far outside its range still traces.
inline constexpr double leastIndex = 0.01;
/// Light stops where a grading is no more than this.
inline constexpr double leastGrading = 1e-9;

/// A scene's bodies and edge, prepared for tracing. docs/code/tracer.md gives the rules.
class Geometry {
public:
    explicit Geometry(const Scene& scene);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] bool tracksPolarisation() const { return m_tracksPolarisation; }
    [[nodiscard]] Geometry trackingPolarisation() const {
        Geometry copy = *this;
        copy.m_tracksPolarisation = true;
        return copy;
    }
    [[nodiscard]] Ties ties() const { return m_ties; }
    [[nodiscard]] std::span<const Face> faces() const { return m_faces; }
    [[nodiscard]] std::span<const Disc> discs() const { return m_discs; }
    /// Where indices multiply, this is the last glass's material with the absorption of them all.
    [[nodiscard]] const Material& material(int medium) const { return m_media[medium].material; }
    /// The other glasses of such an overlap.
    [[nodiscard]] std::span<const int> beneath(int medium) const { return m_media[medium].beneath; }
    /// It leaves out any grading, which `indexAt` takes in.
    [[nodiscard]] double indexIn(int medium, double wavelength) const;
    [[nodiscard]] double indexAt(int medium, Vec2 point, double wavelength) const {
        return indexIn(medium, wavelength) * gradingAt(medium, point, wavelength);
    }
    /// What the medium's gradings multiply its index by. Where that is no index, it is tiny.
    [[nodiscard]] double gradingAt(int medium, Vec2 point, double wavelength) const;
    [[nodiscard]] bool hasGradedGlass() const { return m_hasGradedGlass; }
    [[nodiscard]] std::span<const GradedBody> gradingsIn(int medium) const {
        return medium < 0 ? std::span<const GradedBody>() : m_media[medium].gradings;
    }
    /// Whether a graded medium bends and absorbs every wavelength alike.
    [[nodiscard]] bool isAchromatic(int medium) const {
        return !m_hasTintedGlass &&
               std::ranges::none_of(gradingsIn(medium),
                                    [](const GradedBody& it) { return it.grading->disperses; });
    }
    [[nodiscard]] bool hasFittedSides() const { return !m_fittedSides.empty(); }
    /// The sides of fitted outlines that a surface lies along.
    [[nodiscard]] std::span<const FittedSide> fittedSidesOf(int surface) const {
        return surface >= 0 && surface < std::ssize(m_fittedSides) ? m_fittedSides[surface]
                                                                   : std::span<const FittedSide>();
    }
    /// The true normal toward a face's left, for light that arrives along `direction`. A ray that
    /// all but grazes a fitted arc gets the arc's own, or it might be sent through the arc.
    [[nodiscard]] Vec2 normalAt(int face, Vec2 point, Vec2 direction) const;
    /// Per unit of length, with any tint.
    [[nodiscard]] double absorptionIn(int medium, double wavelength) const;
    [[nodiscard]] bool hasTintedGlass() const { return m_hasTintedGlass; }
    [[nodiscard]] bool hasFinishes() const { return !m_finishes.empty() || m_hasNegativeGlass; }
    [[nodiscard]] bool isNegative(int medium) const {
        return medium >= 0 && m_media[medium].isNegative;
    }
    /// By body.
    [[nodiscard]] const std::map<int, FinishRule>& finishes() const { return m_finishes; }
    [[nodiscard]] double nanometresPerUnit() const { return m_nanometresPerUnit; }
    /// Null unless the body is a film with a finish.
    [[nodiscard]] const FinishRule* finishOf(int body) const;
    /// Whether light can be polarised in other ways than s and p.
    [[nodiscard]] bool tracksCoherence() const { return m_tracksCoherence; }
    /// Whether any face departs from Fresnel's equations.
    [[nodiscard]] bool hasCoatings() const { return m_hasCoatings; }
    /// By body. Any other body's rule passes all light.
    [[nodiscard]] std::span<const FilmRule> films() const { return m_films; }
    /// Whether single precision is enough to draw with, on pixels of this size.
    [[nodiscard]] bool suitsFloats(double pixel) const { return 4 * m_floatError < pixel; }
    [[nodiscard]] int mediumAt(Vec2 point) const;

    /// Surfaces are numbered through the faces, then through the discs.
    [[nodiscard]] int bodyOf(int surface) const;

    /// The tree is built again only if a disc in it has moved, so put the few that move last.
    void setDiscs(std::vector<Disc> discs);
    /// How many of the first discs are in the tables' tree. The others are tried one by one.
    [[nodiscard]] int discsInTree() const { return m_discsInTree; }

    template <class Real>
    [[nodiscard]] const SearchTable<Real>& table() const {
        if constexpr (std::is_same_v<Real, float>)
            return m_singles;
        else
            return m_doubles;
    }

private:
    struct Region {
        Shape shape;
        Box box;
        int body = 0;
        std::vector<Curve> curves; ///< Only of an Outline.

        [[nodiscard]] bool holds(Vec2 point) const;
    };
    struct Medium {
        Material material;
        std::vector<int> beneath;
        std::optional<Spectrum> tint;
        std::vector<GradedBody> gradings;
        bool isNegative = false;
    };

    void addFinish(const Film& film, int body);
    void cutFaces(const Scene& scene, double tolerance);
    void labelSides(Face& face, const Piece& piece, double tolerance);
    /// The medium where these glasses overlap. An overlap that is new is given a number.
    int mediumOf(const std::vector<int>& glasses);

    Bounds m_bounds;
    bool m_tracksPolarisation;
    Ties m_ties;
    std::vector<Region> m_regions;
    BoxIndex m_regionIndex;
    Overlap m_overlap;
    std::vector<Medium> m_media;
    std::map<std::vector<int>, int> m_overlaps;
    std::vector<FilmRule> m_films;
    std::map<int, FinishRule> m_finishes;
    double m_nanometresPerUnit = 1;
    std::vector<std::vector<FittedSide>> m_fittedSides; ///< By face, unless no face has any.
    bool m_hasGradedGlass = false;
    bool m_hasNegativeGlass = false;
    bool m_hasTintedGlass = false;
    bool m_tracksCoherence = false;
    bool m_hasCoatings = false;
    double m_floatError = 0;
    std::vector<Face> m_faces;
    std::vector<Disc> m_discs;
    int m_discsInTree = 0;
    SearchTable<float> m_singles;
    SearchTable<double> m_doubles;
};

} // namespace fanlight::optics
