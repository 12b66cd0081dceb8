#pragma once

#include "model/scene/optical_form.h"
#include "optics/imaging/images.h"

#include <memory>

namespace fanlight::scene {

/// One image of one of the scene's objects.
struct SceneImage : optics::Image {
    int part = 0; ///< The object's index among the parts.
    /// Whether a diagram should have it. Light through a lens's rim or past its edge forms images
    /// that would only be clutter.
    bool isShown = true;
    bool isInEye = false;
    /// Its light has missed a part of an instrument, as when a candle shines straight on the lower
    /// mirror of a periscope.
    bool isStray = false;
};

/// What an eye is looking at.
struct Sighting {
    int eye = 0;          ///< An index among the parts.
    int image = 0;        ///< An index among the images.
    double vergence = 0;  ///< Of the light at its cornea, in dioptres. It is negative if diverging.
    double focusedOn = 0; ///< The nearest vergence that its lens can reach.

    /// People cannot tell a smaller error than this from a sharp focus.
    [[nodiscard]] bool isSharp() const { return std::abs(vergence - focusedOn) <= 0.25; }
};

/// The images of a scene's objects, with its eyes focused.
class Imaging {
public:
    /// Light is followed down to `faintest` of its power.
    Imaging(Document document, double faintest);

    [[nodiscard]] const Document& given() const { return m_given; }
    /// The same, with an object for each point source whose images are shown, and with distant
    /// objects where they really are.
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const OpticalForm& form() const { return m_form; }
    [[nodiscard]] optics::Imager& imager() const { return *m_imager; }
    /// By object, and then in the order of optics::findImages.
    [[nodiscard]] const std::vector<SceneImage>& images() const { return m_images; }
    [[nodiscard]] const std::vector<Sighting>& sightings() const { return m_sightings; }
    [[nodiscard]] const std::vector<optics::Viewer>& viewers() const { return m_viewers; }
    [[nodiscard]] const Object& objectOf(const SceneImage& image) const {
        return std::get<Object>(m_document.parts[image.part].kind);
    }
    [[nodiscard]] bool isDistant(const SceneImage& image) const {
        const auto* object = m_given.parts[image.part].as<Object>();
        return object != nullptr && object->distant;
    }
    /// The stages that its light passes, in order.
    [[nodiscard]] std::vector<int> listStages(const SceneImage& image) const;
    /// The image that people mean by "the image" of an object, or of any. It may be null.
    [[nodiscard]] const SceneImage* mainImage(std::optional<int> object = {}) const;
    /// Parts that act as one have the same number: those of a group, or the faces of a lens. It is
    /// the index of the first of them.
    [[nodiscard]] int stageOf(int body) const;

private:
    void findAll(double faintest);
    void hideClutter(std::span<SceneImage> images) const;
    /// Whether some of its light is then turned by that stage.
    [[nodiscard]] bool goesOnTo(const SceneImage& image, int stage) const;
    void markStrays(std::span<SceneImage> images) const;
    void focusEyes();

    Document m_given;
    Document m_document;
    OpticalForm m_form;
    std::vector<int> m_eyes; ///< By viewer, an index among the parts.
    std::vector<optics::Viewer> m_viewers;
    std::unique_ptr<optics::Imager> m_imager;
    std::vector<SceneImage> m_images;
    std::vector<Sighting> m_sightings;
};

/// For the window, which leaves out faint ghosts. A frame asks for the same scene's images several
/// times, so each thread keeps its last answer.
[[nodiscard]] std::shared_ptr<const Imaging> buildImaging(const Document& document);

} // namespace fanlight::scene
