#pragma once

#include "app/bench/bench.h"
#include "app/bench/gauges.h"
#include "app/kit/figures/figure_model.h"
#include "model/links/link.h"

namespace fanlight::shell {

/// One figure or scene, shown alone, for a frame in someone else's page.
class Embed : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(fanlight::kit::FigureModel* figure READ figure NOTIFY changed)
    Q_PROPERTY(fanlight::bench::Bench* bench READ bench NOTIFY changed)
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges NOTIFY changed)
    /// Whether the page has more of itself out of sight, in each direction.
    Q_PROPERTY(bool moreAbove MEMBER m_hasMoreAbove NOTIFY scrolled)
    Q_PROPERTY(bool moreBelow MEMBER m_hasMoreBelow NOTIFY scrolled)

public:
    [[nodiscard]] bool isActive() const { return m_figure != nullptr || m_bench != nullptr; }
    [[nodiscard]] QString title() const;
    /// One of these is null.
    [[nodiscard]] kit::FigureModel* figure() const { return m_figure; }
    [[nodiscard]] bench::Bench* bench() const { return m_bench; }
    [[nodiscard]] bench::Gauges* gauges() const { return m_gauges; }

    /// Whether a finger that moves that way would scroll it.
    [[nodiscard]] bool canScroll(bool upward) const {
        return upward ? m_hasMoreBelow : m_hasMoreAbove;
    }

    /// Throws InputError unless the link holds a figure or a scene.
    void show(const model::Link& link, QStringList& warnings);
    void close();
    Q_INVOKABLE void reset();
    /// In the whole program, as it now stands.
    Q_INVOKABLE void openFully();

signals:
    void changed();
    void scrolled();
    void linkWanted(const QString& link);
    void refused(const QString& cause);

private:
    kit::FigureModel* m_figure = nullptr;
    bench::Bench* m_bench = nullptr;
    bench::Gauges* m_gauges = nullptr;
    scene::Document m_start;
    bool m_hasMoreAbove = false;
    bool m_hasMoreBelow = false;
};

} // namespace fanlight::shell
