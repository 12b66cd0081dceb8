#include "model/scene/drawing.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/images/image_marks.h"
#include "model/scene/optical_form.h"
#include "model/text/search.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::textbook_test {

using namespace scene;

model::Diagram draw(const Document& document, const Box& view) {
    return drawScene(document, view, view.size().x / 1000, true);
}

QStringList labelsOf(const model::Diagram& diagram) {
    QStringList texts;
    for (const model::Label& label : diagram.labels)
        texts.append(QString(label.text).replace(QChar::Nbsp, ' '));
    return texts;
}

std::vector<Line> linesIn(const model::Diagram& diagram, Role role, double width) {
    std::vector<Line> lines;
    for (const auto& shape : diagram.shapes)
        if (const auto* path = std::get_if<model::Path>(&shape);
            path != nullptr && path->points.size() == 2 && path->style.ink.role == role &&
            path->style.width == width)
            lines.push_back({path->points[0], path->points[1]});
    return lines;
}

/// As a pupil builds it: with no wall, so the candle also shines straight on the lower mirror.
const QString periscope = "{'type': 'object', 'points': [[-18, 9], [-18, 13]], 'look': 'candle'},"
                          "{'type': 'mirror', 'points': [[-3, 14], [3, 8]]},"
                          "{'type': 'mirror', 'points': [[-3, -8], [3, -14]]}";
const Box bench{{-50, -25}, {30, 25}};

class TextbookTest : public QObject {
    Q_OBJECT

private slots:
    void anInsetCoversNoPartOnAPhone() {
        const Document document =
            benchOf(periscope + ", {'type': 'eye', 'at': [12, -11], 'angle': 180, 'size': 4}");
        const Box tall{{-50, -70}, {22, 60}};
        const model::Diagram diagram = drawScene(document, tall, tall.size().x / 390, true);
        QCOMPARE(diagram.insets.size(), 1);
        for (const Element& part : document.parts)
            QVERIFY(!diagram.insets[0].box.overlaps(boxAround(part.shape())));
    }

    void aPeriscopeHasOneImageAndHatchedMirrors() {
        Document document = benchOf(periscope);
        const model::Diagram diagram = draw(document, bench);
        QCOMPARE(labelsOf(diagram), QStringList{"Virtual image"});
        // The image is as far behind the lower mirror as the light has come: 18 + 22.
        QBELOW(distance(buildImaging(document)->mainImage()->line.from, {-40, -13}), 1e-6);
        const std::vector<Line> hatching = linesIn(diagram, Role::Muted, 1);
        QVERIFY(hatching.size() > 16);
        for (const Line& stroke : hatching)
            QVERIFY(std::abs(stroke.to.x + stroke.to.y) > 11);

        document.display.angles = true;
        const QStringList marked = labelsOf(draw(document, bench));
        QCOMPARE(marked.filter("i = ").size(), 2);
        QCOMPARE(marked.filter("r = ").replaceInStrings("r", "i"), marked.filter("i = "));
    }

    void twoMirrorsInACornerKeepTheirThreeImages() {
        const Document corner = benchOf("{'type': 'object', 'points': [[3, 4], [3, 6]]},"
                                        "{'type': 'mirror', 'points': [[0, 0], [0, 20]]},"
                                        "{'type': 'mirror', 'points': [[0, 0], [20, 0]]}");
        QVERIFY(std::ranges::none_of(buildImaging(corner)->images(), &SceneImage::isStray));
    }

    void aTelescopeMagnifiesByTheRatioOfItsFocalLengths() {
        const Document telescope = starter("11-telescope");
        const QStringList labels = labelsOf(draw(telescope, frameScene(telescope)));
        // tan β = 4 tan 4°.
        for (const char* wanted :
             {"α = 4.0°", "β = 15.6°", "F₁", "F₂", "Real image", "Distant object"})
            QVERIFY2(labels.contains(wanted), qPrintable(labels.join('|')));
        QVERIFY(labels.filter("u = ").isEmpty() && labels.filter("out of view").isEmpty());

        model::Diagram working{.view = frameScene(telescope)};
        drawWorking({working, 0.06, true, telescope.unit}, *buildImaging(telescope),
                    {telescope.parts[1].uid});
        QCOMPARE(labelsOf(working), QStringList{"v = 24 cm"});
    }

    void aDistantObjectIsImagedAtTheFocus_data() {
        QTest::addColumn<double>("size");
        for (const double size : {0.01, 1.0, 40.0})
            QTest::addRow("%g", size) << size;
    }
    void aDistantObjectIsImagedAtTheFocus() {
        QFETCH(double, size);
        Document document = benchOf(
            "{'type': 'object', 'points': [[-20, 0], [-20, 3]], 'distant': true, 'subtends': 5},"
            "{'type': 'ideal-lens', 'points': [[0, -5], [0, 5]], 'focalLength': 10}");
        for (Element& part : document.parts)
            part.enlarge(size);
        const Line image = buildImaging(document)->mainImage()->line;
        QBELOW(distance(image.to / size, {10, -10 * std::tan(radians(5))}), 0.01);
        const Box view{bench.min * size, bench.max * size};
        QCOMPARE(linesIn(draw(document, view), Role::Reflected, 1.8).size(), 6);
        QCOMPARE(parseScene(writeScene(document), {}).document, document);
    }

    void shortSightShowsWhereTheRaysMeet() {
        const Document document = starter("17-short-sight");
        const model::Diagram diagram = draw(document, frameScene(document));
        const auto meeting = std::ranges::find(diagram.labels, "Rays meet", &model::Label::text);
        QVERIFY(meeting != diagram.labels.end() && meeting->at.x > 6 && meeting->at.x < 11);
        QVERIFY(!labelsOf(diagram).contains("The eye, enlarged"));
        QVERIFY(
            labelsOf(draw(document, frameScene(document).grown(60))).contains("The eye, enlarged"));
    }

    void aFormulasFaultNamesWhatIsOnScreen() {
        Document document =
            benchOf("{'type': 'mirror', 'points': [[0, '1/a'], [3, 8]], 'reflectance': 'b'}", "cm",
                    "{'name': 'a', 'value': 1}, {'name': 'b', 'value': 1, 'max': 5}");
        const auto faultAfter = [&](int parameter, double value) {
            Document changed = document;
            changed.parameters[parameter].value = value;
            return recompute(changed, document);
        };
        QVERIFY2(faultAfter(0, 0).startsWith("Mirror: y of point 1: "),
                 qPrintable(faultAfter(0, 0)));
        QVERIFY2(faultAfter(1, 2).startsWith("Mirror: Reflectance: "),
                 qPrintable(faultAfter(1, 2)));
    }

    void americanWordsFindBritishOnes() {
        for (const auto& [typed, text] : {std::pair("color", "Colour and the sky"),
                                          {"POLARIZER", "Polariser"},
                                          {"fiber", "Optical fibres"},
                                          {"fibr", "Optical fibres"},
                                          {"center of curv", "Centre of curvature"},
                                          {"analyzer", "The analyser"},
                                          {"nearsighted", "Short sight"},
                                          {"half disk", "Half-disc"},
                                          {"polarization", "Polarisation"},
                                          {"fiber optics", "An optical fibre"},
                                          {"snells", "Snell’s law"}})
            QVERIFY2(model::SearchWords(typed).areIn(text), typed);
        QVERIFY(!model::SearchWords("olor").areIn("Colour") &&
                !model::SearchWords("color lens").areIn("Colour"));
    }
};

const Listed<TextbookTest> listed("scene.textbook");

} // namespace fanlight::tests::textbook_test

#include "textbook_test.moc"
