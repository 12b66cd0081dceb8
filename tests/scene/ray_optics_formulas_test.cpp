#include "model/links/link.h"
#include "model/scene/components/expansion.h"
#include "model/scene/images/imaging.h"
#include "model/scene/ray_optics/latex.h"
#include "tests/support/ray_optics.h"
#include "tests/support/suite.h"

namespace fanlight::tests::ray_optics_formulas_test {

using namespace optics;

/// The last segment of a ray along +x at their y = 10, among these objects.
Segment lastRayAmong(const QString& objects) {
    const Trace all =
        scene::Measurement(
            imported("{type: 'SingleRay', p1: (0, 10), p2: (1, 10)}, " + objects).document)
            .traced;
    return all[all.size() - 1];
}

scene::LoadedScene withModules(const char* modules, const char* params = "") {
    return imported(
        QString("{type: 'ModuleObj', module: 'A', points: [(10, 20)], params: {%1}}").arg(params),
        QString("modules: {%1},").arg(modules));
}

QString sampleLink(const char* name) {
    return files::readFile(inTests("samples/links/%1.txt").arg(name));
}

class RayOpticsFormulasTest : public QObject {
    Q_OBJECT

private slots:
    void latexMeansWhatItShows() {
        const double x = 0.3;
        const std::vector<std::pair<const char*, double>> cases{
            {"\\frac{1}{2}x^2-\\frac12", x * x / 2 - 0.5},
            {"x^23", x * x * 3},
            {"2\\pi x\\cdot e^{-x}", 2 * pi * x * std::exp(-x)},
            {"\\sqrt[3]{8}\\sqrt{1-x^{2}}", 2 * std::sqrt(1 - x * x)},
            {"\\left|x-\\left|-1\\right|\\right|+|2x|", 1.3},
            {"\\sin^2\\left(x\\right)+\\cos x\\cos x", 1},
            {"\\operatorname{floor}\\left(10x+0.5\\right)+\\left\\lceil x\\right\\rceil", 4},
            {"\\max\\left(x,\\ 1\\right)+\\log\\left(e\\right)+\\log_{10}(100)", 4},
            {"\\arcsin(1)+\\mathrm{sech}(0)", pi / 2 + 1},
            {"1/2x+xx", x / 2 + x * x}};
        for (const auto& [latex, value] : cases)
            QVERIFY2(std::abs(scene::Formula(scene::formulaOfLatex(latex), {"x"})(std::array{x}) -
                              value) < 1e-12,
                     latex);
    }

    void curvesAreTheRightWayUp() {
        // Each is a line through (100, 10) that falls to the right on their screen, so it sends
        // light down.
        for (const char* mirror : {"{type: 'CustomMirror', p1: (50, 10), p2: (150, 10), eqn: '-x'}",
                                   "{type: 'ParamMirror', origin: (100, 10), pieces: [{eqnX: 't', "
                                   "eqnY: 't', tMin: -9, tMax: 9}]}",
                                   "{type: 'CurveMirror', isClosed: false, points: [{a1: (90, 0), "
                                   "c1: (95, 5), c2: (99, 9)}, {a1: (110, 20)}]}"}) {
            const Segment ray = lastRayAmong(mirror);
            QVERIFY2(distance(ray.from, {100, -10}) + distance(ray.direction, {0, -1}) < 1e-9,
                     mirror);
        }
        // n·cos θ stays the same, and light turns toward the higher index, which is down there.
        const Segment bent =
            lastRayAmong("{type: 'GrinGlass', path: [(-9, -90), (50, -90), (50, 90), (-9, 90)], "
                         "origin: (0, 10), "
                         "refIndexFn: '1+y/500', partialReflect: false, stepSize: 0.001}");
        QNEAR(bent.from.y, -10 - 500 * (std::cosh(0.1) - 1), 1e-5);
        QNEAR(angleOf(lastRayAmong("{type: 'CustomSurface', p1: (9, 0), p2: (9, 40), outRays: "
                                   "[{eqnTheta: 't', eqnP: 'P_0'}]}")
                          .direction),
              -0.5, 1e-9);
        QNEAR(angleOf(lastRayAmong("{type: 'CustomSurface', p1: (9, 40), p2: (9, 0), outRays: []}")
                          .direction),
              0, 1e-12);
        for (const auto& [type, sine] : {std::pair("DiffractionGrating', mirrored: true", -0.54),
                                         {"ConcaveDiffractionGrating', p3: (9, 10)", 0.54}})
            QNEAR(lastRayAmong(QString("{type: '%1, p1: (9, 0), p2: (9, 20), customBrightness: "
                                       "true, brightnesses: [0, 1]}")
                                   .arg(type))
                      .direction.y,
                  sine, 1e-9);
    }

