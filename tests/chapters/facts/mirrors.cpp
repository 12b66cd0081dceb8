#include "tests/chapters/facts.h"

namespace fanlight::tests::mirrors_facts {

using namespace textbook;

bool mirrorImageIsTrue(const Case& it) {
    const double u = it["u"];
    const double f = it["convex"] == 1 ? -std::abs(it["f"]) : it["f"];
    if (u == f)
        return it.reads("v", none) && it.reads("magnification", none) && it.has("parallel");
    const double v = u * f / (u - f);
    return it.reads("v", v, 1e-9) && it.reads("magnification", -v / u, 1e-9) &&
           it.reads("imageHeight", it["height"] * std::abs(v / u)) &&
           it.says(v > 0 ? "real and inverted" : "virtual and upright",
                   {std::abs(v), std::abs(v / u)});
}

bool tallMirrorIsTrue(const Case& it) {
    const double seen = std::min(it["height"], 2 * it["length"]);
    return it.reads("seen", seen) &&
           it.says(seen == it["height"] ? "see all" : "only the top", {it["away"], seen});
}

/// Unfolded, the tube is straight: the eye is 41 cm from the top mirror, and the candle 30 cm.
bool periscopeIsTrue(const Case& it) {
    if (!it.reads("turn", 2 * it["tilt"]) || !it.says("turns", {2 * it["tilt"]}))
        return false;
    const double swing = 2 * std::abs(it["tilt"] - 45);
    // Beyond this, an end of the candle is outside the view down a tube 12 cm wide.
    if (30 * sine(swing) + 3.5 * cosine(swing) > 6.0 * 71 / 41)
        return it.reads("way", none) && it.has("cannot see");
    if (swing > 4 && it.has("cannot see"))
        return it.reads("way", none);
    return it["backward"] == 1 ? it.reads("way", -1) && it.has("inverted")
                               : it.reads("way", 1) && it.has("upright");
}

Facts describe() {
    return {.figures = {{"reflection",
                         [](const Case& it) {
                             if (it["beam"] == 1 && it["roughness"] > 0)
                                 return it.read("spread") > 0 &&
                                        it.says("spread", {it.read("spread")});
                             return it.reads("reflected", it["angle"]) && it.reads("spread", 0) &&
                                    it.says("leaves", {it["angle"], it["angle"]});
                         }},
                        {"plane-mirror",
                         [](const Case& it) {
                             return it.reads("behind", it["candle"]) &&
                                    it.says("in front", {it["candle"]});
                         }},
                        {"two-mirrors",
                         [](const Case& it) {
                             const double slices = 360 / it["angle"];
                             const double images = slices == std::round(slices)
                                                       ? slices - 1
                                                       : 2 * std::floor(slices / 2 + 0.5);
                             return it.reads("images", images) &&
                                    (images == 1 ? it.has("one image")
                                                 : it.says("images", {it["angle"], images}));
                         }},
                        {"mirror-focus",
                         [](const Case& it) {
                             const double radius =
                                 (1e4 + std::pow(it["depth"], 2)) / (20 * it["depth"]);
                             return it.reads("focalLength", radius / 2, 1e-5) &&
                                    it.reads("radius", std::abs(radius)) &&
                                    (it["depth"] == 0 ? it.has("flat")
                                                      : it.says(radius > 0 ? "concave" : "convex",
                                                                {std::abs(radius) / 2}));
                         }},
                        {"mirror-image", mirrorImageIsTrue},
                        {"tall-mirror", tallMirrorIsTrue},
                        {"periscope", periscopeIsTrue}},
            .claims = {{12, "90° − 25° = 65", 90 - 25},
                       {12, "the angle of reflection is 65", 90 - 25},
                       {12, "The candle is 40", 2 * 20},
                       {12, "The mirror must be [80", 160 / 2.0},
                       {12, "turns the ray through 90", 180 - 2 * 45},
                       {12, "there are 5", 360 / 60.0 - 1},
                       {12, "there are 7", 360 / 45.0 - 1},
                       {12, "The mirrors make 11", 360 / 30.0 - 1},
                       {12, "you see 12", 360 / 30.0},
                       {12, "a radius of 26", (10 * 10 + 2 * 2) / (2 * 2.0)},
                       {12, "The focal length is 13", 26 / 2.0},
                       {12, "[at C](set:u=32", 2 * 16},
                       {12, "Its image is 13", 6.5 * 16 / (24 - 16)},
                       {12, "The magnification is 2", 16.0 / (24 - 16)}},
            .given = {{12, {6.5, 20, 25, 30, 45, 60, 160, 360}}},
            .predictions = {{"where-image", {2}},
                            {"step-back", {1}},
                            {"periscope-behind", {0}},
                            {"spoon", {2}}},
            .exercises = {{"from-the-surface", [](const Prompt& p) { return 90 - p.a; }},
                          {"walk-up", [](const Prompt& p) { return 2 * (p.a - p.b); }},
                          {"shortest-mirror", [](const Prompt& p) { return p.a / 2; }},
                          {"hinged", [](const Prompt& p) { return 360 / p.a - 1; }},
                          {"dish", [](const Prompt& p) { return p.a / 2; }},
                          {"tooth-in-a-mirror", [](const Prompt& p) { return p.b / p.a; }}},
            .lessons = {{{2, 2}, [](const scene::Scope& g) { return 2 * g["angle"]; }},
                        {{2, 3}, [](const scene::Scope&) { return 55.0; }},
                        {{2, 5}, [](const scene::Scope& g) { return 2 * g["candle"]; }},
                        {{14, 6}, [](const scene::Scope& g) { return 2 * g["length"]; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::mirrors_facts
