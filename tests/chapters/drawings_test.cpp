#include "chapters/common/drawing_benches.h"
#include "model/questions/drawing/ruler.h"
#include "model/questions/kind.h"
#include "tests/support/hand.h"
#include "tests/support/suite.h"

namespace fanlight::tests::drawings_test {

using namespace chapters;
using namespace questions;

/// Adds a true ray as a ruler draws it, a leg at a time, with its normals and its dashes.
void rule(const DrawingTask& task, Vec2 from, Vec2 way, RayDrawing& drawing) {
    const Polyline path = followTrueRay(task, from, unit(way), sodiumD);
    for (std::size_t i = task.givenRays.empty() ? 1 : 2; i < path.size(); ++i) {
        const auto seen = clipped({path[i - 1], path[i]}, task.view);
        if (!seen)
            break;
        drawing.rays.push_back({seen->from, seen->to});
    }
    const RayCheck check = checkRay(task, path);
    for (const DrawnTurn& turn : check.turns)
        if (turn.needsNormal)
            drawing.normals.push_back({turn.at - turn.normal * 2, turn.at + turn.normal * 2});
    if (task.wanted.image && task.image->isVirtual)
        drawing.dashes.push_back({check.last.from, check.last.from - unit(spanOf(check.last)) * 6});
}

RayDrawing solve(const DrawingTask& task) {
    RayDrawing drawing;
    for (const Line& given : task.givenRays)
        rule(task, given.from, spanOf(given), drawing);
    if (task.givenRays.empty()) {
        const Vec2 tip = task.image->object.to;
        const double bearing = angleOf(task.image->ofTip.legs[0].direction);
        rule(task, tip, task.axis ? Vec2{1, 0} : directionAt(bearing + (task.eye ? 0 : 0.15)),
             drawing);
        if (!task.eye)
            rule(task, tip, task.axis ? -tip : directionAt(bearing - 0.3), drawing);
    }
    if (task.wanted.image)
        drawing.image = task.image->line;
    if (task.wanted.nature)
        drawing.nature = natureFrom(task.image->isVirtual, task.image->magnification);
    return drawing;
}

/// u = 15 and f = 6, so v = 10 and the image is 2 high.
DrawingTask lensTask(double f = 6) {
    return {axialBench(-18, 14, {thinLensAt(0, 7, f), arrowAt(-15, 3)}), {}};
}

RayDrawing lensDrawing() {
    return {.rays = {{{-15, 3}, {0, 3}}, {{0, 3}, {12, -3}}, {{-15, 3}, {12.5, -2.5}}},
            .image = Line{{10, 0}, {10, -2}},
            .nature = {0, 1, 2}};
}

class DrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void eachCanBeSolvedInItsPicture() {
        Random random(40);
        int count = 0;
        for (const Exercise& exercise : exercises()) {
            if (!exercise.skill->isDrawn)
                continue;
            ++count;
            QSet<double> variants;
            for (int trial = 0; trial < 25; ++trial) {
                const Problem problem = exercise.pose(random);
                const auto task = problem.key().task;
                const DrawingCheck check = checkDrawing(*task, solve(*task));
                const QByteArray which =
                    QString("%1 %2 %3 %4")
                        .arg(exercise.id, problem.prompt, check.missing,
                             check.findings.empty() ? "" : describe(check.findings[0].slip).id)
                        .toUtf8();
                QVERIFY2(check.isRight() && check.marks == task->marks(), which);
                QVERIFY2(checkDrawing(*task, {}).marks == 0, which);
                // A view that had to grow would show which side the image is on.
                QVERIFY2(task->view == problem.form.value().scene.value().view, which);
                QVERIFY2(task->wanted.image == problem.question().wanted.image, which);
                variants.insert(problem.answer);
            }
            QVERIFY2(variants.size() >= 4, exercise.id);
        }
        QVERIFY(count >= 40);
    }

