#include "app/kit/painting/darkroom.h"

#include "app/platform/background.h"

#include <QElapsedTimer>

namespace fanlight::kit {
namespace {

using optics::solid::bundleRays, optics::solid::Exposure;

int busyDevelopers = 0;

/// By a table, since a picture may have hundreds of thousands of pixels.
QRgb encoded(optics::Rgb colour) {
    constexpr int steps = 8191;
    static const std::array table = [] {
        std::array<std::uint8_t, steps + 1> levels{};
        for (int i = 0; i <= steps; ++i)
            levels[i] =
                static_cast<std::uint8_t>(qRound(255 * optics::encodeSrgb(1.0 * i / steps)));
        return levels;
    }();
    const auto level = [](double linear) {
        return table[linear > 0 ? qRound(steps * std::min(linear, 1.0)) : 0];
    };
    return qRgb(level(colour.r), level(colour.g), level(colour.b));
}

double areaOf(QSizeF size) {
    return size.width() * size.height();
}

QSize shrunkTo(QSizeF size, double mostPixels) {
    return (size * std::min(1.0, std::sqrt(mostPixels / areaOf(size)))).toSize().expandedTo({2, 2});
}

} // namespace

QImage imageOf(std::span<const optics::Rgb> colours, int columns) {
    QImage image(columns, static_cast<int>(colours.size()) / columns, QImage::Format_RGB32);
    // Rows of 32-bit pixels have no padding between them.
    std::ranges::transform(colours, reinterpret_cast<QRgb*>(image.bits()), encoded);
    return image;
}

QImage imageOf(const optics::Bitmap& picture) {
    QImage image(picture.columns, picture.rows, QImage::Format_RGB32);
    for (int row = 0; row < picture.rows; ++row)
        std::ranges::transform(
            std::span(picture.pixels)
                .subspan(std::size_t{1} * row * picture.columns, picture.columns),
            reinterpret_cast<QRgb*>(image.scanLine(picture.rows - 1 - row)), encoded);
    return image;
}

QImage developNow(const SharedShot& shot, QSizeF size) {
    struct Print {
        SharedShot shot;
        QSize size;
        QImage image;
    };
    thread_local std::vector<Print> recent;
    const QSize pixels = shrunkTo(size, shot->mostPixels);
    for (const Print& print : recent)
        if (print.size == pixels && print.shot == shot)
            return print.image;
    constexpr double mostRays = 8e6;
    Exposure exposure(*shot, size.width() / size.height());
    exposure.take(pixels.width(), pixels.height(),
                  static_cast<int>(std::clamp<double>(mostRays / areaOf(pixels), 1, shot->samples)),
                  platform::forEachInParallel);
    if (recent.size() == 4)
        recent.erase(recent.begin());
    return recent.emplace_back(Print{shot, pixels, imageOf(exposure.finished())}).image;
}

/// The worker's thread has it while a frame is being made.
struct Developer::Work {
    SharedShot shot;
    QSize full;
    QSize size;
    std::optional<Exposure> exposure;
    double milliseconds = 0; ///< For the rays of the last frame.

    [[nodiscard]] bool isFinished() const {
        return size == full && exposure && exposure->passes() * bundleRays >= shot->samples;
    }

    static optics::Steps<QImage> nextFrame(std::shared_ptr<Work> work) {
        const bool isFirst = !work->exposure;
        Exposure& exposure = isFirst
                                 ? work->exposure.emplace(*work->shot, 1.0 * work->full.width() /
                                                                           work->full.height())
                                 : work->exposure.value();
        if (isFirst || work->size != work->full) {
            const double pixels = areaOf(work->size) * (isFirst ? 1 : 4);
            work->size =
                pixels > areaOf(work->full) / 2.5 ? work->full : shrunkTo(work->full, pixels);
            exposure.begin(work->size.width(), work->size.height());
        }
        const int passes = std::min(exposure.passes() + std::clamp(exposure.passes(), 1, 4),
                                    (work->shot->samples + bundleRays - 1) / bundleRays);
        // Without threads, a step must be short enough to fit between the window's events.
        const int rows = std::max(1, (platform::hasThreads() ? 16000 : 400) / work->size.width());
        work->milliseconds = 0;
        while (exposure.passes() < passes) {
            co_yield {};
            QElapsedTimer clock;
            clock.start();
            exposure.advance(rows, platform::forEachInParallel);
            work->milliseconds += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        }
        co_yield {};
        co_return imageOf(exposure.finished());
    }
};

void Developer::want(const SharedShot& shot, QSizeF size) {
    const QSize pixels = shrunkTo(size, shot->mostPixels);
    if (size.isEmpty() || (pixels == m_size && shot == m_shot))
        return;
    m_shot = shot;
    m_size = pixels;
    // If every move of a drag began again, no frame would ever be finished.
    if (m_awaitsFirst)
        m_isStale = true;
    else
        start();
}

bool Developer::isAnyBusy() {
    return busyDevelopers > 0;
}

void Developer::start() {
    m_awaitsFirst = true;
    m_isStale = false;
    goOn(std::make_shared<Work>(Work{m_shot, m_size, shrunkTo(m_size, m_firstPixels)}));
}

void Developer::goOn(const std::shared_ptr<Work>& work) {
    stop();
    m_job = std::make_unique<QObject>();
    ++busyDevelopers;
    platform::runInBackground(
        m_job.get(), Work::nextFrame(work), [this, work](const QImage& image) {
            constexpr double frameMilliseconds = 20;
            if (std::exchange(m_awaitsFirst, false))
                m_firstPixels =
                    std::clamp(areaOf(work->size) * frameMilliseconds / (work->milliseconds + 1),
                               400.0, 2 * m_firstPixels);
            m_firstPixels = std::min(m_firstPixels, areaOf(work->full));
            m_image = image;
            if (m_isStale)
                start();
            else if (work->isFinished())
                stop();
            else
                goOn(work);
            m_changed();
        });
}

void Developer::stop() {
    busyDevelopers -= m_job ? 1 : 0;
    m_job.reset();
}

void Darkroom::follow(const model::Diagram& diagram, const render::Viewport& viewport,
                      double pixelRatio) {
    std::size_t count = 0;
    for (const auto& shape : diagram.shapes) {
        const auto* sight = std::get_if<model::Sight>(&shape);
        if (sight == nullptr)
            continue;
        if (count == m_developers.size())
            m_developers.push_back(std::make_unique<Developer>(m_changed));
        m_developers[count++]->want(sight->shot, viewport.toPixels(sight->box).size() *
                                                     std::min(pixelRatio, 2.0));
    }
    m_developers.resize(count);
}

} // namespace fanlight::kit
