#pragma once

#include "app/puzzle/formats/level_file.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::puzzle {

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

    [[nodiscard]] bool isWorking() const { return m_working; }

    /// From the seed as it was typed.
    Q_INVOKABLE void generate();
    Q_INVOKABLE void generateNext();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void ready(const fanlight::puzzle::LevelFile& level);

private:
    void report(bool working, const QString& status);

    QString m_seed;
    int m_salt = 4;
    bool m_working = false;
    QString m_status;
    QObject* m_job = nullptr; ///< The work stops when this goes.
};

} // namespace fanlight::puzzle