    void aLensMayBeGivenByItsRadiiOrItsFoci() {
        const auto fociOf = [](const char* keys) {
            return imported(
                       QString("{type: 'SphericalLens', p1: (0, -20), p2: (0, 20), %1}").arg(keys))
                .document.parts.at(0)
                .foci();
        };
        QNEAR(fociOf("params: {d: 10, r1: 'inf', r2: -50}").at(0).x, 105, 1e-9);
        const std::vector<Vec2> foci =
            fociOf("defBy: 'DFfdBfd', params: {d: 10, ffd: 100, bfd: 102}");
        QNEAR(foci.at(0).x, 107, 1e-9);
        QNEAR(foci.at(1).x, -105, 1e-9);
    }

    void aModuleBecomesAComponent() {
        const auto loaded = withModules(
            "A: {params: ['N=1:1:9:2', 'min=0:0.1:2pi:1'], vars: ['h=[5, 6, 7, 8]', 'f(a, b)=a "
            "b+min; g(k)=f(k, 2)'], objs: ["
            "{for: ['i=1:1:N', 'j=0:1:1'], if: 'i mod 2 == 1 and j', type: 'ModuleObj', module: "
            "'B', points: [{x: '`x_1+g(i)`', y: '`y_1+h[i]`'}]},"
            "{type: 'TextLabel', x: 0, y: '`random(1, 2)`', text: 'N is `N`'},"
            "{type: 'CustomMirror', p1: (-1, 0), p2: (1, 0), eqn: '``g(x)``+`N`'}]},"
            "B: {objs: [{type: 'PointSource', x: '`x_1`', y: '`y_1`'}]}, Unused: {objs: []}",
            "N: 4");
        QCOMPARE(loaded.warnings, QStringList());
        const QByteArray saved = scene::writeScene(loaded.document);
        QVERIFY(!saved.contains("Unused"));
        scene::Component component =
            *scene::parseScene(saved, {}).document.parts.at(0).as<scene::Component>();
        const std::vector<scene::Element> parts = component.expansion().parts;
        QCOMPARE(parts.size(), 4U);
        QVERIFY(parts[0].pivot() == (Vec2{13, -25}) && parts[1].pivot() == (Vec2{17, -27}));
        QCOMPARE(parts[2].as<scene::Label>()->text, "N is 4");
        QNEAR(parts[2].pivot().y, -1.5, 0.5);
        QNEAR(boxAround(parts[3].shape()).max.y, 7, 1e-9);
        QNEAR(component.plan.parameters.at(1).max, 2 * pi, 1e-12);
        component.plan.parameters[0].value = 1;
        QCOMPARE(component.expansion().parts.size(), 3U);
    }

