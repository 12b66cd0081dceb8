#pragma once

#include "app/ui/figures/figure_model.h"
#include "app/ui/shell/picture_source.h"

namespace fanlight::ui {

/// One of a figure's side-by-side views.
class PanelModel : public fanlight::ui::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a FigureModel")
    Q_PROPERTY(QString kind READ kind CONSTANT)
    Q_PROPERTY(bool lit READ isLit NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* bars READ bars CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    PanelModel(FigureModel& figure, std::size_t index);

    [[nodiscard]] FigureModel& figure() const { return m_figure; }
    /// Null when the panel is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* content() const {
        return std::get_if<Kind>(&m_figure.showing().panels[m_index].content);
    }

    /// "diagram", "plot", "bars" or "volume".
    [[nodiscard]] QString kind() const;
    [[nodiscard]] bool isLit() const;
    [[nodiscard]] RowModel* bars() { return &m_bars; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString note() const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;

private:
    void refresh();

    FigureModel& m_figure;
    std::size_t m_index;
    RowModel m_bars{"name amount share ink", this};
};

} // namespace fanlight::ui
