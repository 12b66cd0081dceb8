#pragma once

#include "app/kit/export/formats.h"
#include "app/kit/services.h"
#include <QTimer>

namespace fanlight::kit {

/// The model of the export sheet: what is being exported, and how.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(int theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(bool captioned READ isCaptioned WRITE setCaptioned NOTIFY changed)
    /// A ray diagram may be cut down to what is in it, and may leave out what its eyes see.
    Q_PROPERTY(bool rayDiagram READ isRayDiagram NOTIFY changed)
    Q_PROPERTY(bool trimmed READ isTrimmed WRITE setTrimmed NOTIFY changed)
    Q_PROPERTY(bool hasEye READ hasEye NOTIFY changed)
    Q_PROPERTY(bool withSight READ isWithSight WRITE setWithSight NOTIFY changed)
    Q_PROPERTY(bool answers MEMBER m_answers NOTIFY changed)
    Q_PROPERTY(QSize size MEMBER m_size NOTIFY changed)

public:
    Exporter(Services& services, QObject* parent);

    [[nodiscard]] bool isOpen() const { return m_subject.has_value(); }

    /// Until one has been chosen, a ray diagram is on paper and all else is as it is seen.
    [[nodiscard]] int theme() const;
    void setTheme(int theme);
    [[nodiscard]] bool isCaptioned() const;
    void setCaptioned(bool captioned);
    [[nodiscard]] bool isRayDiagram() const {
        return document() != nullptr && formsImages(*document());
    }
    [[nodiscard]] bool isTrimmed() const { return m_isTrimmed; }
    void setTrimmed(bool trimmed);
    [[nodiscard]] bool hasEye() const {
        return isRayDiagram() && scene::has<scene::Eye>(*document());
    }
    [[nodiscard]] bool isWithSight() const { return m_isWithSight; }
    void setWithSight(bool withSight);
    /// The picture that would be saved, on fewer pixels. It is null until it has been made.
    [[nodiscard]] const QImage& preview() const { return m_preview; }

    void offer(const Subject& subject);
    /// Prints it in the light theme. Where there is no printing, it is saved as a PDF instead.
    void print(const Subject& subject);
    Q_INVOKABLE void close();
    /// Sets the width or the height from typed text. Returns an error message, or nothing.
    Q_INVOKABLE QString typeSide(bool width, const QString& text);
    Q_INVOKABLE void save(const QString& format);
    /// Puts the picture on the clipboard, with its numbers as CSV.
    Q_INVOKABLE void copy();

signals:
    void changed();
    void previewChanged();

private:
    /// Null unless the subject is a scene.
    [[nodiscard]] const scene::Document* document() const {
        return m_subject ? std::get_if<scene::Document>(&m_subject->content) : nullptr;
    }
    [[nodiscard]] Still still() const;
    /// Gives the picture the shape of its frame.
    void fitSize();
    void makePreview();
    void saveAs(const Still& chosen, const QString& format, QSize size);

    Services& m_services;
    std::optional<Subject> m_subject;
    QImage m_preview;
    QTimer m_previewing;
    bool m_answers = true;
    bool m_isTrimmed = true;
    bool m_isWithSight = false;
    QSize m_size = usualStillSize * 2;
};

} // namespace fanlight::kit
