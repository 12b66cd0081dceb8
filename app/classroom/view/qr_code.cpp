#include "app/classroom/view/qr_code.h"

#include <QPainter>
#include <qrcodegen.hpp>

namespace fanlight::classroom {

void QrCode::paint(QPaintDevice& device) {
    if (m_text.isEmpty())
        return;
    constexpr int margin = 4;
    constexpr int longest = 2000;
    const auto code = qrcodegen::QrCode::encodeText(m_text.toUtf8().left(longest).constData(),
                                                    qrcodegen::QrCode::Ecc::LOW);
    QImage modules(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
    for (int y = 0; y < modules.height(); ++y)
        for (int x = 0; x < modules.width(); ++x)
            modules.setPixelColor(x, y,
                                  code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
    QPainter(&device).drawImage(boundingRect(), modules);
}

} // namespace fanlight::classroom
