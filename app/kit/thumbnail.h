#pragma once

#include "app/kit/painted_item.h"
#include "app/kit/painting/darkroom.h"
#include "app/kit/subject.h"

namespace fanlight::kit {

/// A small picture of a figure or a scene, in ink. It is painted once it comes on to the screen,
/// and only a few are painted in each frame, so a page of them opens at once.
class Thumbnail : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::Subject subject MEMBER m_subject NOTIFY subjectChanged)

public:
    explicit Thumbnail(QQuickItem* parent = nullptr);

protected:
    [[nodiscard]] virtual Subject subject() const { return m_subject; }
    virtual void paintSubject(QPaintDevice& device);

private:
    [[nodiscard]] bool isStill() const override { return true; }
    [[nodiscard]] bool putsOff() override;
    void paint(QPaintDevice& device) final;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    [[nodiscard]] bool isOnScreen() const;
    void tryAgain();
    void forget();
    void sketchScene(scene::Document shown);
    void keepSketch(model::Diagram diagram);

    Subject m_subject;
    std::optional<model::Diagram> m_sketch;
    std::unique_ptr<QObject> m_waveJob;
    Darkroom m_darkroom{[this] { polish(); }};
};

} // namespace fanlight::kit
