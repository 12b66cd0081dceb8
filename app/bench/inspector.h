#pragma once

#include "app/bench/bench.h"

namespace fanlight::bench {

struct InspectorLine {
    QString name;
    QString label;
    QString kind;
    QString unit;
    QString shown;
    QStringList options;
    int current = 0;
    double place = -1;
    FANLIGHT_ROLES(name, label, kind, unit, shown, options, current, place)
};

/// The exact values of the selected part or, with nothing selected, of the scene.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask the Lab for it")
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString facts READ facts NOTIFY changed)
    Q_PROPERTY(bool canOutline READ canOutline NOTIFY changed)

public:
    Inspector(Bench& bench, QObject* parent);

    [[nodiscard]] kit::RowModel* rows() { return &m_rows; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString facts() const;
    [[nodiscard]] bool canOutline() const;

    // Each returns why it could not be done, or nothing.
    Q_INVOKABLE QString set(const QString& id, double value);
    Q_INVOKABLE QString type(const QString& id, const QString& text);
    Q_INVOKABLE QString step(const QString& id, int steps);
    /// `position` runs from 0 to 1 along a slider.
    Q_INVOKABLE QString slide(const QString& id, double position);
    Q_INVOKABLE void pickCorner(int corner);
    Q_INVOKABLE void makeOutline();

signals:
    void changed();

private:
    /// A property of the part or of the scene, as a change to the whole scene.
    struct Line {
        chapters::Parameter parameter;
        double value = 0;
        std::function<void(lab::Document&, double)> set;
    };

    [[nodiscard]] const Line* lineNamed(const QString& id) const;
    [[nodiscard]] QString* textNamed(lab::Document& document, const QString& id) const;
    void refresh();

    Bench& m_bench;
    Editor& m_editor;
    std::vector<Line> m_lines;
    int m_corner = 0;
    kit::Rows<InspectorLine> m_rows{this};
};

} // namespace fanlight::bench
