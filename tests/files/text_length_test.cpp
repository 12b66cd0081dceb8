#include "app/classroom/formats/lesson_file.h"
#include "app/duel/formats/replay_file.h"
#include "model/import/any_scene.h"
#include "model/scene/faults.h"
#include "model/text/text_length.h"
#include "tests/support/suite.h"

namespace fanlight::tests::text_length_test {

/// Each is one character to a reader: a letter, one with two loose accents, a Korean syllable in
/// three pieces, an emoji, a flag and a family.
const QStringList characters{"a",
                             "e\u0323\u0302",
                             "\u1112\u1161\u11ab",
                             "\U0001F308",
                             "\U0001F1F3\U0001F1FF",
                             "\U0001F469\u200d\U0001F469\u200d\U0001F467\u200d\U0001F466"};

duel::Recording replayWith(const QString& name) {
    const QString text = R"({"format": "fanlight-replay", "version": 1, "seed": "1", "turns": [],
                             "pilots": [{"name": "%1"}, {"name": "B"}]})";
    QStringList warnings;
    return duel::readReplay(files::JsonNode::parse(text.arg(name).toUtf8(), "a"), warnings);
}

class TextLengthTest : public QObject {
    Q_OBJECT

private slots:
    void textIsCutOnlyBetweenCharacters() {
        optics::Random random(12);
        for (int round = 0; round < 200; ++round) {
            QStringList pieces;
            for (int count = random.whole(1, 30); count > 0; --count)
                pieces.append(characters[random.whole(0, int(characters.size()) - 1)]);
            // Qt 6.4 takes a flag straight after an emoji for two characters, so a letter parts
            // them.
            for (qsizetype i = pieces.size() - 1; i > 0; --i)
                if (pieces[i] == characters[4])
                    pieces.insert(i, "a");
            const int limit = random.whole(0, 32);
            const QString text = pieces.join("");
            QCOMPARE(model::firstCharacters(text, limit), pieces.mid(0, limit).join(""));
            QCOMPARE(model::isLongerThan(text, limit), pieces.size() > limit);
            while (pieces.join("").size() > limit)
                pieces.removeLast();
            QCOMPARE(model::charactersWithin(text, limit), pieces.join(""));
        }
    }

    void aScenesTextsCountCharacters() {
        for (const QString& character : characters) {
            scene::Document document = scene::emptyBench();
            document.title = document.note = character.repeated(4000);
            document.parts.emplace_back(scene::Label{.text = document.title}).id = document.title;
            QVERIFY(!scene::findFault(document));
            QVERIFY(scene::parseScene(scene::writeScene(document), "a").document == document);
            document.note += character;
            QVERIFY(scene::findFault(document));
            QVERIFY(refusalOf([&] {
                        return scene::parseScene(scene::writeScene(document), "a");
                    }).contains("note: is longer than the limit of 4000 characters"));
        }
    }

    void aLongNameIsSavedWhole() {
        for (const QString& character : characters) {
            const QString name = character.repeated(16);
            const duel::Recording recording = replayWith(name);
            QCOMPARE(QString::fromStdString(recording.pilots[0].name),
                     name.normalized(QString::NormalizationForm_C));
            const QByteArray saved = duel::writeReplay(recording);
            QStringList warnings;
            QVERIFY(duel::readReplay(files::JsonNode::parse(saved, "a"), warnings) == recording);
            QCOMPARE(warnings, QStringList());
            QVERIFY(refusalOf([&] { return replayWith(name + 'x'); }).contains("16"));
        }
    }

    void oneCharacterCannotBeEndless() {
        QVERIFY(refusalOf([] {
                    return replayWith('e' + QString(256, QChar(0x301)));
                }).contains("longer than the limit"));
    }
};

const Listed<TextLengthTest> listed("files.text_length");

} // namespace fanlight::tests::text_length_test

#include "text_length_test.moc"
