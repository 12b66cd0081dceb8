#pragma once

#include "model/files/json_node.h"
#include "optics/shapes.h"

#include <QJsonObject>

namespace fanlight::questions {

using optics::Line, optics::Vec2;

inline constexpr int maxDrawnLines = 200;
inline constexpr int maxDrawnPoints = 500;

/// The exam's three words for an image. Each is an index among `listNatureWords`, or −1.
using ImageNature = std::array<int, 3>;
inline constexpr ImageNature undescribed{-1, -1, -1};

/// Real or virtual; upright or inverted; and magnified, the same size or diminished.
[[nodiscard]] std::array<QStringList, 3> listNatureWords();
/// A size within 4% of the object's is the same size, since a drawing could not show less.
[[nodiscard]] ImageNature natureFrom(bool isVirtual, double magnification);
/// Such as "Real, inverted, magnified".
[[nodiscard]] QString natureText(const ImageNature& nature);

/// What a drawing must have besides its rays. A scene that forms no image is asked for none.
struct Wanted {
    bool normals = false;
    bool image = true;
    bool nature = true;
    friend bool operator==(const Wanted&, const Wanted&) = default;
};

using Polyline = std::vector<Vec2>;

/// What a pupil has drawn, in the scene's own lengths.
struct RayDrawing {
    std::vector<Polyline> rays; ///< Each runs the way that its arrows point.
    std::vector<Line> dashes;
    std::vector<Line> normals;
    std::optional<Line> image; ///< From its foot to its tip.
    ImageNature nature = undescribed;

    [[nodiscard]] bool isEmpty() const { return *this == RayDrawing(); }
    friend bool operator==(const RayDrawing&, const RayDrawing&) = default;
};

/// Throws InputError.
[[nodiscard]] RayDrawing readDrawing(const files::JsonNode& node, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const RayDrawing& drawing);

} // namespace fanlight::questions
