#include "model/questions/drawing/drawing_check.h"

#include "model/questions/drawing/joining.h"
#include "model/scene/images/image_words.h"

namespace fanlight::questions {
namespace {

constexpr Radians lineTolerance = optics::radians(4);

/// Whether a line lies along a leg, continued either way.
bool isInLine(const DrawingTask& task, const Line& line, const Line& leg) {
    const Vec2 nearEnd =
        distanceTo(leg, line.from) < distanceTo(leg, line.to) ? line.from : line.to;
    const double shortest = std::min(length(spanOf(line)), length(spanOf(leg)));
    return shortest > 0 &&
           acuteAngleBetween(spanOf(line), spanOf(leg)) <=
               std::hypot(lineTolerance, task.wobble / shortest) &&
           offsetFrom(leg, nearEnd) <= task.near() + lineTolerance * distanceTo(leg, nearEnd);
}

/// Whether a line continues a ray's last leg backwards, where no light goes.
bool tracesBack(const DrawingTask& task, const Line& line, const RayCheck& ray) {
    const auto isBehind = [&](Vec2 end) {
        return dot(end - ray.last.from, unit(spanOf(ray.last))) < -2 * task.near();
    };
    return !ray.turns.empty() && isInLine(task, line, ray.last) &&
           (isBehind(line.from) || isBehind(line.to));
}

bool isNormalAt(const DrawingTask& task, const Line& line, const DrawnTurn& turn) {
    return distanceTo(line, turn.at) <= 1.5 * task.near() &&
           acuteAngleBetween(spanOf(line), turn.normal) <= lineTolerance;
}

/// Whether a right ray is one of those that the task wants.
bool counts(const DrawingTask& task, const RayCheck& ray) {
    if (!ray.isRight() || !ray.isComplete || ray.isFaint)
        return false;
    if (!task.givenRays.empty())
        return ray.source < std::ssize(task.givenRays);
    if (task.eye)
        return ray.entersEye && (task.image == nullptr || !ray.turns.empty());
    const bool isAlongAxis = task.axis && offsetFrom(*task.axis, ray.launch.from) <= task.near() &&
                             offsetFrom(*task.axis, ray.launch.to) <= task.near() &&
                             task.image != nullptr &&
                             offsetFrom(*task.axis, task.image->object.to) > task.near();
    return !isAlongAxis &&
           (!ray.turns.empty() || (task.image == nullptr && task.axis == std::nullopt));
}

/// A ray that is drawn twice counts once.
std::vector<const RayCheck*> listCounted(const DrawingTask& task,
                                         const std::vector<RayCheck>& rays) {
    std::vector<const RayCheck*> counted;
    for (const RayCheck& ray : rays) {
        const auto isSame = [&](const RayCheck* other) {
            return other->source == ray.source &&
                   (!task.givenRays.empty() ||
                    (distance(other->launch.from, ray.launch.from) <= task.near() &&
                     angleBetween(spanOf(other->launch), spanOf(ray.launch)) <=
                         directionTolerance));
        };
        if (counts(task, ray) && std::ranges::none_of(counted, isSame))
            counted.push_back(&ray);
    }
    return counted;
}

QString askForRay(const DrawingTask& task, const std::vector<RayCheck>& rays, bool hasSome) {
    for (const RayCheck& ray : rays) {
        if (ray.slip == Slip::Unfinished || (ray.isRight() && !ray.isComplete))
            return describe(Slip::Unfinished).hint;
        if (ray.isRight() && ray.isFaint && !hasSome)
            return tr("A little light does go that way. Now draw the way that most of it goes.");
    }
    if (!task.givenRays.empty())
        return tr("Carry on each ray that is given, from where it meets the surface.");
    if (task.eye)
        return rays.empty() ? tr("Draw a ray that starts at the object and goes into the eye.")
                            : tr("Light does go that way. Now find the ray that shows how the eye "
                                 "sees the image. It must go into the eye.");
    return hasSome ? tr("Now draw a second, different ray from the same point.")
                   : tr("Draw two rays from one point of the object, and follow each past what it "
                        "meets. Use the top, if the object has one.");
}

bool isDashWanted(const DrawingTask& task) {
    return task.wanted.image && task.image->isVirtual;
}

/// Dashes may trace a ray back, aim it at a focus, or stand for a normal.
bool hasUse(const DrawingTask& task, const Line& dashes, const std::vector<RayCheck>& rays) {
    return std::ranges::any_of(rays, [&](const RayCheck& ray) {
        for (std::size_t i = 1; i < ray.points.size(); ++i)
            if (isInLine(task, dashes, {ray.points[i - 1], ray.points[i]}))
                return true;
        return std::ranges::any_of(
            ray.turns, [&](const DrawnTurn& turn) { return isNormalAt(task, dashes, turn); });
    });
}

/// A pupil who has not found the normal's own tool draws it as one more straight ray.
RayDrawing withNormalsFound(const DrawingTask& task, RayDrawing drawing) {
    if (!task.wanted.normals || !drawing.normals.empty())
        return drawing;
    for (int given = 0; given < std::ssize(task.givenRays); ++given)
        for (const DrawnTurn& turn : checkTrueRay(task, given).turns) {
            const auto drawn = std::ranges::find_if(drawing.rays, [&](const Polyline& ray) {
                return ray.size() == 2 && isNormalAt(task, {ray[0], ray[1]}, turn);
            });
            const bool isClearOfRays =
                std::min(acuteAngleBetween(turn.in, turn.normal),
                         acuteAngleBetween(turn.out, turn.normal)) > 2 * lineTolerance;
            if (drawn != drawing.rays.end() && drawing.rays.size() > 1 && turn.needsNormal &&
                isClearOfRays) {
                drawing.normals.push_back({drawn->front(), drawn->back()});
                drawing.rays.erase(drawn);
            }
        }
    return drawing;
}

class DrawingMarker {
public:
    DrawingMarker(const DrawingTask& task, const RayDrawing& drawing)
        : m_task(task), m_drawing(drawing), m_check{checkRays(task, joinRays(task, drawing.rays))},
          m_counted(listCounted(task, m_check.rays)) {}

