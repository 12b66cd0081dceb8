#include "app/files/scene_file.h"
#include "app/files/storage.h"
#include "app/lab/bench_drawing.h"
#include "app/lab/from_picture.h"
#include "app/lab/grips.h"
#include "app/lab/palette.h"
#include "app/lab/picking.h"
#include "app/lab/probe.h"
#include "app/lab/properties.h"
#include "chapters/catalogue.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace parts_test {

using namespace fanlight;
using namespace fanlight::lab;
using namespace fanlight::tests;

Part offered(const char* id, Vec2 at = {}) {
    Part part = offerNamed(QString(id)).part;
    shift(part, at);
    return part;
}

Document bench(std::vector<Part> parts) {
    Document document = emptyBench();
    document.parts = std::move(parts);
    return document;
}

void enter(Part& part, const char* id, double value) {
    for (const Property<Part>& property : propertiesOf(part, 0))
        if (property.parameter.id == id)
            return property.set(part, value);
    qFatal("No property %s", id);
}

Document starter(const char* name) {
    return files::parseScene(
               files::readFile(QString(TESTS_FOLDER "/../resources/scenes/en/%1.json").arg(name)),
               name)
        .document;
}

/// The brightest ray that leaves, for each source ray and wavelength.
std::vector<Segment> leaving(const Document& document) {
    std::map<std::pair<int, int>, Segment> brightest;
    for (const Segment segment : trace(sceneOf(document)))
        if (Segment& best = brightest[{segment.bundle, segment.ray}];
            segment.ending == Ending::Escaped && segment.power > best.power)
            best = segment;
    std::vector<Segment> rays;
    rays.reserve(brightest.size());
    for (const auto& entry : brightest)
        rays.push_back(entry.second);
    return rays;
}

