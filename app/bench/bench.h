#pragma once

#include "app/bench/bench_camera.h"
#include "app/bench/component_shelf.h"
#include "app/bench/editor.h"
#include "app/bench/offers.h"
#include "app/bench/wave_tank.h"
#include "app/kit/figures/figure_model.h"
#include "app/kit/painting/theme.h"
#include "app/kit/picture_source.h"
#include "app/kit/row_model.h"
#include "app/kit/subject.h"
#include "model/figure/masking.h"

#include <QTimer>

namespace fanlight::bench {

class Inspector;

/// A scene being edited, as it is seen: the commands that depend on where the view is.
class Bench : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask the Lab for it")
    Q_PROPERTY(fanlight::bench::Editor* editor READ editor CONSTANT)
    Q_PROPERTY(fanlight::bench::WaveTank* waves READ waves CONSTANT)
    Q_MOC_INCLUDE("app/bench/inspector.h")
    Q_PROPERTY(fanlight::bench::Inspector* sliders MEMBER m_sliders CONSTANT)
    Q_PROPERTY(fanlight::bench::ComponentShelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(fanlight::bench::Offers* offers READ offers CONSTANT)
    Q_PROPERTY(bool snapping MEMBER m_snapping NOTIFY snappingChanged)
    Q_PROPERTY(QVariantMap display READ display NOTIFY displayChanged)
    Q_PROPERTY(bool inked READ isInked NOTIFY displayChanged)
    Q_PROPERTY(bool glowIsSlow MEMBER m_glowIsSlow NOTIFY displayChanged)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducedMotion NOTIFY displayChanged)
    Q_PROPERTY(bool canGlow READ canGlow NOTIFY displayChanged)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(bool masked READ isMasked NOTIFY maskChanged)
    /// What a mask leaves of the scene's readings. Without one, the diagram has them.
    Q_PROPERTY(fanlight::kit::RowModel* readouts READ readouts CONSTANT)

public:
    explicit Bench(QObject* parent);

    [[nodiscard]] Editor* editor() { return &m_editor; }
    [[nodiscard]] WaveTank* waves() { return &m_waves; }
    [[nodiscard]] ComponentShelf* shelf() { return &m_shelf; }
    [[nodiscard]] const scene::Selection& selection() const { return m_editor.selection(); }
    [[nodiscard]] Offers* offers() { return &m_offers; }
    [[nodiscard]] const scene::Document& document() const { return m_editor.document(); }
    [[nodiscard]] bool isSnapping() const { return m_snapping; }
    [[nodiscard]] bool isEmpty() const { return document().parts.empty(); }
    /// Whether each of diagram, arrows, normals, angles and extended is on.
    [[nodiscard]] QVariantMap display() const;
    /// On a light page rays are ink, whatever the scene asks for. So is a scene with images or a
    /// screen while it is dragged, if its glow is slow.
    [[nodiscard]] virtual bool isInked() const;
    [[nodiscard]] static bool canGlow() { return kit::currentTheme() == kit::Theme::Dark; }

    [[nodiscard]] const model::Mask& mask() const { return m_mask; }
    void setMask(const model::Mask& mask);
    [[nodiscard]] bool isMasked() const { return m_mask.hidesAnything(); }
    [[nodiscard]] kit::RowModel* readouts() { return &m_readouts; }

    [[nodiscard]] render::Viewport viewport() const { return m_camera.viewport(); }
    /// The size in the scene of a pixel at normal interface size.
    [[nodiscard]] double pixel() const { return m_unit / viewport().scale(); }
    /// With the present view in it, for saving.
    [[nodiscard]] scene::Document snapshot() const;
    Q_INVOKABLE [[nodiscard]] fanlight::kit::Subject subject() const { return {snapshot()}; }
    [[nodiscard]] optics::Picture picture(QSizeF, double) const override;

    /// What is painted over the light.
    [[nodiscard]] virtual model::Diagram diagram() const;
    /// The picture beside a screen or an eye that is at this place, if one is.
    [[nodiscard]] std::optional<model::Inset> findInset(optics::Vec2 place) const;
    void resize(QSizeF size, double unit);
    void pan(QPointF pixels);
    /// An element from the palette, sized for the view.
    [[nodiscard]] virtual scene::Element offered(const QString& id, optics::Vec2 at) const;

    Q_INVOKABLE void zoomAt(QPointF pixel, double factor);
    Q_INVOKABLE void zoom(double factor);
    Q_INVOKABLE virtual void showAll();
    /// What is in view now stays in view, whatever size the bench is shown at next.
    void keepInFrame() { m_camera.frame(viewport().view()); }
    Q_INVOKABLE void toggle(const QString& displaySwitch);
    /// Where it is most likely wanted, or beside what is already there.
    Q_INVOKABLE void add(const QString& id);
    /// Puts a PNG or JPEG file in the selected picture, or in a new one. Throws InputError.
    void addPicture(const QByteArray& file, const QString& name);
    Q_INVOKABLE void copy();
    Q_INVOKABLE void cut();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();

signals:
    void snappingChanged();
    void displayChanged();
    void maskChanged();
    void linkPasted(const QString& link);

protected:
    void frame(const optics::Box& box);

private:
    /// Steps the elements aside until they are not on top of their originals.
    void addClear(std::vector<scene::Element> elements,
                  const std::vector<scene::NamedValue>& parameters = {});
    void followUnit();
    void restartPhotons();
    void publishReadouts();
    [[nodiscard]] const model::Diagram& drawing() const;

    Editor m_editor{this};
    WaveTank m_waves{m_editor, this};
    ComponentShelf m_shelf{m_editor, this};
    Inspector* m_sliders = nullptr;
    Offers m_offers{this};
    model::Mask m_mask;
    kit::Rows<kit::ReadoutRow> m_readouts{this};
    BenchCamera m_camera;
    /// The renderer and the painter both ask for it, so it is kept until something changes.
    mutable std::optional<model::Diagram> m_drawing;
    scene::Unit m_lengthUnit;
    double m_unit = 1;
    QTimer m_photonClock;
    double m_exposure = 1; ///< How far photons have built up, on the screens that count them.
    bool m_snapping = true;
    bool m_glowIsSlow = false;
    bool m_reducedMotion = false;
};

} // namespace fanlight::bench
