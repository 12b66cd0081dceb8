#pragma once

#include "optics/tracer/face.h"

namespace fanlight::optics {

/// What the search for the nearest face reads, in the precision that it runs at.
template <class Real>
struct SearchTable {
    struct Row {
        Real fromX, fromY, toX, toY;
        Real left, right; ///< The medium that a ray must be in to meet each side.
        Real slack;       ///< How far a ray's medium may differ from that: far, unless it is glass.
        Real margin;      ///< `cornerMargin` as a share of the face's length.
        bool isCurved;
    };
    /// A circle round the rows from `first` up to `last`, and round the `inner` clusters that
    /// follow it. Together they are a tree, laid out depth first.
    struct Cluster {
        Real x, y, radius;
        int first, last;
        int inner;
    };

    SearchTable() = default;
    SearchTable(std::span<const Face> faces, double margin, double behind, double tied = 0);

    /// Replaces `discClusters` with a tree round these circles.
    void indexDiscs(std::span<const Circle> circles);

    std::vector<Row> rows;
    std::vector<Cluster> clusters;
    std::vector<Cluster> discClusters; ///< Their `first` and `last` count discs.
    double freePath = 0;   ///< About how far a ray goes among those discs before it meets one.
    Real cornerMargin = 0; ///< How near to a corner a ray can land.
    Real rounding = 0;     ///< How far behind a ray's start a face can seem to be, and still count.
    Real tie = 0;          ///< A ray that passes this close to a point goes through it.
};

extern template struct SearchTable<float>;
extern template struct SearchTable<double>;

} // namespace fanlight::optics
