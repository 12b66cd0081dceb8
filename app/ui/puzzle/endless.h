#pragma once

#include "app/files/level_file.h"

#include <QFutureWatcher>
#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// Generates levels in the background.
class Endless : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask Puzzles for it")
    Q_PROPERTY(QString seed MEMBER m_seed NOTIFY changed)
    Q_PROPERTY(int salt MEMBER m_salt NOTIFY changed)
    Q_PROPERTY(bool working READ isWorking NOTIFY changed)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)

public:
    explicit Endless(QObject* parent);
    ~Endless() override { m_work.cancel(); }

    [[nodiscard]] bool isWorking() const { return m_working; }

    /// From the seed as it was typed.
    Q_INVOKABLE void generate();
    Q_INVOKABLE void generateNext();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void ready(const fanlight::files::LevelFile& level);

private:
    void report(bool working, const QString& status);

    QString m_seed;
    int m_salt = 4;
    bool m_working = false;
    QString m_status;
    QFutureWatcher<files::LevelFile> m_work;
};

} // namespace fanlight::ui
