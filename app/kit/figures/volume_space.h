#pragma once

#include "app/kit/figures/panel_model.h"
#include "app/meshes/space.h"

#include <QPointer>

namespace fanlight::kit {

/// A figure's Volume panel in three dimensions.
class VolumeSpace : public fanlight::meshes::Space {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::PanelModel* panel READ panel WRITE setPanel NOTIFY changed)

public:
    using Space::Space;

    [[nodiscard]] PanelModel* panel() const { return m_panel; }
    void setPanel(PanelModel* panel);

private:
    void refresh();
    void addRod(QVector3D from, QVector3D to, double radius, model::Role role);

    QPointer<PanelModel> m_panel;
};

} // namespace fanlight::kit
