#include "model/drawing/inked_light.h"
#include "model/figure/apparatus.h"
#include "model/figure/catalogue.h"
#include "model/figure/masking.h"
#include "model/import/any_scene.h"
#include "model/scene/images/imaging.h"
#include "tests/support/suite.h"

namespace fanlight::tests::benches_test {

using namespace model;

/// Each figure as it starts, and with each parameter at each end of its range.
std::vector<FigureSetting> extremes() {
    std::vector<FigureSetting> all;
    for (const Figure& figure : figures()) {
        const FigureSetting usual =
            all.emplace_back(FigureSetting{&figure, Values(figure.parameters)});
        for (const Parameter& parameter : figure.parameters)
            for (const double value : {parameter.lowest(), parameter.highest()})
                if (!parameter.isKept)
                    all.emplace_back(usual).values.set(parameter.id, value);
    }
    return all;
}

class BenchesTest : public QObject {
    Q_OBJECT

private slots:
    void theLabOpensTheVeryBenchThatWasTracedAndDrawn() {
        QSet<QString> benches;
        for (const auto& [figure, values] : extremes()) {
            const FigureOutput output = figure->show(values);
            if (!output.bench)
                continue;
            benches.insert(figure->id);
            const scene::LoadedScene opened =
                scene::parseScene(writeScene(*output.bench), figure->id);
            QCOMPARE(opened.warnings, QStringList());
            QVERIFY2(opened.document == output.bench, qPrintable(figure->id));
            const auto* diagram = std::get_if<Diagram>(&output.panels[0].content);
            if (diagram == nullptr || !diagram->light)
                continue;
            optics::Trace drawn;
            trace(buildGeometry(*diagram->light), diagram->light->scene, drawn);
            const optics::Trace inLab = trace(opened.scene);
            QVERIFY2(inLab.size() == drawn.size(), qPrintable(figure->id));
            QNEAR(inLab.ledger().absorbers, drawn.ledger().absorbers, 1e-9);
            QNEAR(inLab.ledger().escaped, drawn.ledger().escaped, 1e-9);
        }
        QVERIFY(benches.size() >= 45);
    }

    void theLabFindsTheImageThatTheFigureShows() {
        for (const auto& [id, x] : {std::pair{u"thin-lens", 1 / (1 / 15.0 - 1 / 40.0)},
                                    {u"mirror-image", -1 / (1 / 16.0 - 1 / 48.0)},
                                    {u"plane-mirror", 15.0}}) {
            const Figure* figure = findFigure(id);
            const auto imaging =
                scene::buildImaging(benchToOpen({figure, Values(figure->parameters)}).value());
            QNEAR(imaging->mainImage(0)->line.from.x, x, 1e-4);
        }
    }

    void aMarkIsHiddenUnlessItSaysThatItIsGiven() {
        Diagram diagram;
        diagram.line({}, {1, 1}, {.ink = Role::Glass});
        diagram.label({}, "no digit", Role::Text);
        drawRay(diagram, {{}, {1, 0}}, {.ink = Role::Refracted}, Fact::Incident);
        diagram.fact = Fact::Given;
        diagram.line({}, {0, 1}, {.ink = Role::Refracted});
        diagram.givenLabel({}, "2F", Role::S);
        for (const auto& [mask, shapes] : {std::pair{Mask::answers(), 3U},
                                           {{RaysShown::Incident}, 2U},
                                           {{RaysShown::None}, 1U}}) {
            Diagram left = diagram;
            applyMask(left, mask);
            QCOMPARE(left.shapes.size(), shapes);
            QVERIFY(left.labels.size() == 1 && left.labels[0].text == "2F");
        }
    }

    void noGivenMarkOfAFaceMovesWithTheAnswer() {
        for (const auto id : {u"snell", u"fresnel", u"straw", u"sines", u"huygens"}) {
            const auto givenAt = [figure = findFigure(id)](double index) {
                Values values(figure->parameters);
                values.set("n", index);
                const FigureOutput left = masked(figure->show(values), {RaysShown::None});
                std::vector<Vec2> starts;
                for (const auto& shape : std::get<Diagram>(left.panels[0].content).shapes)
                    starts.push_back(std::get<Path>(shape).points.back());
                // The straw's eye is set by its angle, and so moves with the ray.
                starts.resize(
                    std::min<std::size_t>(starts.size(), figure->id == u"straw" ? 4 : 999));
                return starts;
            };
            QVERIFY(!givenAt(1.2).empty() && givenAt(1.2) == givenAt(1.6));
        }
    }
};

const Listed<BenchesTest> listed("chapters.benches");

} // namespace fanlight::tests::benches_test

#include "benches_test.moc"
