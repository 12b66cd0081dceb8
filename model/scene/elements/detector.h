#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

using optics::Counting;

struct Detector : Span {
    double binSize = 0.05;
    Counting counts = Counting::Both;
    bool clicks = false;

    static constexpr auto type = "detector";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Detector"); }
    static std::vector<Offer<Detector>> offers() {
        return {{30, type, title(), {between({0, 1.25}, {0, -1.25})}}};
    }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("binSize", scene::tr("Bin size"), binSize);
        fields.choice("counts", scene::tr("Counts"), counts, "both forward net",
                      {scene::tr("Both"), scene::tr("One way"), scene::tr("Net")});
        fields.toggle("clicks", scene::tr("One photon at a time"), clicks);
        fields.extra(clicks);
    }
    optics::Detector detector() const { return {{ends[0], ends[1]}, binSize, counts}; }
    /// A bar marks the end that positions count from, and a head marks the way that is forward.
    void draw(const Canvas& canvas) const {
        const model::Style style{.ink = Role::P, .width = 2};
        const Vec2 forward = leftOf(along()) * (8 * canvas.pixel);
        const Vec2 aside = leftOf(forward) * 0.7;
        canvas.diagram.line(ends[0], ends[1], {.ink = Role::P, .width = 9, .opacity = 0.22});
        canvas.diagram.line(ends[0], ends[1], style);
        canvas.diagram.line(ends[0] - forward, ends[0] + forward, style);
        if (counts != Counting::Both)
            canvas.diagram.path({pivot() + aside, pivot() + forward * 1.3, pivot() - aside}, style);
    }
    std::optional<Fault> fault() const {
        constexpr int maxBins = 100'000;
        if (detector().binCount() > maxBins)
            return Fault{"binSize",
                         scene::tr("a detector can have at most %n bins", nullptr, maxBins)};
        return std::nullopt;
    }
    bool operator==(const Detector&) const = default;
};

} // namespace fanlight::scene
