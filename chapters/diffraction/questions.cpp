#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::diffraction_questions {

std::vector<Prediction> describe() {
    return {
        {u"narrower"_s,
         u"single-slit"_s,
         {{"width", 1.5}},
         tr("The slit is already only a few wavelengths wide. You make it narrower still. What "
            "does the beam do, far beyond the slit?"),
         Options{{tr("It stays the same"), 1,
                  tr("The width of the slit sets how far the light spreads.")},
                 {tr("It gets wider"), 3},
                 {tr("It gets narrower"), 0.3,
                  tr("That is true of a slit that is many wavelengths wide.")}},
         [](const Trial& trial) {
             return trial.read("firstDark") / trial.read("firstDark", {{"width", 6}});
         },
         tr("Light going sideways is cancelled only if the wavelets from the two sides of the slit "
            "get out of step. In a narrow slit they hardly can.")},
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
