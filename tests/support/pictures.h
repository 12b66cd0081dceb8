#pragma once

#include "tests/support/paths.h"

#include <QColor>
#include <QDir>
#include <QImage>
#include <QTest>
#include <QVector3D>

#include <cmath>
#include <vector>

// Compares pictures as an eye would. tests/pictures/README.md says how to renew the references.
namespace fanlight::tests {

/// In CIE 1976 ΔE, where about 2.3 is the least that can be seen between two patches side by side.
struct Difference {
    double mean = 0;
    double worst = 0;

    /// The mean catches a faint change over a wide area, and the worst a strong one in one place.
    [[nodiscard]] bool isVisible() const { return mean > 1 || worst > 12; }
    [[nodiscard]] QString text() const {
        return QString::asprintf("the mean difference is %.2f, and the worst %.1f", mean, worst);
    }
};

/// CIELAB, for an sRGB colour under its own white.
inline QVector3D labOf(QRgb colour) {
    const auto linear = [](int code) {
        const double value = code / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto curve = [](double share) {
        return static_cast<float>(share > 0.008856 ? std::cbrt(share) : 7.787 * share + 4.0 / 29);
    };
    const double r = linear(qRed(colour));
    const double g = linear(qGreen(colour));
    const double b = linear(qBlue(colour));
    const float x = curve((0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505);
    const float y = curve(0.2126 * r + 0.7152 * g + 0.0722 * b);
    const float z = curve((0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

/// Colours are averaged over three pixels each way, since dither and antialiasing are not seen.
inline Difference differenceBetween(const QImage& a, const QImage& b) {
    if (a.size() != b.size() || a.isNull())
        return {INFINITY, INFINITY};
    std::vector<QVector3D> change;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            change.push_back(labOf(a.pixel(x, y)) - labOf(b.pixel(x, y)));
    Difference difference;
    for (int y = 0; y + 2 < a.height(); ++y) {
        for (int x = 0; x + 2 < a.width(); ++x) {
            QVector3D sum;
            for (int i = 0; i < 9; ++i)
                sum += change[(y + i / 3) * a.width() + x + i % 3];
            const double here = sum.length() / 9;
            difference.mean += here / ((a.width() - 2) * (a.height() - 2));
            difference.worst = std::max(difference.worst, here);
        }
    }
    return difference;
}

inline QString referencePath(const QString& name) {
    return inTests("pictures/") + name + ".png";
}

inline Difference differenceFromReference(const QImage& picture, const QString& name) {
    return differenceBetween(picture, QImage(referencePath(name)));
}

/// Fails the test, and keeps the picture to be looked at, if it does not look like its reference.
inline void compareWithReference(const QImage& picture, const QString& name) {
    if (qEnvironmentVariableIsSet("FANLIGHT_RENEW_PICTURES")) {
        QVERIFY(picture.save(referencePath(name)));
        QSKIP("The reference has been renewed.");
    }
    const Difference difference = differenceFromReference(picture, name);
    const QString kept = QDir(QCoreApplication::applicationDirPath()).filePath(name + ".png");
    if (difference.isVisible() && picture.save(kept))
        qInfo("What was drawn is in %s", qPrintable(kept));
    QVERIFY2(!difference.isVisible(), qPrintable(name + ": " + difference.text()));
}

} // namespace fanlight::tests