    DrawingCheck mark() {
        markRays();
        markNormals();
        if (m_task.wanted.image)
            markImage();
        if (m_task.wanted.nature)
            markNature();
        return m_check;
    }

private:
    void ask(const QString& words) {
        if (m_check.missing.isEmpty())
            m_check.missing = words;
    }

    void markRays() {
        for (const RayCheck& ray : m_check.rays)
            if (!ray.isRight() && ray.slip != Slip::Unfinished)
                m_check.findings.push_back({ray.slip, ray.at, ray.trueWay});
        const auto count = static_cast<int>(m_counted.size());
        // Drawing many rays, in the hope that some are right, does not earn full marks.
        m_check.marks += std::min(count, m_task.raysWanted() - (m_check.findings.empty() ? 0 : 1));
        if (count < m_task.raysWanted())
            ask(askForRay(m_task, m_check.rays, count > 0));
    }

    void markNormals() {
        const std::size_t known = m_check.findings.size();
        for (const Line& normal : m_drawing.normals) {
            const Vec2 middle = mix(normal.from, normal.to, 0.5);
            const DrawnSurface* surface = m_task.findSurface(middle, m_task.near());
            if (surface != nullptr && surface->hasNormal &&
                acuteAngleBetween(spanOf(normal), leftOf(spanOf(surface->line))) > lineTolerance)
                m_check.findings.insert(m_check.findings.begin(), {Slip::CrookedNormal, middle});
        }
        if (!m_task.wanted.normals)
            return;
        const auto isShown = [&](const DrawnTurn& turn) {
            const auto isIt = [&](const Line& line) { return isNormalAt(m_task, line, turn); };
            return !turn.needsNormal || std::ranges::any_of(m_drawing.normals, isIt) ||
                   std::ranges::any_of(m_drawing.dashes, isIt);
        };
        const bool hasAll = std::ranges::all_of(m_counted, [&](const RayCheck* ray) {
            return std::ranges::all_of(ray->turns, isShown);
        });
        if (!hasAll)
            ask(questions::tr("Now draw the normal at each place where a ray changes direction."));
        // A right normal earns its mark even when the ray is wrong.
        else if (m_check.findings.size() == known &&
                 !(m_counted.empty() && m_drawing.normals.empty()))
            ++m_check.marks;
    }

