#include "app/scene/element.h"

#include "app/files/text_length.h"

#include <atomic>

namespace fanlight::scene {
namespace {

template <class Kind>
concept Endless = requires(const Kind& kind) {
    kind.shapeWithin(Box{});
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

void describe(AnyKind& kind, Fields& fields) {
    std::visit([&](auto& it) { it.describe(fields); }, kind);
}

std::span<Vec2> movablePoints(AnyKind& kind) {
    return std::visit([](auto& it) { return it.movablePoints(); }, kind);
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

bool Element::operator==(const Element& other) const {
    return kind == other.kind && id == other.id && group == other.group && role == other.role;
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
            chapters::slider("angle", scene::tr("Angle"), -360, 360, 1, 0, QStringLiteral("°")),
            *angle, [this, at, from = *angle](double to) { turn(at, to - from); });
    describe(kind, all);
    return std::move(all.list);
}

QStringList Element::facts() const {
    return std::visit([](const auto& it) { return it.facts(); }, kind);
}

std::optional<Fault> Element::fault() const {
    Element copy = *this;
    for (const Vec2 point : movablePoints(copy.kind))
        if (!Box{}.grown(maxCoordinate).contains(point))
            return Fault{
                "", scene::tr("is further than %L1 from the origin").arg(maxCoordinate, 0, 'f', 0)};
    bool isTooLong = files::isLongerThan(id, maxTextLength);
    for (const Field& field : copy.fields()) {
        const chapters::Parameter& range = field.parameter;
        if (field.text != nullptr)
            isTooLong = isTooLong || files::isLongerThan(*field.text, maxTextLength);
        else if (!field.isDerived && !(field.value >= range.min && field.value <= range.max))
            return Fault{"", scene::tr("%1 must be from %L2 to %L3")
                                 .arg(range.label)
                                 .arg(range.min)
                                 .arg(range.max)};
    }
    if (isTooLong)
        return Fault{"",
                     scene::tr("its text is longer than %n characters", nullptr, maxTextLength)};
    const auto misplaced = std::visit([](const auto& it) { return it.placeFault(); }, kind);
    return misplaced ? misplaced : std::visit([](const auto& it) { return it.fault(); }, kind);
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

std::vector<Vec2> Element::foci() const {
    return std::visit([](const auto& it) { return it.foci(); }, kind);
}

void Element::shift(Vec2 by) {
    for (Vec2& point : movablePoints(kind))
        point = point + by;
}

void Element::turn(Vec2 about, double byDegrees) {
    for (Vec2& point : movablePoints(kind))
        point = about + rotated(point - about, directionAt(radians(byDegrees)));
    const auto turnPose = [&]<class Kind>(Kind& it) {
        if constexpr (std::derived_from<Kind, Pose>)
            it.angle = std::remainder(it.angle + byDegrees, 360);
    };
    std::visit(turnPose, kind);
}

void Element::enlarge(double factor) {
    for (Vec2& point : movablePoints(kind))
        point = point * factor;
    for (const Field& field : fields())
        if (field.isLength && !field.isDerived)
            field.store(field.value * factor);
}

void Element::addTo(optics::Scene& scene) const {
    const std::size_t first = scene.bodies.size();
    std::visit([&](const auto& it) { it.addTo(scene); }, kind);
    for (optics::Body& body : std::span(scene.bodies).subspan(first))
        if (auto* absorber = std::get_if<optics::Absorber>(&body))
            absorber->id = id.toStdString();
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
    if (category() == Category::Glass && !canvas.inked)
        return;
    if (isEndless() ||
        boxAround(silhouette(view, canvas.pixel).outline).grown(60 * canvas.pixel).overlaps(view))
        std::visit([&](const auto& it) { it.draw(canvas); }, kind);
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
    if (isSource())
        return at + along * (110 * pixel);
    const bool byEnd = std::visit([](const auto& it) { return it.turnsByItsEnd(); }, kind);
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
        if constexpr (Kind::category == Category::Glass && !Endless<Kind>)
            outline.emplace(*this).kind = Glass::outlining(it.shape(), it.material);
    };
    if (corners().empty())
        std::visit(convert, kind);
    return outline;
}

Element readElement(const files::JsonNode& node, QStringList& warnings) {
    static const std::vector<AnyKind> kinds = oneOfEach(AnyKind());
    QStringList types;
    std::ranges::transform(kinds, std::back_inserter(types), typeOf);
    Element element;
    element.kind = kinds[node["type"].choice(types)];
    element.id = node["id"].textOr({}, maxTextLength);
    Fields fields{.source = node, .keys = files::words("type id")};
    describe(element.kind, fields);
    warnings += fields.warnings;
    node.noteUnknownKeys(fields.keys, warnings);
    return element;
}

QJsonObject jsonOf(const Element& element) {
    Fields fields{.saved = QJsonObject()};
    AnyKind copy = element.kind;
    describe(copy, fields);
    fields.output("type", typeOf(copy));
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
    return std::array{tr("Light"), tr("Glass"), tr("Mirrors"), tr("Thin parts"),
                      tr("Instruments")}[static_cast<std::size_t>(category)];
}

} // namespace fanlight::scene
