#include "app/kit/figures/volume_space.h"

#include "app/kit/painting/colours.h"

namespace fanlight::kit {

using namespace meshes;
using namespace model;

namespace {

QVector3D pointOf(optics::Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

} // namespace

void VolumeSpace::setPanel(PanelModel* panel) {
    if (m_panel)
        disconnect(m_panel, nullptr, this, nullptr);
    m_panel = panel;
    if (panel != nullptr) {
        connect(panel, &PanelModel::changed, this, &VolumeSpace::refresh);
        refresh();
    }
}

void VolumeSpace::addRod(QVector3D from, QVector3D to, double radius, Role role) {
    const UsingTheme stage(Theme::Dark);
    const QColor colour = colourOf(role);
    if (m_panel->content<Volume>()->spotlight == role)
        radius += 0.025;
    const QVector3D ahead = (m_camera3D.target - m_camera3D.position).normalized();
    const QVector3D along =
        from == to ? m_camera3D.rotation() * QVector3D(1, 0, 0) : (to - from).normalized();
    const QVector3D side = QVector3D::normal(along, ahead);
    // Flat and facing the camera, with round ends, so that a rod of no length is a dot.
    std::vector<QVector3D> corners;
    for (int i = 0; i < 16; ++i) {
        const optics::Vec2 spoke = optics::directionAt((i + 0.5) * optics::pi / 8) * radius;
        corners.push_back((spoke.x > 0 ? to : from) + along * float(spoke.x) +
                          side * float(spoke.y));
    }
    m_panes.addFace(corners, {colour.redF(), colour.greenF(), colour.blueF()});
}

void VolumeSpace::refresh() {
    const Volume& volume = *m_panel->content<Volume>();
    m_camera3D = {pointOf(volume.camera), {}};
    m_orthographic = volume.orthographic;
    m_ribbon = volume.ribbon;
    m_solidShare = volume.solid / (volume.solid + volume.fade);
    m_noise = volume.noise;
    m_seconds = volume.seconds;

    const Mesh::Beam beam{pointOf({-Volume::halfLength}),
                          pointOf({Volume::halfLength}),
                          volume.solid + volume.fade,
                          {1.1, 0.16, 3}};
    if (volume.ribbon)
        m_beams.addRibbon(beam, m_camera3D.position);
    else
        m_beams.addBeam(beam);

    constexpr double floor = -0.85;
    for (int i = -4; i < 4; ++i) {
        for (int j = -4; j < 4; ++j) {
            const auto corner = [&](double u, double v) {
                return aboveFloor({0.5 * (i + u), 0.5 * (j + v)}, floor);
            };
            const double brightness = 0.13 - 0.012 * length(Vec2{i + 0.5, j + 0.5});
            m_solids.addFace(std::array{corner(0.02, 0.02), corner(0.98, 0.02), corner(0.98, 0.98),
                                        corner(0.02, 0.98)},
                             optics::Rgb{0.9, 1, 1.25} * brightness);
        }
    }
    if (const auto& shown = volume.construction) {
        const QVector3D onRay = pointOf(shown->nearest.onRay);
        const QVector3D onBeam = pointOf(shown->nearest.onBeam);
        addRod(beam.from * 1.25, beam.to * 1.25, 0.007, Role::Blue);
        addRod(pointOf(shown->eye), pointOf(shown->beyond), 0.009, Role::Green);
        addRod(pointOf(shown->eye), pointOf(shown->eye), 0.05, Role::Green);
        addRod(onRay, onBeam, 0.016, Role::Loss);
        for (const QVector3D end : {onRay, onBeam})
            addRod(end, end, 0.032, Role::Accent);
    }
    submit();
}

} // namespace fanlight::kit
