#include "app/kit/figures/panel_view.h"
#include "app/kit/light_view.h"
#include "app/kit/painting/darkroom.h"
#include "app/kit/starters.h"
#include "app/render/graphics.h"
#include "app/render/offscreen.h"
#include "benchmarks/arena.h"
#include "model/figure/catalogue.h"
#include "model/scene/element.h"
#include "model/scene/solid/shots.h"
#include "tests/support/driver.h"
#include "tests/support/school.h"
#include "tests/support/serving.h"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <benchmark/benchmark.h>

#include <QSignalSpy>
#include <cstdlib>

namespace {

using namespace fanlight;
using tests::Driver;

constexpr QSize frameSize(1280, 720);
constexpr auto perSecond = benchmark::Counter::kIsIterationInvariantRate;

/// Tracing, drawing and reading back one whole frame.
void drawFrame(benchmark::State& state, optics::FanStyle style) {
    optics::Picture picture = benchmarks::busyPicture(96);
    picture.fans = style;
    render::OffscreenRenderer renderer;
    render::Composer composer;
    const auto draw = [&] {
        return renderer.finished(
            composer.compose(picture, frameSize, render::qualityTiers[render::matchTier]));
    };
    draw();
    while (state.KeepRunning())
        draw();
}

/// From pressing Classes, with the file unread, until its table is on the screen. A year is five
/// classes of thirty, with forty lessons each.
void openMarkBook(benchmark::State& state, int years) {
    Driver driver({.page = "lessons", .size = tests::laptop});
    driver.lessons().keeper()->edit(
        [&](classroom::MarkBook& book) { tests::teach(book, 5 * years, 40); });
    state.counters["MB"] =
        static_cast<double>(driver.lessons().keeper()->book().file().bytes().size()) / 1e6;
    while (state.KeepRunning()) {
        state.PauseTiming();
        driver.restart();
        state.ResumeTiming();
        driver.lessons().setView("book");
        driver.waitForFrame();
    }
    driver.lessons().overview()->openHomework();
    QElapsedTimer clock;
    clock.start();
    driver.lessons().marking()->review()->grade(0, true);
    state.counters["ms to save a mark"] = static_cast<double>(clock.elapsed());
}

/// Plays the busy match's one turn over and over.
class BusyTurn : public kit::PictureSource {
public:
    void advance() {
        if (!m_playback.isResolving()) {
            m_playback = duel::Playback(benchmarks::busyMatch());
            m_playback.playTurn(std::vector<std::optional<duel::Order>>(
                4, duel::Order{-1000, duel::minSpeed, true}));
        }
        m_playback.advance(0.05);
        emit changed();
    }
    [[nodiscard]] optics::Picture picture(QSizeF size, double) const override {
        optics::Picture picture = m_playback.picture();
        picture.view = render::Viewport::fitting(picture.view, size).view();
        return picture;
    }

private:
    duel::Playback m_playback{{}};
};

void governedArena(benchmark::State& state) {
    const Driver driver({.page = "arena", .size = frameSize});
    driver.press(Qt::Key_H);
    BusyTurn turn;
    kit::LightView& view = *driver.findAllOf<kit::LightView>().first();
    view.setSource(&turn);
    const auto frame = [&] {
        turn.advance();
        driver.waitForFrame();
    };
    for (int settling = 0; settling < 240; ++settling)
        frame();
    while (state.KeepRunning())
        frame();
    state.counters["frames"] = {1, perSecond};
    state.counters["scale"] = view.movingQuality().scale;
    state.counters["rays"] = view.movingQuality().rays;
}

void dragInCircles(benchmark::State& state, const Driver& driver, QPoint centre) {
    QTest::mousePress(&driver.window(), Qt::LeftButton, {}, centre);
    int step = 0;
    QSignalSpy shown(&driver.window(), &QQuickWindow::frameSwapped);
    const auto frame = [&] {
        shown.clear();
        const optics::Vec2 offset = optics::directionAt(0.4 * ++step) * 25;
        QTest::mouseMove(&driver.window(), centre + QPointF(offset.x, offset.y).toPoint());
        // Sending the move may already have shown its frame, and a second would go uncounted.
        if (shown.isEmpty())
            driver.waitForFrame();
    };
    while (step < 40)
        frame();

    while (state.KeepRunning())
        frame();

    for (const kit::LightView* view : driver.findAllOf<kit::LightView>())
        state.counters["scale"] = view->movingQuality().scale;
    QTest::mouseRelease(&driver.window(), Qt::LeftButton, {}, centre);
    state.counters["frames"] = {1, perSecond};
}

/// Its first handle if it has one, or else its first slider.
void dragFigure(benchmark::State& state, const model::Figure* figure) {
    const Driver driver({.page = QString::number(figure->chapter), .size = frameSize});
    QQuickItem* card = driver.stage(figure->id);
    QTest::qWait(300);
    QQuickItem* held = driver.find("control/" + figure->parameters.front().id, card);
    QPointF start = held != nullptr ? held->boundingRect().center() : QPointF();
    for (kit::PanelView* view : driver.findAllOf<kit::PanelView>(card)) {
        if (view->isDraggable()) {
            held = view;
            start = view->handlePixels().value(0, view->boundingRect().center());
            break;
        }
    }
    dragInCircles(state, driver, held->mapToScene(start).toPoint());
}

/// One of six prisms, which five white sources shine through.
void dragPrism(benchmark::State& state, const char* source, bool diagram) {
    const Driver driver({.page = "lab", .size = frameSize});
    scene::Document document = scene::emptyBench();
    document.view = {{-8, -5}, {8, 5}};
    document.display.diagram = diagram;
    for (int i = 0; i < 11; ++i) {
        scene::Element part = scene::offerNamed(QString(i < 6 ? "prism" : source));
        for (const scene::Field& field : part.fields())
            if (field.parameter.id == u"colour")
                field.store(0);
        part.turn({}, i < 6 ? 17 * i - 30 : 0);
        const int column = i / 3;
        part.shift(i < 6 ? optics::Vec2{4.0 * column - 2, 3.0 * (i % 3 - 1)}
                         : optics::Vec2{-7, 1.6 * (i - 8) + 0.1});
        document.parts.push_back(part);
    }
    auto& bench = driver.lab();
    bench.show(document);
    dragInCircles(
        state, driver,
        driver.find("bench")->mapToScene(bench.bench()->viewport().toPixel({-2, 0})).toPoint());
}

/// A white candle, whose light goes through three thick lenses to a screen.
void dragObject(benchmark::State& state, bool diagram) {
    const Driver driver({.page = "lab", .size = frameSize});
    scene::Document document = scene::emptyBench();
    document.view = {{-10, -5}, {10, 5}};
    document.display.diagram = diagram;
    for (const auto& [id, x] : {std::pair(u"candle", -8),
                                {u"convex", -2},
                                {u"concave", 0},
                                {u"convex", 1},
                                {u"screen", 6}})
        document.parts.emplace_back(scene::offerNamed(id)).shift({1.0 * x, 0});
    auto& lab = driver.lab();
    lab.show(document);
    dragInCircles(
        state, driver,
        driver.find("bench")->mapToScene(lab.bench()->viewport().toPixel({-8, 0.3})).toPoint());
}

/// One part of a starter that has fringes on a screen. Its laser is so coherent that they stay.
void dragInFringes(benchmark::State& state, const char* starter, int part, bool isWhite) {
    const Driver driver({.page = "lab", .size = frameSize});
    scene::Document document = kit::starterNamed(starter);
    scene::Light& light = std::get<scene::Laser>(document.parts[0].kind).light;
    light.coherence = scene::maxCoordinate;
    if (isWhite)
        light.wavelength.reset();
    driver.lab().show(document);
    driver.waitForFrame();
    const QPointF pixel = driver.lab().bench()->viewport().toPixel(document.parts[part].pivot());
    dragInCircles(state, driver, driver.find("bench")->mapToScene(pixel).toPoint());
}

/// A photograph of 480 by 320 through six glasses, while the fruit moves or until it is finished.
void photograph(benchmark::State& state, bool isToFinish) {
    scene::Document document = kit::starterNamed(QStringLiteral("32-depth-of-field"));
    QEventLoop loop;
    kit::Developer developer([&] { loop.quit(); });
    while (state.KeepRunning()) {
        document.parts.back().shift({0.5, 0});
        developer.want(shotFrom(*buildImaging(document), 1, nullptr), {480, 320});
        do
            loop.exec();
        while (isToFinish && kit::Developer::isAnyBusy());
    }
    state.counters["frames"] = {1, perSecond};
    state.counters["columns"] = developer.image().width();
}

/// The fruit in front of those glasses, or the view round them.
void dragInThreeDimensions(benchmark::State& state, bool orbits) {
    const Driver driver({.page = "lab", .size = frameSize});
    const scene::Document document = kit::starterNamed(QStringLiteral("32-depth-of-field"));
    driver.lab().show(document);
    driver.waitForFrame();
    const QPointF pixel = driver.lab().bench()->viewport().toPixel(document.parts.back().pivot());
    const QPoint start = driver.find("bench")->mapToScene(pixel).toPoint();
    if (orbits)
        driver.click("lab/3d");
    QTest::qWait(2000);
    dragInCircles(state, driver, start);
}

/// Shows a lens in a scene of 50 by 30 wavelengths, and waits for its wave.
bench::Bench& showWaves(const Driver& driver) {
    scene::Document document = kit::starterNamed(QStringLiteral("54-focus"));
    document.bounds = {{{-14, -8.4}, {14, 8.4}}};
    document.view.reset();
    driver.lab().show(document);
    return *driver.lab().bench();
}

void waitForWaves(const bench::WaveTank& waves) {
    QEventLoop loop;
    QObject::connect(&waves, &bench::WaveTank::solved, &loop, &QEventLoop::quit);
    while (waves.isSolving())
        loop.exec();
}

/// From the end of a drag, while the last move is still being solved, to the steady wave.
void settleWaves(benchmark::State& state) {
    const Driver driver({.page = "lab", .size = frameSize});
    bench::Bench& bench = showWaves(driver);
    bench.editor()->select({bench.document().parts[1].uid});
    waitForWaves(*bench.waves());
    for (double way = 0.05; state.KeepRunning(); way = -way) {
        for (int move = 0; move < 2; ++move)
            bench.editor()->change(bench.editor()->withSelected([&](scene::Element& it) {
                it.shift({way, 0});
            }),
                                   bench.selection());
        waitForWaves(*bench.waves());
    }
}

void moveCrests(benchmark::State& state) {
    const Driver driver({.page = "lab", .size = frameSize});
    waitForWaves(*showWaves(driver).waves());
    QEventLoop loop;
    QObject::connect(&driver.window(), &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    while (state.KeepRunning())
        loop.exec();
    state.counters["fps"] =
        benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
}

void stillPage(benchmark::State& state, const char* page) {
    const Driver driver({.page = page, .size = frameSize});
    QEventLoop idle;
    const auto wait = [&] {
        QTimer::singleShot(2000, &idle, &QEventLoop::quit);
        idle.exec();
    };
    wait();
    int frames = 0;
    QObject::connect(&driver.window(), &QQuickWindow::afterAnimating, &idle, [&] { ++frames; });
    while (state.KeepRunning())
        wait();
    state.counters["frames"] = frames;
}

/// From starting a new process to its home page's first frame.
void start(benchmark::State& state) {
    while (state.KeepRunning()) {
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {"--first-frame"});
        process.waitForFinished();
    }
}

/// Drags a presented figure while that many phones each vote once a second.
void dragDuringVote(benchmark::State& state, int phones) {
    const Driver driver({.size = frameSize, .file = "#figure=snell&v=1", .present = true});
    driver.settings().store("network/listen", "127.0.0.1");
    classroom::LiveClass& live = *driver.shell().live();
    live.toggle();
    if (!QTest::qWaitFor([&] { return !live.code().isEmpty(); }))
        return state.SkipWithError("The class did not open.");
    std::atomic<bool> stops = false;
    const std::unique_ptr<QThread> room(
        QThread::create([&, site = live.server().site, code = live.code()] {
            std::deque<tests::Attendee> all;
            for (int phone = 0; phone < phones; ++phone)
                all.emplace_back(site, code, QString::number(phone));
            for (int round = 0; !stops; ++round) {
                for (int phone = 0; phone < phones; ++phone)
                    all[phone].vote((round + phone) % 4);
                QTest::qWait(1000);
            }
        }));
    room->start();
    QTest::qWait(3000);
    const kit::PanelView* view = driver.findAllOf<kit::PanelView>().first();
    dragInCircles(state, driver, view->mapToScene(view->handlePixels().first()).toPoint());
    stops = true;
    room->wait();
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly) ? QString(status.readAll())
                                                      .section("VmRSS:", 1)
                                                      .simplified()
                                                      .section(' ', 0, 0)
                                                      .toDouble() /
                                                  1024
                                            : 0;
}

