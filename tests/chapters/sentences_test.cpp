#include "model/figure/catalogue.h"
#include "tests/chapters/second_part_truths.h"
#include "tests/support/suite.h"

// Each figure's sentence, at the extremes of its parameters, against what the textbook says.
namespace fanlight::tests::sentences_test {

using namespace model;
using namespace textbook;
using std::isnan;

bool snell(const Case& it) {
    const double r = refracted(it["angle"], it["leaving"] == 1 ? 1 / it["n"] : it["n"]);
    if (it["angle"] == 90)
        return it.says("skims");
    if (isnan(r))
        return it.says("Nothing gets out", {it["angle"]});
    if (std::abs(r - it["angle"]) < 1e-9)
        return it.says("straight on");
    return it.says(r < it["angle"] ? "toward" : "away", {it["angle"], r});
}

bool fresnel(const Case& it) {
    const double ratio = it["leaving"] == 1 ? 1 / it["n"] : it["n"];
    // With no change of index, a ray along the surface has no defined fate.
    if (ratio == 1 && it["angle"] == 90)
        return it.says("At 90");
    const double share =
        100 * reflected(it["angle"], ratio, std::array{0.5, 0.0, 1.0}[int(it["polarisation"])]);
    return it.says("reflects", {it["angle"], share, 100 - share});
}

bool fibre(const Case& it) {
    if (it["core"] <= it["cladding"])
        return it.says("no ray is totally reflected");
    const double atWall = 90 - refracted(std::abs(it["angle"]), it["core"]);
    if (atWall == 90)
        return it.says("straight along");
    if (atWall < arcsine(it["cladding"] / it["core"]))
        return it.says("leaks", {atWall});
    return it.says("is guided",
                   {atWall, it["length"],
                    it["length"] * it["core"] / 299792.458e-9 * (it["core"] / it["cladding"] - 1)});
}

bool prism(const Case& it) {
    const auto turned = [&](double w) {
        return deviation(it["angle"], it["apex"], cauchy(it["n"], it["dispersion"], w));
    };
    return isnan(turned(706))      ? it.says("Every colour is totally reflected")
           : isnan(turned(398))    ? it.says("The violet end")
           : it["dispersion"] == 0 ? it.says("stays white")
                                   : it.says("The fan is", {turned(398) - turned(706)});
}

bool whiteLight(const Case& it) {
    const auto turned = [](double w) { return deviation(48, 60, cauchy(1.39, 0.06, w)); };
    // The apex of a prism with sides of 100 mm, tilted by 18°.
    if (it["height"] + 50 * cosine(30) * cosine(18) < 0)
        return it.says("passes above");
    return it["single"] == 1 ? it.says("one beam", {it["wavelength"], turned(it["wavelength"])})
                             : it.says("fan out", {turned(706), turned(398)});
}

bool trapped(const Case& it) {
    if (std::min(it["angle"], 90 - it["angle"]) > arcsine(1 / it["n"]))
        return it.says("none escapes", {it.read("bounces"),
                                        100 - 100 * std::exp(-it["k"] * it.read("distance"))}) &&
               it.read("escaped") == 0;
    return it.read("escaped") > 0 ? it.says("escapes", {100 * it.read("escaped")})
                                  : it.says("too dim to follow");
}

bool beamProfile(const Case& it) {
    // Poisson's sum for a bell curve that is sampled at every whole number.
    const auto shown = [&](double sigma) {
        double sum = 1;
        for (int k = 1; k < 20; ++k)
            sum += 2 * std::exp(-2 * std::pow(std::numbers::pi * sigma * k, 2)) *
                   cosine(360 * k * it["position"]);
        return 100 * sum;
    };
    return it.says("sampling shows", {shown(it["sigma"]), shown(std::hypot(it["sigma"], 0.42))});
}

const Truths firstPartTruths{
    {"white-light", whiteLight},
    {"wave",
     [](const Case& it) {
         return it.says("crests", {it["wavelength"], 299792.458 / it["wavelength"]});
     }},
    {"spectrum",
     [](const Case& it) {
         const double least = std::min({it.read("R"), it.read("G"), it.read("B")});
         const char* channel = least == it.read("R")   ? "of red"
                               : least == it.read("G") ? "of green"
                                                       : "of blue";
         return it.says("as bright", {it["wavelength"], 100 * it.read("Y")}) && least < 0 &&
                it.has(channel) == (it["curves"] == 1);
     }},
    {"mixing",
     [](const Case& it) {
         return it.says("looks", {it.read("luminance")}) &&
                (it.read("luminance") > 0 || it.has("black")) &&
                (it.read("luminance") < 0.05 || !it.has("black"));
     }},
    {"gamut",
     [](const Case& it) {
         return it.read("whiteAddedLuminance") > 1 &&
                it.says("outside", {it["wavelength"], it.read("whiteAddedLuminance")});
     }},
    {"straw",
     [](const Case& it) {
         return it["n"] == 1
                    ? it.says("looks straight")
                    : it.says("looks", {10, 10 / it["n"] *
                                                std::pow(cosine(it["eye"]) /
                                                             cosine(refracted(it["eye"], it["n"])),
                                                         3)});
     }},
    {"snell", snell},
    {"sines",
     [](const Case& it) {
         return it.says("crest", {sine(it["angle"]), sine(it["angle"]) / it["n"]});
     }},
    {"measure-index",
     [](const Case& it) {
         // Every block's index is from 1.30 to 1.95.
         return it.says("arm", {it["arm"]}) &&
                (it["arm"] < refracted(it["angle"], 1.3) + 0.31 || it.has("past")) &&
                (it["arm"] > refracted(it["angle"], 1.95) - 0.31 || it.has("short"));
     }},
    {"window",
     [](const Case& it) {
         const double share = 0.08 / (0.08 + 0.96 * it["outside"]);
         return it.says(share > 0.5 ? "mirror" : "window", {100 * share});
     }},
    {"fresnel", fresnel},
    {"fibre", fibre},
    {"cauchy",
     [](const Case& it) {
         return it.says("violet", {cauchy(it["A"], it["B"], 398), cauchy(it["A"], it["B"], 706)});
     }},
    {"prism", prism},
    {"raindrop",
     [](const Case& it) {
         return it["height"] == 1
                    ? it.says("grazes")
                    : it.says("leaves", {fromShadow(it["height"], it["n"], 1 + int(it["bow"]))});
     }},
    {"absorption",
     [](const Case& it) {
         const double left = std::exp(-it["k"] * it["thickness"]);
         return it.says("absorb", {it["thickness"], 100 - 100 * left, 100 * left}) &&
                it.has("100%") == (it["k"] == 0);
     }},
    {"trapped", trapped},
    {"tracer",
     [](const Case& it) {
         return it.says("gave up", {it["rays"], it.read("segments"), 100 * it.read("cutoff")}) &&
                std::abs(it.read("total") - 1) < 1e-9;
     }},
    {"ray-stack",
     [](const Case& it) {
         if (it["step"] == 0)
             return it.says("one ray") && it.read("waiting") == 1;
         const Printed power = numbersIn(it.output.description).first();
         return it.has("is empty") == (it.read("waiting") == 0) &&
                (it.has("too dim") ? power.value <= it["minPower"] : power.value >= it["minPower"]);
     }},
    {"sampling",
     [](const Case& it) {
         return it.says("apart", {it["rays"], 308 / (it["rays"] - 1)});
     }},
    {"waist",
     [](const Case& it) {
         const double gap = std::abs(it["offset"]) - 0.046;
         return it.says("stops", {it.read("hits"), 16, it.read("hits") / 0.16}) &&
                (gap < 0.0101 || it.read("hits") == 0) && (gap > -0.0101 || it.read("hits") == 16);
     }},
    {"dwell",
     [](const Case& it) {
         return it.says("rested", {it["substep"], 96, it.read("dwell"), it.read("damage")}) &&
                it.read("dwell") < it["substep"] * 41.7 + 1e-9 &&
                it.read("damage") <
                    1.5525 * 0.026 * it.read("dwell") * std::pow(0.86, it["route"]) + 1e-9;
     }},
    {"beam-profile", beamProfile},
    {"laser-sight",
     [](const Case& it) {
         return it.says(it.read("length") < it["range"] - 1e-9 ? "stops" : "its full",
                        {it.read("length")});
     }},
    {"post-processing",
     [](const Case& it) {
         return it.says(std::array{"Clipping", "ACES", "AgX"}[int(it["toneMap"])],
                        {8 * 1.5525 * 1.55 * std::exp2(it["exposure"])});
     }},
    {"volumetric",
     [](const Case& it) {
         const double along = cosine(it["azimuth"]) * cosine(it["elevation"]);
         return std::abs(along) > cosine(12) ? it.says("end-on")
                                             : it.says("off the axis", {90 - arcsine(along)});
     }},
    {"shots", [](const Case& it) {
         double others = 0;
         for (const Readout& readout : it.output.readouts)
             others +=
                 readout.id == std::string_view("ownShip") ? 0 : std::get<double>(readout.value);
         return it.says("to you", {others, it.read("ownShip")}) &&
                others + it.read("ownShip") < 161.47;
     }}};

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void eachIsTrueAtEveryExtreme_data() {
        QTest::addColumn<QString>("id");
        for (const Figure& figure : figures())
            QTest::newRow(qPrintable(figure.id)) << figure.id;
    }

