#include "app/puzzle/formats/level_file.h"
#include "app/puzzle/formats/progress_file.h"
#include "app/puzzle/generator.h"
#include "app/puzzle/handling.h"
#include "app/puzzle/hinting.h"
#include "app/puzzle/scoring.h"
#include "tests/support/suite.h"

namespace fanlight::tests::levels_test {

using namespace puzzle;

Level roundACorner(Hue hue = Hue::White) {
    return {{.sources = {{{0.5, 1}}}, .targets = {{{4, 3}, hue}}}, {{.at = {4, 1}, .angle = 45}}};
}

puzzle::LevelFile levelIn(const QByteArray& bytes) {
    QStringList warnings;
    return puzzle::readLevel(files::JsonNode::parse(bytes, "level"), warnings);
}

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void scoredColoursSumToWhite() {
        optics::Rgb sum;
        for (int ray = 0; ray < scoredWavelengths; ++ray)
            sum = sum + scoredColour(ray);
        for (const double channel : {sum.r, sum.g, sum.b})
            QNEAR(channel, 1, 1e-4);
    }

    void whiteLightsNoColouredTargetAndAFilterOnlyItsOwn() {
        for (const Hue wanted : {Hue::White, Hue::Red, Hue::Green, Hue::Blue}) {
            for (const Hue given : {Hue::White, Hue::Red, Hue::Green, Hue::Blue}) {
                Level level = roundACorner(wanted);
                if (given != Hue::White)
                    level.solution.push_back({Kind::Filter, given, {2, 1}, 90});
                QCOMPARE(solves(level.board, level.solution), wanted == given);
            }
        }
    }

    void coloursMixByAddingAndFiltersBySubtracting() {
        const auto lights = [](const Level& level) {
            std::vector<Hue> lit;
            for (int hue = 0; hue <= int(Hue::Dark); ++hue) {
                Board board = level.board;
                board.targets[0].hue = Hue(hue);
                if (solves(board, level.solution))
                    lit.push_back(Hue(hue));
            }
            return lit;
        };
        using enum Hue;
        for (const auto [first, second, sum] : {std::array{Red, Green, Yellow},
                                                {Green, Blue, Cyan},
                                                {Blue, Red, Magenta},
                                                {Yellow, Blue, White}}) {
            Level level = roundACorner();
            level.board.sources[0].hue = first;
            level.board.sources.push_back({{1, 3}, 0, second});
            QCOMPARE(lights(level), std::vector{sum});
        }
        for (const auto [first, second, left] : {std::array{Yellow, Cyan, Green},
                                                 {Yellow, Magenta, Red},
                                                 {Cyan, Magenta, Blue},
                                                 {Red, Green, Dark},
                                                 {Cyan, Cyan, Cyan}}) {
            Level level = roundACorner();
            level.solution.push_back({Kind::Filter, first, {2, 1}, 90});
            level.solution.push_back({Kind::Filter, second, {3, 1}, 90});
            QCOMPARE(lights(level), std::vector{left});
        }
    }

    void polarisersObeyMalusWhicheverWayRoundTheyStand() {
        const Board board{.sources = {{{0.5, 1}}}, .targets = {{{5, 1}}}};
        const double whole = Lighting(board, {}).readings()[0].amount;
        for (const double angle : {90, 270}) {
            for (const int axis : {0, 30, 45, 60}) {
                const std::vector<Piece> sheets{{Kind::Polariser, {}, {2, 1}, 90, 30},
                                                {Kind::Polariser, {}, {3, 1}, angle, axis}};
                QNEAR(Lighting(board, sheets).readings()[0].amount / whole,
                      0.5 * std::pow(std::cos(optics::radians(axis - 30)), 2), 1e-6);
            }
        }
    }

