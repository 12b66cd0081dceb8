#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::sources_questions {

std::vector<Prediction> describe() {
    return {
        {u"hotter-peak"_s,
         u"hot-things"_s,
         {{"temperature", 5600}},
         tr("You make the ball twice as hot. Where does the peak of its spectrum go?"),
         Options{{tr("To a shorter wavelength"), 0.5},
                 {tr("It stays where it is"), 1,
                  tr("The ball does get brighter. But its colour changes too, so its spectrum must "
                     "change shape.")},
                 {tr("To a longer wavelength"), 2,
                  tr("Red means hot on a tap. But red is the colour of the coolest glow.")}},
         [](const Trial& trial) {
             return trial.read("peak") / trial.read("peak", {{"temperature", 2800}});
         },
         tr("When a thing gets hotter, it gives out more of every wavelength, but the short "
            "wavelengths grow the "
            "most.")},
        {u"half-excited"_s,
         u"amplifier"_s,
         {{"excited", 50}},
         tr("Exactly half of the atoms in the tube are excited. What comes out of the far end?"),
         Options{{tr("Weaker light than went in"), 0.5,
                  tr("Half of the atoms do absorb. But the other half make copies just as often.")},
                 {tr("Light of the same strength"), 1},
                 {tr("Stronger light than went in"), 2,
                  tr("The excited atoms do make copies. But the other atoms absorb photons just as "
                     "often.")}},
         [](const Trial& trial) { return trial.read("gain"); },
         tr("A photon is as likely to be absorbed as to be copied, so the two effects cancel.")},
        {u"pump-harder"_s,
         u"laser"_s,
         {{"pump", 6}},
         tr("This laser is shining, with about 60% of its atoms excited. You double the strength "
            "of the pump. What share of the atoms is excited when the laser has settled again?"),
         Options{{tr("Nearly all of them"), 0.9,
                  tr("That would happen with no mirrors. Here, the extra light brings the atoms "
                     "down again.")},
                 {tr("About 60%, as before"), 0.6},
                 {tr("Far fewer than half"), 0.3,
                  tr("With fewer than half excited, the tube would absorb the light, and the beam "
                     "would go out.")}},
         [](const Trial& trial) { return trial.read("excited"); },
         tr("The light grows until it brings atoms down as fast as the pump lifts them. So the "
            "extra energy all goes into the beam.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::sources_questions
