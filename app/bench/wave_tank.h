#pragma once

#include "app/bench/editor.h"
#include "model/drawing/plot.h"
#include "model/scene/waves/wave_plan.h"
#include "optics/waves/wave_shading.h"
#include "optics/waves/wave_solver.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>

#include <atomic>

namespace fanlight::bench {

/// A bench's waves. The steady wave is solved in the background after each change, and its crests
/// then move for free. Only a pulse is stepped as it is shown.
class WaveTank : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Bench")
    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY changed)
    Q_PROPERTY(bool p READ isP WRITE setP NOTIFY changed)
    Q_PROPERTY(bool averaged READ isAveraged WRITE setAveraged NOTIFY changed)
    Q_PROPERTY(bool rays READ showsRays WRITE setShowsRays NOTIFY changed)
    Q_PROPERTY(double stretchPosition READ stretchPosition WRITE slideStretch NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY clockChanged)
    Q_PROPERTY(bool slow MEMBER m_slow NOTIFY clockChanged)
    Q_PROPERTY(bool pulsing READ isPulsing NOTIFY clockChanged)

public:
    /// A steady wave, and its picture.
    struct Solution {
        optics::SteadyWave wave;
        optics::WaveShading shading{wave};
    };

    WaveTank(Editor& editor, QObject* parent);

    /// Solves again if the scene or the view now asks for other waves.
    void follow(const optics::Box& view);

    [[nodiscard]] bool isOn() const { return settings().on; }
    [[nodiscard]] bool isP() const { return settings().isP; }
    [[nodiscard]] bool isAveraged() const { return settings().averaged; }
    [[nodiscard]] bool showsRays() const { return settings().rays; }
    void setOn(bool on) { change(&scene::WaveView::on, on); }
    void setP(bool p) { change(&scene::WaveView::isP, p); }
    void setAveraged(bool averaged);
    void setShowsRays(bool rays) { change(&scene::WaveView::rays, rays); }
    /// From 0, for the shortest waves that the grid can take, to 1.
    [[nodiscard]] double stretchPosition() const;
    void slideStretch(double position);

    [[nodiscard]] QString problem() const { return m_plan.problem; }
    /// The words on the button that would solve the problem. It is empty if none would.
    [[nodiscard]] QString offer() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] bool isPulsing() const { return m_pulse != nullptr; }
    [[nodiscard]] bool isMoving() const {
        return m_solution && m_playing && (isPulsing() || !isAveraged());
    }
    [[nodiscard]] bool isSolving() const { return m_running != nullptr; }

    /// The latest one, which may be for the scene as it was a moment ago. It may be null.
    [[nodiscard]] const Solution* solution() const { return m_solution.get(); }
    [[nodiscard]] std::optional<model::Plot> probePlot() const;
    /// It covers the solution's shading's box.
    [[nodiscard]] QImage frame() const;
    /// Lets time pass, at the speed that is set.
    void tick(double seconds);

    Q_INVOKABLE void acceptOffer() {
        change(&scene::WaveView::stretch, scene::suggestStretch(m_plan));
    }
    /// Pauses, and goes an eighth of a period on.
    Q_INVOKABLE void step();
    /// Sends a pulse, or gives up the one that is on its way.
    Q_INVOKABLE void togglePulse();

signals:
    void changed();
    void clockChanged();
    void solved();
    void probed();
    void frameChanged();

private:
    [[nodiscard]] const scene::WaveView& settings() const { return m_editor.document().waves; }
    template <class Value>
    void change(Value scene::WaveView::*setting, Value value, const QString& run = {}) {
        scene::Document edited = m_editor.settled();
        edited.waves.*setting = value;
        m_editor.change(std::move(edited), m_editor.selection(), run);
    }
    [[nodiscard]] std::pair<double, double> stretchRange() const;
    void solve();
    void pass(double periods);
    void endPulse();

    Editor& m_editor;
    scene::Document m_planned; ///< Only what the waves depend on.
    scene::WavePlan m_plan;
    bool m_wanted = false;
    std::shared_ptr<std::atomic<bool>> m_running; ///< Setting it abandons the solving.
    QTimer m_rest;
    std::shared_ptr<const Solution> m_solution;
    std::unique_ptr<optics::WaveSolver> m_pulse;
    std::vector<std::vector<optics::Vec2>> m_traces;
    QElapsedTimer m_sinceProbed;
    double m_periods = 0;
    bool m_playing = true;
    bool m_slow = false;
};

} // namespace fanlight::bench
