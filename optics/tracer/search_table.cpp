#include "optics/tracer/search_table.h"

namespace fanlight::optics {
namespace {

struct Group {
    Circle circle;
    int first = 0;
    int last = 0;
    int inner = 0;
};

Circle circleAround(std::span<const Face> faces) {
    Box box = faces.front().curve.box();
    for (const Face& face : faces) {
        const Box own = face.curve.box();
        box = box.including(own.min).including(own.max);
    }
    double radius = 0;
    for (const Face& face : faces) {
        const Curve& c = face.curve;
        radius = std::max(radius,
                          std::max(distance(box.centre(), c.from), distance(box.centre(), c.to)) +
                              c.bulge());
    }
    return {box.centre(), radius};
}

/// Short runs of one body's faces.
std::vector<Group> leavesOf(std::span<const Face> faces) {
    constexpr int leafSize = 8;
    const int count = static_cast<int>(faces.size());
    std::vector<Group> leaves;
    for (int first = 0, last = 0; first < count; first = last) {
        while (last < std::min(count, first + leafSize) && faces[last].body == faces[first].body)
            ++last;
        leaves.push_back({circleAround(faces.subspan(first, last - first)), first, last});
    }
    return leaves;
}

Box boxOfCentres(std::span<const Group> groups) {
    Box box{groups.front().circle.centre, groups.front().circle.centre};
    for (const Group& group : groups)
        box = box.including(group.circle.centre);
    return box;
}

/// Halves the leaves along their longer spread until few are left together.
void addTree(std::span<Group> leaves, std::vector<Group>& tree) {
    constexpr std::size_t fewLeaves = 4;
    const Box centres = boxOfCentres(leaves);
    Group whole{{centres.centre(), 0}};
    for (const Group& leaf : leaves)
        whole.circle.radius =
            std::max(whole.circle.radius,
                     distance(centres.centre(), leaf.circle.centre) + leaf.circle.radius);
    const std::size_t place = tree.size();
    tree.push_back(whole);
    if (leaves.size() <= fewLeaves) {
        tree.insert(tree.end(), leaves.begin(), leaves.end());
    } else {
        const auto axis = centres.size().x > centres.size().y ? &Vec2::x : &Vec2::y;
        std::ranges::stable_sort(leaves, {},
                                 [&](const Group& leaf) { return leaf.circle.centre.*axis; });
        addTree(leaves.first(leaves.size() / 2), tree);
        addTree(leaves.subspan(leaves.size() / 2), tree);
    }
    tree[place].inner = static_cast<int>(tree.size() - place - 1);
}

std::vector<Group> treeOf(std::vector<Group> leaves) {
    constexpr std::size_t worthATree = 16;
    if (leaves.size() < worthATree)
        return leaves;
    // The edge and other very large things would swell every circle above them.
    const double spread = length(boxOfCentres(leaves).size());
    const auto small = std::stable_partition(leaves.begin(), leaves.end(), [&](const Group& leaf) {
        return leaf.circle.radius > spread / 8;
    });
    std::vector<Group> tree(leaves.begin(), small);
    if (small != leaves.end())
        addTree({small, leaves.end()}, tree);
    return tree;
}

template <class Real>
auto clustersOf(std::vector<Group> leaves, double margin) {
    std::vector<typename SearchTable<Real>::Cluster> clusters;
    for (const auto& [circle, first, last, inner] : treeOf(std::move(leaves)))
        clusters.push_back({static_cast<Real>(circle.centre.x), static_cast<Real>(circle.centre.y),
                            static_cast<Real>(circle.radius + margin), first, last, inner});
    return clusters;
}

} // namespace

template <class Real>
SearchTable<Real>::SearchTable(std::span<const Face> faces, double margin, double behind,
                               double tied)
    : clusters(clustersOf<Real>(leavesOf(faces), margin)), cornerMargin(static_cast<Real>(margin)),
      rounding(static_cast<Real>(behind)), tie(static_cast<Real>(tied)) {
    const auto real = [](auto value) { return static_cast<Real>(value); };
    rows.reserve(faces.size());
    for (const Face& face : faces) {
        const Curve& c = face.curve;
        // An opaque face stops light in any medium, so that rounding can never open a leak.
        const double slack = face.surface == Surface::Glass ? 0.5 : 1e6;
        const double right = face.right == outside ? -1e9 : face.right;
        rows.push_back({real(c.from.x), real(c.from.y), real(c.to.x), real(c.to.y), real(face.left),
                        real(right), real(slack),
                        real(std::min(0.5, margin / distance(c.from, c.to))), !c.isStraight()});
    }
}

template <class Real>
void SearchTable<Real>::indexDiscs(std::span<const Circle> circles) {
    std::vector<Group> leaves;
    leaves.reserve(circles.size());
    double widths = 0;
    for (int disc = 0; disc < std::ssize(circles); ++disc) {
        leaves.push_back({circles[disc], disc, disc + 1});
        widths += 2 * circles[disc].radius;
    }
    const Vec2 spread = leaves.empty() ? Vec2{} : boxOfCentres(leaves).size();
    freePath = widths > 0 && spread != Vec2{} ? dot(spread, spread) / 2 / widths
                                              : std::numeric_limits<double>::infinity();
    discClusters = clustersOf<Real>(std::move(leaves), cornerMargin);
}

template struct SearchTable<float>;
template struct SearchTable<double>;

} // namespace fanlight::optics
