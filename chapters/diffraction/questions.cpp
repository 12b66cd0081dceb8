#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::diffraction_questions {

std::vector<Prediction> describe() {
    return {
        {u"narrower"_s,
         u"single-slit"_s,
         {{"width", 1.5}},
         tr("The slit is only a few wavelengths wide. You make the slit narrower. What "
            "does the beam do, far beyond the slit?"),
         Options{{tr("It stays the same"), 1,
                  tr("The width of the slit sets how far the light spreads.")},
                 {tr("It gets wider"), 3},
                 {tr("It gets narrower"), 0.3,
                  tr("That is true of a slit that is many wavelengths wide.")}},
         [](const Trial& trial) {
             return trial.read("firstDark") / trial.read("firstDark", {{"width", 6}});
         },
         tr("A wave spreads most when the slit is about one wavelength wide. A narrower slit lets "
            "less light through, but spreads that light over a wider angle.")},
        {u"tall-slit"_s,
         u"drawn-hole"_s,
         {{"shape", 1}},
         tr("You change the square for a slit that is tall and narrow. What shape is the bright "
            "middle of the pattern now?"),
         Options{{tr("Tall and narrow, like the slit"), 0.2,
                  tr("A patch of light has the shape of its hole only when the hole is large.")},
                 {tr("Still as wide as it is tall"), 1,
                  tr("The width and the height of the hole each have their own effect.")},
                 {tr("Wide and low"), 4}},
         [](const Trial& trial) { return trial.read("across") / trial.read("upward"); },
         tr("The slit is narrow from side to side, so the light spreads far from side to side. The "
            "slit is tall, so the light spreads very little up and down.")},
        {u"thinner-pair"_s,
         u"real-slits"_s,
         {{"width", 25}},
         tr("You make both slits half as wide. Their middles stay in the same places. What happens "
            "to the distance from one fringe to the next?"),
         Options{{tr("It stays the same"), 1},
                 {tr("It doubles"), 2,
                  tr("Something does double, but it is the width of the dashed curve.")},
                 {tr("It halves"), 0.5,
                  tr("The fringes are not pictures of the slits, so they do not shrink with "
                     "them.")}},
         [](const Trial& trial) {
             return trial.read("fringeSpacing") / trial.read("fringeSpacing", {{"width", 50}});
         },
         tr("The spacing of the slits decides where the fringes are. The width of the slits "
            "decides only how bright each fringe is.")},
        {u"blurred-stars"_s,
         u"resolution"_s,
         {{"diameter", 160}},
         tr("Two stars blur into one. You try a telescope that is four times as wide, with the "
            "same magnification. What happens to the blur from each star?"),
         Options{{tr("It gets narrower"), 0.25},
                 {tr("It gets wider"), 4,
                  tr("The blur is not a picture of the opening. It comes from diffraction.")},
                 {tr("It only gets brighter"), 1,
                  tr("It does get brighter, but its width changes too.")}},
         [](const Trial& trial) {
             return trial.read("limit") / trial.read("limit", {{"diameter", 40}});
         },
         tr("A wider opening diffracts the light less, so each star makes a smaller disc.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::diffraction_questions
