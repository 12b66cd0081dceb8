#pragma once

#include <QSettings>

namespace fanlight::platform {

/// Each feature lists its keys with one of these, beside the code that uses them. Any other key in
/// the file is reported. A group with no keys takes any, and "place#" stands for "place1" to
/// `count`.
struct DeclaredSettings {
    explicit DeclaredSettings(const char* group, const char* spacedKeys = "",
                              int count = 1) noexcept;
};

/// What is kept between runs. Keys are "group/name", and each feature owns its own.
class Settings : public QObject {
    Q_OBJECT

public:
    /// An empty `file` is the user's own.
    explicit Settings(const QString& file);

    /// What was wrong with the file when it was read.
    [[nodiscard]] const QStringList& warnings() const { return m_warnings; }
    /// Where the settings are, and whatever else is kept between runs.
    [[nodiscard]] QString folder() const;

    [[nodiscard]] QVariant value(const QString& key) const { return m_stored.value(key); }
    [[nodiscard]] QString text(const char* key) const { return m_stored.value(key).toString(); }
    /// A value that is missing or out of range gives the fallback.
    [[nodiscard]] int number(const char* key, int fallback, int least, int most) const;
    /// An invalid value removes the key.
    void store(QAnyStringView key, const QVariant& value);
    /// Writes now what would be written a moment later.
    void flush() { m_stored.sync(); }

signals:
    void failed(const QString& message);

private:
    bool eventFilter(QObject* stored, QEvent* event) override;

    QString m_file;
    QStringList m_warnings;
    QSettings m_stored;
    bool m_failed = false;
};

} // namespace fanlight::platform
