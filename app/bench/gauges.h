#pragma once

#include "app/bench/bench.h"
#include "app/kit/row_model.h"
#include "model/scene/probe.h"

#include <QColor>
#include <QTimer>

namespace fanlight::bench {

struct LedgerRow {
    QString name;
    QString shown;
    double share = 0;
    QColor ink;
    FANLIGHT_ROLES(name, shown, share, ink)
};

/// The ledger, the detectors and the graph. It measures in the background, so no scene can stall
/// the window.
class Gauges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask the Lab for it")
    Q_PROPERTY(fanlight::kit::RowModel* ledger READ ledger CONSTANT)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(QString detected READ detected NOTIFY changed)
    Q_PROPERTY(int plotCount READ plotCount NOTIFY changed)
    Q_PROPERTY(bool zoomed READ isZoomed NOTIFY changed)
    Q_PROPERTY(bool showsLedger MEMBER m_showsLedger NOTIFY changed)

public:
    using Keeping = std::shared_ptr<std::shared_ptr<const scene::Measurement>>;

    Gauges(Bench& bench, QObject* parent);

    [[nodiscard]] kit::RowModel* ledger() { return &m_ledger; }
    /// Not empty when the trace met its budget.
    [[nodiscard]] QString warning() const;
    [[nodiscard]] QString description() const { return m_description; }
    /// What the detector on show reads. Empty when there is none.
    [[nodiscard]] QString detected() const;
    /// The detector last selected, or else the first. Null when there is none.
    [[nodiscard]] const scene::Measurement::Reading* reading() const;
    /// The graph, or the probes among waves, and then the profile and the spectrum of the detector
    /// on show.
    [[nodiscard]] std::vector<model::Plot> plots() const;
    /// How many of them there is room for.
    [[nodiscard]] int plotCount() const;
    /// Zooms a plot about a place along its x axis, and then moves it along by `shift`. Both are
    /// shares of the width that it shows.
    Q_INVOKABLE void zoomPlot(int which, double factor, double about, double shift);
    /// Each plot shows all that it has, or else its fringes.
    Q_INVOKABLE void fitPlots();
    [[nodiscard]] bool isZoomed() const { return !m_zooms.empty(); }
    /// A trace can fill 90 MB, so it is kept only while someone holds what this returns.
    [[nodiscard]] Keeping keepTrace();
    /// Null while the scene has changed since it was last measured, or nobody keeps the trace.
    [[nodiscard]] const scene::Measurement* measurement() const;
    [[nodiscard]] std::optional<scene::Probe> probeAt(optics::Vec2 place, double reach) const;

signals:
    void changed();

private:
    void measure();
    /// Before any zoom.
    [[nodiscard]] std::vector<model::Plot> wholePlots() const;
    [[nodiscard]] int profileIndex() const { return m_graph ? 1 : 0; }
    void take(std::shared_ptr<const scene::Measurement> measured);
    void readWaves();
    void publish();

    Editor& m_editor;
    WaveTank& m_waves;
    kit::Rows<LedgerRow> m_ledger{this};
    optics::Ledger m_totals;
    double m_emitted = 0;
    bool m_ranOut = false;
    QString m_description;
    std::vector<scene::Measurement::Reading> m_readings;
    std::optional<model::Plot> m_graph;
    /// The profile on show, read more finely where it is zoomed or has fringes.
    std::optional<scene::Measurement::Reading> m_closeUp;
    std::map<int, optics::Opening> m_zooms; ///< By plot.
    Keeping::weak_type m_kept;
    QTimer m_pause;
    bool m_showsLedger = false;
    bool m_wanted = false;
    bool m_busy = false;
    std::optional<scene::Uid> m_shown;
};

} // namespace fanlight::bench
