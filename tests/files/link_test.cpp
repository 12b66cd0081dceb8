#include "model/figure/catalogue.h"
#include "model/links/link.h"
#include "tests/support/suite.h"

#include <QUrl>

namespace fanlight::tests::link_test {

using model::Link;

QStringList samples(int version = 1) {
    return QString::fromUtf8(files::readFile(inTests("samples/links/link-v%1.txt").arg(version)))
        .split('\n', Qt::SkipEmptyParts);
}

Link read(const QString& text) {
    QStringList warnings;
    Link link = model::readLink(text, warnings);
    [&] { QCOMPARE(warnings, QStringList()); }();
    return link;
}

QString refusal(const QString& text) {
    QStringList warnings;
    return refusalOf([&] { static_cast<void>(model::readLink(text, warnings)); });
}

QString linkHolding(const QByteArray& bytes) {
    return "#data=" + qCompress(bytes).mid(4).toBase64(QByteArray::Base64UrlEncoding) + "&v=1";
}

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void everyVersionHasASample() {
        for (int version = 1; version <= model::linkVersion; ++version)
            QVERIFY(!samples(version).isEmpty());
    }

    void theFirstVersionOpensWhole() {
        const QStringList links = samples();
        QCOMPARE(read(links[0]), Link{.page = "4"});
        QCOMPARE(read(links[1]), (Link{.page = "puzzles", .level = 3}));
        const auto prism = read(links[2]).figure;
        QVERIFY(prism && prism->figure->id == "prism");
        QCOMPARE(prism->values["angle"], 52.5);
        QCOMPARE(prism->values["apex"], 45);
        QVERIFY(!read(links[2]).embed && read(links[3]).embed);
        for (int index = 4; const QString format : {"scene", "level", "lesson"})
            QCOMPARE(QJsonDocument::fromJson(read(links[index++]).file),
                     QJsonDocument::fromJson(
                         files::readFile(inTests("samples/") + format + "-v1.json")));
    }

    void everyFigureComesBackWithExactlyItsValues() {
        optics::Random random(15);
        for (const model::Figure& figure : model::figures())
            for (int trial = 0; trial < 10; ++trial) {
                model::Values values(figure.parameters);
                for (const model::Parameter& each : figure.parameters)
                    values.set(each.id, random.between(each.lowest(), each.highest()));
                const Link link{.figure = {{&figure, values}}, .embed = trial % 2 == 0};
                QCOMPARE(read(writeFragment(link)), link);
            }
    }

    void howALinkTravelledChangesNothing() {
        for (const QString& clean : samples()) {
            QString wrapped = clean;
            for (qsizetype at = 50; at < wrapped.size(); at += 72)
                wrapped.insert(at, "\r\n ");
            const QStringList variants{
                wrapped,
                QChar(0xfeff) + (" " + clean + "\n"),
                "<" + clean + ">.",
                QString(clean).replace("&", "&amp;"),
                QString::fromLatin1(QUrl::toPercentEncoding(clean, "/#:")),
                "fanlight:" + clean.mid(clean.indexOf('#')),
                clean.contains("#data") ? QString(clean).replace("data", "DATA") : clean.toUpper()};
            for (const QString& variant : variants) {
                QVERIFY2(model::isLink(variant), qPrintable(variant));
                QCOMPARE(read(variant), read(clean));
            }
        }
    }

    void aLinkCutAnywhereSaysSo() {
        for (const QString& whole : samples().mid(2))
            for (qsizetype length = whole.indexOf('#') + 1; length < whole.size(); ++length)
                QVERIFY2(refusal(whole.left(length)).contains("cut off"),
                         qPrintable(whole.left(length)));
        const QString scene = samples()[4];
        QVERIFY(refusal(scene.left(scene.size() - 12) + "&v=1").contains("cut off"));
    }

    void eachOtherFaultIsNamed() {
        const QList<std::pair<QString, QString>> cases{
            {"#page=4&v=2", "newer Fanlight"},
            {"#page=4&v=one", "“one” is not a version"},
            {"https://school.example/#history", "not a Fanlight link"},
            {"#figure=teapot&v=1", "“teapot”"},
            {"#figure=prism&set=apex:1e9&v=1", "“apex” must be from"},
            {"#figure=prism&set=apex:nan&v=1", "“apex” must be from"},
            {"#figure=prism&set=n:1,5&v=1", "decimal point"},
            {"#page=puzzles&level=-1&v=1", "damaged"},
            {"#data=AAAA&v=1", "damaged"}};
        for (const auto& [link, cause] : cases)
            QVERIFY2(refusal(link).contains(cause), qPrintable(link + ": " + refusal(link)));
    }

    void anUnknownFieldOrValueIsNamedAndLeftOut() {
        QStringList warnings;
        QCOMPARE(model::readLink("#figure=prism&set=tint:3,apex:45&colur=2&v=1", warnings),
                 read("#figure=prism&set=apex:45&v=1"));
        QVERIFY(warnings.join(' ').contains("“tint”") && warnings.join(' ').contains("“colur”"));
    }

    void sizeIsLimitedBeforeAndAfterInflating() {
        const QByteArray most(model::maxLinkedBytes, ' ');
        QCOMPARE(read(linkHolding(most)).file.size(), most.size());
        QVERIFY(refusal(linkHolding(most + ' ')).contains("limit of 4 MiB"));
        QVERIFY(refusal("#data=" + QString(model::maxLinkLength, 'A')).contains("longer than"));

        optics::Random random(1);
        QByteArray noise(400'000, ' ');
        for (char& byte : noise)
            byte = static_cast<char>(random.whole(0, 255));
        for (const QByteArray& file : {QByteArray(most + ' '), noise})
            QVERIFY(refusalOf([&] {
                        static_cast<void>(writeFragment(Link{.file = file}));
                    }).contains("too large for a link"));
    }
};

const Listed<LinkTest> listed("files.link");

} // namespace fanlight::tests::link_test

#include "link_test.moc"
