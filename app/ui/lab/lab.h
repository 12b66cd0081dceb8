#pragma once

#include "app/files/scene_file.h"
#include "app/ui/lab/gauges.h"
#include "app/ui/lab/inspector.h"
#include "app/ui/shell/work_file.h"

namespace fanlight::ui {

/// The lab page's state. It lasts while other pages are shown.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(fanlight::ui::Bench* bench READ bench CONSTANT)
    Q_PROPERTY(fanlight::ui::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(fanlight::ui::Gauges* gauges READ gauges CONSTANT)
    Q_PROPERTY(fanlight::ui::WorkFile* file READ file CONSTANT)
    Q_PROPERTY(fanlight::ui::RowModel* starters READ starters CONSTANT)

public:
    Lab(Shell& shell, QObject* parent);
    ~Lab() override { m_file.flush(); }

    static Lab* create(QQmlEngine* engine, QJSEngine*) { return singletonOf<Lab>(engine); }

    [[nodiscard]] Bench* bench() { return &m_bench; }
    [[nodiscard]] Inspector* inspector() { return &m_inspector; }
    [[nodiscard]] Gauges* gauges() { return &m_gauges; }
    [[nodiscard]] WorkFile* file() { return &m_file; }
    [[nodiscard]] RowModel* starters() { return &m_starters; }

    /// Turns to the lab, and shows the scene once unsaved work is safe.
    void show(const lab::Document& document, const FileOrigin& origin = {},
              const QStringList& warnings = {});

    Q_INVOKABLE void startEmpty() { show(lab::emptyBench()); }
    Q_INVOKABLE void startFrom(const QString& starter);

private:
    Shell& m_shell;
    Bench m_bench{this};
    Inspector m_inspector{m_bench, this};
    Gauges m_gauges{*m_bench.editor(), this};
    WorkFile m_file;
    RowModel m_starters{"name title", this};
};

} // namespace fanlight::ui