    void eachPartOfALensDiagramEarnsItsMark() {
        const DrawingTask task = lensTask();
        RayDrawing drawing = lensDrawing();
        QCOMPARE(task.marks(), 4);
        QVERIFY(checkDrawing(task, drawing).isRight());
        std::ranges::reverse(drawing.rays);
        QCOMPARE(checkDrawing(task, drawing).marks, 4);

        drawing.nature[1] = 0;
        QCOMPARE(checkDrawing(task, drawing).findings.at(0).slip, Slip::UprightOrInverted);
        drawing.image = Line{{10, 0}, {10, 2}};
        QCOMPARE(checkDrawing(task, drawing).findings.at(0).slip, Slip::ImageWrongWayUp);
        QCOMPARE(checkDrawing(task, drawing).marks, 2);

        drawing = {.rays = {{{-15, 3}, {12.5, -2.5}}, {{-15, 3}, {10, -2}}, {{-15, 0}, {10, 0}}}};
        QCOMPARE(checkDrawing(task, drawing).marks, 1);
        QVERIFY(checkDrawing(task, drawing).findings.empty());
    }

    void aSlipIsPlacedWhereItHappens() {
        RayDrawing drawing = lensDrawing();
        drawing.rays[1][1] = {12, 0};
        const DrawingCheck check = checkDrawing(lensTask(), drawing);
        QCOMPARE(check.marks, 3);
        const Finding finding = check.findings.at(0);
        QCOMPARE(finding.slip, Slip::WrongFocus);
        QNEAR(distance(finding.at.value(), {0, 3}), 0, 1e-6);
        QNEAR(distance(finding.trueWay.value(), unit({6, -3})), 0, 1e-6);
    }

    void aVirtualImageNeedsItsDashes() {
        // u = 4 and f = 8, so v = −8 and the image is twice as high.
        const DrawingTask task(axialBench(-14, 14, {thinLensAt(0, 7, 8), arrowAt(-4, 2)}), {});
        RayDrawing drawing{.rays = {{{-4, 2}, {0, 2}}, {{0, 2}, {12, -1}}, {{-4, 2}, {10, -5}}},
                           .image = Line{{-8, 0}, {-8, 4}},
                           .nature = {1, 0, 0}};
        QVERIFY(checkDrawing(task, drawing).missing.contains("dashes"));
        drawing.dashes = {{{0, 2}, {-8, 4}}, {{-4, 2}, {-8, 4}}};
        QVERIFY(checkDrawing(task, drawing).isRight());
        for (const Polyline& solid :
             {Polyline{{0, 2}, {-8, 4}}, {{-8, 4}, {0, 2}}, {{-4, 2}, {-8, 4}}}) {
            RayDrawing other = drawing;
            other.rays.push_back(solid);
            QCOMPARE(checkDrawing(task, other).findings.at(0).slip, Slip::SolidVirtual);
        }
    }

    void aGlassLensMayBeBentOnceOrAtEachFace() {
        scene::Element lens = scene::offerNamed(u"convex");
        lens.enlarge(3);
        const double f = lens.cardinalPoints().value().focalLength;
        const DrawingTask task(
            benchIn(Centimetre, Box{}.grown(3 * f), {lens, arrowAt(-2 * f, 1.5)}), {});
        QVERIFY(checkRay(task, {{-2 * f, 1.5}, {0, 1.5}, {2 * f, -1.5}}).isRight());
        QVERIFY(checkRay(task, followTrueRay(task, {-2 * f, 1.5}, {1, 0}, sodiumD)).isRight());
        QCOMPARE(checkRay(task, {{-2 * f, 1.5}, {2 * f, 1.5}}).slip, Slip::NoBend);
    }

    void aGentleBendOnALongBenchMustBeDrawn() {
        const DrawingTask task({.parts = {thinLensAt(0, 4, 20), arrowAt(-40, 1)}}, {});
        QVERIFY(checkRay(task, {{-40, 1}, {0, 1}, {40, -1}}).isRight());
        QCOMPARE(checkRay(task, {{-40, 1}, {0, 1}, {40, 1}}).slip, Slip::NoBend);
    }

    void anyRayFromADistantObjectCounts() {
        scene::Object star = arrowAt(-20, 1);
        star.distant = true;
        const DrawingTask task({.parts = {thinLensAt(0, 5, 10), star}}, {});
        // Its top is 3° above the axis, so its image is 10 tan 3° below.
        const double slope = std::tan(radians(3));
        QVERIFY(checkRay(task, {{-20, 2 + 20 * slope}, {0, 2}, {10, -10 * slope}}).isRight());
        QVERIFY(checkRay(task, {{-20, -4}, {0, -4}, {10, 0}}).isRight());
        QCOMPARE(checkRay(task, {{-20, -2}, {0, 4}, {10, 3}}).slip, Slip::NoSource);
    }

