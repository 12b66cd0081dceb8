#include "model/questions/drawing/meeting.h"

#include "optics/tracer/tracer.h"

namespace fanlight::questions {
namespace {

using optics::Birth, optics::Ending, optics::Segment;

/// One ray and its descendants.
class RayTree {
public:
    RayTree(const DrawingTask& task, Vec2 from, Vec2 direction, double wavelength) : m_task(task) {
        optics::Trace traced;
        trace(task.geometry,
              raysOf(optics::Laser{
                  .at = from, .angle = angleOf(direction), .wavelength = wavelength, .rays = 1}),
              {.maxDepth = 8, .minPower = 0.003, .maxSegments = 3000, .maxTurn = optics::drawnTurn},
              traced);
        for (const Segment segment : traced)
            segments.push_back(segment);
    }

    /// The brightest comes first.
    [[nodiscard]] std::vector<int> listChildren(int parent) const {
        std::vector<int> children;
        for (int index = parent + 1; index < std::ssize(segments); ++index)
            if (segments[index].parent == parent && segments[index].power > 0)
                children.push_back(index);
        std::ranges::stable_sort(children, std::greater{},
                                 [this](int index) { return segments[index].power; });
        return children;
    }

    [[nodiscard]] int bodyEnding(const Segment& segment) const {
        return segment.surface < 0 ? optics::noBody : m_task.geometry.bodyOf(segment.surface);
    }
    [[nodiscard]] int partEnding(const Segment& segment) const {
        const int body = bodyEnding(segment);
        return body == optics::noBody ? -1 : m_task.form.partOf(body);
    }
    [[nodiscard]] bool endsOnFilm(const Segment& segment) const {
        const int body = bodyEnding(segment);
        return body != optics::noBody &&
               std::holds_alternative<optics::Film>(m_task.form.scene.bodies[body]);
    }

    /// The first segment that ends on something which turns or stops the light.
    [[nodiscard]] int findArrival() const {
        int index = 0;
        while (endsOnFilm(segments[index]) &&
               m_task.findFocuser(partEnding(segments[index])) == nullptr) {
            const std::vector<int> children = listChildren(index);
            if (children.size() != 1 ||
                angleBetween(segments[children[0]].direction, segments[index].direction) > 1e-6)
                break;
            index = children[0];
        }
        return index;
    }

    [[nodiscard]] Exit leaveBy(int child, const Segment& arriving) const {
        const Segment& first = segments[child];
        Exit exit{{first.from},
                  {},
                  first.power / arriving.arriving,
                  first.birth == Birth::Reflected && arriving.ending != Ending::Bent,
                  first.order};
        const Focuser* focuser = m_task.findFocuser(partEnding(arriving));
        const auto isInside = [&](const Segment& it) {
            return it.length < 2 * m_task.near() ||
                   !m_task.geometry.gradingsIn(it.medium).empty() ||
                   (focuser != nullptr && m_task.findFocuser(partEnding(it)) == focuser &&
                    !exit.isReflected);
        };
        while (isInside(segments[child])) {
            const std::vector<int> children = listChildren(child);
            if (children.empty())
                break;
            child = children[0];
            exit.passage.push_back(segments[child].from);
        }
        exit.direction = segments[child].direction;
        return exit;
    }

    std::vector<Segment> segments;

private:
    const DrawingTask& m_task;
};

} // namespace

Meeting findMeeting(const DrawingTask& task, Vec2 from, Vec2 direction, double wavelength) {
    using enum Meeting::Kind;
    const RayTree tree(task, from, direction, wavelength);
    if (tree.segments.empty())
        return {};
    const int index = tree.findArrival();
    const Segment& arriving = tree.segments[index];
    if (arriving.ending == Ending::Escaped || arriving.ending == Ending::RanOut ||
        arriving.ending == Ending::Wrapped)
        return {};
    Meeting meeting{Stop, arriving.to(), -direction, tree.partEnding(arriving),
                    arriving.ending == Ending::TotallyReflected};
    if (arriving.surface >= 0 && arriving.surface < std::ssize(task.geometry.faces())) {
        const Vec2 normal = task.geometry.normalAt(arriving.surface, meeting.at, direction);
        meeting.normal = dot(normal, direction) > 0 ? -normal : normal;
    }
    const optics::FinishRule* finish = task.geometry.finishOf(tree.bodyEnding(arriving));
    if (meeting.part >= 0 && task.document().parts[meeting.part].as<scene::Eye>() != nullptr)
        meeting.kind = Eye;
    else if (finish == nullptr || !finish->scatters())
        for (const int child : tree.listChildren(index))
            meeting.exits.push_back(tree.leaveBy(child, arriving));
    if (meeting.exits.empty())
        return meeting;
    const Focuser* focuser = task.findFocuser(meeting.part);
    const bool onlyReflects = std::ranges::all_of(meeting.exits, &Exit::isReflected);
    meeting.kind = onlyReflects && !meeting.isTotal                  ? Mirror
                   : focuser != nullptr && !focuser->points.isMirror ? Lens
                                                                     : Face;
    return meeting;
}

Vec2 startAfter(const DrawingTask& task, const Exit& exit) {
    return exit.passage.back() + exit.direction * (task.wobble / 100);
}

Polyline followTrueRay(const DrawingTask& task, Vec2 from, Vec2 direction, double wavelength) {
    constexpr int mostTurns = 24;
    const double far = 3 * length(task.view.size());
    Polyline path{from};
    for (int turn = 0; turn < mostTurns; ++turn) {
        const Meeting meeting = findMeeting(task, from, direction, wavelength);
        if (meeting.kind == Meeting::Kind::Nothing || distance(from, meeting.at) > far) {
            path.push_back(from + direction * far);
            break;
        }
        if (meeting.exits.empty()) {
            path.push_back(meeting.at);
            break;
        }
        const Exit& exit = meeting.exits.front();
        path.insert(path.end(), exit.passage.begin(), exit.passage.end());
        from = startAfter(task, exit);
        direction = exit.direction;
    }
    return path;
}

} // namespace fanlight::questions