    void aGratingSendsEachColourWhereItsEquationSays() {
        const Lighting lighting({.sources = {{{0.5, 1.8}}}},
                                std::vector<Piece>{{Kind::Grating, {}, {2, 1.8}, 90}});
        int orders = 0;
        for (const Beam& beam : lighting.beams()) {
            if (beam.hue == Hue::White)
                continue;
            QNEAR(std::abs(unit(beam.path.to - beam.path.from).y),
                  scoredWavelength(rayOf(beam.hue)) / 1000, 1e-6);
            ++orders;
        }
        QCOMPARE(orders, 6);
    }

    void aHintBuildsOnThePlayersOwnPieces() {
        const Level level{
            {.sources = {{{0.5, 1}}}, .walls = {{{4, 0}, {4, 2.4}}}, .targets = {{{5.5, 3}}}},
            {{.at = {3, 1}, .angle = 45}, {.at = {3, 3}, .angle = 45}}};
        const std::vector<Piece> own{{.at = {1.5, 1}, .angle = 45}};
        const std::vector<Piece> near = solutionNear(level, own);
        QVERIFY(near.size() == 2 && near[0] == own[0] && solves(level.board, near));
        const optics::Circle ring = regionRound(near[1]);
        QVERIFY(distance(ring.centre, near[1].at) < ring.radius && ring.centre != near[1].at);
        // A piece that leads nowhere is not built on.
        QVERIFY(solutionNear(level, std::vector<Piece>{{.at = {1.5, 1}, .angle = 90}}) ==
                level.solution);
    }

    void aSplitterHalvesAndAWallBlocks() {
        Level level = roundACorner();
        const double mirrored = Lighting(level.board, level.solution).readings()[0].amount;
        level.solution[0].kind = Kind::Splitter;
        QNEAR(Lighting(level.board, level.solution).readings()[0].amount / mirrored, 0.5 / 0.96,
              1e-9);
        level.board.walls = {{{3, 2}, {5, 2}}};
        QCOMPARE(Lighting(level.board, level.solution).readings()[0].amount, 0.0);
    }

    void targetsWarmAsTheLightNears() {
        Level level = roundACorner();
        double before = 0;
        for (const double x : {2.5, 3.3, 3.7, 4.0}) {
            level.solution[0].at.x = x;
            const double warmth = Lighting(level.board, level.solution).warmthOf(level.board, 0);
            QVERIFY(warmth > before);
            before = warmth;
        }
        QCOMPARE(before, 1.0);
    }

    void eachFlawIsFound() {
        const auto flawAfter = [](const auto& change) {
            Level level = roundACorner();
            change(level);
            return flawIn(level);
        };
        QCOMPARE(flawIn(roundACorner()), std::nullopt);
        QCOMPARE(flawAfter([](Level& l) { l.solution[0].at = {4, 2.9}; }), Flaw::Crowded);
        QCOMPARE(flawAfter([](Level& l) { l.solution[0].angle = 50; }), Flaw::Unsolved);
        QCOMPARE(flawAfter([](Level& l) { std::swap(l.board.fixed, l.solution); }),
                 Flaw::SolvedWhenEmpty);
        QCOMPARE(flawAfter([](Level& l) {
                     l.solution.push_back({.at = {1, 3}});
                 }),
                 Flaw::IdlePiece);
        QCOMPARE(flawAfter([](Level& l) { l.solution[0].at.x += targetRadius - 0.01; }),
                 Flaw::Fiddly);
    }

    void solverFindsAPlantedShortcut() {
        // Each level claims one mirror more than it needs, which makes its own solution a shortcut.
        constexpr int levels = sweepOf(100);
        int found = 0;
        for (int seed = 0; seed < levels; ++seed) {
            Level level = generate(seed, 1 + seed % 4).value();
            const std::size_t needed = level.solution.size();
            level.solution.push_back({});
            const auto shortcut = shortcutIn(level);
            if (shortcut) {
                QVERIFY(shortcut->size() <= needed && allFit(level.board, *shortcut) &&
                        solves(level.board, *shortcut));
                ++found;
            }
        }
        qInfo("found %d of %d", found, levels);
        QVERIFY(100 * found >= 95 * levels);
    }

