#include "app/kit/painted_item.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/plot_painter.h"
#include "app/render/composer.h"
#include "app/render/mesh/canvas.h"
#include "app/render/offscreen.h"
#include "benchmarks/arena.h"
#include "model/figure/catalogue.h"
#include "optics/random.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QPainterPath>
#include <QQuickWindow>

namespace fanlight::tests::mesh_test {

using Painting = std::function<void(QPaintDevice&)>;

constexpr QSize panelSize(640, 480);
/// Qt thickens letters on an opaque ground, and spaces the dashes of its thinnest lines by rule of
/// thumb.
constexpr int textTolerance = 50;

class Sample : public kit::PaintedItem {
public:
    Sample(QQuickItem* parent, Painting painting, bool isImage)
        : PaintedItem(parent), m_painting(std::move(painting)), m_isImage(isImage) {
        setSize(panelSize);
    }

private:
    void paint(QPaintDevice& device) override { m_painting(device); }
    [[nodiscard]] bool isStill() const override { return m_isImage; }
    [[nodiscard]] QColor backdrop() const override { return kit::colourOf(model::Role::Paper); }

    Painting m_painting;
    bool m_isImage;
};

/// The largest difference in code values between the means of two blocks of 4 × 4 pixels. An edge
/// that is a little softer makes almost none, and a missing mark or a double coat makes much.
int worstDifference(const QImage& image, const QImage& reference) {
    int worst = 0;
    for (int top = 0; top + 4 <= image.height(); top += 2) {
        for (int left = 0; left + 4 <= image.width(); left += 2) {
            std::array<int, 3> sums{};
            for (int y = top; y < top + 4; ++y)
                for (int x = 4 * left; x < 4 * (left + 4); x += 4)
                    for (int channel = 0; channel < 3; ++channel)
                        sums[channel] += image.constScanLine(y)[x + channel] -
                                         reference.constScanLine(y)[x + channel];
            for (const int sum : sums)
                worst = std::max(worst, std::abs(sum) / 16);
        }
    }
    return worst;
}

Painting withPainter(const std::function<void(QPainter&)>& paint) {
    return [paint](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    };
}

/// Qt's own raster engine is the reference throughout.
class MeshTest : public QObject {
    Q_OBJECT

    QQuickWindow window;

    QImage shown(const Painting& painting, bool isImage) {
        const Sample sample(window.contentItem(), painting, isImage);
        return window.grabWindow().convertToFormat(QImage::Format_RGB32);
    }

    void compareWithQt(const QString& name, const Painting& painting, int tolerance) {
        const QImage triangles = shown(painting, false);
        const QImage reference = shown(painting, true);
        const int worst = worstDifference(triangles, reference);
        QVERIFY2(worst <= tolerance, qPrintable(QString("%1 differs by %2").arg(name).arg(worst)));
    }

private slots:
    void initTestCase() {
        window.resize(panelSize);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
    }

    void everyFigureLooksAsQtPaintsIt() {
        kit::PlotPainter plots;
        for (const model::Figure& figure : model::figures()) {
            const model::FigureOutput output = figure.show(model::Values(figure.parameters));
            for (int index = 0; const model::Panel& panel : output.panels) {
                const QString name = figure.id + QString::number(++index);
                if (const auto* plot = std::get_if<model::Plot>(&panel.content))
                    compareWithQt(
                        name, [&](QPaintDevice& device) { plots.paint(device, *plot, 1, false); },
                        textTolerance);
                const auto* whole = std::get_if<model::Diagram>(&panel.content);
                if (whole == nullptr)
                    continue;
                // Tracing these would take most of the time, and they are images like any other.
                model::Diagram diagram = *whole;
                std::erase_if(diagram.shapes, [](const auto& shape) {
                    return std::holds_alternative<model::Sight>(shape);
                });
                compareWithQt(name, withPainter([&](QPainter& painter) {
                                  kit::paintDiagram(painter, diagram,
                                                    kit::fitViewport(diagram, panelSize, 1), 1);
                              }),
                              textTolerance);
            }
        }
    }

    void outlinesThatCrossThemselvesAreFilled() {
        optics::Random random(3);
        for (int round = 0; round < 24; ++round) {
            QPolygonF outline;
            for (int corner = 0; corner < 3 + round; ++corner)
                outline << QPointF(random.between(-200, 840), random.between(-200, 680));
            compareWithQt(QString("outline%1").arg(round), withPainter([&](QPainter& painter) {
                              painter.setPen(Qt::NoPen);
                              painter.setBrush(QColor(255, 255, 255, 128));
                              painter.drawPolygon(outline,
                                                  round % 2 ? Qt::OddEvenFill : Qt::WindingFill);
                          }),
                          24);
        }
    }