    void eachIsTrueAtEveryExtreme() {
        QFETCH(QString, id);
        const Figure& figure = *findFigure(id);
        const Truths& truths = figure.chapter <= 10 ? firstPartTruths : secondPartTruths;
        QVERIFY2(truths.contains(id), "A new figure needs a line among the truths.");
        const auto isTrueAt = [&](const std::function<double(const Parameter&)>& pick) {
            Values values(figure.parameters);
            for (const Parameter& parameter : figure.parameters)
                values.snap(parameter.id, pick(parameter));
            // A practical speaks of its apparatus only as help, and until the graph is begun.
            if (figure.isPractical) {
                values.set("help", 1);
                std::ranges::find(figure.actions, "clear", &Action::id)->act(values);
            }
            const Case it{values, figure.show(values)};
            if (!truths[id](it)) {
                QDebug said = qWarning().noquote() << it.output.description;
                for (const Parameter& parameter : figure.parameters)
                    said << parameter.id << values[parameter.id];
                for (const Readout& readout : it.output.readouts)
                    said << readout.id << readout.shown;
            }
            return truths[id](it);
        };
        // Every corner of the first seven parameters, and then mixtures of ends and middles.
        for (unsigned corner = 0; corner < 1U << std::min<std::size_t>(7, figure.parameters.size());
             ++corner)
            QVERIFY(isTrueAt([bits = 2 * corner](const Parameter& each) mutable {
                return ((bits >>= 1U) & 1U) != 0 ? each.max : each.min;
            }));
        optics::Random random(3);
        for (int trial = 0; trial < 60; ++trial)
            QVERIFY(isTrueAt([&](const Parameter& each) {
                return std::array{each.min, each.max, each.initial,
                                  random.between(each.min, each.max),
                                  (each.min + each.max) / 2}[random.whole(0, 4)];
            }));
    }
};

const Listed<SentencesTest> listed("chapters.sentences");

} // namespace fanlight::tests::sentences_test

#include "sentences_test.moc"