    void everySaltSucceedsOverTwentySeeds() {
        for (int salt = minSalt; salt <= maxSalt; ++salt) {
            for (int seed = 0; seed < sweepOf(20); ++seed) {
                const Level level = generate(seed, salt).value();
                QCOMPARE(flawInSolution(level), std::nullopt);
                QVERIFY(salt > minSalt || level.solution.size() <= 2);
                QVERIFY(salt < maxSalt || level.solution.size() >= 5);
                for (const Piece& piece : level.solution)
                    QCOMPARE(piece.angle, nearestDetent(piece.angle));
                QVERIFY(levelIn(puzzle::writeLevel({level})).level == level);
            }
        }
    }

    void generatingCanBeCancelled() {
        QVERIFY(!generate(1, maxSalt, [](int) { return false; }));
    }

    void aDroppedPieceAlwaysFits() {
        const Level level = generate(3, 6).value();
        optics::Random random(1);
        for (int drop = 0; drop < 500; ++drop) {
            const Piece wanted{static_cast<Kind>(drop % 4),
                               Hue::White,
                               {random.between(-1, 7), random.between(-1, 4)}};
            const Piece put = settled(wanted, level.board, level.solution).value();
            QVERIFY(fits(put, level.board, level.solution));
            QVERIFY(put == wanted || !fits(wanted, level.board, level.solution));
        }
    }

    void samplesOfEachVersionOpen() {
        const puzzle::LevelFile file = levelIn(files::readFile(inTests("samples/level-v1.json")));
        QCOMPARE(file.title, "Green, then round");
        QCOMPARE(listInventory(file.level).size(), 3U);
        QVERIFY(!flawInProof(file.level) && levelIn(puzzle::writeLevel(file)) == file);
        QStringList warnings;
        const puzzle::Progress progress =
            puzzle::readProgress(files::readJson(inTests("samples/progress-v1.json")), warnings);
        QVERIFY(warnings.isEmpty() && progress.at("01").solved && !progress.at("02").solved);
        QCOMPARE(progress.at("02").placed.at(0).angle, 40.0);
        QCOMPARE(progress.at("01").stars(), 3);

        const puzzle::LevelFile second = levelIn(files::readFile(inTests("samples/level-v2.json")));
        QVERIFY(!flawInProof(second.level) && levelIn(puzzle::writeLevel(second)) == second);
        QVERIFY(second.level.board.sources.size() == 2 && second.level.solution.at(1).axis == 90);
        const puzzle::Progress starred =
            puzzle::readProgress(files::readJson(inTests("samples/progress-v2.json")), warnings);
        QVERIFY(warnings.isEmpty() && starred.at("53").stars() == 2 &&
                starred.at("54").starsAtRisk == 2);
        QVERIFY(
            puzzle::readProgress(files::JsonNode::parse(puzzle::writeProgress(starred), "again"),
                                 warnings) == starred);
    }

    void aBrokenLevelNamesThePlaceAndTheCause() {
        const QByteArray good = files::readFile(inTests("samples/level-v1.json"));
        for (const auto& [from, to, said] : std::initializer_list<std::array<const char*, 3>>{
                 {"\"mirror\"", "\"mirage\"",
                  "solution[1].type: must be one of mirror, splitter, prism"},
                 {"[4, 3]", "[40, 3]", "targets[0].at: must be on the stage"},
                 {"\"source\"", "\"sauce\"", "source: is missing"}}) {
            const QString message = refusalOf(
                [&, from = from, to = to] { levelIn(QByteArray(good).replace(from, to)); });
            QVERIFY2(message.contains(said), qPrintable(message));
        }
    }
};

const Listed<LevelsTest> listed("puzzle.levels");

} // namespace fanlight::tests::levels_test

#include "levels_test.moc"
