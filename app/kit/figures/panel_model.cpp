#include "app/kit/figures/panel_model.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"

namespace fanlight::kit {

using namespace model;

PanelModel::PanelModel(FigureModel& figure, std::size_t index)
    : PictureSource(&figure), m_figure(figure), m_index(index) {
    connect(&figure, &FigureModel::changed, this, &PanelModel::refresh);
}

QString PanelModel::kind() const {
    return std::array{u"diagram"_s, u"plot"_s, u"bars"_s,
                      u"volume"_s}[m_figure.output().panels[m_index].content.index()];
}

bool PanelModel::isLit() const {
    const auto* diagram = content<Diagram>();
    return diagram != nullptr && glows(*diagram);
}

int PanelModel::columns() const {
    const auto* bars = content<Bars>();
    return bars != nullptr ? static_cast<int>(bars->cells.value(0).size()) : 0;
}

QString PanelModel::title() const {
    if (const auto* volume = content<Volume>())
        return volume->title;
    const auto* bars = content<Bars>();
    return bars != nullptr ? bars->title : QString();
}

QString PanelModel::note() const {
    const auto* bars = content<Bars>();
    return bars != nullptr ? bars->note : QString();
}

optics::Picture PanelModel::picture(QSizeF size, double unit) const {
    const Diagram& diagram = *content<Diagram>();
    optics::Picture picture = diagram.light.value_or(optics::Picture{});
    picture.view = fitViewport(diagram, size, unit).view();
    return picture;
}

void PanelModel::orbit(double right, double up) {
    m_figure.drag(content<Volume>()->orbit, {right, up});
}

void PanelModel::refresh() {
    if (const auto* bars = content<Bars>()) {
        QList<BarRow> rows;
        for (const Bars::Bar& bar : bars->bars)
            rows.append({bar.name, bar.amount, bar.share, legibleColourOf(bar.ink, 1, 4.5)});
        m_bars.set(rows);
        QList<CellRow> cells;
        for (const QStringList& row : bars->cells)
            for (const QString& words : row)
                cells.append({words});
        m_cells.set(cells);
    }
    emit changed();
}

} // namespace fanlight::kit
