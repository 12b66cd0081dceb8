#include "chapters/content.h"
#include "model/questions/prediction.h"

// The questions of chapters 11 to 20.
namespace fanlight::chapters {

std::vector<Prediction> secondPartQuestions() {
    return {
        {u"darkroom"_s,
         u"seeing"_s,
         {{"on", 0}},
         tr("The room has no windows, and no light can leak in. You switch off the lamp, and wait "
            "for an hour. What do you see of the apple?"),
         Options{{tr("A dim red shape"), 0.3,
                  tr("An apple is red only because it reflects red light, and now there is none.")},
                 {tr("A faint grey outline"), 0.05,
                  tr("You see that in most dark rooms, because a little light always leaks in.")},
                 {tr("Nothing at all"), 0}},
         [](const Trial& trial) { return trial.read("seen"); },
         tr("Your eyes only receive. However long they have to adjust, with no light coming in "
            "they have nothing to work on.")},
        {u"wider-lamp"_s,
         u"shadow"_s,
         {{"size", 9}},
         tr("You swap the lamp for a much wider one. What happens to the completely dark part of "
            "the shadow?"),
         Options{{tr("It shrinks"), 0.3},
                 {tr("It stays the same"), 1,
                  tr("The ball is the same, but a shadow depends on the lamp too.")},
                 {tr("It grows"), 2,
                  tr("The blurred edge of the shadow grows, but that edge is partly lit.")}},
         [](const Trial& trial) {
             return trial.read("umbra") / trial.read("umbra", {{"size", 2}});
         },
         tr("A wider lamp can peep further round the ball, so there are fewer places from which "
            "all of it is hidden.")},
        {u"where-image"_s,
         u"plane-mirror"_s,
         {{"candle", 15}, {"back", 1}},
         tr("The candle is 15 cm in front of the mirror. Where is the candle that you see in it?"),
         Options{{tr("On the surface of the mirror"), 0,
                  tr("The light is reflected there, but your eyes have to focus further away.")},
                 {tr("15 cm behind the mirror"), 15},
                 {tr("30 cm behind the mirror"), 30,
                  tr("That is the distance from the candle to its image.")}},
         [](const Trial& trial) { return trial.read("behind"); },
         tr("The rays are still spreading when they leave the mirror, exactly as if they came from "
            "a candle as far behind it as the real one is in front.")},
        {u"spoon"_s,
         u"mirror-image"_s,
         {{"u", 8}},
         tr("Now you bring the candle close, between F and the mirror. What is its image like?"),
         Options{{tr("Upside down and smaller"), -0.5,
                  tr("That is the image of a candle that is far from the mirror.")},
                 {tr("Upside down and larger"), -2,
                  tr("That is the image of a candle between F and C.")},
                 {tr("Upright and larger"), 2}},
         [](const Trial& trial) { return trial.read("magnification"); },
         tr("From so close, the rays spread too steeply for the mirror to bring them together. "
            "They seem to come from a larger candle behind it.")},
        {u"closer"_s,
         u"thin-lens"_s,
         {{"u", 24}},
         tr("You move the candle closer to the lens, from 40 cm to 24 cm. What does its image do?"),
         Options{
             {tr("It comes closer too"), 0.6, tr("That is what the image in a plane mirror does.")},
             {tr("It stays where it is"), 1,
              tr("The focus stays where it is, but the image is not at the focus.")},
             {tr("It moves further away"), 1.6}},
         [](const Trial& trial) {
             return trial.read("v") / trial.read("v", {{"u", 40}});
         },
         tr("The rays arrive spreading more steeply, and the lens bends each by the same amount as "
            "before. So they take longer to meet.")},
        {u"half-covered"_s,
         u"half-lens"_s,
         {{"cover", 50}},
         tr("A card covers the top half of the lens. What is left on the screen?"),
         Options{{tr("Half of the candle"), 0.5,
                  tr("That would be so if each part of the lens made its own part of the image.")},
                 {tr("The whole candle, but dimmer"), 1},
                 {tr("Nothing"), 0, tr("The uncovered half still bends light just as it did.")}},
         [](const Trial& trial) { return trial.read("shown"); },
         tr("Every point of the candle sends light to every part of the lens, so any piece of the "
            "lens can form the whole image.")},
        {u"who-focuses"_s,
         u"accommodation"_s,
         {{"distance", 1000}},
         tr("Light is bent first by the cornea, and then by the lens inside the eye. What share of "
            "the bending does the lens do?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) {
             return 100 * trial.read("lens") / (trial.read("lens") + trial.read("cornea"));
         },
         tr("Light bends most where its speed changes most, and that is where it goes "
            "from the air into the cornea. The lens only finishes the job.")},
        {u"which-lens"_s,
         u"spectacles"_s,
         {{"power", -4}},
         tr("This eye brings distant light to a focus too soon. Which spectacles would help?"),
         Options{{tr("Converging, like a magnifying glass"), 4,
                  tr("That would bring the light to a focus sooner still.")},
                 {tr("Diverging, and thin in the middle"), -4}},
         [](const Trial& trial) { return trial.read("needed"); },
         tr("The eye already bends the light too much for its length. A diverging lens spreads the "
            "rays first, so that they meet further back.")},
        {u"green-lamp"_s,
         u"coloured-light"_s,
         {{"white", 0}, {"wavelength", 530}},
         tr("The only light in the room is pure green. How does the red apple look?"),
         Options{{tr("Red, as always"), 0.9,
                  tr("Colour is not stored in the apple. It comes from the light.")},
                 {tr("Green"), 0.5,
                  tr("A white plate would look green, because it reflects every colour.")},
                 {tr("Almost black"), 0}},
         [](const Trial& trial) { return trial.read("apple"); },
         tr("The skin can only reflect the light that it is given. It absorbs green, and there is "
            "no red here for it to reflect.")},
        {u"yellow-and-blue"_s,
         u"filters"_s,
         {{"first", 1}, {"second", 4}},
         tr("White light goes through a pure yellow filter, and then a pure blue one. What comes "
            "out?"),
         Options{{tr("White"), 0.8,
                  tr("Yellow and blue lights add up to white, but filters only take light away.")},
                 {tr("Green"), 0.25, tr("That is what yellow and blue paints make.")},
                 {tr("Almost nothing"), 0}},
         [](const Trial& trial) { return trial.read("passed"); },
         tr("The yellow filter absorbs the blue, and the blue filter absorbs everything else. Blue "
            "and yellow paints make green only because both let some green through.")},
        {u"race"_s,
         u"wave-speed"_s,
         {{"amplitude", 100}, {"time", 16}},
         tr("A dazzling light and a dim one set off together across a vacuum. Which gets there "
            "first?"),
         Options{{tr("The dazzling one"), 1.5,
                  tr("A ball with more energy goes faster, but a wave does not.")},
                 {tr("They tie"), 1},
                 {tr("The dim one"), 0.6, tr("Light is not slowed by carrying more energy.")}},
         [](const Trial& trial) {
             return trial.read("speed") / trial.read("speed", {{"amplitude", 25}});
         },
         tr("A larger amplitude carries more energy, but no faster. The speed of a wave is set by "
            "what it travels through.")},
        {u"tiny-gap"_s,
         u"gap"_s,
         {{"gap", 100}},
         tr("A second block of glass comes to within 100 nm of the first, without touching. How "
            "much of the light now crosses the air between them?"),
         Options{{tr("None"), 0, tr("That is what rays say, and it is true of a wide gap.")},
                 {tr("A trace"), 0.03,
                  tr("Only a trace crosses a gap of a whole wavelength, but this gap is far "
                     "narrower.")},
                 {tr("More than half"), 0.7}},
         [](const Trial& trial) { return trial.read("crossing"); },
         tr("The wave does not stop dead at the surface. The second block picks it up before it "
            "has died away.")},
        {u"out-of-step"_s,
         u"adding-waves"_s,
         {{"shift", 0.5}},
         tr("Two equal beams land on one spot, with one half a wavelength behind the other. How "
            "bright is the spot?"),
         Options{
             {tr("Twice as bright as with one"), 2,
              tr("That is what two separate lamps give. These two waves stay exactly out of "
                 "step.")},
             {tr("As bright as with one"), 1,
              tr("The second beam cannot arrive and change nothing. Its wave adds to the first.")},
             {tr("Dark"), 0}},
         [](const Trial& trial) { return trial.read("intensity"); },
         tr("Whenever one wave pushes up, the other pushes down just as hard, so they add up to "
            "nothing.")},
        {u"cover-a-slit"_s,
         u"double-slit"_s,
         {{"covered", 1}},
         tr("You stand in a dark fringe, and a friend covers one of the slits. What happens where "
            "you are?"),
         Options{{tr("It stays dark"), 0,
                  tr("The fringe was not a shadow. Light from both slits was reaching you.")},
                 {tr("It gets brighter"), 0.25}},
         [](const Trial& trial) { return trial.read("inGap"); },
         tr("The light from each slit was cancelling the light from the other. Take one away, and "
            "the other is left.")},
        {u"narrower"_s,
         u"single-slit"_s,
         {{"width", 1.5}},
         tr("The slit is already only a few wavelengths wide. You make it narrower still. What "
            "does the beam do, far beyond the slit?"),
         Options{{tr("It gets narrower"), 0.3,
                  tr("That is true of a slit that is many wavelengths wide.")},
                 {tr("It stays the same"), 1,
                  tr("The width of the slit sets how far the light spreads.")},
                 {tr("It gets wider"), 3}},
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
         Options{{tr("It gets wider"), 4,
                  tr("The blur is not a picture of the opening. It comes from diffraction.")},
                 {tr("It only gets brighter"), 1,
                  tr("It does get brighter, but its width changes too.")},
                 {tr("It gets narrower"), 0.25}},
         [](const Trial& trial) {
             return trial.read("limit") / trial.read("limit", {{"diameter", 40}});
         },
         tr("A wider opening diffracts the light less, so each star makes a smaller disc.")},
        {u"sixty"_s,
         u"malus"_s,
         {{"angle", 60}},
         tr("You turn the second polariser to 60°, two thirds of the way to being crossed. How "
            "much of the light from the first does it pass?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("transmitted"); },
         tr("At 60° it passes half of the amplitude. Intensity goes as the square of the "
            "amplitude, and a half times a half is a quarter.")},
        {u"third-filter"_s,
         u"three-filters"_s,
         {{"third", 1}, {"angle", 45}},
         tr("Two crossed polarisers pass nothing. You slip a third between them, at 45°. What "
            "comes out now?"),
         Options{{tr("Still nothing"), 0, tr("That would be so if a polariser were only a sieve.")},
                 {tr("Some light"), 0.15},
                 {tr("Nearly all of the light"), 1,
                  tr("Each of the three polarisers takes away half of what reaches it.")}},
         [](const Trial& trial) { return trial.read("transmitted"); },
         tr("A polariser does not only take light away. What it passes waves along its own axis, "
            "and that is no longer crossed with the last one.")},
        {u"bright-red"_s,
         u"photoelectric"_s,
         {{"wavelength", 650}, {"power", 5}},
         tr("Dim ultraviolet frees electrons from this metal at once. You try red light that is "
            "fifty times as powerful. What happens?"),
         Options{{tr("More electrons come out"), 1.5,
                  tr("More power frees more electrons only if each photon has enough energy.")},
                 {tr("A few come out"), 0.03,
                  tr("An electron cannot save up energy from several photons.")},
                 {tr("None come out"), 0}},
         [](const Trial& trial) { return trial.read("current"); },
         tr("An electron takes its energy from one photon. Brighter light has more photons, but "
            "each red one still has too little.")},
        {u"one-at-a-time"_s,
         u"photon-slits"_s,
         {{"photons", 8000}},
         tr("The photons come one at a time, so no two can ever meet. What do thousands of them "
            "build up on the screen?"),
         Options{{tr("A smooth patch"), 0.5, tr("That is what small balls would make.")},
                 {tr("Bright and dark fringes"), 0.18}},
         [](const Trial& trial) { return trial.read("inDark"); },
         tr("Each photon travels as a wave, through both slits, and interferes with itself. The "
            "wave sets its chance of landing at each place.")},
    };
}

const ListedPredictions secondPart(2, secondPartQuestions);

} // namespace fanlight::chapters
