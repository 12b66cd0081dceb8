#pragma once

#include "app/platform/keeping.h"
#include "model/files/input_error.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// The message, error or unsaved-changes question that is shown over the current page.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Services")
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(bool isError MEMBER m_isError NOTIFY changed)
    Q_PROPERTY(QObject* asking READ asking NOTIFY askingChanged)

public:
    /// A message hides itself after a while. An error stays until it is dismissed.
    void showMessage(const QString& text) { show(text, false); }
    void showError(const QString& text) { show(text, true); }
    /// Takes away an error that no longer holds, if it is still shown.
    void withdraw(const QString& text) {
        if (!text.isEmpty() && text == m_text)
            showMessage({});
    }
    void showWarnings(const QStringList& warnings) {
        constexpr int most = 8;
        QStringList lines = warnings.mid(0, most);
        if (warnings.size() > most)
            lines.append(tr("And %Ln more.", nullptr, static_cast<int>(warnings.size()) - most));
        showError(lines.join(u'\n'));
    }

    /// Shows any refusal that `action` throws, and returns whether there was none.
    bool attempt(const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const std::runtime_error& error) {
            showError(QString::fromUtf8(error.what()));
            return false;
        }
    }
    /// The same for what is kept unasked. `warning` has %1 for the cause, and is shown only when
    /// `isFailing` turns true.
    void attemptToKeep(bool& isFailing, const QString& warning,
                       const std::function<void()>& write) {
        try {
            write();
            isFailing = false;
        } catch (const files::InputError& error) {
            if (!std::exchange(isFailing, true))
                showError(warning.arg(platform::whyNotKept(error.message())));
        }
    }

    /// The WorkFile whose question is shown. Null takes it away.
    void ask(QObject* file) {
        m_asking = file;
        emit askingChanged();
    }
    [[nodiscard]] QObject* asking() const { return m_asking; }

signals:
    void changed();
    void askingChanged();

private:
    void show(const QString& text, bool isError) {
        m_text = text;
        m_isError = isError;
        emit changed();
    }

    QString m_text;
    bool m_isError = false;
    QObject* m_asking = nullptr;
};

} // namespace fanlight::kit