    void aModulePastTheLimitsIsRefusedAndABrokenOneIsNamed() {
        for (const char* modules :
             {"A: {objs: [{for: 'i=1:1:1e9', type: 'PointSource', x: 0, y: 0}]}",
              "A: {objs: [{for: ['i=1:1:9999', 'j=1:1:9999'], if: 'false', type: 'Ruler'}]}",
              "A: {objs: [{for: 'i=1e20:1:1e20', if: 'false', type: 'Ruler'}]}",
              "A: {objs: [{type: 'ModuleObj', module: 'A'}, {type: 'ModuleObj', module: 'A'}]}"}) {
            const QString refusal = refusalOf([&] { return withModules(modules); });
            QVERIFY2(refusal.contains("limit") || refusal.contains("at most"), modules);
        }
        for (const auto& [modules, cause] :
             {std::pair("B: {objs: []}", "no module of this name"),
              {"A: {objs: [{type: 'PointSource', x: '`q`', y: 0}]}", "“q” is not a known name"},
              {"A: {vars: ['f(k)=f(k)+f(k)', 'a=f(1)'], objs: []}", "calls itself"}}) {
            const auto loaded = withModules(modules);
            QVERIFY(loaded.document.parts.empty());
            QVERIFY2(loaded.warnings.value(0).contains(QString::fromUtf8(cause)),
                     qPrintable(loaded.warnings.join(' ')));
        }
    }

    void bothSamplesOpenWhole() {
        const auto old =
            scene::parseScene(files::readFile(inTests("samples/ray-optics-v2.json")), {});
        QCOMPARE(old.warnings, QStringList());
        QVERIFY(old.document.display.extended);
        QCOMPARE(old.document.parts.back().as<scene::Label>()->text, "Old");
        QNEAR(scene::Measurement(old.document).readings.at(0).found.power, 0.8 * 3 / 3.25 * 0.25,
              1e-5);
        const auto all =
            scene::parseScene(files::readFile(inTests("samples/ray-optics-v5.json")), {});
        QCOMPARE(all.warnings, QStringList());
        QCOMPARE(all.document.parts.size(), 32U);
        QVERIFY(scene::parseScene(scene::writeScene(all.document), {}).document == all.document);
    }

    void theImageModesShowImagesAndAnEye() {
        const QString objects =
            "{type: 'PointSource', x: 0, y: 0}, {type: 'Mirror', p1: (100, -200), p2: (100, 200)}";
        const auto marked = imported(objects, "mode: 'images',");
        QCOMPARE(marked.warnings, QStringList());
        QBELOW(distance(scene::buildImaging(marked.document)->mainImage()->line.from, {200, 0}),
               1e-6);
        const auto watched = imported(objects, "mode: 'observer', observer: {c: (0, 150), r: 20},");
        QCOMPARE(watched.warnings, QStringList());
        const auto imaging = scene::buildImaging(watched.document);
        QCOMPARE(imaging->sightings().size(), 1U);
        QBELOW(distance(imaging->images()[imaging->sightings()[0].image].line.from, {200, 0}),
               1e-4);
    }

    void aShareLinkHoldsItsScene() {
        QStringList warnings;
        const QString link = sampleLink("ray-optics").trimmed();
        for (const QString& text :
             QStringList{link, "<" + link + ">.", QString(link).insert(70, "\r\n ")}) {
            const auto loaded = scene::parseScene(model::readLink(text, warnings).file, {});
            QCOMPARE(loaded.document.title, "Prüfung");
            QNEAR(scene::Measurement(loaded.document).readings.at(0).found.power, 0.7, 1e-12);
        }
        for (const auto& each :
             {std::pair(link.chopped(30), "cut off"),
              {sampleLink("ray-optics-too-large"), "limit of 4 MiB"},
              {link.section('#', 0, 0) + "#../gallery/prisms", "holds no scene"}})
            QVERIFY2(refusalOf([&] {
                         return model::readLink(each.first, warnings);
                     }).contains(each.second),
                     each.second);
    }
};

const Listed<RayOpticsFormulasTest> listed("scene.ray_optics_formulas");

} // namespace fanlight::tests::ray_optics_formulas_test

#include "ray_optics_formulas_test.moc"
