#include "model/import/any_scene.h"
#include "model/scene/drawing.h"
#include "model/scene/element.h"
#include "model/scene/faults.h"
#include "model/scene/picking.h"
#include "model/scene/probe.h"

#include "tests/support/benches.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace fanlight::tests::parts_test {

using namespace scene;

Element offered(const char* id, Vec2 at = {}) {
    Element part = offerNamed(QString(id));
    part.shift(at);
    return part;
}

Document bench(std::vector<Element> parts) {
    Document document = emptyBench();
    document.parts = std::move(parts);
    return document;
}

void enter(Element& part, const char* id, double value) {
    for (const Field& field : part.fields())
        if (field.parameter.id == id && field.isShown)
            return field.edit(value);
    qFatal("No property %s", id);
}

/// The brightest ray that leaves, for each source ray and wavelength.
std::vector<Segment> leaving(const Document& document) {
    std::map<std::pair<int, int>, Segment> brightest;
    for (const Segment segment : trace(buildScene(document)))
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
        std::set<std::size_t> kinds{Element(StandIn()).kind.index()};
        for (const Offer<Element>& offer : palette())
            kinds.insert(offer.element.kind.index());
        QCOMPARE(kinds.size(), std::variant_size_v<AnyKind>);
        for (const char* sample : {"v1-parts", "v2", "v3"}) {
            const auto loaded =
                parseScene(files::readFile(inTests("samples/scene-%1.json").arg(sample)), {});
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(jsonOf(loaded.document)["version"].toInt(), sceneVersion);
            for (const Element& part : loaded.document.parts)
                kinds.erase(part.kind.index());
        }
        QVERIFY(kinds.empty());
    }

    // Whatever handles and fields can make of a part, unless it is refused, is saved exactly.
    void everyPartSurvivesSavingAfterAnyEdit() {
        Random random(1);
        for (const Offer<Element>& offer : palette()) {
            Document document = bench({offer.element});
            int accepted = 0;
            for (int edit = 0; edit < 60; ++edit) {
                Document edited = document;
                Element& part = edited.parts[0];
                const auto handles = part.handles(0.01);
                auto properties = part.fields(random.whole(0, 3));
                std::erase_if(properties, [](const Field& it) { return !it.isShown || it.text; });
                if (edit % 3 == 0 && !handles.empty()) {
                    const Handle& handle = handles[random.whole(0, int(handles.size()) - 1)];
                    part.drag(handle, handle.at + anywhereIn(Box{}.grown(0.7), random));
                } else {
                    const auto& line = properties[random.whole(0, int(properties.size()) - 1)];
                    const model::Parameter& range = line.parameter;
                    line.edit(range.snapped(
                        random.between(std::max(range.min, -4.0),
                                       std::min(range.max, std::max(range.min, 0.0) + 8))));
                }
                if (findFault(edited))
                    continue;
                ++accepted;
                document = edited;
                const LoadedScene again = parseScene(writeScene(document), offer.id);
                QCOMPARE(again.warnings, QStringList());
                QCOMPARE(writeScene(again.document), writeScene(document));
                QVERIFY2(again.scene.bodies == buildScene(document).bodies, offer.id);
                QVERIFY(!drawScene(document, Box{}.grown(30), 0.02).shapes.empty() ||
                        part.isGlass() || part.as<Component>() ||
                        std::holds_alternative<scene::Absorber>(part.kind));
            }
            QVERIFY2(accepted > 20, offer.id);
        }
    }

    void aHandleLeftWhereItIsChangesNothing() {
        for (const Offer<Element>& offer : palette()) {
            Element part = offer.element;
            part.turn({1, 2}, 33);
            for (const Handle& handle : part.handles(0.01)) {
                Element held = part;
                held.drag(handle, handle.at);
                QBELOW(distance(held.pivot(), part.pivot()), 1e-9);
                const std::vector<Field> before = part.fields();
                const std::vector<Field> after = held.fields();
                QCOMPARE(after.size(), before.size());
                for (std::size_t i = 0; i < before.size(); ++i)
                    QNEAR(after[i].value, before[i].value, 1e-9);
            }
        }
    }

    void lensFocusesWhereTheLensmakerSays() {
        Element laser = offered("laser", {-3, 1e-4});
        enter(laser, "colour", 1);
        Element lens = offered("convex");
        enter(lens, "material", int(realMaterials().size()));
        enter(lens, "n", 1.5);
        enter(lens, "dispersion", 0);
        enter(lens, "backRadius", 6);
        const double focal = 1 / (0.5 * (1 / 4.0 + 1 / 6.0 - 0.5 * 0.5 / (1.5 * 24)));
        const double behind = 0.25 + focal * (1 - 0.5 * 0.5 / (1.5 * 4));
        QNEAR(std::get<Lens>(lens.kind).focalLength().value_or(0), focal, 1e-12);
        QNEAR(lens.foci()[0].x, behind, 1e-12);
        QNEAR(crossingOf(leaving(bench({laser, lens}))[0], 0), behind, 1e-6);
    }

    void mirrorsTakeTheFocalLengthThatIsTyped() {
        for (const char* id : {"circular", "parabolic"}) {
            Element mirror = offered(id);
            enter(mirror, "focalLength", 2);
            QNEAR(crossingOf(leaving(bench({offered("laser", {-5, 1e-4}), mirror}))[0], 0), -2,
                  1e-6);
        }
    }

    void outlineKeepsAPartsShape() {
        for (const char* id : {"prism", "disc", "half-disc", "concave"}) {
            Element outline = offered(id).asOutline().value();
            outline.doubleClick({.side = 0});
            outline.doubleClick({.side = 2});
            const Segment before = leaving(bench({offered("laser", {-5, 0.3}), offered(id)}))[0];
            const Segment after = leaving(bench({offered("laser", {-5, 0.3}), outline}))[0];
            QBELOW(distance(before.direction, after.direction) +
                       std::abs(before.power - after.power),
                   1e-9);
        }
    }

    void aperturePassesItsGap() {
        Element beam = offered("beam", {-2, 0});
        enter(beam, "rays", 100);
        QNEAR(trace(buildScene(bench({beam, offered("aperture")}))).ledger().escaped, 0.5, 1e-12);
    }

    void probeReadsSnellsLaw() {
        Element laser = offered("laser", {-1, 1});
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
        document.parts[1].shift(Snapper(document, {document.parts[1].uid}, 0.01)
                                    .pullOn(Snapper::listAnchors(document.parts[1])));
        const double n = 1.5168;
        QNEAR(leaving(document)[60].power * 96, std::pow(4 * n / (n + 1) / (n + 1), 2), 1e-3);
    }

    void smallPartsArePickedBeforeLargeOnes() {
        const Document document =
            bench({offered("mirror"), offered("prism"), offered("protractor")});
        const Box view = Box{}.grown(5);
        QCOMPARE(elementAt(document, {0.1, 0.1}, view, 0.01), document.parts[0].uid);
        QCOMPARE(elementAt(document, {0.4, -0.4}, view, 0.01), document.parts[1].uid);
        QCOMPARE(elementAt(document, {2, 0}, view, 0.01), document.parts[2].uid);
        QCOMPARE(elementAt(document, {3, 0}, view, 0.01), std::nullopt);
    }

    void substancesAreInTheOrderOfTheRealMaterials() {
        QNEAR(scene::Material::named("water").yellowIndex(), 1.333, 1e-3);
        QNEAR(scene::Material::named("N-BK7").yellowIndex(), 1.5168, 1e-3);
        QNEAR(scene::Material::named("N-SF11").yellowIndex(), 1.7847, 1e-3);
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

        Document submissions = starter("09-brewster");
        QNEAR(Measurement(submissions).readings[0].found.power, 0.5, 1e-4);
    }

    void numbersAreShownTidily() {
        QCOMPARE(tidyNumber(0.1 + 0.2), "0.3");
        QCOMPARE(tidyNumber(-1250), "−1250");
        QCOMPARE(tidyNumber(1e-17), "0");
        QCOMPARE(tidyNumber(0.000123456, 3), "0.000123");
    }
};

const Listed<PartsTest> listed("scene.parts");

} // namespace fanlight::tests::parts_test

#include "parts_test.moc"