    void aWeakReflectionIsTrueButIsNotTheAnswer() {
        const DrawingTask task(
            tiltedBench({scene::HalfPlane{{}, materialOf(1.5)}, rayOnto({}, -60)}), {});
        const DrawingCheck check =
            checkDrawing(task, {.rays = {{{}, directionAt(radians(60)) * 7}}});
        QVERIFY(check.rays.at(0).isRight() && check.marks == 0 && check.missing.contains("most"));
    }

    void aNormalMayBeDrawnWithTheToolForRays() {
        Random random(2);
        const Problem problem = findExercise(u"draw-reflection")->pose(random);
        const DrawingTask task(*problem.form->scene, {.normals = true});
        RayDrawing drawing = solve(task);
        const Line normal = std::exchange(drawing.normals, {}).at(0);
        drawing.rays.push_back({normal.from, normal.to});
        QVERIFY(checkDrawing(task, drawing).isRight());
        // Alone, it is the pupil's try at the reflected ray.
        drawing.rays.erase(drawing.rays.begin());
        QVERIFY(!checkDrawing(task, drawing).isRight());
    }

    void theRulerKnowsNothingOfTheLight() {
        Random random(5);
        const RayDrawing drawing{.rays = {{{-15, 3}, {0, 3}}}, .normals = {{{0, -2}, {0, 2}}}};
        const auto blockOf = [](double index) {
            return DrawingTask(tiltedBench({scene::Slab{{.at = {0, -3}}, 14, 6, materialOf(index)},
                                            rayOnto({}, -40)}),
                               {});
        };
        const auto compare = [&](const DrawingTask& one, const DrawingTask& other, Vec2 start) {
            const Ruler first(one, drawing, 0.6);
            const Ruler second(other, drawing, 0.6);
            for (int trial = 0; trial < 2000; ++trial) {
                const Vec2 pointer{random.between(-12, 12), random.between(-8, 8)};
                QNEAR(distance(first.placeEnd(start, pointer), second.placeEnd(start, pointer)), 0,
                      1e-9);
                QNEAR(distance(first.placePoint(pointer), second.placePoint(pointer)), 0, 1e-9);
            }
        };
        compare(lensTask(6), lensTask(-6), {0, 3});
        compare(blockOf(1.3), blockOf(2), {});
    }

    void anyScribbleOnAnyPartIsJudged() {
        Random random(7);
        for (const auto& offer : scene::palette()) {
            const DrawingTask task(
                benchIn(Centimetre, Box{}.grown(6), {offer.element, rayOnto({0, 0.2}, 10, 5)}), {});
            const auto anywhere = [&] {
                return Vec2{random.between(-6, 6), random.between(-6, 6)};
            };
            for (int trial = 0; trial < 10; ++trial) {
                const Vec2 twice = anywhere();
                const DrawingCheck check = checkDrawing(
                    task,
                    {{{twice, twice}, {{0, 0.2}, anywhere(), anywhere()}, {anywhere(), anywhere()}},
                     {{twice, twice}},
                     {{twice, twice}, {{}, anywhere()}},
                     Line{twice, anywhere()}});
                QVERIFY2(check.marks >= 0 && check.marks <= task.marks(), offer.id);
            }
            for (int given = 0; given < std::ssize(task.givenRays); ++given)
                QVERIFY2(checkTrueRay(task, given).isRight(), offer.id);
        }
    }

    void aDrawingIsSavedWhole() {
        RayDrawing drawing = lensDrawing();
        drawing.dashes = drawing.normals = {{{1, 2}, {3, 4}}};
        QStringList warnings;
        QVERIFY(readDrawing(files::JsonNode::of(jsonOf(drawing), {}), warnings) == drawing);
        QVERIFY(warnings.isEmpty());
    }
};

const tests::Listed<DrawingsTest> listed("chapters.drawings");

} // namespace fanlight::tests::drawings_test

#include "drawings_test.moc"
