#include "tests/support/driver.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

namespace fanlight::tests::graphics_test {

// Mesa can be told to offer less than it has.
const QString oldDesktop = "MESA_GL_VERSION_OVERRIDE=2.1";

class GraphicsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    Run shoot(const QStringList& environment) {
        return run(
            {"--page", "lab", "--size", "900x600", "--screenshot", folder.filePath("lab.png")},
            environment);
    }

    /// On the bench alone, since OpenGL ES smooths text in grey and not in colour.
    int lightShown() {
        return colourfulPixels(QImage(folder.filePath("lab.png")).copy(230, 140, 410, 350));
    }

private slots:
    void lightIsDrawnOnOpenGlEs() {
        QCOMPARE(shoot({}).status, 0);
        const int usual = lightShown();
        for (const QString missing : {"", "-GL_EXT_float_blend", "-GL_OES_texture_float_linear"}) {
            const Run embedded = shoot({oldDesktop, "MESA_EXTENSION_OVERRIDE=" + missing});
            QVERIFY2(embedded.status == 0, qPrintable(embedded.errors));
            QVERIFY2(std::abs(lightShown() - usual) < usual / 20, qPrintable(missing));
        }
    }

    void withNoFloatTargetsItSaysSo() {
        const Run refused = shoot(
            {oldDesktop, "MESA_GLES_VERSION_OVERRIDE=3.0",
             "MESA_EXTENSION_OVERRIDE=-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float"});
        QVERIFY2(refused.status == 2 && refused.errors.contains("floating-point targets"),
                 qPrintable(refused.errors));
    }
};

const Listed<GraphicsTest> listed("cli.graphics");

} // namespace fanlight::tests::graphics_test

#include "graphics_test.moc"