double crossingOf(const Segment& ray, double y) {
    return ray.from.x + ray.direction.x * (y - ray.from.y) / ray.direction.y;
}

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void paletteHasEveryKindAndTheSampleKeepsThem() {
        std::set<Kind> kinds;
        for (const Offer& offer : palette())
            kinds.insert(offer.part.kind);
        QCOMPARE(kinds.size(), std::size_t(Kind::Count));
        const auto loaded =
            files::parseScene(files::readFile(TESTS_FOLDER "/samples/scene-v1-parts.json"), {});
        QCOMPARE(loaded.warnings, QStringList());
        for (const Part& part : loaded.document.parts)
            kinds.erase(part.kind);
        QVERIFY(kinds.empty());
    }

    // Whatever handles and fields can make of a part, unless it is refused, is saved exactly.
    void everyPartSurvivesSavingAfterAnyEdit() {
        Random random(1);
        for (const Offer& offer : palette()) {
            Document document = bench({offer.part});
            int accepted = 0;
            for (int edit = 0; edit < 60; ++edit) {
                Document edited = document;
                Part& part = edited.parts[0];
                const auto grips = gripsOf(part, 0.01);
                const auto properties = propertiesOf(part, random.whole(0, 3));
                if (edit % 3 == 0 && !grips.empty()) {
                    const Grip& grip = grips[random.whole(0, int(grips.size()) - 1)];
                    grip.drag(part, grip.at + anywhereIn(Box{}.grown(0.7), random));
                } else {
                    const auto& line = properties[random.whole(0, int(properties.size()) - 1)];
                    const chapters::Parameter& range = line.parameter;
                    line.set(part, range.snapped(random.between(
                                       std::max(range.min, -4.0),
                                       std::min(range.max, std::max(range.min, 0.0) + 8))));
                }
                if (faultIn(edited))
                    continue;
                ++accepted;
                document = edited;
                const files::LoadedScene again =
                    files::parseScene(files::writeScene(document), offer.id);
                QCOMPARE(again.warnings, QStringList());
                QCOMPARE(files::writeScene(again.document), files::writeScene(document));
                QVERIFY2(again.scene.bodies == sceneOf(document).bodies, qPrintable(offer.id));
                QVERIFY(!diagramOf(document, Box{}.grown(30), 0.02).shapes.empty() ||
                        part.isGlass() || part.kind == Kind::Absorber);
            }
            QVERIFY2(accepted > 20, qPrintable(offer.id));
        }
    }

    void aHandleLeftWhereItIsChangesNothing() {
        for (const Offer& offer : palette()) {
            Part part = offer.part;
            turn(part, {1, 2}, 33);
            for (const Grip& grip : gripsOf(part, 0.01)) {
                Part held = part;
                grip.drag(held, grip.at);
                QBELOW(distance(pivotOf(held), pivotOf(part)), 1e-9);
                for (const Field field : part.fields())
                    QNEAR(held[field], part[field], 1e-9);
            }
        }
    }

    void lensFocusesWhereTheLensmakerSays() {
        Part laser = offered("laser", {-3, 1e-4});
        enter(laser, "colour", 1);
        Part lens = offered("convex");
        enter(lens, "material", ownMaterial());
        enter(lens, "n", 1.5);
        enter(lens, "dispersion", 0);
        enter(lens, "backRadius", 6);
        const double focal = 1 / (0.5 * (1 / 4.0 + 1 / 6.0 - 0.5 * 0.5 / (1.5 * 24)));
        const double behind = 0.25 + focal * (1 - 0.5 * 0.5 / (1.5 * 4));
        QNEAR(focalLengthOf(lens).value_or(0), focal, 1e-12);
        QNEAR(fociOf(lens)[0].x, behind, 1e-12);
        QNEAR(crossingOf(leaving(bench({laser, lens}))[0], 0), behind, 1e-6);
    }

    void mirrorsTakeTheFocalLengthThatIsTyped() {
        for (const char* id : {"circular", "parabolic"}) {
            Part mirror = offered(id);
            enter(mirror, "focalLength", 2);
            QNEAR(crossingOf(leaving(bench({offered("laser", {-5, 1e-4}), mirror}))[0], 0), -2,
                  1e-6);
        }
    }

    void outlineKeepsAPartsShape() {
        for (const char* id : {"prism", "disc", "half-disc", "concave"}) {
            Part outline = asOutline(offered(id));
            splitSide(outline, 0);
            splitSide(outline, 2);
            const Segment before = leaving(bench({offered("laser", {-5, 0.3}), offered(id)}))[0];
            const Segment after = leaving(bench({offered("laser", {-5, 0.3}), outline}))[0];
            QBELOW(distance(before.direction, after.direction) +
                       std::abs(before.power - after.power),
                   1e-9);
        }
    }

    void aperturePassesItsGap() {
        Part beam = offered("beam", {-2, 0});
        enter(beam, "rays", 100);
        QNEAR(trace(sceneOf(bench({beam, offered("aperture")}))).ledger().escaped, 0.5, 1e-12);
    }

    void probeReadsSnellsLaw() {
        Part laser = offered("laser", {-1, 1});
        enter(laser, "angle", -45);
        const Measurement white(bench({laser, offered("surface")}));
        const Probe before = probe(white, {-0.5, 0.51}, 0.05).value();
        QNEAR(before.power, 1, 1e-12);
        QBELOW(before.shortest, 400);
        QNEAR(degrees(before.end.value().angle), 45, 1e-9);
        QVERIFY(!probe(white, {0, 1}, 0.05));

        enter(laser, "colour", 1);
        enter(laser, "wavelength", sodiumD);
        // Far beyond the parts, in water.
        const Probe after = probe(Measurement(bench({laser, offered("surface")})),
                                  directionAt(radians(-57.97)) * 50, 0.1)
                                .value();
        QNEAR(after.index, 1.333, 5e-4);
        QNEAR(degrees(after.start.value().angle), 32.03, 0.01);
        QNEAR(degrees(after.incidenceAtStart.value()), 45, 1e-9);
    }

    void snappedBlocksShareAFace() {
        Document document = bench({offered("slab", {0.123, 0}), offered("slab", {1.66, 0.71}),
                                   offered("laser", {-3, 0.2})});
        shift(document.parts[1],
              Magnet(document, {1}, 0.01).pullOn(Magnet::anchorsOf(document.parts[1])));
        const double n = 1.5168;
        QNEAR(leaving(document)[60].power * 96, std::pow(4 * n / (n + 1) / (n + 1), 2), 1e-3);
    }

    void smallPartsArePickedBeforeLargeOnes() {
        const Document document =
            bench({offered("mirror"), offered("prism"), offered("protractor")});
        const Box view = Box{}.grown(5);
        QCOMPARE(partAt(document, {0.1, 0.1}, view, 0.01), 0);
        QCOMPARE(partAt(document, {0.4, -0.4}, view, 0.01), 1);
        QCOMPARE(partAt(document, {2, 0}, view, 0.01), 2);
        QCOMPARE(partAt(document, {3, 0}, view, 0.01), std::nullopt);
    }

    void figuresOpenWithTheirOwnLight() {
        int scenes = 0;
        for (const chapters::Figure& figure : chapters::figures()) {
            const chapters::Showing showing = figure.show(chapters::Values(figure.parameters));
            const Picture* light = sceneIn(showing);
            if (light == nullptr)
                continue;
            ++scenes;
            const Document document =
                files::parseScene(files::writeScene(documentOf(*light)), figure.id).document;
            if (light->hulls.empty() && document.bounds)
                QNEAR(trace(sceneOf(document)).ledger().glass, trace(light->scene).ledger().glass,
                      1e-9);
            QNEAR(trace(sceneOf(document)).emitted(), trace(light->scene).emitted(), 1e-12);
        }
        QVERIFY(scenes >= 10);
    }

    void startersShowWhatTheirNotesSay() {
        const std::vector<Segment> newton = leaving(starter("02-newton"));
        QBELOW(degrees(std::abs(cross(newton[5].direction, newton[90].direction))), 0.2);

        const std::vector<Segment> doublet = leaving(starter("12-doublet"));
        const double single = crossingOf(doublet[2], 1.8) - crossingOf(doublet[0], 1.8);
        QVERIFY(single > 0.3);
        QBELOW(std::abs(crossingOf(doublet[6], -1.8) - crossingOf(doublet[4], -1.8)), single / 20);

        for (const Segment& ray : leaving(starter("07-fibre")))
            QNEAR(ray.from.x, 6, 1e-9);

        Document pile = starter("09-brewster");
        QNEAR(Measurement(pile).readings[0].found.power, 0.5, 1e-4);

        const std::vector<Segment> stars = leaving(starter("11-telescope"));
        QBELOW(degrees(std::abs(cross(stars[1].direction, stars[3].direction))), 1);
        QNEAR(degrees(angleOf(stars[2].direction)) / 1.5, 4.2 / 1.3, 0.2);
    }

    void numbersAreShownTidily() {
        QCOMPARE(tidyNumber(0.1 + 0.2), "0.3");
        QCOMPARE(tidyNumber(-1250), "−1250");
        QCOMPARE(tidyNumber(1e-17), "0");
        QCOMPARE(tidyNumber(0.000123456, 3), "0.000123");
    }
};

const fanlight::tests::Listed<PartsTest> listed("lab.parts");

} // namespace parts_test

#include "parts_test.moc"
