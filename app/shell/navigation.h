#pragma once

#include "app/platform/settings.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::shell {

/// Which page is shown. It is kept between runs.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(QString page READ page WRITE setPage NOTIFY changed)
    Q_PROPERTY(int chapter READ chapter NOTIFY changed)

public:
    explicit Navigation(platform::Settings& settings);

    /// "home", the first book, "arena", the second, "puzzles", "lab", "lessons", "practice" and
    /// "about".
    [[nodiscard]] static QStringList pages();

    Q_INVOKABLE [[nodiscard]] static QString titleOf(const QString& page);

    [[nodiscard]] QString page() const { return m_page; }
    void setPage(const QString& page);
    /// Zero on other pages.
    [[nodiscard]] int chapter() const { return m_page.toInt(); }
    Q_INVOKABLE void turnPage(int step);

signals:
    void changed();

private:
    platform::Settings& m_settings;
    QString m_page;
};

} // namespace fanlight::shell
