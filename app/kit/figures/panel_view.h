#pragma once

#include "app/kit/figures/panel_model.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/darkroom.h"
#include "app/kit/painting/plot_painter.h"
#include "app/kit/painting/theme.h"

#include <QPointer>

namespace fanlight::kit {

/// Paints a diagram, a plot or a flattened volume, and turns the pointer and the keys into changes
/// of its figure's values.
class PanelView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::PanelModel* panel READ panel WRITE setPanel NOTIFY subjectChanged)

public:
    explicit PanelView(QQuickItem* parent = nullptr);

    [[nodiscard]] PanelModel* panel() const { return m_panel; }
    void setPanel(PanelModel* panel);

    /// The boxes of the labels last painted.
    [[nodiscard]] const QList<QRectF>& labelBoxes() const { return m_labelBoxes; }
    [[nodiscard]] QList<QPointF> handlePixels() const;
    [[nodiscard]] bool isDraggable() const;

protected:
    [[nodiscard]] QColor backdrop() const override;
    void paint(QPaintDevice& device) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;

private:
    /// A finger that came down away from any handle. It may be about to scroll the page.
    struct Undecided {
        qsizetype handle = 0;
        QPointF pressed;
    };

    [[nodiscard]] Theme theme() const;
    void takeHold(qsizetype handle);
    /// What the keyboard has hold of: a handle, a plot's cursor, or a free point on a plot.
    [[nodiscard]] QPointF keyPixel() const;
    void dragTo(qsizetype handle, QPointF pixel);

    QPointer<PanelModel> m_panel;
    Darkroom m_darkroom{[this] { polish(); }};
    qsizetype m_keyHandle = 0;
    std::optional<QPointF> m_keyPoint;
    std::optional<PlotPainter> m_plotPainter;
    QList<QRectF> m_labelBoxes;
    std::optional<qsizetype> m_held;
    std::optional<Undecided> m_undecided;
    QPointF m_grip; ///< From the pointer to the handle, so that the handle does not jump.
};

} // namespace fanlight::kit
