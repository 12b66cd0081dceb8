#pragma once

#include "app/kit/export/formats.h"
#include "app/kit/services.h"

namespace fanlight::kit {

/// What the export sheet is about, and its choices.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(int theme MEMBER m_theme NOTIFY changed)
    Q_PROPERTY(bool answers MEMBER m_answers NOTIFY changed)
    Q_PROPERTY(QSize size MEMBER m_size NOTIFY changed)

public:
    Exporter(Services& services, QObject* parent) : QObject(parent), m_services(services) {}

    [[nodiscard]] bool isOpen() const { return m_subject.has_value(); }

    void offer(const Subject& subject);
    Q_INVOKABLE void close();
    /// Returns why the text cannot be used, or nothing when it has been.
    Q_INVOKABLE QString typeSide(bool width, const QString& text);
    Q_INVOKABLE void save(const QString& format);
    /// As a picture, and its numbers as text.
    Q_INVOKABLE void copy();

signals:
    void changed();

private:
    [[nodiscard]] Still still() const {
        return {m_subject.value(), static_cast<Theme>(m_theme), m_answers};
    }

    Services& m_services;
    std::optional<Subject> m_subject;
    int m_theme = 0;
    bool m_answers = true;
    QSize m_size = usualStillSize * 2;
};

} // namespace fanlight::kit
