#pragma once

#include "app/kit/export/exporter.h"
#include "app/kit/painted_item.h"

#include <QPainter>

namespace fanlight::kit {

/// Shows what an exporter would save.
class ExportPreview : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        fanlight::kit::Exporter* exporter READ exporter WRITE setExporter NOTIFY subjectChanged)

public:
    [[nodiscard]] Exporter* exporter() const { return m_exporter; }
    void setExporter(Exporter* exporter) {
        m_exporter = exporter;
        connect(exporter, &Exporter::previewChanged, this, &QQuickItem::polish);
    }

protected:
    [[nodiscard]] bool isStill() const override { return true; }
    void paint(QPaintDevice& device) override {
        if (m_exporter != nullptr && !m_exporter->preview().isNull())
            QPainter(&device).drawImage(
                boundingRect(),
                m_exporter->preview().scaled(QSize(device.width(), device.height()),
                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

private:
    Exporter* m_exporter = nullptr;
};

} // namespace fanlight::kit
