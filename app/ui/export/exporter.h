#pragma once

#include "app/ui/export/formats.h"
#include "app/ui/figures/figure_model.h"
#include "app/ui/lab/bench.h"
#include "app/ui/shell/shell.h"

namespace fanlight::ui {

/// What the export sheet is about, and its choices.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(int theme MEMBER m_theme NOTIFY changed)
    Q_PROPERTY(bool answers MEMBER m_answers NOTIFY changed)
    Q_PROPERTY(QSize size MEMBER m_size NOTIFY changed)

public:
    Exporter(Shell& shell, QObject* parent) : QObject(parent), m_shell(shell) {}
    static Exporter* create(QQmlEngine* engine, QJSEngine*) {
        return singletonOf<Exporter>(engine);
    }

    [[nodiscard]] bool isOpen() const { return m_slide.has_value(); }

    Q_INVOKABLE void offerFigure(fanlight::ui::FigureModel* figure);
    Q_INVOKABLE void offerBench(fanlight::ui::Bench* bench);
    Q_INVOKABLE void close();
    /// Returns why the text cannot be used, or nothing when it has been.
    Q_INVOKABLE QString typeSide(bool width, const QString& text);
    Q_INVOKABLE void save(const QString& format);
    /// As a picture, and its numbers as text.
    Q_INVOKABLE void copy();

signals:
    void changed();

private:
    void offer(files::Slide slide);
    [[nodiscard]] Still still() const {
        return {m_slide.value(), static_cast<Theme>(m_theme), m_answers};
    }

    Shell& m_shell;
    std::optional<files::Slide> m_slide;
    int m_theme = 0;
    bool m_answers = true;
    QSize m_size = usualStillSize * 2;
};

/// Asks where to save what `bytes` makes, and tells the shell how it went.
void saveExport(Shell& shell, const QString& fileName, const std::function<QByteArray()>& bytes);

} // namespace fanlight::ui
