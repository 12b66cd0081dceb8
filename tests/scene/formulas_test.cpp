#include "model/scene/components/expansion.h"
#include "model/scene/components/packing.h"
#include "model/scene/components/unpacking.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/measurement.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::formulas_test {

using namespace scene;
using optics::pi;

Document withValue(const Document& before, double value) {
    Document after = before;
    after.parameters.at(0).value = value;
    return recompute(after, before).isEmpty() ? after : Document();
}

class FormulasTest : public QObject {
    Q_OBJECT

private slots:
    void formulasAreReadAsPeopleWriteThem() {
        const std::vector<std::pair<const char*, double>> cases{
            {"1 + 2 * 3^2", 19},
            {"-a^2", -9},
            {"2^3^2", 512},
            {"2^-1", 0.5},
            {"2a (a + 1)", 24},
            {"6 / 2a", 9},
            {"a / 2a", 0.5},
            {"1 - - +a", 4},
            {"sin(30 deg)", 0.5},
            {"COS(60°)", 0.5},
            {" 2π × a² − 1 ", 18 * pi - 1},
            {"-7 mod a + mod(7, a) + 7 % 4", 6},
            {"a > 2 and not (a == 4) ? 5 : 6", 5},
            {"4! + min(a, 2, 7)", 26},
            {"log(8, 2) + log(e) + arctan(1)", 4 + pi / 4},
            {"nthRoot(-8, 3) + round(1.26, 1)", -0.7},
            {"1e-1 + .5", 0.6}};
        for (const auto& [text, value] : cases)
            QVERIFY2(std::abs(Formula(QString::fromUtf8(text), {}, {{"a", 3}})() - value) < 1e-12,
                     text);
    }

    void anErrorPointsAtItsPlace() {
        const std::vector<std::pair<QString, const char*>> cases{
            {"2 * b + 1", "“b” is not a known name, at character 5, after “2 *”"},
            {"1 + (2", "never closed, at character 5"},
            {"1 + 2)", "never opened, at character 6"},
            {"0,5 x", "decimals with a point, at character 2"},
            {"x = 3", "“=” has no meaning in a formula, at character 3"},
            {"1 + sin x", "needs its value in brackets, at character 5"},
            {"1 + pow(2)", "wrong number of values"},
            {"1 + * 2", "missing or out of place, at character 5"},
            {"1 +", "missing or out of place, at character 4"},
            {" ", "empty"},
            {QString("(").repeated(200) + "1", "at most 100 deep"},
            {QString("1+").repeated(5000), "at most 8000"}};
        for (const auto& each : cases) {
            const QString refusal = refusalOf([&] { return Formula(each.first, {"x"}); });
            QVERIFY2(refusal.contains(QString::fromUtf8(each.second)), qPrintable(refusal));
        }
    }

    void anyNumberFollowsItsParameterAndIsSavedAsAFormula() {
        const Document before =
            benchOf("{'type': 'ideal-lens', 'points': [[0, '-a'], [0, 'a']], 'focalLength': '2a'},"
                    "{'type': 'beam', 'at': ['-a', 1], 'angle': 0, 'rays': 'a + 0.2'},"
                    "{'type': 'lens', 'at': [9, 0], 'material': {'n': '1 + a / 10'}, 'formulas': "
                    "{'focalLength': '10 a'}}",
                    "cm", "{'name': 'a', 'value': 2}");
        for (const Document& after :
             {withValue(before, 5), withValue(parseScene(writeScene(before), {}).document, 5)}) {
            QNEAR(after.parts.at(0).as<IdealLens>()->length(), 10, 1e-12);
            QNEAR(after.parts[0].cardinalPoints().value().focalLength, 10, 1e-12);
            QVERIFY(after.parts[1].pivot() == (Vec2{-5, 1}));
            QCOMPARE(after.parts[1].as<Beam>()->rays, 5);
            QNEAR(after.parts[2].material()->index, 1.5, 1e-12);
            QNEAR(after.parts[2].cardinalPoints().value().focalLength, 50, 1e-9);
        }
        Document inMillimetres = before;
        setUnit(inMillimetres, model::LengthUnit::Millimetre);
        const Document after = withValue(inMillimetres, 5);
        QNEAR(after.parts.at(0).as<IdealLens>()->length(), 100, 1e-9);
        QNEAR(after.parts[1].pivot().x, -50, 1e-9);
    }

    void aFormulaThatFailsIsNamed() {
        const Document before =
            benchOf("{'type': 'slab', 'at': [0, 0], 'width': 'sqrt(a)', 'material': 'F2'}", "cm",
                    "{'name': 'a', 'value': 2}");
        Document after = before;
        after.parameters[0].value = -1;
        QVERIFY(
            recompute(after, before)
                .contains(
                    "Width: must be a number from 1e-06 to 1000000, but its formula has no value"));
        after.parameters.clear();
        QVERIFY(recompute(after, before).contains("“a” is not a known name"));
        for (const char* name : {"x", "pi", "2a", "a b", ""})
            QVERIFY2(!faultInParameters(std::array{NamedValue{name}}).isEmpty(), name);
    }

