#pragma once

#include "app/bench/gauges.h"
#include "app/bench/inspector.h"
#include "app/kit/work_file.h"
#include "model/scene/scene_file.h"

namespace fanlight::lab {

/// The lab page's state. It lasts while other pages are shown.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::bench::Bench* bench READ bench CONSTANT)
    Q_PROPERTY(fanlight::bench::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges CONSTANT)
    Q_PROPERTY(fanlight::kit::WorkFile* file READ file CONSTANT)

public:
    Lab(kit::Services& services, QObject* parent);
    ~Lab() override { m_file.flush(); }

    [[nodiscard]] bench::Bench* bench() { return &m_bench; }
    [[nodiscard]] bench::Inspector* inspector() { return &m_inspector; }
    [[nodiscard]] bench::Gauges* gauges() { return &m_gauges; }
    [[nodiscard]] kit::WorkFile* file() { return &m_file; }

    /// Shows the scene once unsaved work is safe.
    void show(const scene::Document& document, const platform::FileOrigin& origin = {},
              const QStringList& warnings = {});

    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);

    Q_INVOKABLE void startEmpty() { show(scene::newBench()); }
    Q_INVOKABLE void startFrom(const QString& starter);

private:
    kit::Services& m_services;
    bench::Bench m_bench{this};
    bench::Inspector m_inspector{m_bench, this};
    bench::Gauges m_gauges{m_bench, this};
    kit::WorkFile m_file;
};

} // namespace fanlight::lab
