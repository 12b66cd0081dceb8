#include "model/figure/books.h"
#include "tests/chapters/facts.h"
#include "tests/support/suite.h"

// The numbers that the chapters' text states, worked out again without the program.
namespace fanlight::tests::claims_test {

using namespace textbook;

QString readChapter(int chapter) {
    const QString path = inSource(QString::asprintf("resources/chapters/en/%02d.md", chapter));
    return QString::fromUtf8(files::readFile(path)).simplified();
}

class ClaimsTest : public QObject {
    Q_OBJECT

    QStringList m_faults;

private slots:
    void cleanup() {
        for (const QString& fault : m_faults)
            qInfo().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void eachIsInItsChapterAndRightToItsLastDigit() {
        for (const Claim& claim : facts().claims) {
            const Printed printed = numbersIn(claim.words).last();
            if (!readChapter(claim.chapter).contains(claim.words))
                m_faults.append(
                    QString("%1: no such words: %2").arg(claim.chapter).arg(claim.words));
            else if (!(std::abs(printed.value - claim.value) <= 0.500001 * printed.lastDigit))
                m_faults.append(QString("%1: %2, but it is %3")
                                    .arg(claim.chapter)
                                    .arg(claim.words)
                                    .arg(claim.value));
        }
    }

    void everyNumberInLightIsClaimedOrGiven() {
        // Directives, addresses, scripts and the names of chapters are not statements.
        const QRegularExpression unread(
            R"(\{\{.*?\}\}|\]\([^)]*\)|[_^](\d|\{[^}]*\})|[Cc]hapter \d+|\{[a-zA-Z]\w*\})");
        for (const int chapter : model::chaptersOf(model::lightBook)) {
            QList<double> known = facts().given.value(chapter);
            for (const Claim& claim : facts().claims)
                if (claim.chapter == chapter)
                    known.append(numbersIn(claim.words).last().value);
            for (const Printed& printed : numbersIn(readChapter(chapter).replace(unread, ";")))
                // A small whole number counts something, or is part of a formula.
                if (!known.contains(printed.value) &&
                    (printed.value > 10 || printed.lastDigit < 1)) {
                    m_faults.append(QString("%1: nothing accounts for %2")
                                        .arg(chapter)
                                        .arg(printed.value, 0, 'g', 12));
                    known.append(printed.value);
                }
        }
    }
};

const Listed<ClaimsTest> listed("chapters.claims");

} // namespace fanlight::tests::claims_test

#include "claims_test.moc"
