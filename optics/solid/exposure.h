#pragma once

#include "optics/bitmap.h"
#include "optics/solid/aiming.h"

// Taking a picture, a pass at a time.
namespace fanlight::optics::solid {

/// How light becomes a picture to look at.
struct Tone {
    /// The light that shows as white. At zero, it is what a white scene would give.
    double white = 0;
    /// How far a dim picture is brightened, from 0 to 1, as an eye adapts to it.
    double adaptation = 0;
    double mostGain = 1e9;
    bool dims = false; ///< Whether a bright picture is dimmed until it is just white.
    double gain = 1;
    friend bool operator==(const Tone&, const Tone&) = default;
};

/// Everything that a picture depends on, but its size.
struct Shot {
    Shared<World> world;
    Observer observer;
    Tone tone;
    int samples = 256;           ///< The rays for each pixel that make it clean.
    double mostPixels = 700'000; ///< However large it is shown.
    Bitmap overlay;              ///< It is stretched over the finished picture, and added.
    friend bool operator==(const Shot&, const Shot&) = default;
};

/// Calls a task for each number below a count, in any order and on any threads.
using ForEach = std::function<void(int count, const std::function<void(int)>& task)>;
void inTurn(int count, const std::function<void(int)>& task);

class Exposure {
public:
    /// `aspect` is the picture's width over its height.
    Exposure(Shot shot, double aspect);

    /// Starts a picture afresh.
    void begin(int columns, int rows);
    /// Exposes up to `mostRows` more rows, and returns whether that completed a pass.
    bool advance(int mostRows, const ForEach& forEach = inTurn);
    /// Begins a picture, and takes at least this many samples of each pixel.
    void take(int columns, int rows, int samples, const ForEach& forEach = inTurn);

    [[nodiscard]] int passes() const { return m_passes; }
    /// The rays that start from each pixel in one pass, on average.
    [[nodiscard]] double raysPerPixel() const;
    /// The mean of the passes, after a whole number of them.
    [[nodiscard]] Bitmap light() const;
    /// The same, from 0 to 1, and with its grain smoothed.
    [[nodiscard]] Bitmap finished() const;
    /// A two-sided sensor has been turned to the side that it shows.
    [[nodiscard]] const Observer& observer() const { return m_shot.observer; }

private:
    Shot m_shot;
    double m_aspect;
    Stage m_stage;
    std::vector<Aim> m_aims;
    double m_openness = 1;
    int m_columns = 0;
    int m_rows = 0;
    int m_nextRow = 0;
    int m_passes = 0;
    std::vector<PixelSum> m_sums;
};

} // namespace fanlight::optics::solid
