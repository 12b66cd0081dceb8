#include "model/import/any_scene.h"
#include "model/scene/drawing.h"
#include "model/scene/faults.h"
#include "optics/tracer/tracer.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

namespace fanlight::tests::element_test {

using namespace scene;

QByteArray slabOf(const QByteArray& width) {
    return R"({"format": "fanlight-scene", "version": 1, "objects": [
        {"type": "laser", "at": [-2, 0], "angle": 0},
        {"type": "slab", "at": [0, 0], "angle": 0, "height": 2, "material": {"n": 1.5}, "width": )" +
           width + "}]}";
}

/// Marks what is looked up in the scene's context.
class Bracketing : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char*, int) const override {
        return qstrcmp(context, "fanlight::scene") == 0 ? QString("[%1]").arg(text) : QString();
    }
};

class ElementTest : public QObject {
    Q_OBJECT

private slots:
    void aSlabIsReadInspectedDrawnTracedAndWritten() {
        LoadedScene loaded = parseScene(slabOf("0.4"), "a");
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.scene.bodies.size(), 1U);
        QNEAR(optics::trace(loaded.scene).ledger().escaped, 1, 1e-3);

        Element& slab = loaded.document.parts.at(1);
        QCOMPARE(slab.title(), "Slab");
        QCOMPARE(slab.handles(0.01).size(), 4U);
        QStringList rows;
        for (const Field& field : slab.fields())
            rows << field.parameter.id;
        QVERIFY(rows.join(' ').startsWith("x y angle width height material"));
        slab.fields().at(3).edit(-1);
        QVERIFY(findFault(loaded.document).value().cause.contains("Width must be"));
        slab.fields().at(3).edit(0.1);
        QCOMPARE(slab.as<Slab>()->width, 0.1);

        QVERIFY(!drawScene({.parts = {slab}}, Box{}.grown(3), 0.01, true).shapes.empty());
        QVERIFY(parseScene(writeScene(loaded.document), "b").document == loaded.document);
    }

    void itIsOfferedAndItsRangeIsKept() {
        QCOMPARE(offerNamed(u"slab").as<Slab>()->width, 1.5);
        QVERIFY(refusalOf([] {
                    return parseScene(slabOf("-1"), "a");
                }).contains("objects[1].width: must be"));
    }

    void aTranslatorThatLoadsLateIsUsed() {
        QCOMPARE(palette().front().name, "Laser");
        Bracketing translator;
        QCoreApplication::installTranslator(&translator);
        for (Offer<Element>& offer : palette()) {
            QStringList texts = offer.element.facts() << offer.name << offer.element.title();
            // A component's parameter is labelled with the name that its formulas use.
            for (const Field& field : offer.element.fields())
                if (!field.parameter.id.endsWith("].value"))
                    texts << field.parameter.label << field.parameter.options;
            // Symbols, such as x and s, are not translated.
            for (const QString& text : texts)
                QVERIFY2(text.size() == 1 || text.startsWith('['), qPrintable(text));
        }
    }

    void lupdateFilesEveryTextWhereItIsLookedUp() {
        const QTemporaryDir folder;
        QFile listing(folder.filePath("texts.ts"));
        const QString root = inSource({});
        QCOMPARE(QProcess::execute(lupdatePath(), {"-silent", "-I", root, root + "/model/scene",
                                                   "-ts", listing.fileName()}),
                 0);
        QVERIFY(listing.open(QIODevice::ReadOnly));
        QStringList contexts;
        for (QXmlStreamReader xml(&listing); !xml.atEnd();)
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name")
                contexts << xml.readElementText();
        QCOMPARE(contexts, QStringList{"fanlight::scene"});
    }
};

const Listed<ElementTest> listed("scene.element");

} // namespace fanlight::tests::element_test

#include "element_test.moc"
