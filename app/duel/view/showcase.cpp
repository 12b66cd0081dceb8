#include "app/duel/view/showcase.h"

#include "app/platform/background.h"

namespace fanlight::duel {

using namespace kit;
using namespace optics;

namespace {

constexpr double shotSeconds = 14;
constexpr double fadeSeconds = 0.7;
constexpr double playbackRate = Highlight::substeps * substepMilliseconds / 1000 / shotSeconds;
constexpr std::uint64_t openingSeed = 539;

Steps<Highlight> bestOfNext(std::uint64_t seed) {
    constexpr int matches = 24;
    // A fan that opens to the left would lie under the title.
    const auto scoreOf = [](const Highlight& shot) {
        return shot.score * (shot.fan.to.x > shot.fan.from.x ? 1 : 0.2);
    };
    Highlight best;
    for (int i = 1; i <= matches; ++i) {
        if (Highlight each = bestRainbow(seed + i); scoreOf(each) >= scoreOf(best))
            best = std::move(each);
        co_yield {};
    }
    co_return best;
}

} // namespace

Showcase::Showcase(QObject* parent) : PictureSource(parent) {
    connect(this, &Showcase::viewSizeChanged, this, &Showcase::publish);
    static const Highlight opening = bestRainbow(openingSeed);
    cutTo(opening);
}

void Showcase::cutTo(Highlight highlight) {
    m_highlight = std::move(highlight);
    m_playback = Playback(m_highlight.before);
    m_playback.playTurn(m_highlight.orders);
    for (int step = 0; step < m_highlight.firstSubstep; ++step)
        m_playback.advance(substepMilliseconds / 1000);
    m_seconds = 0;
    publish();
}

void Showcase::advance(double seconds) {
    seconds = std::min(seconds, 0.25);
    m_seconds += seconds;
    // Not at once, so that the search does not slow the program's start.
    if (m_seconds > shotSeconds / 2 && !std::exchange(m_searching, true))
        platform::runInBackground(this, bestOfNext(m_highlight.before.seed),
                                  [this](Highlight best) { m_next = std::move(best); });
    if (m_seconds >= shotSeconds) {
        if (std::optional<Highlight> next = std::exchange(m_next, {})) {
            m_isFirstShot = m_searching = false;
            cutTo(std::move(*next));
        }
        return;
    }
    m_playback.advance(seconds * playbackRate);
    publish();
}

double Showcase::darkness() const {
    const double fromCut =
        std::min(m_isFirstShot ? fadeSeconds : m_seconds, shotSeconds - m_seconds);
    return std::clamp(1 - fromCut / fadeSeconds, 0.0, 1.0);
}

render::Viewport Showcase::viewport() const {
    const Box room = wallsAt(m_highlight.before.turn).grown(0.05);
    const QSizeF shown = m_size.expandedTo({1, 1}).scaled(
        std::min(5.0, room.size().x), std::min(2.8, room.size().y), Qt::KeepAspectRatio);
    const Vec2 half = Vec2{shown.width(), shown.height()} / 2;
    // The fan sits right of the middle, clear of the title.
    const Vec2 wanted = mix(m_highlight.fan.from, m_highlight.fan.to, 0.4) - Vec2{0.3 * half.x, 0};
    const Vec2 centre = Box{room.min + half, room.max - half}.grown(1e-9).clamp(wanted);
    return {{centre - half, centre + half}, m_size.expandedTo({1, 1})};
}

Picture Showcase::picture(QSizeF, double) const {
    Picture picture = m_playback.picture();
    picture.view = viewport().view();
    picture.look.exposure *= 1.4;
    picture.look.seconds += m_seconds * 0.25;
    return picture;
}

void Showcase::publish() {
    m_ships.set(
        shipRows(m_playback, {}, [view = viewport()](Vec2 point) { return view.toPixel(point); }));
    emit changed();
}

} // namespace fanlight::duel
