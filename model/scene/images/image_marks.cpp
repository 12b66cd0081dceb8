#include "model/scene/images/image_marks.h"

#include "model/drawing/props.h"
#include "model/scene/images/image_words.h"

namespace fanlight::scene {
namespace {

/// With more images than this, each one's numbers would bury the diagram.
constexpr std::size_t mostMeasured = 3;

/// Whether the main image is formed from it, however much of its light goes elsewhere.
bool leadsToMainImage(const Imaging& imaging, const SceneImage& image) {
    const SceneImage* main = imaging.mainImage(image.part);
    return main != nullptr && main->route.size() > image.route.size() &&
           std::equal(image.route.begin(), image.route.end(), main->route.begin());
}

bool isBypassed(const Imaging& imaging, const SceneImage& image) {
    return image.isStray && !leadsToMainImage(imaging, image);
}

/// A virtual image on the way to another is only a step in the working.
bool isWorking(const Imaging& imaging, const SceneImage& image) {
    return image.isVirtual && (image.isStray || image.isIntermediate()) &&
           leadsToMainImage(imaging, image);
}

std::vector<const SceneImage*> markedImagesOf(const Imaging& imaging) {
    std::vector<const SceneImage*> marked;
    for (const SceneImage& image : imaging.images())
        if (image.isShown && !image.isInEye && !isBypassed(imaging, image) &&
            imaging.objectOf(image).marked)
            marked.push_back(&image);
    return marked;
}

bool hasOneStep(const Imaging& imaging, const std::vector<const SceneImage*>& marked) {
    return marked.size() == 1 && imaging.listStages(*marked.front()).size() == 1;
}

/// The side of an axis that is lower on the page.
Vec2 below(Vec2 axis) {
    const Vec2 side = leftOf(axis);
    return side.y < 0 || (side.y == 0 && side.x > 0) ? side : -side;
}

/// How far a part reaches to one side of an axis.
double reachOf(const Element& part, Vec2 from, Vec2 side) {
    double reach = 0;
    for (const Vec2 point : outlineOf(part.shape()).points)
        reach = std::max(reach, dot(point - from, side));
    return reach;
}

/// With a `number`, the foci are those of one stage among several.
void drawFoci(const Canvas& canvas, const Conjugates& pair, bool withDoubles, int number = 0) {
    const double f = std::abs(pair.f.value());
    const auto mark = [&](Vec2 at, const QString& name) {
        if (!canvas.diagram.view.contains(at))
            return;
        canvas.diagram.outline(Circle{at, 3.5 * canvas.pixel}, {.width = 0, .fill = 1});
        canvas.diagram.givenLabel(at, name, Role::Text,
                                  number > 0 ? -below(pair.wayIn) : below(pair.wayIn));
    };
    std::vector<std::pair<Vec2, Vec2>> sides{
        {pair.entry, pair.isMirror && *pair.f < 0 ? pair.wayIn : -pair.wayIn}};
    if (!pair.isMirror)
        sides.emplace_back(pair.exit, pair.wayOut);
    for (const auto& [from, way] : sides) {
        mark(from + way * f, number > 0 && number < 10 ? u"F"_s + QChar(u'₀' + number) : u"F"_s);
        if (withDoubles && f > 30 * canvas.pixel)
            mark(from + way * (2 * f), pair.isMirror ? u"C"_s : u"2F"_s);
    }
}

void drawPrincipalPlanes(const Canvas& canvas, const optics::CardinalPoints& points, double reach) {
    if (distance(points.front, points.back) < 3 * canvas.pixel)
        return;
    const Vec2 down = below(points.axis) * reach;
    for (const auto& [at, name] :
         {std::pair(points.front, u"H"_s), std::pair(points.back, u"H′"_s)}) {
        if (!canvas.diagram.view.contains(at + down))
            continue;
        canvas.diagram.line(at - down, at + down, {.ink = Role::Muted, .width = 1, .dashed = true});
        canvas.diagram.givenLabel(at + down, name, Role::Muted,
                                  unit(at - mix(points.front, points.back, 0.5)));
    }
}

/// `row` counts the dimension lines so far, so that none lies on another.
void drawDistances(const Canvas& canvas, const Imaging& imaging, const Conjugates& pair,
                   bool isDistant, int& row) {
    const Conjugates shown = pair.signedBy(imaging.document().display.signs);
    const Element& part = imaging.document().parts[pair.stage];
    const Vec2 side = below(pair.wayIn);
    const Box room = canvas.diagram.view.grown(-70 * canvas.pixel);
    const double clear = std::clamp(
        reachOf(part, pair.entry, side), 40 * canvas.pixel,
        std::max(40 * canvas.pixel,
                 dot(room.clamp(pair.entry + side * length(room.size())) - pair.entry, side)));
    const auto offset = [&] { return side * (clear + (26 + 24 * row) * canvas.pixel); };
    const auto mark = [&](Vec2 from, Vec2 to, const QString& text, Role role) {
        drawDistance(canvas.diagram, {from + offset(), to + offset()}, text, role, {},
                     Fact::Measured, canvas.pixel);
    };
    if (pair.u && (!isDistant || pair.before != nullptr))
        mark(pair.entry - pair.wayIn * *pair.u, pair.entry,
             distanceText(u"u", shown.u, canvas.unit), Role::Text);
    if (pair.u && pair.v && (*pair.u * *pair.v > 0) == pair.isMirror)
        ++row;
    if (const auto reading = drawAs(Fact::Measured, canvas.diagram); pair.v)
        mark(pair.exit, pair.exit + pair.wayOut * *pair.v, distanceText(u"v", shown.v, canvas.unit),
             Role::S);
    ++row;
}

void drawFocalLength(const Canvas& canvas, const Imaging& imaging, const Conjugates& pair) {
    const Conjugates shown = pair.signedBy(imaging.document().display.signs);
    const Vec2 side = below(pair.wayIn);
    if (const Vec2 top =
            pair.entry - side * reachOf(imaging.document().parts[pair.stage], pair.entry, -side);
        shown.f && canvas.diagram.view.contains(top))
        canvas.diagram.label(top + (pair.wayIn - side) * (8 * canvas.pixel),
                             distanceText(u"f", shown.f, canvas.unit), Role::Glass,
                             unit(pair.wayIn - side));
}

/// Where there is more to the diagram than one step, a name is enough, and only for what is in
/// view.
void nameImage(const Canvas& canvas, const SceneImage& image, bool isBrief) {
    const Box& view = canvas.diagram.view;
    if (image.isAtInfinity) {
        const optics::Segment& last = image.ofTip.last();
        if (!image.isIntermediate() && !image.viewer)
            canvas.diagram.label(view.clamp(last.from + last.direction * (150 * canvas.pixel)),
                                 tr("Image at infinity"), Role::S, {0, 1});
        return;
    }
    const bool inView = clipped(image.line, view).has_value();
    QString name = image.isVirtual ? tr("Virtual image") : tr("Real image");
    if (!inView)
        name = tr("%1, out of view").arg(name);
    if (!isBrief)
        name = tr("%1, %2").arg(name, magnificationText(image.magnification));
    if (inView || !(isBrief || image.isIntermediate()))
        canvas.diagram.label(view.clamp(inView ? image.line.to : image.line.from), name, Role::S,
                             unit(image.line.to - image.line.from));
}

void drawImage(const Canvas& canvas, const Imaging& imaging, const SceneImage& image) {
    if (image.isAtInfinity || !clipped(image.line, canvas.diagram.view.grown(40 * canvas.pixel)))
        return;
    const Object& object = imaging.objectOf(image);
    const auto mirrors =
        std::ranges::count(image.route, optics::Birth::Reflected, &optics::Turn::birth);
    const model::SpriteStyle style{Role::S, image.isIntermediate() ? 0.6 : 0.9, image.isVirtual,
                                   mirrors % 2 == 1};
    // Part of an object, such as the wet end of a straw, has an image of that part alone.
    if (distance(image.object.from, image.object.to) > 0.97 * object.length() ||
        object.look == Sprite::Dot)
        drawSprite(canvas.diagram, canvas.pixel, object.look, image.line, style);
    else if (object.look == Sprite::Arrow && image.object.to == object.ends[1])
        drawSprite(canvas.diagram, canvas.pixel, Sprite::Arrow, image.line, style);
    else if (const auto seen = clipped(image.line, canvas.diagram.view))
        canvas.diagram.line(seen->from, seen->to,
                            {.ink = Role::S, .width = 3, .dashed = image.isVirtual});
}

} // namespace

void drawCardinalPoints(const Canvas& canvas, const optics::CardinalPoints& points, double reach) {
    drawPrincipalPlanes(canvas, points, reach);
    const Vec2 wayIn = points.isMirror ? -points.axis : points.axis;
    drawFoci(canvas,
             {.entry = points.front,
              .exit = points.back,
              .wayIn = wayIn,
              .wayOut = points.axis,
              .f = points.focalLength,
              .isMirror = points.isMirror},
             false);
}

void drawAxes(const Canvas& canvas, const Imaging& imaging) {
    std::map<int, Conjugates> stages;
    for (const SceneImage* image : markedImagesOf(imaging))
        if (const auto pair = findConjugates(imaging, *image); pair && pair->f)
            stages.emplace(pair->stage, *pair);
    const Box& view = canvas.diagram.view;
    std::optional<Line> lastAxis;
    for (int number = 0; const auto& [stage, pair] : stages) {
        const Vec2 far = pair.wayIn * (distance(pair.entry, view.centre()) + length(view.size()));
        const auto axis = clipped(Line{pair.entry - far, pair.entry + far}, view);
        if (axis &&
            !(lastAxis &&
              distanceTo(*lastAxis, axis->from) + distanceTo(*lastAxis, axis->to) < canvas.pixel))
            canvas.diagram.line(axis->from, axis->to, {.ink = Role::Muted, .width = 1});
        lastAxis = axis;
        drawFoci(canvas, pair, stages.size() == 1, stages.size() > 1 ? ++number : 0);
        if (stages.size() == 1)
            drawPrincipalPlanes(
                canvas, {pair.entry, pair.exit, pair.wayIn},
                reachOf(imaging.document().parts[stage], pair.entry, below(pair.wayIn)));
    }
}

void drawImages(const Canvas& canvas, const Imaging& imaging) {
    for (const SceneImage& image : imaging.images())
        if (image.isShown && !isBypassed(imaging, image) && !isWorking(imaging, image))
            drawImage(canvas, imaging, image);
    std::vector<const SceneImage*> marked = markedImagesOf(imaging);
    const bool isOneStep = hasOneStep(imaging, marked);
    if (marked.size() > mostMeasured)
        std::erase_if(marked,
                      [&](const SceneImage* it) { return it != imaging.mainImage(it->part); });
    for (int row = 0; const SceneImage* image : marked) {
        if (!isWorking(imaging, *image))
            nameImage(canvas, *image, !isOneStep || imaging.isDistant(*image));
        const auto pair = findConjugates(imaging, *image);
        if (pair && isOneStep && !(image->viewer && imaging.isDistant(*image)))
            drawDistances(canvas, imaging, *pair, imaging.isDistant(*image), row);
        if (pair)
            drawFocalLength(canvas, imaging, *pair);
    }
}

void drawWorking(const Canvas& canvas, const Imaging& imaging, const Selection& selection) {
    std::vector<const SceneImage*> marked = markedImagesOf(imaging);
    if (hasOneStep(imaging, marked))
        return;
    std::ranges::stable_sort(marked, {}, [](const SceneImage* it) { return it->route.size(); });
    const std::vector<Element>& parts = imaging.given().parts;
    std::size_t room = mostMeasured;
    for (int row = 0; const SceneImage* image : marked) {
        const auto pair = findConjugates(imaging, *image);
        if (!pair || !isIn(selection, parts[pair->stage]) || room == 0)
            continue;
        --room;
        if (isWorking(imaging, *image))
            drawImage(canvas, imaging, *image);
        // A slanting mirror's would run far off along its normal, and look like rays.
        if (pair->f)
            drawDistances(canvas, imaging, *pair, imaging.isDistant(*image), row);
    }
}

} // namespace fanlight::scene
