#pragma once

#include <QTest>

#include <cmath>

namespace fanlight::tests {

/// How many milliseconds a test waits for anything. It ends a hang, and measures no speed.
constexpr int patience = 120'000;

/// How many cases a sweep tries. The sanitizers look for bad memory, which a few cases reach as
/// well as many, and they run ten times slower.
constexpr int sweepOf(int cases) {
#ifdef __SANITIZE_ADDRESS__
    return (cases + 19) / 20;
#else
    return cases;
#endif
}

/// A share can be judged only over a whole sweep, which the ordinary build always makes.
constexpr bool sweepsAreWhole = sweepOf(100) == 100;

} // namespace fanlight::tests

#define QNEAR(actual, expected, tolerance)                                                         \
    do {                                                                                           \
        const double got = (actual);                                                               \
        const double wanted = (expected);                                                          \
        QVERIFY2(std::abs(got - wanted) <= (tolerance),                                            \
                 qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, got, wanted)));   \
    } while (false)

#define QBELOW(actual, limit)                                                                      \
    do {                                                                                           \
        const double got = (actual);                                                               \
        QVERIFY2(got < (limit), qPrintable(QString::asprintf("%s is %.12g", #actual, got)));       \
    } while (false)
