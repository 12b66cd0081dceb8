#pragma once

#include "app/kit/figures/figure_model.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/formula.h"

#include <QPointer>

namespace fanlight::kit {

/// A figure's law, typeset with the reader's current numbers. It shrinks to fit its width.
class EquationView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString spoken READ spoken NOTIFY subjectChanged)
    Q_PROPERTY(fanlight::kit::FigureModel* figure READ figure WRITE setFigure NOTIFY subjectChanged)

public:
    explicit EquationView(QQuickItem* parent = nullptr);

    [[nodiscard]] FigureModel* figure() const { return m_figure; }
    void setFigure(FigureModel* figure);

    /// The same as plain text, for a screen reader.
    [[nodiscard]] QString spoken() const;

protected:
    void paint(QPaintDevice& device) override;

private:
    [[nodiscard]] Formula stackedLines() const;
    void measure();

    QPointer<FigureModel> m_figure;
};

} // namespace fanlight::kit
