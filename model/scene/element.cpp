#include "model/scene/element.h"

#include "model/scene/formulas/bindings.h"
#include "model/scene/formulas/tokens.h"
#include "model/text/text_length.h"

#include <atomic>

namespace fanlight::scene {
namespace {

template <class Kind>
concept Endless = requires(const Kind& kind) {
    kind.shapeWithin(Box{});
};

template <class Kind>
concept MadeOfGlass = requires(const Kind& kind) {
    kind.material;
};

template <class... Kinds>
std::vector<AnyKind> oneOfEach(const std::variant<Kinds...>&) {
    static_assert(
        (std::convertible_to<decltype(&Kinds::operator==), bool (Kinds::*)(const Kinds&) const> &&
         ...),
        "An element needs its own operator==, or undo would miss its changes");
    return {Kinds{}...};
}

QString typeOf(const AnyKind& kind) {
    return QLatin1StringView(std::visit([](const auto& it) { return it.type; }, kind));
}

void describeKind(AnyKind& kind, Fields& fields) {
    std::visit([&](auto& it) { it.describe(fields); }, kind);
}

/// The keys that any element may have.
void describeCommon(Element& element, Fields& fields) {
    fields.toggle("locked", {}, element.locked);
    fields.omitUnless("locked", element.locked);
    describeSweep(fields, element.sweep);
}

std::span<Vec2> movablePoints(AnyKind& kind) {
    return std::visit([](auto& it) { return it.movablePoints(); }, kind);
}

template <class Any>
auto* materialOf(Any& kind) {
    using Pointer = std::conditional_t<std::is_const_v<Any>, const Material*, Material*>;
    const auto own = [](auto& it) -> Pointer {
        if constexpr (MadeOfGlass<std::remove_cvref_t<decltype(it)>>)
            return &it.material;
        return nullptr;
    };
    return std::visit(own, kind);
}

/// Null unless it is graded glass.
Gradient* gradientOf(Element& element) {
    Material* material = element.material();
    return material != nullptr && material->isGraded() ? &material->gradient : nullptr;
}

Handles handlesOf(AnyKind& kind, double pixel) {
    Handles handles{pixel};
    std::visit([&](auto& it) { it.addHandles(handles); }, kind);
    return handles;
}

} // namespace

Uid newUid() {
    static std::atomic<std::uint64_t> last;
    return Uid{++last};
}

Element::Element(const Element& other) = default;
Element::Element(Element&& other) noexcept = default;
Element& Element::operator=(const Element& other) = default;
Element& Element::operator=(Element&& other) noexcept = default;
Element::~Element() = default;

bool Element::operator==(const Element& other) const {
    return kind == other.kind && id == other.id && group == other.group && locked == other.locked &&
           sweep == other.sweep && formulas == other.formulas;
}

QString Element::title() const {
    return std::visit([](const auto& it) { return it.title(); }, kind);
}

Category Element::category() const {
    return std::visit([](const auto& it) { return it.category; }, kind);
}

bool Element::isEndless() const {
    return std::visit([]<class Kind>(const Kind&) { return Endless<Kind>; }, kind);
}

bool Element::isGlass() const {
    return material() != nullptr;
}

Material* Element::material() {
    return materialOf(kind);
}

const Material* Element::material() const {
    return materialOf(kind);
}

double Element::work() const {
    return std::visit([](const auto& it) { return it.work(); }, kind);
}

bool Element::isImaging() const {
    return as<Object>() != nullptr || takesPicture();
}

bool Element::takesPicture() const {
    return as<Screen>() != nullptr || as<Eye>() != nullptr || as<Camera>() != nullptr;
}

std::vector<Field> Element::fields(int corner) {
    Fields all{.corner = corner};
    const Vec2 at = pivot();
    all.derivedLength("x", QStringLiteral("x"), at.x, [this, at](double x) {
        shift({x - at.x, 0});
    });
    all.derivedLength("y", QStringLiteral("y"), at.y, [this, at](double y) {
        shift({0, y - at.y});
    });
    if (const std::optional<double> angle = heading())
        all.derived(
            model::slider("angle", scene::tr("Angle"), -360, 360, 1, 0, QStringLiteral("°")),
            *angle, [this, at, from = *angle](double to) { turn(at, to - from); });
    describeKind(kind, all);
    return std::move(all.list);
}

QStringList Element::facts() const {
    QStringList facts = isGlass() ? material()->facts() : QStringList();
    facts += std::visit([](const auto& it) { return it.facts(); }, kind);
    if (const auto range =
            isGlass() && !isEndless() ? material()->gradient.indexRangeIn(shape()) : std::nullopt)
        facts.prepend(scene::tr("Index from about %1 to %2")
                          .arg(tidyNumber(range->first, 4), tidyNumber(range->second, 4)));
    return facts;
}

std::optional<Fault> Element::fault() const {
    Element copy = *this;
    for (const Vec2 point : movablePoints(copy.kind))
        if (!Box{}.grown(maxCoordinate).contains(point))
            return Fault{
                "", scene::tr("is further than %L1 from the origin").arg(maxCoordinate, 0, 'f', 0)};
    bool isTooLong = model::isLongerThan(id, maxTextLength);
    for (const Field& field : copy.fields()) {
        const model::Parameter& range = field.parameter;
        if (field.text != nullptr)
            isTooLong = isTooLong || (field.formula == nullptr &&
                                      model::isLongerThan(*field.text, maxTextLength));
        else if (!field.isDerived && !(field.value >= range.min && field.value <= range.max))
            return Fault{"", scene::tr("%1 must be from %L2 to %L3")
                                 .arg(range.label)
                                 .arg(range.min)
                                 .arg(range.max)};
    }
    if (isTooLong)
        return Fault{"",
                     scene::tr("its text is longer than %n characters", nullptr, maxTextLength)};
    if (const Gradient* gradient = gradientOf(copy);
        gradient != nullptr && !Box{}.grown(maxCoordinate).contains(gradient->origin))
        return Fault{"material", scene::tr("its formula's origin is too far away")};
    const auto ownFault = [](const auto& it) {
        const auto misplaced = it.placeFault();
        return misplaced ? misplaced : it.fault();
    };
    const auto own = std::visit(ownFault, kind);
    return own || !isGlass() ? own : material()->fault();
}

Vec2 Element::pivot() const {
    return std::visit([](const auto& it) { return it.pivot(); }, kind);
}

std::optional<double> Element::heading() const {
    return std::visit([](const auto& it) { return it.heading(); }, kind);
}

std::span<const Vec2> Element::corners() const {
    return std::visit([](const auto& it) { return it.corners(); }, kind);
}

Shape Element::shape(const std::optional<Box>& within) const {
    const auto shapeOf = [&]<class Kind>(const Kind& it) -> Shape {
        if constexpr (Endless<Kind>)
            return within ? it.shapeWithin(*within) : it.shape();
        else
            return it.shape();
    };
    return std::visit(shapeOf, kind);
}

std::optional<optics::CardinalPoints> Element::cardinalPoints() const {
    if (isGlass() && (material()->gradient.index || material()->isNegative))
        return std::nullopt;
    return std::visit([](const auto& it) { return std::optional(it.cardinalPoints()); }, kind);
}

std::vector<Vec2> Element::foci() const {
    const auto points = cardinalPoints();
    if (!points)
        return std::visit([](const auto& it) { return it.foci(); }, kind);
    const Vec2 reach = points->axis * points->focalLength;
    // A real mirror has one focus, but an ideal one acts alike on both sides.
    if (points->isMirror && as<IdealMirror>() == nullptr)
        return {points->back + reach};
    return {points->back + reach, points->front - reach};
}

void Element::shift(Vec2 by) {
    for (Vec2& point : movablePoints(kind))
        point = point + by;
    if (Gradient* gradient = gradientOf(*this))
        gradient->origin = gradient->origin + by;
}

void Element::turn(Vec2 about, double byDegrees) {
    for (Vec2& point : movablePoints(kind))
        point = about + rotated(point - about, directionAt(radians(byDegrees)));
    const auto turnPose = [&]<class Kind>(Kind& it) {
        if constexpr (std::derived_from<Kind, Pose>)
            it.angle = std::remainder(it.angle + byDegrees, 360);
    };
    std::visit(turnPose, kind);
    if (Gradient* gradient = gradientOf(*this)) {
        gradient->origin =
            about + rotated(gradient->origin - about, directionAt(radians(byDegrees)));
        gradient->turn = std::remainder(gradient->turn + byDegrees, 360);
    }
}

void Element::enlarge(double factor) {
    for (Vec2& point : movablePoints(kind))
        point = point * factor;
    if (Gradient* gradient = gradientOf(*this))
        gradient->origin = gradient->origin * factor;
    std::visit([&](auto& it) { it.enlarge(factor); }, kind);
    const auto rescale = [&](const QString& id, double by) {
        if (formulas.contains(id) && by != 1)
            formulas[id] = QStringLiteral("%1*(%2)").arg(exactText(by), formulas[id]);
    };
    for (const Field& field : fields()) {
        if (!field.isLength && !field.isPerLength)
            continue;
        if (!field.isDerived)
            field.store(field.isLength ? field.value * factor : field.value / factor);
        rescale(field.parameter.id, field.isLength ? factor : 1 / factor);
    }
    for (const QString& id : corners().empty() ? QStringList() : formulas.keys())
        if (id.startsWith(u"points"))
            rescale(id, factor);
}

void Element::addTo(optics::Scene& scene) const {
    const std::size_t first = scene.bodies.size();
    std::visit([&](const auto& it) { it.addTo(scene); }, kind);
    for (optics::Body& body : std::span(scene.bodies).subspan(first))
        if (auto* absorber = std::get_if<optics::Absorber>(&body))
            absorber->id = id.toStdString();
}

QString Element::addWaveForm(optics::Scene& scene) const {
    if (isGlass() && (material()->isGraded() || material()->isNegative))
        return scene::tr("Give it one positive index.");
    const std::size_t first = scene.bodies.size();
    const auto add = [&](const auto& it) {
        if constexpr (requires { it.addWaveForm(scene); })
            return it.addWaveForm(scene);
        addTo(scene);
        return QString();
    };
    const auto isFilm = [](const optics::Body& body) {
        return std::holds_alternative<optics::Film>(body);
    };
    const QString remedy = std::visit(add, kind);
    return remedy.isEmpty() && std::ranges::any_of(std::span(scene.bodies).subspan(first), isFilm)
               ? scene::tr("Remove it, or go back to rays.")
               : remedy;
}

void Element::addSolid(const SolidSite& site) const {
    const auto add = [&](const auto& it) {
        if constexpr (requires { it.addSolid(site); })
            it.addSolid(site);
        else
            for (const optics::Body& body : site.flat)
                site.world.addExtruded(body);
    };
    std::visit(add, kind);
}

optics::Scene Element::opticalForm() const {
    optics::Scene alone;
    addTo(alone);
    return alone;
}

std::optional<optics::Detector> Element::detector() const {
    return std::visit([](const auto& it) { return std::optional(it.detector()); }, kind);
}

void Element::draw(const Canvas& canvas) const {
    const Box& view = canvas.diagram.view;
    if (isEndless() ||
        boxAround(silhouette(view, canvas.pixel).outline).grown(60 * canvas.pixel).overlaps(view))
        std::visit([&](const auto& it) { it.draw(canvas); }, kind);
}

void Element::illustrate(const Canvas& canvas) const {
    const auto show = [&](const auto& it) {
        if constexpr (requires { it.illustrate(canvas); })
            it.illustrate(canvas);
        else
            it.draw(canvas);
    };
    std::visit(show, kind);
}

Silhouette Element::silhouette(const Box& view, double pixel) const {
    if (const auto own = std::visit(
            [&](const auto& it) { return std::optional(it.silhouette(view, pixel)); }, kind))
        return *own;
    const Shape whole = shape();
    return {outlineOf(whole, 0.3 * pixel), isClosed(whole)};
}

void Element::makeIcon() {
    std::visit([](auto& it) { it.makeIcon(); }, kind);
}

std::vector<Handle> Element::handles(double pixel) const {
    AnyKind copy = kind;
    return handlesOf(copy, pixel).list;
}

void Element::drag(const Handle& handle, Vec2 to) {
    handlesOf(kind, handle.pixel).drags.at(handle.index)(to);
}

void Element::doubleClick(const Handle& handle) {
    std::visit([&](auto& it) { it.doubleClick(handle); }, kind);
}

std::optional<Vec2> Element::turningHandle(double pixel) const {
    const std::optional<double> angle = heading();
    if (!angle)
        return std::nullopt;
    const Vec2 at = pivot();
    const Vec2 along = directionAt(radians(*angle));
    const bool byEnd = std::visit([](const auto& it) { return it.turnsByItsEnd(); }, kind);
    if (isSource() && !byEnd)
        return at + along * (110 * pixel);
    const Vec2 way = byEnd ? along : leftOf(along);
    double reach = boxAround(shape()).size() == Vec2{} ? 40 * pixel : 0;
    for (const Vec2 point : outlineOf(shape()).points)
        reach = std::max(reach, dot(point - at, way));
    // It is never out of reach, however far in the view is.
    return at + way * (std::min(reach, 300 * pixel) + 36 * pixel);
}

std::optional<Element> Element::asOutline() const {
    std::optional<Element> outline;
    const auto convert = [&]<class Kind>(const Kind& it) {
        if constexpr (MadeOfGlass<Kind> && !Endless<Kind>)
            outline.emplace(*this).kind = Glass::outlining(it.shape(), it.material);
    };
    if (corners().empty())
        std::visit(convert, kind);
    return outline;
}

Element readElement(const files::JsonNode& node, QStringList& warnings, const Scope* scope) {
    static const std::vector<AnyKind> kinds = oneOfEach(AnyKind());
    static const QStringList types = [] {
        QStringList all;
        std::ranges::transform(kinds, std::back_inserter(all), typeOf);
        return all;
    }();
    Element element;
    element.kind = kinds[node["type"].choice(types)];
    element.id = node["id"].textOr({}, maxTextLength);
    const auto read = [&](const files::JsonNode& source) {
        Fields fields{.source = source,
                      .scope = scope != nullptr ? *scope : Scope(),
                      .keys = files::words("type id group formulas")};
        describeKind(element.kind, fields);
        describeCommon(element, fields);
        warnings += fields.warnings;
        source.noteUnknownKeys(fields.keys, warnings);
    };
    if (scope != nullptr)
        readWithFormulas(node, *scope, element, warnings, read);
    else
        read(node);
    return element;
}

QJsonObject jsonOf(const Element& element) {
    Fields fields{.saved = QJsonObject()};
    Element copy = element;
    describeKind(copy.kind, fields);
    describeCommon(copy, fields);
    fields.output("type", typeOf(copy.kind));
    if (!element.formulas.isEmpty())
        writeFormulas(element.formulas, fields.saved.value());
    if (!element.id.isEmpty())
        fields.output("id", element.id);
    return fields.saved.value();
}

std::vector<Offer<Element>> palette() {
    std::vector<Offer<Element>> all;
    const auto addOffers = [&](const auto& kind) {
        for (const auto& [rank, id, name, element] : kind.offers())
            all.push_back({rank, id, name, element});
    };
    for (const AnyKind& kind : oneOfEach(AnyKind()))
        std::visit(addOffers, kind);
    for (Offer<Element>& offer : all)
        offer.element.shift(-offer.element.pivot());
    std::ranges::stable_sort(all, {}, [](const Offer<Element>& offer) {
        return std::pair(offer.element.category(), offer.rank);
    });
    return all;
}

Element offerNamed(QStringView id) {
    const std::vector<Offer<Element>> all = palette();
    const auto isIt = [&](const Offer<Element>& offer) {
        return id == QLatin1StringView(offer.id);
    };
    return all.at(std::ranges::find_if(all, isIt) - all.begin()).element;
}

QString titleOf(Category category) {
    return std::array{tr("Light"),
                      tr("Lenses"),
                      tr("Mirrors"),
                      tr("Glass"),
                      tr("Screens and surfaces"),
                      tr("Filters, slits and gratings"),
                      tr("Instruments"),
                      tr("Curves and components")}[static_cast<std::size_t>(category)];
}

} // namespace fanlight::scene