    void markImage() {
        const auto isTracedBack = [&](const RayCheck* ray) {
            // A ray that is not turned lies along its own dashes, or needs only a short stretch.
            return std::ranges::any_of(
                       m_drawing.dashes,
                       [&](const Line& it) { return tracesBack(m_task, it, *ray); }) ||
                   distanceTo(ray->launch, m_task.image->line.to) <= m_task.near();
        };
        const bool hasDashes =
            !isDashWanted(m_task) ||
            std::ranges::count_if(m_counted, isTracedBack) >= m_task.raysWanted();
        if (!hasDashes) {
            for (const Line& dashes : m_drawing.dashes)
                if (!hasUse(m_task, dashes, m_check.rays))
                    m_check.findings.push_back(
                        {Slip::StrayDashes, mix(dashes.from, dashes.to, 0.5)});
            ask(std::ranges::any_of(m_counted, isTracedBack) && !m_drawing.dashes.empty()
                    ? questions::tr("One ray has its dashes. Follow the other one backwards too.")
                    : questions::tr("Where does the light seem to come from? Follow each ray that "
                                    "leaves backwards, with dashes."));
        }
        if (!m_drawing.image)
            return ask(questions::tr("Now mark the image."));
        if (const Slip slip = checkImage(m_task, *m_drawing.image, m_check.rays);
            slip != Slip::None)
            m_check.findings.push_back({slip, m_drawing.image->to});
        else if (hasDashes)
            ++m_check.marks;
    }

    void markNature() {
        const Slip slip = checkNature(
            m_drawing.nature, natureFrom(m_task.image->isVirtual, m_task.image->magnification));
        if (slip != Slip::None)
            m_check.findings.push_back({slip});
        else if (std::ranges::count(m_drawing.nature, -1) > 0)
            ask(questions::tr("Now choose the three words that describe the image."));
        else
            ++m_check.marks;
    }

