#pragma once

// CMake writes this header. It includes each file in elements/, and lists them in AnyKind.
#include "model/scene/any_kind.h"
#include "model/scene/sweep_setting.h"

namespace fanlight::scene {

/// It names an element or a group for as long as the program runs, and is not saved.
enum class Uid : std::uint64_t {};
[[nodiscard]] Uid newUid();

/// The formulas that some of an element's numbers follow. formulas/bindings.h says what the keys
/// are.
using Bindings = QMap<QString, QString>;

/// Anything on the bench. Only element.cpp visits the variant, so that is compiled once.
struct Element {
    Element() = default;
    template <std::derived_from<ElementBase> Kind>
    Element(Kind value) : kind(std::move(value)) {}
    // Copying the variant takes much code, so these are compiled once too.
    Element(const Element& other);
    Element(Element&& other) noexcept;
    Element& operator=(const Element& other);
    Element& operator=(Element&& other) noexcept;
    ~Element();

    AnyKind kind;
    QString id;         ///< The name that a file gives it, if any.
    Uid uid = newUid(); ///< A copy keeps it, so it outlasts edits, reordering and undo.
    std::optional<Uid> group;
    bool locked = false; ///< The editor neither changes nor removes it.
    std::optional<Sweep> sweep;
    Bindings formulas;

    /// It compares everything but `uid`, so a scene equals itself after it is saved and opened.
    bool operator==(const Element& other) const;

    [[nodiscard]] QString title() const;
    [[nodiscard]] Category category() const;
    [[nodiscard]] bool isSource() const { return category() == Category::Light; }
    [[nodiscard]] bool isEndless() const;
    [[nodiscard]] bool isGlass() const;
    /// Null unless it is glass.
    [[nodiscard]] Material* material();
    [[nodiscard]] const Material* material() const;
    /// Whether it is an object, or takes a picture.
    [[nodiscard]] bool isImaging() const;
    /// Whether it is a screen, an eye or a camera.
    [[nodiscard]] bool takesPicture() const;
    /// Null if it is of another kind. A target or a still life is an object too.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        if constexpr (std::same_as<Kind, Object>) {
            if (const auto* target = std::get_if<Target>(&kind))
                return target;
            if (const auto* fruit = std::get_if<StillLife>(&kind))
                return fruit;
        }
        return std::get_if<Kind>(&kind);
    }
    /// The fields refer to this element. An outline lists one of its corners.
    [[nodiscard]] std::vector<Field> fields(int corner = 0);
    /// What follows from its values, a line each.
    [[nodiscard]] QStringList facts() const;
    /// Why it could not be traced, or saved and opened again.
    [[nodiscard]] std::optional<Fault> fault() const;

    /// What its formulas take to work out, in the units of `maxFormulaWork`.
    [[nodiscard]] double work() const;

    /// The point that it turns about.
    [[nodiscard]] Vec2 pivot() const;
    /// In degrees. It is empty when turning would change nothing.
    [[nodiscard]] std::optional<double> heading() const;
    /// The points that it is given by, unless it is given by a centre or a pose.
    [[nodiscard]] std::span<const Vec2> corners() const;
    /// An endless element covers `within`, and is only a point without it.
    [[nodiscard]] Shape shape(const std::optional<Box>& within = {}) const;
    /// Of a lens in air, or of a curved mirror.
    [[nodiscard]] std::optional<optics::CardinalPoints> cardinalPoints() const;
    [[nodiscard]] std::vector<Vec2> foci() const;
    void shift(Vec2 by);
    void turn(Vec2 about, double byDegrees);
    /// Scales it about the origin.
    void enlarge(double factor);

    /// Adds its sources and bodies to a scene whose bounds are already set.
    void addTo(optics::Scene& scene) const;
    /// The same for the wave solver. If that cannot take it, this returns what to do instead.
    [[nodiscard]] QString addWaveForm(optics::Scene& scene) const;
    /// Adds its form in three dimensions. Unless it has one of its own, its bodies are extruded.
    void addSolid(const SolidSite& site) const;
    /// Its sources and bodies alone.
    [[nodiscard]] optics::Scene opticalForm() const;
    [[nodiscard]] std::optional<optics::Detector> detector() const;

    void draw(const Canvas& canvas) const;
    /// As a chapter's figure shows it, which is more like the real thing.
    void illustrate(const Canvas& canvas) const;
    [[nodiscard]] Silhouette silhouette(const Box& view, double pixel) const;
    /// Makes an offer fit its tile in the palette, which shows 1.7 to each side of the origin.
    void makeIcon();

    [[nodiscard]] std::vector<Handle> handles(double pixel) const;
    /// The element must be as it was when it gave the handle.
    void drag(const Handle& handle, Vec2 to);
    void doubleClick(const Handle& handle);
    [[nodiscard]] std::optional<Vec2> turningHandle(double pixel) const;
    /// The same glass with corners and sides to drag, if it is bounded and has none yet.
    [[nodiscard]] std::optional<Element> asOutline() const;
};

/// Each value is in range. Whether they fit together is for Element::fault to say. With a `scope`,
/// any number may be a formula.
[[nodiscard]] Element readElement(const files::JsonNode& node, QStringList& warnings,
                                  const Scope* scope = nullptr);
/// Groups are the scene's to save.
[[nodiscard]] QJsonObject jsonOf(const Element& element);

/// Every offer, in order and at the origin.
[[nodiscard]] std::vector<Offer<Element>> palette();
/// Throws std::out_of_range for an id that the palette does not have.
[[nodiscard]] Element offerNamed(QStringView id);
[[nodiscard]] QString titleOf(Category category);

} // namespace fanlight::scene
