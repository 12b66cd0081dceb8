#include "optics/material.h"

#include "optics/scalar_laws.h"
#include <algorithm>
#include <vector>

namespace fanlight::optics {
namespace {

constexpr double squared(double x) {
    return x * x;
}

/// Between the measurements and the usual limits of a fit, the index is extrapolated.
constexpr NamedMaterial measured(std::string_view name, double shortest, double longest,
                                 const std::array<Sellmeier::Term, 4>& terms) {
    const Sellmeier usual;
    return {
        name,
        {Sellmeier{terms, std::min(shortest, usual.shortest), std::max(longest, usual.longest)}},
        shortest,
        longest};
}

// From the refractiveindex.info database (CC0). docs/model.md names each measurement.
constexpr std::array catalogue{
    measured("water", 182, 1129,
             {{{0.5684027565, 0.005101829712},
               {0.1726177391, 0.01821153936},
               {0.02086189578, 0.02620722293},
               {0.1130748688, 10.69792721}}}),
    measured("fused-silica", 210, 6700,
             {{{0.6961663, squared(0.0684043)},
               {0.4079426, squared(0.1162414)},
               {0.8974794, squared(9.896161)}}}),
    measured("acrylic", 437, 1052, {{{1.1819, 0.011313}}}),
    measured(
        "N-BK7", 300, 2500,
        {{{1.03961212, 0.00600069867}, {0.231792344, 0.0200179144}, {1.01046945, 103.560653}}}),
    measured(
        "F2", 320, 2500,
        {{{1.34533359, 0.00997743871}, {0.209073176, 0.0470450767}, {0.937357162, 111.886764}}}),
    measured("N-SF11", 370, 2500,
             {{{1.73759695, 0.013188707}, {0.313747346, 0.0623068142}, {1.89878101, 155.23629}}}),
    measured("diamond", 226, 760, {{{0.3306, squared(0.175)}, {4.3356, squared(0.106)}}}),
};

struct SchottGlass {
    std::string_view name;
    double shortest = 0;
    double longest = 0;
    std::array<double, 6> terms{};
};

const std::vector<NamedMaterial>& schottGlasses() {
    static const std::vector<NamedMaterial> all = [] {
        std::vector<NamedMaterial> glasses;
        for (const auto& [name, shortest, longest, t] : std::initializer_list<SchottGlass>{
#include "optics/schott_glasses.inc"
             })
            glasses.push_back(
                measured(name, shortest, longest, {{{t[0], t[1]}, {t[2], t[3]}, {t[4], t[5]}}}));
        return glasses;
    }();
    return all;
}

} // namespace

double Material::indexAt(double wavelength) const {
    return scalar::refractiveIndex(*this, wavelength);
}

double Material::abbeNumber() const {
    constexpr double heliumD = 587.5618;
    constexpr double hydrogenF = 486.1327;
    constexpr double hydrogenC = 656.2725;
    return (indexAt(heliumD) - 1) / (indexAt(hydrogenF) - indexAt(hydrogenC));
}

std::span<const NamedMaterial> realMaterials() {
    return catalogue;
}

const NamedMaterial* findMaterial(std::string_view name) {
    for (const std::span<const NamedMaterial> list : {realMaterials(), std::span(schottGlasses())})
        if (const auto found = std::ranges::find(list, name, &NamedMaterial::name);
            found != list.end())
            return &*found;
    return nullptr;
}

double transmittance(double absorption, double distance) {
    return scalar::survivingShare(absorption, distance);
}

} // namespace fanlight::optics
