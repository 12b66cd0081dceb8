#pragma once

#include <QTest>

#include <cmath>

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
