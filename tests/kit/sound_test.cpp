#include "app/sound/synth.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <complex>

namespace fanlight::tests::sound_test {

using sound::Synth;
using Samples = std::vector<std::int16_t>;

Samples secondsOf(Synth& synth, double seconds, double gain = 1) {
    Samples samples(static_cast<std::size_t>(seconds * Synth::samplesPerSecond));
    synth.render(samples, gain);
    return samples;
}

double amplitudeAt(const Samples& samples, double pitch) {
    std::complex<double> sum;
    for (double time = 0; const std::int16_t sample : samples)
        sum += std::polar(1.0, 2 * optics::pi * pitch * time++ / Synth::samplesPerSecond) *
               double(sample);
    return 2 * std::abs(sum) / double(samples.size());
}

Samples humOf(optics::Rgb light) {
    Synth synth;
    Samples all;
    for (int step = 0; step < 20; ++step) {
        synth.hum(light);
        const Samples more = secondsOf(synth, 0.05);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

int peakOf(const Samples& samples) {
    return std::max(int(std::ranges::max(samples)), -int(std::ranges::min(samples)));
}

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void theHumFollowsColourAndPower() {
        const auto [red, green, blue] = Synth::humPitches;
        QVERIFY(amplitudeAt(humOf({1, 0, 0}), red) > 20 * amplitudeAt(humOf({1, 0, 0}), blue));
        QVERIFY(amplitudeAt(humOf({0, 0, 1}), blue) > 20 * amplitudeAt(humOf({0, 0, 1}), green));
        // A quarter of the power is half of the amplitude.
        QNEAR(amplitudeAt(humOf({0, 0.25, 0}), green) / amplitudeAt(humOf({0, 1, 0}), green), 0.5,
              0.02);
    }

    void everyCueSoundsAndDiesAway() {
        using enum sound::Cue;
        for (const sound::Cue cue : {Hit, Blast, Chime, Fanfare}) {
            Synth synth;
            synth.play(cue, 1);
            QVERIFY(peakOf(secondsOf(synth, 10)) > 1000);
            QVERIFY(synth.isSilent());
            synth.play(cue, 1);
            QCOMPARE(peakOf(secondsOf(synth, 1, 0)), 0);
        }
    }

    void theMusicIsQuietAndDoesNotRepeatItself() {
        Synth synth;
        synth.setMusic(true);
        const Samples first = secondsOf(synth, 16);
        QVERIFY(peakOf(first) > 300 && peakOf(first) < 12'000);
        QVERIFY(secondsOf(synth, 16) != first);
    }

    void onlyAGameThatIsNotMutedReachesTheSpeaker() {
        const QTemporaryDir folder;
        const QString speaker = folder.filePath("speaker.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", speaker.toUtf8());
        const Driver driver({.page = "2", .size = {1280, 720}});
        QVERIFY(!QFile::exists(speaker) && !driver.find("nav/mute"));
        driver.click("nav/puzzles");
        const auto isHeard = [&] {
            QFile file(speaker);
            return file.open(QFile::ReadOnly) && !file.readAll().replace('\0', "").isEmpty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), 30'000);
        driver.click("nav/mute");
        QVERIFY(QFile::remove(speaker));
        driver.click("nav/arena");
        QVERIFY(!QFile::exists(speaker));
    }

    void aMachineWithNoSpeakerDoesNotComplain() {
        qputenv("SDL_AUDIODRIVER", "none-such");
        const Driver driver({.page = "puzzles", .size = {1280, 720}});
        driver.click("level/1");
        driver.press(Qt::Key_1);
        QCOMPARE(driver.notice(), "");
    }
};

const Listed<SoundTest, QApplication> listed("kit.sound");

} // namespace fanlight::tests::sound_test

#include "sound_test.moc"
