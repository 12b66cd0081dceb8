#pragma once

#include "app/render/viewport.h"
#include "model/drawing/diagram.h"

#include <QImage>
#include <QObject>

// Turns shots into images.
namespace fanlight::kit {

using SharedShot = optics::Shared<optics::solid::Shot>;

/// Linear light as an sRGB image. The rows are given from the top.
[[nodiscard]] QImage imageOf(std::span<const optics::Rgb> colours, int columns);
[[nodiscard]] QImage imageOf(const optics::Bitmap& picture);

/// Waits for the picture, as a file or a thumbnail must. A large one gets fewer samples.
[[nodiscard]] QImage developNow(const SharedShot& shot, QSizeF size);

/// Keeps one picture up to date without holding up the window: coarse at once, and then ever
/// sharper and cleaner. Until there is a new one, the last one stays.
class Developer : public QObject {
public:
    explicit Developer(std::function<void()> changed) : m_changed(std::move(changed)) {}
    ~Developer() override { stop(); }
    Q_DISABLE_COPY_MOVE(Developer)

    void want(const SharedShot& shot, QSizeF size);
    [[nodiscard]] const QImage& image() const { return m_image; }
    /// Whether any picture in the program is unfinished.
    [[nodiscard]] static bool isAnyBusy();

private:
    struct Work;

    void start();
    void goOn(const std::shared_ptr<Work>& work);
    void stop();

    std::function<void()> m_changed;
    SharedShot m_shot;
    QSize m_size;
    QImage m_image;
    std::unique_ptr<QObject> m_job;
    bool m_awaitsFirst = false;
    bool m_isStale = false;
    double m_firstPixels = 5000; ///< As many as this machine can trace in a frame.
};

/// A developer for each sight in a diagram.
class Darkroom {
public:
    explicit Darkroom(std::function<void()> changed) : m_changed(std::move(changed)) {}

    void follow(const model::Diagram& diagram, const render::Viewport& viewport, double pixelRatio);
    [[nodiscard]] const QImage& imageAt(std::size_t sight) const {
        return m_developers.at(sight)->image();
    }

private:
    std::function<void()> m_changed;
    std::vector<std::unique_ptr<Developer>> m_developers;
};

} // namespace fanlight::kit
