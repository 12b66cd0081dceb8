#include "optics/material.h"

#include "optics/scalar_laws.h"

namespace fanlight::optics {
namespace {

constexpr double squared(double x) {
    return x * x;
}

constexpr Material sellmeier(Sellmeier::Term first, Sellmeier::Term second = {},
                             Sellmeier::Term third = {}, Sellmeier::Term fourth = {}) {
    return {Sellmeier{{first, second, third, fourth}}};
}

// From the refractiveindex.info database (CC0). docs/model.md names each measurement.
constexpr std::array catalogue{
    NamedMaterial{"water", sellmeier({0.5684027565, 0.005101829712}, {0.1726177391, 0.01821153936},
                                     {0.02086189578, 0.02620722293}, {0.1130748688, 10.69792721})},
    NamedMaterial{"fused-silica",
                  sellmeier({0.6961663, squared(0.0684043)}, {0.4079426, squared(0.1162414)},
                            {0.8974794, squared(9.896161)})},
    NamedMaterial{"acrylic", sellmeier({1.1819, 0.011313})},
    NamedMaterial{"N-BK7", sellmeier({1.03961212, 0.00600069867}, {0.231792344, 0.0200179144},
                                     {1.01046945, 103.560653})},
    NamedMaterial{"F2", sellmeier({1.34533359, 0.00997743871}, {0.209073176, 0.0470450767},
                                  {0.937357162, 111.886764})},
    NamedMaterial{"N-SF11", sellmeier({1.73759695, 0.013188707}, {0.313747346, 0.0623068142},
                                      {1.89878101, 155.23629})},
    NamedMaterial{"diamond", sellmeier({0.3306, squared(0.175)}, {4.3356, squared(0.106)})},
};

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

double transmittance(double absorption, double distance) {
    return scalar::survivingShare(absorption, distance);
}

} // namespace fanlight::optics
