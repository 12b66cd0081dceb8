#pragma once

#include "model/scene/element.h"

namespace fanlight::scene {

/// The parts of a component.
struct Expansion {
    std::vector<Element> parts;
    std::vector<Bindings> formulas; ///< Each part's, as its plan has them. A module has none.
    Box box;                        ///< Round them all, in the component's own frame.
    QStringList warnings;
    QString problem; ///< Why it has no parts, if something went wrong.
    bool isPastLimit = false;
    double work = 0;

    /// Each throws InputError when it goes past a limit.
    void add(Element part);
    void spend(double more);
    void expectParts(double count);
};

/// In the component's own frame.
[[nodiscard]] Expansion expansionOf(const ComponentPlan& plan);

/// Whether it works inside a component. What measures, or has no end, must stand on the bench
/// itself.
[[nodiscard]] bool fitsInComponent(const Element& part);

} // namespace fanlight::scene
