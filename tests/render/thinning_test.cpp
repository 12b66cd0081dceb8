#include "app/render/composer.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::thinning_test {

using namespace render;

class ThinningTest : public QObject {
    Q_OBJECT

private slots:
    void tooManyStrokesKeepTheirPowerInEveryDirection() {
        const Picture picture{
            .scene = {.bounds = {Box{}.grown(2)},
                      .lamps = {{.wavelength = 550, .spread = 2 * pi, .directions = 200'000}}},
            .fans = FanStyle::Lines,
            .fixedRays = true};
        const Strokes strokes = Composer().strokesOf(picture, usualPixel, {});
        QVERIFY(strokes.size() <= maxStrokes);
        std::array<double, 4> quadrants{};
        for (const BeamLine& line : strokes.lines)
            quadrants[(line.path.to.x > 0 ? 1 : 0) + (line.path.to.y > 0 ? 2 : 0)] += line.flux.g;
        for (const double flux : quadrants)
            QNEAR(flux / displayColour(550).g, 0.25, 1e-3);
    }

    void trappedLightFillsABoundedNumberOfPixels() {
        const Box room{{0, 0}, {3, 2}};
        const QSize size(1200, 800);
        const Frame frame =
            Composer().composeBeams({.scene = {.bounds = {room, Edge::Mirror, 1},
                                               .limits = {.maxDepth = 20'000, .minPower = 0},
                                               .lasers = {oneRay({1, 1}, 23)}},
                                     .view = room,
                                     .fixedRays = true},
                                    size);
        // Each line is three rows: its ends, its light, and its variance at each end.
        double filled = 0;
        for (std::size_t i = 0; i < frame.lines.size(); i += 3) {
            const Row& ends = frame.lines[i];
            const double quad = std::hypot(ends[2] - ends[0], ends[3] - ends[1]) * 8 *
                                std::sqrt(frame.lines[i + 2][0]);
            filled += std::min(1.0, quad / (size.width() * size.height()));
        }
        QVERIFY(filled > 10);
        QBELOW(filled, 70);
    }
};

const Listed<ThinningTest> listed("render.thinning");

} // namespace fanlight::tests::thinning_test

#include "thinning_test.moc"