    const DrawingTask& m_task;
    const RayDrawing& m_drawing;
    DrawingCheck m_check;
    std::vector<const RayCheck*> m_counted;
};

/// Crossing rays fix an image less well along the light than across it, and a far one less well
/// than a near one.
bool isAtImage(const DrawingTask& task, const optics::Image& image, const Line& drawn,
               double slack) {
    const optics::Segment& last = image.ofFoot.last();
    const double away = distance(last.from, image.line.from);
    const double height = length(spanOf(image.line));
    const auto isAt = [&](Vec2 point, Vec2 right) {
        const double along = dot(point - right, last.direction);
        const double across = cross(last.direction, point - right);
        return std::abs(along) <= slack * (task.near() + 0.05 * away) &&
               std::abs(across) <= slack * (task.near() + 0.08 * height);
    };
    return isAt(drawn.from, image.line.from) && isAt(drawn.to, image.line.to);
}

bool isWhereRaysCross(const DrawingTask& task, Vec2 tip, const std::vector<RayCheck>& rays) {
    return std::ranges::count_if(rays, [&](const RayCheck& ray) {
               return ray.isRight() && !ray.turns.empty() &&
                      offsetFrom(ray.last, tip) <= task.near();
           }) >= 2;
}

} // namespace

std::vector<RayCheck> checkRays(const DrawingTask& task, const std::vector<Polyline>& rays) {
    std::vector<RayCheck> checks;
    checks.reserve(rays.size());
    for (const Polyline& ray : rays)
        checks.push_back(checkRay(task, ray));
    // A line that starts from no source, or meets nothing, may be explained by the image, or by
    // another ray.
    for (RayCheck& check : checks) {
        const Line first{check.points[0], check.points[1]};
        if (check.source >= 0 && !(check.isRight() && check.turns.empty()))
            continue;
        const bool isOnImage =
            task.image != nullptr && task.image->isVirtual && !task.image->isAtInfinity &&
            std::ranges::any_of(
                std::array{task.image->line.from, task.image->line.to},
                [&](Vec2 end) { return distanceTo(first, end) <= 2 * task.near(); });
        const Meeting next =
            check.source < 0 && first.from != first.to && task.image != nullptr &&
                    task.image->isVirtual
                ? findMeeting(task, first.from, unit(spanOf(first)), optics::sodiumD)
                : Meeting();
        // It starts behind a mirror, on the image's side, and comes through.
        const bool isFromBehind = next.kind == Meeting::Kind::Mirror &&
                                  distanceTo(first, next.at) <= task.near() &&
                                  dot(task.image->object.to - next.at, next.normal) < 0;
        if (isFromBehind || (isOnImage && !check.entersEye) ||
            std::ranges::any_of(checks,
                                [&](const RayCheck& it) { return tracesBack(task, first, it); })) {
            check.slip = Slip::SolidVirtual;
            check.at = mix(first.from, first.to, 0.3);
        } else if (check.source < 0 && std::ranges::any_of(checks, [&](const RayCheck& it) {
                       return it.slip == Slip::Unfinished &&
                              distance(it.at, check.points.back()) <= task.near();
                   })) {
            check.slip = Slip::Backwards;
            check.at = mix(first.from, first.to, 0.55);
        }
    }
    return checks;
}

Slip checkImage(const DrawingTask& task, const Line& image, const std::vector<RayCheck>& rays) {
    const double slack = isWhereRaysCross(task, image.to, rays) ? 3 : 1;
    const auto isFinite = [](const scene::SceneImage& it) {
        return it.isShown && !it.isAtInfinity && !it.route.empty();
    };
    // Two mirrors form several images, and any of them will do.
    for (const scene::SceneImage& each : task.imaging.images())
        if (isFinite(each) && (&each == task.image || !each.isIntermediate()) &&
            isAtImage(task, each, image, slack))
            return Slip::None;
    if (task.image == nullptr || !isFinite(*task.image))
        return Slip::NoSuchImage;
    const Line& right = task.image->line;
    if (isAtImage(task, *task.image, {image.from, image.from - spanOf(image)}, 1.5) ||
        isAtImage(task, *task.image, {image.to, image.from}, 1))
        return Slip::ImageWrongWayUp;
    if (task.findSurface(image.from, 1.5 * task.near()) != nullptr &&
        task.findSurface(image.to, 2 * task.near()) != nullptr)
        return Slip::ImageOnGlass;
    for (const Focuser& focuser : task.focusers) {
        const auto isAtFocus = [&](Vec2 point) {
            return std::abs(std::abs(dot(point - focuser.centre(), focuser.points.axis)) -
                            std::abs(focuser.points.focalLength)) <= 1.5 * task.near();
        };
        if (isAtFocus(image.from) && distance(image.from, right.from) > task.near())
            return Slip::ImageAtFocus;
    }
    return Slip::ImageMisplaced;
}

Slip checkNature(const ImageNature& given, const ImageNature& right) {
    constexpr std::array slips{Slip::RealOrVirtual, Slip::UprightOrInverted, Slip::LargerOrSmaller};
    for (std::size_t i = 0; i < slips.size(); ++i)
        if (given.at(i) >= 0 && given.at(i) != right.at(i))
            return slips.at(i);
    return Slip::None;
}

DrawingCheck checkDrawing(const DrawingTask& task, const RayDrawing& drawing) {
    return DrawingMarker(task, withNormalsFound(task, drawing)).mark();
}

QString hintFor(const DrawingTask& task, Slip slip) {
    QStringList sentences{describe(slip).hint};
    for (const Focuser& focuser : task.focusers) {
        const bool converges = focuser.points.focalLength > 0;
        if (slip == Slip::WrongFocus)
            sentences.append(focuser.points.isMirror
                                 ? tr("A ray that is parallel to the axis is reflected in line "
                                      "with F, and a ray in line with F is reflected parallel.")
                             : converges
                                 ? tr("A converging lens sends a parallel ray through the far F, "
                                      "and makes a ray from the near F parallel.")
                                 : tr("A diverging lens sends a parallel ray away from the near F, "
                                      "and makes a ray toward the far F parallel."));
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

QString describeTask(const DrawingTask& task) {
    QStringList sentences{
        !task.givenRays.empty()
            ? (task.givenRays.size() == 1 ? tr("Carry on the ray.") : tr("Carry on each ray."))
        : task.eye ? tr("Draw a ray from the object into the eye.")
                   : tr("Draw two rays from one point of the object.")};
    if (task.wanted.normals)
        sentences << tr("Draw the normals.");
    if (task.wanted.image)
        sentences << (task.wanted.nature ? tr("Mark the image, and describe it.")
                                         : tr("Mark the image."));
    return sentences.join(u' ');
}

QString describeOutcome(const DrawingTask& task) {
    if (const auto pair =
            task.wanted.image ? findConjugates(task.imaging, *task.image) : std::nullopt)
        return scene::distanceText(u"v", pair->v, task.document().unit);
    QStringList angles;
    for (const DrawnTurn& turn :
         task.givenRays.empty() ? std::vector<DrawnTurn>() : checkTrueRay(task, 0).turns)
        if (turn.needsNormal)
            angles.append(tr("i = %1, r = %2")
                              .arg(model::inDegrees(acuteAngleBetween(turn.in, turn.normal), 0),
                                   model::inDegrees(acuteAngleBetween(turn.out, turn.normal), 0)));
    return angles.mid(0, 2).join(u"; "_s);
}

} // namespace fanlight::questions
