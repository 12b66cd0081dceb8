#include "model/figure/topics.h"

#include "model/files/json_node.h"

namespace fanlight::model {

QString listTopics(const Figure& figure) {
    QStringList found;
    for (const auto& [topic, ids] : std::initializer_list<std::pair<QString, const char*>>{
             {tr("Luminous things and how we see"), "seeing materials"},
             {tr("Shadows, eclipses and the pinhole camera"), "shadow eclipse pinhole shaped-hole"},
             {tr("Reflection and mirrors"),
              "reflection plane-mirror tall-mirror periscope two-mirrors mirror-focus mirror-image "
              "reflector window fresnel"},
             {tr("Refraction, refractive index and Snell's law"),
              "glass-block wheels leaning-faces coin-in-cup straw sine-triangles snell sines "
              "measure-index huygens mirage prism prism-lens"},
             {tr("Total internal reflection, the critical angle and fibre optics"),
              "semicircular-block reflecting-prisms bent-fibre snell fibre trapped"},
             {tr("Lenses, ray diagrams, images and focal length"),
              "prism-lens thin-lens half-lens image-in-air aberration measure-lens magnifier "
              "telescope microscope lensmaker two-lenses camera-lens"},
             {tr("The eye, short sight and long sight"), "accommodation spectacles"},
             {tr("Cameras, aperture, exposure and depth of field"),
              "camera field-of-view camera-exposure camera-lens"},
             {tr("Dispersion, the spectrum and the rainbow"),
              "white-light prism raindrop rainbow cauchy"},
             {tr("Colour, vision and filters"),
              "mixing spotlights cones coloured-light filters spectrum gamut"},
             {tr("Absorption and scattering"), "materials absorption trapped sky"},
             {tr("Waves, wavelength and frequency"),
              "wave rope-wave wave-speed em-spectrum inverse-square huygens gap"},
             {tr("Phase and standing waves"), "wave-phase standing-wave harmonics one-wavelength"},
             {tr("Interference, superposition and coherence"),
              "adding-waves two-sources double-slit measure-fringes soap-film coating "
              "slit-paths thin-film air-wedge newtons-rings michelson coherence one-photon eraser "
              "lamp-and-laser"},
             {tr("Diffraction, gratings and resolution"),
              "gap single-slit drawn-hole longer-path real-slits many-slits measure-grating "
              "resolution electron-rings"},
             {tr("Polarisation and Brewster's angle"),
              "fresnel malus three-filters glare brewster wave-plate polarised-wave"},
             {tr("Photons, quanta and energy levels"),
              "photoelectric photon-slits measure-planck line-spectra hydrogen photon-push "
              "electron-rings one-photon atom-and-photon"},
             {tr("Black bodies, Wien's law and Stefan's law"), "hot-things"},
             {tr("Lasers and stimulated emission"),
              "atom-and-photon amplifier pumping laser round-trip narrow-beam one-wavelength "
              "lamp-and-laser"},
             {tr("Lasers and computer graphics"),
              "ray-stack tracer sampling dwell waist beam-profile laser-sight post-processing "
              "volumetric shots"}})
        if (files::words(ids).contains(figure.id))
            found.append(topic);
    return found.join(u' ');
}

} // namespace fanlight::model
