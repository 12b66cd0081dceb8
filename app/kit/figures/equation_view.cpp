#include "app/kit/figures/equation_view.h"

#include "app/kit/painting/colours.h"

#include <QPainter>

namespace fanlight::kit {
namespace {

constexpr double emPixels = 22;

} // namespace

EquationView::EquationView(QQuickItem* parent) : PaintedItem(parent) {
    setSmooth(false);
    connect(this, &PaintedItem::unitChanged, this, &EquationView::measure);
}

void EquationView::setFigure(FigureModel* figure) {
    if (m_figure)
        disconnect(m_figure, nullptr, this, nullptr);
    m_figure = figure;
    if (figure != nullptr)
        connect(figure, &FigureModel::changed, this, &PaintedItem::subjectChanged);
    measure();
    emit subjectChanged();
}

QString EquationView::spoken() const {
    QStringList lines;
    for (const QString& source : m_figure ? m_figure->output().equation : QStringList())
        lines.append(typeset(source).spoken);
    return lines.join(u"; ");
}

/// Once, so that the page does not shift as the numbers change.
void EquationView::measure() {
    const Formula all = stackedLines();
    setImplicitHeight(std::ceil((all.ascent + all.descent + 0.4) * emPixels * unit()));
}

Formula EquationView::stackedLines() const {
    QList<Formula> lines;
    double column = 0;
    for (const QString& source : m_figure ? m_figure->output().equation : QStringList()) {
        lines.append(typeset(source));
        column = std::max(column, lines.back().firstEquals.value_or(0));
    }
    Formula all;
    double widest = 0;
    for (const Formula& line : lines) {
        all.width = column - line.firstEquals.value_or(0);
        all.append(line, all.marks.isEmpty() ? 0 : -(all.descent + 0.55 + line.ascent));
        widest = std::max(widest, all.width);
    }
    all.width = widest;
    return all;
}

void EquationView::paint(QPaintDevice& device) {
    const Formula all = stackedLines();
    const double em = std::min(emPixels * unit(), width() / (all.width + 0.2));
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((width() - all.width * em) / 2,
                      (height() + (all.ascent - all.descent) * em) / 2);
    painter.scale(em, em);
    for (const Formula::Mark& mark : all.marks)
        painter.fillPath(mark.outline, colourOf(mark.role));
}

} // namespace fanlight::kit
