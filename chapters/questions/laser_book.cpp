#include "chapters/content.h"
#include "model/questions/prediction.h"

// The questions of chapters 1 to 10.
namespace fanlight::chapters {
namespace {

/// Where a readout that only rises comes to `level`.
double crossingOf(const Trial& trial, const char* readout, double level, const char* parameter,
                  double low, double high) {
    for (int halving = 0; halving < 16; ++halving) {
        const double middle = (low + high) / 2;
        (trial.read(readout, {{parameter, middle}}) < level ? low : high) = middle;
    }
    return low;
}

/// Where a readout with one peak has it.
double peakOf(const Trial& trial, const char* readout, const char* parameter, double low,
              double high) {
    while (high - low > 0.1) {
        const double left = optics::mix(low, high, 0.49);
        const double right = optics::mix(low, high, 0.51);
        if (trial.read(readout, {{parameter, left}}) < trial.read(readout, {{parameter, right}}))
            low = left;
        else
            high = right;
    }
    return low;
}

} // namespace

std::vector<Prediction> laserBookQuestions() {
    return {
        {u"brightest"_s,
         u"spectrum"_s,
         {{"wavelength", 555}, {"curves", 0}},
         tr("Every wavelength is shone at you with the same power. Which looks brightest?"),
         guess(400, 700, 1, u"nm"_s),
         [](const Trial& trial) { return peakOf(trial, "Y", "wavelength", 400, 700); },
         tr("Brightness is made in the eye, which answers most strongly to a yellowish green.")},
        {u"paint"_s,
         u"mixing"_s,
         {{"red", 60}, {"green", 45}},
         tr("A red lamp and a green lamp shine on the same white wall. What do you see?"),
         Options{{tr("A yellow, brighter than either"), 1.5},
                 {tr("A brown, darker than either"), 0.5,
                  tr("That is what red and green paints make.")}},
         [](const Trial& trial) {
             return trial.read("luminance") / trial.read("luminance", {{"red", 0}});
         },
         tr("Paints each take light away, so mixing them darkens. Lamps each add light.")},
        {u"underwater"_s,
         u"snell"_s,
         {{"n", 1.33}, {"wavefronts", 1}},
         tr("Red light goes into water, where its crests crowd closer together. What colour does a "
            "diver see?"),
         Options{{tr("Red"), 1},
                 {tr("Blue-green"), 1.333,
                  tr("The wavelength in water is as short as that of blue-green light in air, but "
                     "colour does not follow the wavelength.")}},
         [](const Trial& trial) {
             return trial.read("frequencyAfter") / trial.read("frequencyBefore");
         },
         tr("As many crests leave the surface each second as arrive. The eye answers to that "
            "frequency, and not to the spacing.")},
        {u"bend"_s,
         u"snell"_s,
         {{"angle", 30}, {"leaving", 1}},
         tr("A ray leaves glass for air, 30° from the normal. Which way does it bend?"),
         Options{{tr("Toward the normal"), 20,
                  tr("That is what a ray does on its way into the glass.")},
                 {tr("Not at all"), 30, tr("Only a ray along the normal goes straight on.")},
                 {tr("Away from the normal"), 45}},
         [](const Trial& trial) { return trial.read("refractedAngle"); },
         tr("Light bends toward the normal only where it slows down. Coming out, it speeds up.")},
        {u"below-critical"_s,
         u"fresnel"_s,
         {{"angle", 20}, {"leaving", 1}, {"n", 1.5}},
         tr("A ray inside glass meets the surface at 20°, well under the critical angle. How much "
            "reflects?"),
         Options{{tr("A few per cent"), 0.05},
                 {tr("About half"), 0.5,
                  tr("So much is reflected only very close to the critical angle.")},
                 {tr("None"), 0,
                  tr("Most of the ray does get out, but a window shows that a surface always "
                     "reflects a little.")}},
         [](const Trial& trial) { return trial.read("reflectance"); },
         tr("Every change of index reflects something. The critical angle is only where that share "
            "reaches all of it.")},
        {u"half"_s,
         u"fresnel"_s,
         {{"angle", 82.8}, {"n", 1.5}},
         tr("How far from the normal must a ray from the air be tilted before half of it "
            "reflects?"),
         guess(0, 90, 1, u"°"_s),
         [](const Trial& trial) { return crossingOf(trial, "reflectance", 0.5, "angle", 0, 90); },
         tr("Glass is a poor mirror until the last few degrees.")},
        {u"adds"_s,
         u"prism"_s,
         {{"dispersion", 0}},
         tr("White light crosses a perfectly clear prism whose index is the same for every "
            "wavelength. What comes out?"),
         Options{
             {tr("The usual rainbow"), 20,
              tr("The shape of a prism bends the beam, but its shape alone cannot part the "
                 "colours.")},
             {tr("A white beam"), 0},
             {tr("A narrow rainbow"), 5,
              tr("Even a narrow rainbow needs the index to differ a little between the colours.")}},
         [](const Trial& trial) { return trial.read("spread"); },
         tr("A prism adds no colour. It can only sort the wavelengths that came in, and only if it "
            "bends them differently.")},
        {u"which-bends"_s,
         u"cauchy"_s,
         {},
         tr("Which colour does glass slow down, and so bend, the most?"),
         Options{{tr("Red"), -0.2,
                  tr("Red is at the other edge of the fan, nearest to the way that the light came "
                     "in.")},
                 {tr("Neither"), 0,
                  tr("Then a prism could not part the colours. They have the same speed only in a "
                     "vacuum.")},
                 {tr("Violet"), 0.2}},
         [](const Trial& trial) { return trial.read("violetIndex") - trial.read("redIndex"); },
         tr("The shorter the wavelength, the higher the index. Violet is nearest to the "
            "ultraviolet "
            "that shakes the electrons in glass most strongly.")},
        {u"bow"_s,
         u"raindrop"_s,
         {{"height", 0.861}},
         tr("Rainbow light is reflected at the back of a raindrop. How much of the light that gets "
            "there is reflected?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("backFace"); },
         tr("It is not total reflection. The ray meets the back at the same angle that it was "
            "refracted to, which is always under the critical angle. This is the share for the "
            "rays that make the bow.")},
        {u"twice"_s,
         u"absorption"_s,
         {{"thickness", 2.52}},
         tr("A block of glass absorbs half of a beam. How much does a block twice as thick "
            "absorb?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("absorbed"); },
         tr("The second half of the block takes half of what reaches it, and that is only a "
            "quarter of the beam.")},
        {u"runs-out"_s,
         u"absorption"_s,
         {{"thickness", 3}, {"k", 0}},
         tr("A narrow beam crosses something that absorbs and scatters nothing. What does the "
            "distance do to its power?"),
         Options{{tr("It falls steadily"), 0.5,
                  tr("That happens in fog or in tinted glass, where something takes the light.")},
                 {tr("Nothing"), 1},
                 {tr("It runs out"), 0,
                  tr("Light uses up nothing by travelling. It reaches us from stars.")}},
         [](const Trial& trial) { return trial.read("transmitted"); },
         tr("Power has to go somewhere to be lost. A lamp seems to fade with distance only because "
            "its light spreads.")},
        {u"ten-walls"_s,
         u"ray-stack"_s,
         {{"aim", 90}, {"step", 60}},
         tr("Each wall reflects 86% of a ray. How much of it is left after ten walls?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("tooDeep"); },
         tr("The shares multiply. If the losses simply added up, nothing would be left after "
            "eight.")},
        {u"work"_s,
         u"tracer"_s,
         {{"rays", 192}},
         tr("You trace four times as many rays. What happens to the number of segments?"),
         Options{{tr("It grows sixteen times"), 16,
                  tr("That would be so if each ray had to be compared with every other ray.")},
                 {tr("It hardly changes"), 1,
                  tr("Every new ray has to be followed along its own path.")},
                 {tr("It grows four times"), 4}},
         [](const Trial& trial) {
             return trial.read("segments") / trial.read("segments", {{"rays", 48}});
         },
         tr("Rays pass through one another, so each costs the same however many others there "
            "are.")},
        {u"doubling"_s,
         u"sampling"_s,
         {{"rays", 48}},
         tr("You double the number of rays in a fan. What happens to the gaps between them?"),
         Options{{tr("They halve"), 0.5},
                 {tr("They fall to a quarter"), 0.25,
                  tr("The rays are spread along a line, and not over an area.")},
                 {tr("They close"), 0,
                  tr("A ray has no width, so there is always a gap between two of them.")}},
         [](const Trial& trial) {
             return trial.read("spacing") / trial.read("spacing", {{"rays", 24}});
         },
         tr("The gaps only shrink in proportion, so a fan that is wide enough is always a comb.")},
        {u"jitter"_s,
         u"sampling"_s,
         {{"rays", 96}},
         tr("Each ray is moved a little, at random. What happens to the widest gap?"),
         Options{{tr("It stays the same"), 1,
                  tr("The mean gap stays the same, but the widest gap does not.")},
                 {tr("It widens"), 1.4},
                 {tr("It narrows"), 0.6,
                  tr("Random rays look smoother, but they are less evenly spaced.")}},
         [](const Trial& trial) { return trial.read("widestGap"); },
         tr("Wherever two rays move closer, each moves away from its other neighbour.")},
        {u"graze"_s,
         u"waist"_s,
         {{"offset", -0.046}},
         tr("The very edge of a hull reaches the middle of a beam. How much of a full hit does it "
            "take?"),
         Options{
             {tr("All of it"), 16, tr("The rays on the far side of the middle go past the hull.")},
             {tr("None"), 0, tr("That would be so for a beam with no width.")},
             {tr("About half"), 8}},
         [](const Trial& trial) { return trial.read("hits"); },
         tr("A beam has width, and the hull stops only the rays that it covers.")},
        {u"bank"_s,
         u"dwell"_s,
         {{"sweep", 0}, {"route", 2}, {"substep", 96}},
         tr("A shot goes the long way, off two walls. How much damage does it do, compared with a "
            "direct one?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) {
             return 100 * trial.read("total") / trial.read("total", {{"route", 0}});
         },
         tr("Each wall reflects 86%, and 86% of 86% is 74%. The extra distance costs nothing.")},
        {u"sideways"_s,
         u"laser-sight"_s,
         {{"line", 0}, {"wreckage", 0}},
         tr("A laser shines across empty space, with no air in it. What do you see from the side?"),
         Options{{tr("A bright line"), 0.5,
                  tr("Films show that, but in a real room it is dust or smoke that makes a beam "
                     "show.")},
                 {tr("A faint line"), 0.01,
                  tr("A faint line needs a little dust or air, and here there is none.")},
                 {tr("Only what it hits"), 0}},
         [](const Trial& trial) { return 1 - optics::transmittance(0, trial.read("length")); },
         tr("Only light that leaves the beam can reach your eye. With nothing in its way, it shows "
            "only where it lands.")},
        {u"between-pixels"_s,
         u"beam-profile"_s,
         {{"position", 0.5}},
         tr("A thin line runs midway between two rows of pixel centres. How much of its light do "
            "those centres see?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("sampledFlux"); },
         tr("A sample sees one point, and misses what passes beside it. A filter gathers the light "
            "from all round.")},
        {u"home"_s,
         u"shots"_s,
         {{"setUp", 2}, {"aim", 0}},
         tr("You fire into the corner of two mirrored walls. What happens to you?"),
         Options{
             {tr("A slight singe"), 15, tr("Two mirrors lose only about a quarter of the beam.")},
             {tr("Most of a full hit"), 120},
             {tr("Nothing"), 0,
              tr("One mirror would send the beam elsewhere, but here it meets two.")}},
         [](const Trial& trial) { return trial.read("ownShip"); },
         tr("Two mirrors at a right angle send a ray back parallel to the way that it came. Aimed "
            "near the corner, it is shifted by less than the width of your ship.")},
        {u"three"_s,
         u"shots"_s,
         {{"setUp", 1}, {"aim", 0}},
         tr("One beam goes through a crystal, toward three ships side by side. How many can it "
            "hurt at once?"),
         Options{
             {tr("All three"), 3},
             {tr("One"), 1, tr("That would be so for a beam of one wavelength.")},
             {tr("Two"), 2, tr("The beam does not split in two. It spreads into a whole fan.")}},
         [](const Trial& trial) {
             return static_cast<double>(
                 std::ranges::count_if(std::array{"firstShip", "secondShip", "thirdShip"},
                                       [&](const char* ship) { return trial.read(ship) > 0; }));
         },
         tr("Each wavelength takes its own path, and carries its own share of the power.")}};
}

const ListedPredictions laserBookPredictions(laserBookQuestions);

} // namespace fanlight::chapters
