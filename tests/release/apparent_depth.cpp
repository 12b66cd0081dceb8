// The manual's example figure, as it was released.
#include "chapters/catalogue.h"

namespace fanlight::chapters::apparent_depth_figure {

constexpr Texts tr{"fanlight::chapters::apparent_depth_figure"};

Showing show(const Values& values) {
    const double seen = 1 / values["n"];
    Diagram pool{.view = {{-1, -1.2}, {1, 0.2}}};
    pool.line({-1, 0}, {1, 0}, {.ink = Role::Glass});
    pool.line({-1, -1}, {1, -1}, {.ink = Role::Muted});
    pool.line({-1, -seen}, {1, -seen}, {.ink = Role::Accent, .dashed = true});
    return {{{pool}},
            {measured("seen", tr("Apparent depth"), seen, 2, tr("m"))},
            tr("From above, a pool 1 m deep looks %1 m deep.").arg(number(seen, 2))};
}

const Listed listed([] {
    return Figure{u"apparent-depth"_s,
                  2,
                  tr("A pool looks shallow"),
                  tr("Change the index"),
                  {slider("n", tr("Index"), 1, 2, 0.01, 1.33)},
                  show};
});

} // namespace fanlight::chapters::apparent_depth_figure
