#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A beam along x, drawn at a slant so that its waving shows in three dimensions. Angles are from
/// the vertical, and a field's x is horizontal. Add things in order from the left.
class BeamInDepth {
public:
    explicit BeamInDepth(double time);

    /// The field of light that is polarised at an angle, at its crest.
    [[nodiscard]] static Vec2 fieldAt(Radians angle) {
        return {directionAt(angle).y, directionAt(angle).x};
    }

    /// `crest` is the field at one moment, and `later` the field a quarter of a period on.
    void addWave(double from, double to, Role role, Vec2 crest, Vec2 later = {});
    void addLamp(double at);
    void addUnpolarised(double from, double to);
    /// Its lines run along the field that it passes.
    void addSheet(double at, Radians axis, Role role, const QString& name);
    void addSpot(double at, double brightness, Rgb colour);
    /// A handle on a sheet's rim, for an angle in degrees that lies within 180 of `middle`.
    void addHandle(double at, const char* parameter, const Values& values, double middle);

    Diagram diagram{.view = {{-5.4, -2}, {5.4, 2}}, .needsDark = true, .fact = Fact::Given};

private:
    double m_time;
};

struct Sheet {
    double at = 0;
    Radians axis = 0;
    Role role = Role::Glass;
    QString name;
};

/// The share of unpolarised light that gets through them all.
[[nodiscard]] double passedBy(std::span<const Sheet> sheets);
/// A lamp, the polarisers and a spot, with the wave between each and the next.
[[nodiscard]] BeamInDepth beamThrough(std::span<const Sheet> sheets, double time);
[[nodiscard]] scene::Document benchWith(std::span<const Sheet> sheets);

} // namespace fanlight::chapters