void tenMatches(benchmark::State& state) {
    const Driver driver({.page = "arena", .size = frameSize});
    duel::DuelGame& game = *driver.duels().game();
    for (int match = 1; state.KeepRunning(); ++match) {
        driver.duels().startIn(match);
        while (!game.isFinished()) {
            game.planner()->toggleArmed();
            game.commit();
            game.advance(0.25);
            driver.waitForFrame();
        }
        if (match == 2 || match == 6 || match == 10)
            state.counters["MB after " + std::to_string(match)] = residentMegabytes();
    }
}

template <class... Arguments>
void add(const QString& name, int iterations, Arguments... arguments) {
    benchmark::RegisterBenchmark(qPrintable(name), arguments...)
        ->Iterations(iterations)
        ->UseRealTime()
        ->MeasureProcessCPUTime();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--first-frame")) {
        const Driver driver({.size = frameSize, .graphicsProblem = render::chooseGraphics()});
        std::_Exit(0);
    }
    add("memory", 10, tenMatches);
    add("start", 5, start);
    add("frame/continuous", 20, drawFrame, optics::FanStyle::Continuous);
    add("frame/96 lines", 20, drawFrame, optics::FanStyle::Lines);
    add("governed arena", 160, governedArena);
    for (const model::Figure& figure : model::figures())
        add("drag/" + figure.id, 40, dragFigure, &figure);
    add("lab/lasers", 60, dragPrism, "laser", false);
    add("lab/wide beams", 60, dragPrism, "beam", false);
    add("lab/lasers as a diagram", 60, dragPrism, "laser", true);
    add("lab/object", 60, dragObject, false);
    add("lab/object as a diagram", 60, dragObject, true);
    add("fringes/Michelson", 90, dragInFringes, "61-michelson", 2, false);
    add("fringes/Michelson's screen in white light", 60, dragInFringes, "61-michelson", 4, true);
    add("fringes/Young", 60, dragInFringes, "59-youngs-experiment", 2, false);
    add("fringes/Young in white light", 60, dragInFringes, "59-youngs-experiment", 2, true);
    add("fringes/spatial filter", 40, dragInFringes, "68-spatial-filter", 3, false);
    add("fringes/hole in white light", 40, dragInFringes, "69-star-spikes", 2, true);
    add("pictures/following", 60, photograph, false);
    add("pictures/finishing", 3, photograph, true);
    add("pictures/lab", 60, dragInThreeDimensions, false);
    add("pictures/orbit", 60, dragInThreeDimensions, true);
    add("mark book/one year", 5, openMarkBook, 1);
    add("mark book/ten years", 5, openMarkBook, 10);
    add("vote/no phones", 60, dragDuringVote, 0);
    add("vote/200 phones", 60, dragDuringVote, 200);
    add("waves/settling", 6, settleWaves);
    add("waves/crests", 120, moveCrests);
    for (const char* page : {"6", "arena"})
        add(QString("still/") + page, 1, stillPage, page);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
