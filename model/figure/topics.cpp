#include "model/figure/topics.h"

#include "model/files/json_node.h"

namespace fanlight::model {

QString listTopics(const Figure& figure) {
    QStringList found;
    for (const auto& [topic, ids] : std::initializer_list<std::pair<QString, const char*>>{
             {tr("Luminous things and how we see"), "seeing"},
             {tr("Shadows, eclipses and the pinhole camera"), "shadow eclipse pinhole"},
             {tr("Reflection and mirrors"),
              "reflection plane-mirror two-mirrors mirror-focus mirror-image window fresnel"},
             {tr("Refraction, refractive index and Snell's law"),
              "straw snell sines measure-index huygens mirage prism prism-lens"},
             {tr("Total internal reflection, the critical angle and fibre optics"),
              "snell fibre trapped"},
             {tr("Lenses, ray diagrams, images and focal length"),
              "prism-lens thin-lens half-lens aberration measure-lens magnifier telescope "
              "microscope"},
             {tr("The eye, short sight and long sight"), "accommodation spectacles"},
             {tr("Dispersion, the spectrum and the rainbow"), "white-light prism raindrop cauchy"},
             {tr("Colour, vision and filters"),
              "mixing cones coloured-light filters spectrum gamut"},
             {tr("Absorption and scattering"), "absorption trapped sky"},
             {tr("Waves, wavelength and frequency"), "wave wave-speed em-spectrum huygens gap"},
             {tr("Interference, superposition and coherence"),
              "adding-waves two-sources double-slit measure-fringes soap-film coating "
              "slit-paths thin-film air-wedge newtons-rings michelson coherence one-photon eraser"},
             {tr("Diffraction, gratings and resolution"),
              "gap single-slit many-slits measure-grating resolution"},
             {tr("Polarisation and Brewster's angle"),
              "fresnel malus three-filters glare wave-plate polarised-wave"},
             {tr("Photons, quanta and energy levels"),
              "photoelectric photon-slits measure-planck line-spectra hydrogen"},
             {tr("Lasers and computer graphics"),
              "ray-stack tracer sampling dwell waist beam-profile laser-sight post-processing "
              "volumetric shots"}})
        if (files::words(ids).contains(figure.id))
            found.append(topic);
    return found.join(u' ');
}

} // namespace fanlight::model
