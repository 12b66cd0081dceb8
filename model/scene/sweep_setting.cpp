#include "model/scene/sweep_setting.h"

namespace fanlight::scene {

void describeSweep(Fields& fields, std::optional<Sweep>& sweep) {
    Fields own = fields.inner(fields.input("graph"));
    if (own.source)
        sweep.emplace();
    if (!sweep)
        return;
    own.text("value", {}, sweep->value);
    own.number("from", {}, sweep->from, {-maxCoordinate, maxCoordinate}, Need::Required);
    own.number("to", {}, sweep->to, {-maxCoordinate, maxCoordinate}, Need::Required);
    own.choice("reading", {}, sweep->reading,
               "v magnification angular-magnification power refraction deviation", {});
    fields.output("graph", fields.adopt(std::move(own)));
}

} // namespace fanlight::scene
