#pragma once

#include "model/drawing/diagram.h"
#include "model/drawing/readout.h"

namespace fanlight::model {

enum class RaysShown : std::uint8_t {
    All,
    Incident, ///< Each ray as far as the first thing that it meets.
    None
};

/// What is kept from a class while a question is open. A list that is not given holds everything.
struct Mask {
    RaysShown rays = RaysShown::All;
    std::optional<QStringList> readouts; ///< Those that show their values.
    std::optional<QStringList> blanks;   ///< Of the rest, those that show "?".
    std::optional<QStringList> controls; ///< The parameters, actions and parts that may be changed.
    bool keepsPanels = false; ///< They hold the reader's own readings, which are never hidden.

    [[nodiscard]] bool allows(const QString& control) const {
        return !controls || controls->contains(control);
    }
    /// A parameter that has no control of its own is free while anything else is.
    [[nodiscard]] bool allows(const Parameter& parameter) const;
    [[nodiscard]] bool shows(const Readout& readout) const {
        return !readouts || readouts->contains(QLatin1StringView(readout.id));
    }
    [[nodiscard]] bool showsBlank(const Readout& readout) const {
        return !blanks || blanks->contains(QLatin1StringView(readout.id));
    }
    [[nodiscard]] bool hides(Fact fact) const;
    [[nodiscard]] bool hidesAnything() const { return rays != RaysShown::All || readouts; }
    /// It hides every value, and leaves the light.
    [[nodiscard]] static Mask answers() { return {.readouts = QStringList()}; }
    friend bool operator==(const Mask&, const Mask&) = default;
};

[[nodiscard]] std::vector<Readout> masked(std::vector<Readout> readouts, const Mask& mask);
/// Takes away each mark that the mask hides, and the light that it hides.
void applyMask(Diagram& diagram, const Mask& mask);
/// Light stops at the first thing that it meets, or is not sent at all.
void hideRays(optics::Scene& scene, RaysShown rays);

} // namespace fanlight::model