    void partsBecomeAComponentWithCopiesAndComeBack() {
        Document document = benchOf("{'type': 'absorber', 'points': [[3, 0], [3, 'w']]},"
                                    "{'type': 'beam', 'at': [-9, 0], 'angle': 0, 'width': 20, "
                                    "'rays': 2000, 'wavelength': 500}",
                                    "cm", "{'name': 'w', 'value': 0.5}");
        const Selection made = makeComponent(document, {document.parts[0].uid});
        QVERIFY(document.parameters.empty());
        QCOMPARE(document.parts[1].uid, made.at(0));
        ComponentPlan& plan = std::get<Component>(document.parts[1].kind).plan;
        plan.copies = 6;
        plan.step = {0, 2};
        plan.parameters.at(0).value = 1.5;
        const auto stopped = [](const Document& it) {
            return Measurement(it).traced.ledger().absorbers;
        };
        QNEAR(stopped(document), 6 * 1.5 / 20, 1e-9);
        document.parts[1].turn({3, 0}, 60);
        document = parseScene(writeScene(document), {}).document;
        QNEAR(stopped(document), 6 * 1.5 / 20 / 2, 1e-3);
        const double before = stopped(document);
        append(document, unpackParts(*document.parts[1].as<Component>()));
        document.parts.erase(document.parts.begin() + 1);
        QCOMPARE(document.parts.size(), 7U);
        QNEAR(stopped(parseScene(writeScene(document), {}).document), before, 1e-12);
    }

    void expandedPartsGoOnFollowingTheSliders() {
        optics::Random random(3);
        for (int round = 0; round < 12; ++round) {
            Document packed = benchOf("{'type': 'absorber', 'points': [[3, 0], [3, 'n']]}", "cm",
                                      "{'name': 'n', 'value': 0.5}");
            Element whole = offerNamed(round % 2 == 0 ? u"fresnel" : u"array");
            if (round >= 2) {
                whole.enlarge(random.between(0.5, 4));
                whole.turn({}, random.between(-170, 170));
                whole.shift({random.between(-9, 9), random.between(-9, 9)});
            }
            const Uid uid = append(packed, {whole}).front();
            Document expanded = packed;
            expandComponent(expanded, uid);
            QCOMPARE(recompute(expanded, packed), "");
            expanded = parseScene(writeScene(expanded), {}).document;

            // The same move of each slider must give the same parts either way.
            Component& component = std::get<Component>(packed.parts[1].kind);
            QCOMPARE(expanded.parameters.size(), 1 + component.plan.parameters.size());
            const Document before = expanded;
            for (std::size_t i = 0; i < component.plan.parameters.size(); ++i)
                expanded.parameters[i + 1].value = component.plan.parameters[i].value *=
                    random.between(1.02, 1.1);
            QCOMPARE(recompute(expanded, before), "");
            QCOMPARE(expanded.parts.size(), 1 + component.expansion().parts.size());
            for (std::size_t i = 1; const Element& part : component.expansion().parts) {
                const Box wanted = boxAround(part.shape());
                const Box found = boxAround(expanded.parts[i++].shape());
                QBELOW(distance(found.min, wanted.min) + distance(found.max, wanted.max), 1e-7);
            }
            QVERIFY(expanded.parts[0] == packed.parts[0]);
        }
    }

    void theFresnelLensFocusesWhereItSays() {
        Document document = benchOf("{'type': 'beam', 'at': [-5, 0], 'angle': 0, 'width': 12, "
                                    "'rays': 15, 'wavelength': 500}");
        document.parts.push_back(offerNamed(u"fresnel"));
        document.parts[1].enlarge(4);
        int through = 0;
        const Measurement measured(document);
        for (const optics::Segment ray : measured.traced)
            if (ray.depth == 2 && ray.direction.x > 0 &&
                distanceTo(Line{ray.from, ray.to()}, {10, 0}) < 0.25)
                ++through;
        QCOMPARE(through, 15);
    }

    void aComponentPastTheLimitsIsRefused() {
        const auto refusal = [](const char* objects, int copies) {
            return refusalOf([&] {
                return benchOf(QString("{'type': 'component', 'name': 'A', 'at': [0, 0], 'copies': "
                                       "%1, 'objects': [%2]}")
                                   .arg(copies)
                                   .arg(objects));
            });
        };
        QVERIFY(refusal("{'type': 'point', 'at': [0, 0]}, {'type': 'point', 'at': [0, 1]}", 9000)
                    .contains("limit of 10000 parts"));
        QVERIFY(refusal("{'type': 'point', 'at': [0, 0], 'rays': 9000}", 10).contains("rays"));
        QVERIFY(refusal("{'type': 'detector', 'points': [[0, 0], [0, 1]]}", 1)
                    .contains("cannot be in a component"));
    }
};

const Listed<FormulasTest> listed("scene.formulas");

} // namespace fanlight::tests::formulas_test

#include "formulas_test.moc"
