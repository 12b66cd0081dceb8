#pragma once

#include "app/platform/settings.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// The files that were last opened or saved.
class RecentFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Services")
    Q_PROPERTY(QStringList paths READ paths NOTIFY changed)

public:
    explicit RecentFiles(platform::Settings& settings) : m_settings(settings) {}

    /// Newest first.
    [[nodiscard]] QStringList paths() const;
    void add(const QString& path);
    /// Where a file dialog should start.
    [[nodiscard]] QString folder() const;
    /// The first six of `paths` that now hold that format. Ray Optics Simulation's files count as
    /// scenes.
    Q_INVOKABLE [[nodiscard]] static QStringList holding(const QStringList& paths,
                                                         const QString& format);

signals:
    void changed();

private:
    platform::Settings& m_settings;
};

} // namespace fanlight::kit