    void faintLinesAreEvenAtTheirCornersAndEnds() {
        const QPolygonF zigzag({{60, 60}, {300, 80}, {120, 250}, {400, 400}, {580, 100}});
        for (const auto cap : {Qt::FlatCap, Qt::SquareCap, Qt::RoundCap})
            for (const auto join : {Qt::BevelJoin, Qt::RoundJoin, Qt::SvgMiterJoin})
                for (const auto style : {Qt::SolidLine, Qt::DashLine})
                    compareWithQt(QString("line%1-%2-%3").arg(cap).arg(join).arg(style),
                                  withPainter([&](QPainter& painter) {
                                      painter.setPen(QPen(QColor(255, 255, 255, 128),
                                                          style == Qt::SolidLine ? 14 : 2, style,
                                                          cap, join));
                                      painter.drawPolyline(zigzag);
                                  }),
                                  24);
    }

    void whatTrianglesCannotDrawIsStillPainted() {
        compareWithQt("clipped", withPainter([](QPainter& painter) {
                          QPainterPath hole;
                          hole.addEllipse(QPointF(300, 240), 200, 150);
                          QRadialGradient glow(300, 240, 180);
                          glow.setStops({{0, Qt::red}, {1, Qt::blue}});
                          painter.fillRect(20, 20, 500, 200, glow);
                          painter.setClipPath(hole);
                          painter.fillRect(0, 230, 640, 300, Qt::green);
                          painter.drawText(80, 260, "Half of this is cut off");
                      }),
                      8);
    }

    void theWorkIsBoundedByWhatCanBeSeen() {
        render::Canvas canvas;
        canvas.start(panelSize);
        withPainter([](QPainter& painter) {
            painter.setPen(QPen(Qt::white, 1, Qt::DotLine));
            painter.setBrush(Qt::white);
            painter.drawPolygon(QPolygonF({{-1e12, -1e12}, {1e12, 1e12}, {1e12, -1e12}}));
            painter.drawPolygon(QPolygonF({{qQNaN(), 3}, {qInf(), 5}, {7, 7}, {90, 20}}));
        })(canvas);
        const std::shared_ptr<const render::Mesh> mesh = canvas.finish();
        QVERIFY(mesh->vertices.size() > 100 && mesh->vertices.size() < 5000);
        for (const render::Mesh::Vertex& vertex : mesh->vertices)
            QVERIFY(std::abs(vertex.at[0]) < 1000 && std::abs(vertex.at[1]) < 1000);
    }

    void aMeshKeepsItsPlaceClipAndOpacity() {
        QQuickItem frame(window.contentItem());
        frame.setPosition({100, 50});
        frame.setSize({200, 100});
        frame.setClip(true);
        frame.setOpacity(0.5);
        window.setColor(Qt::black);
        Sample sample(&frame, withPainter([](QPainter& painter) {
            painter.fillRect(QRect({}, panelSize), Qt::white);
        }),
                      false);
        sample.setPosition({20, -10});
        const QImage image = window.grabWindow();
        for (const QPoint lit : {QPoint(120, 50), QPoint(299, 149)})
            QVERIFY(std::abs(qGreen(image.pixel(lit)) - 130) < 6);
        for (const QPoint dark :
             {QPoint(119, 60), QPoint(150, 49), QPoint(300, 60), QPoint(150, 150)})
            QCOMPARE(qGreen(image.pixel(dark)), 0);
    }

    void aStageThatIsMendedEqualsOneThatIsNew() {
        render::OffscreenRenderer renderer;
        render::Composer composer;
        optics::Picture picture = benchmarks::busyPicture(2);
        picture.scene.lasers.clear();
        const auto draw = [&](render::Composer& with) {
            return renderer.finished(with.compose(picture, panelSize, {}));
        };
        const QImage first = draw(composer);
        picture.scene.bodies.pop_back();
        // The renderer never sees this frame.
        QVERIFY(composer.compose(picture, panelSize, {}).stage.changed.width() < panelSize.width());
        picture.scene.bodies.pop_back();
        draw(composer);
        picture.scene.bodies.pop_back();
        const QImage mended = draw(composer);
        render::Composer fresh;
        QCOMPARE(mended, draw(fresh));
        QVERIFY(mended != first);
    }
};

const Listed<MeshTest, QApplication> listed("render.mesh");

} // namespace fanlight::tests::mesh_test

#include "mesh_test.moc"
