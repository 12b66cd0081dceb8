#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// The wavelengths that a coating picks out.
struct Band {
    std::optional<double> centre; ///< It is empty for a coating that acts on all light.
    double eitherSide = 30;
    bool inverted = false;

    /// With Need::Required the element always has a band, and the inspector cannot remove it.
    void describe(Fields& fields, Need need) {
        if (need == Need::Required && centre)
            fields.nanometres(*centre);
        else
            fields.wavelength(centre, model::choice("colour", scene::tr("Acts on"),
                                                    {scene::tr("All"), scene::tr("A band")}));
        const bool shown = centre.has_value();
        fields.number("bandwidth", scene::tr("Either side"), eitherSide, {0, 1000, 1, "nm"})
            .isShown = shown;
        fields.toggle("invert", scene::tr("All but this band"), inverted).isShown = shown;
    }
    optics::Band optical() const {
        return centre ? optics::Band{*centre - eitherSide, *centre + eitherSide, inverted}
                      : optics::Band{};
    }
    /// The colour of the light that it picks out.
    model::Ink ink() const {
        if (!centre || !inverted)
            return centre ? model::Ink(model::hueOf(*centre)) : Role::Text;
        const auto visible = [](double nm) {
            return std::clamp(nm, optics::bandLow, optics::bandHigh);
        };
        const optics::Rgb rest =
            clipped(optics::white - optics::whiteBetween(visible(*centre - eitherSide),
                                                         visible(*centre + eitherSide)));
        return rest * (1 / std::max(rest.largest(), 0.01));
    }
    bool operator==(const Band&) const = default;
};

} // namespace fanlight::scene
