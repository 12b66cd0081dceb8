#include "app/kit/icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace fanlight::kit {

void IconImage::paint(QPaintDevice& device) {
    if (m_name.isEmpty())
        return;
    QPainter painter(&device);
    QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(m_name)).render(&painter, boundingRect());
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(boundingRect(), m_colour);
}

} // namespace fanlight::kit
