#pragma once

#include "app/kit/figures/figure_model.h"
#include "app/kit/picture_source.h"

namespace fanlight::kit {

struct BarRow {
    QString name;
    QString amount;
    double share = 0;
    QColor ink;
    FANLIGHT_ROLES(name, amount, share, ink)
};

struct CellRow {
    QString words;
    FANLIGHT_ROLES(words)
};

/// One of a figure's side-by-side views.
class PanelModel : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a FigureModel")
    Q_PROPERTY(QString kind READ kind CONSTANT)
    Q_PROPERTY(bool lit READ isLit NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* bars READ bars CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* cells READ cells CONSTANT)
    Q_PROPERTY(int columns READ columns CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    PanelModel(FigureModel& figure, std::size_t index);

    [[nodiscard]] FigureModel& figure() const { return m_figure; }
    /// Null when the panel is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* content() const {
        return std::get_if<Kind>(&m_figure.output().panels[m_index].content);
    }

    /// "diagram", "plot", "bars" or "volume".
    [[nodiscard]] QString kind() const;
    [[nodiscard]] bool isLit() const;
    [[nodiscard]] RowModel* bars() { return &m_bars; }
    /// A table's, row by row.
    [[nodiscard]] RowModel* cells() { return &m_cells; }
    /// Zero unless it is a table.
    [[nodiscard]] int columns() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString note() const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;
    /// Turns a volume by how far the pointer has moved, in panel heights.
    Q_INVOKABLE void orbit(double right, double up);

private:
    void refresh();

    FigureModel& m_figure;
    std::size_t m_index;
    Rows<BarRow> m_bars{this};
    Rows<CellRow> m_cells{this};
};

} // namespace fanlight::kit
