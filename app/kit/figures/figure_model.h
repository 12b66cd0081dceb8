#pragma once

#include "app/kit/figures/logbook.h"
#include "app/kit/row_model.h"
#include "app/kit/subject.h"
#include "model/figure/masking.h"

#include <QColor>

namespace fanlight::kit {

struct PanelRow {
    QObject* panel = nullptr;
    /// Of the width, among the panels that show. Zero when it does not.
    double share = 0;
    FANLIGHT_ROLES(panel, share)
};

struct SliderRow {
    QString name;
    QString label;
    QString unit;
    QString shown;
    double place = 0;
    bool steps = false;
    bool plays = false;
    bool running = false;
    FANLIGHT_ROLES(name, label, unit, shown, place, steps, plays, running)
};

struct SwitchRow {
    QString name;
    QString label;
    QString kind;
    QStringList options;
    int current = 0;
    FANLIGHT_ROLES(name, label, kind, options, current)
};

struct ReadoutRow {
    QString label;
    QString shown;
    QColor ink;
    FANLIGHT_ROLES(label, shown, ink)
};

/// Those that have a label.
[[nodiscard]] QList<ReadoutRow> rowsOf(const std::vector<model::Readout>& readouts);

/// A parameter's value as its field shows it, without its unit.
[[nodiscard]] QString shownValue(const model::Parameter& parameter, double value);

/// One figure and its current values. All its views show what it last computed.
class FigureModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString figureId READ figureId CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* panels READ panels CONSTANT)
    /// The indices of the panels that show.
    Q_PROPERTY(QList<int> panelsShown READ panelsShown NOTIFY panelsChanged)
    /// The kind of each of those, as its own model names it.
    Q_PROPERTY(QStringList kindsShown READ kindsShown NOTIFY panelsChanged)
    Q_PROPERTY(fanlight::kit::RowModel* sliders READ sliders CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* switches READ switches CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* readouts READ readouts CONSTANT)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(bool isScene READ isScene NOTIFY changed)
    Q_PROPERTY(bool canReset READ canReset NOTIFY changed)
    Q_PROPERTY(bool moving READ isMoving NOTIFY changed)
    Q_PROPERTY(bool showsEquation READ showsEquation NOTIFY changed)
    /// Whether it has parts that its chapter's text is not using.
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY changed)
    /// Whether those parts show too.
    Q_PROPERTY(bool whole READ isWhole WRITE setWhole NOTIFY changed)

public:
    /// `start` is what it shows at first, and what resetting returns to.
    FigureModel(const model::Figure& figure, const model::Values& start, QObject* parent);

    [[nodiscard]] QString figureId() const { return m_figure.id; }
    [[nodiscard]] QString title() const { return m_figure.title; }
    [[nodiscard]] QString hint() const;
    [[nodiscard]] RowModel* panels() { return &m_panels; }
    [[nodiscard]] QList<int> panelsShown() const { return m_panelsShown; }
    [[nodiscard]] QStringList kindsShown() const;
    [[nodiscard]] RowModel* sliders() { return &m_sliders; }
    /// Switches, choices and buttons.
    [[nodiscard]] RowModel* switches() { return &m_switches; }
    [[nodiscard]] RowModel* readouts() { return &m_readouts; }
    [[nodiscard]] QString description() const { return m_output.description; }
    [[nodiscard]] bool isScene() const { return m_output.bench.has_value(); }
    [[nodiscard]] bool isTouched() const { return m_values != m_start; }
    [[nodiscard]] bool canReset() const { return m_values != withWorkKept(m_start); }
    [[nodiscard]] bool isPlaying() const { return m_playing != nullptr; }
    [[nodiscard]] bool isMoving() const { return isPlaying() || m_glide; }
    [[nodiscard]] bool showsEquation() const { return m_parts.contains(u"equation"); }
    [[nodiscard]] bool hasMore() const;
    [[nodiscard]] bool isWhole() const { return m_whole; }
    void setWhole(bool whole);

    [[nodiscard]] const model::Values& values() const { return m_values; }
    [[nodiscard]] const model::FigureOutput& output() const { return m_output; }
    [[nodiscard]] const model::Figure& figure() const { return m_figure; }
    [[nodiscard]] Logbook& logbook() { return m_logbook; }

    /// Takes on new values. Changing the one that is playing stops it.
    void adopt(const model::Values& values);
    /// Shows only those parts, named as in docs/code/chapter-text.md. A value glides to the new
    /// start if it is among `settings`, its control is hidden or its start has changed. Otherwise
    /// it stays as the reader left it.
    void showOnly(const QStringList& parts, const model::Values& start,
                  const QStringList& settings);
    /// Glides to new values, and brings out the controls named.
    void demonstrate(const model::Values& values, const QStringList& controls);
    /// Ends a glide at once.
    Q_INVOKABLE void arrive();
    void spotlight(std::optional<model::Role> role);
    /// Hides every value, and leaves the light.
    void conceal(bool concealed) { setMask(concealed ? model::Mask::answers() : model::Mask()); }
    void setMask(const model::Mask& mask);
    void drag(const model::Drag& drag, optics::Vec2 place);

    Q_INVOKABLE [[nodiscard]] fanlight::kit::Subject subject() const {
        return {model::FigureSetting{&m_figure, m_values}};
    }
    Q_INVOKABLE void set(const QString& id, double value);
    /// `position` runs from 0 to 1 along the slider.
    Q_INVOKABLE void slide(const QString& id, double position);
    Q_INVOKABLE [[nodiscard]] double positionOf(const QString& id) const;
    Q_INVOKABLE void step(const QString& id, int steps);
    /// Sets a parameter from typed text. Returns an error message, or nothing.
    Q_INVOKABLE QString type(const QString& id, const QString& text);
    Q_INVOKABLE void act(const QString& id);
    Q_INVOKABLE void togglePlaying(const QString& id);
    Q_INVOKABLE void advance(double seconds);
    /// A practical's readings stay.
    Q_INVOKABLE void reset();

signals:
    void changed();
    void panelsChanged();

private:
    struct Glide {
        model::Values from;
        model::Values to;
        double progress = 0;
    };

    [[nodiscard]] const model::Parameter& parameter(const QString& id) const;
    [[nodiscard]] bool shows(const QString& part) const;
    /// Those values, but for the ones that are the reader's own work.
    [[nodiscard]] model::Values withWorkKept(model::Values values) const;
    /// Adopts values that the reader has changed, and writes down any that are their own work.
    void takeEdit(const model::Values& values);
    void glideTo(const model::Values& values);
    void glideOn(double share);
    void publishPanels();
    void recompute();
    void publish();

    const model::Figure& m_figure;
    Logbook m_logbook{m_figure};
    model::Values m_start;
    model::Values m_values;
    QStringList m_parts; ///< Empty when all of them show.
    bool m_whole = false;
    std::optional<Glide> m_glide;
    std::optional<model::Role> m_spotlight;
    model::Mask m_mask;
    model::FigureOutput m_output;
    const model::Parameter* m_playing = nullptr;
    double m_playhead = 0;
    QList<QObject*> m_panelModels;
    QList<int> m_panelsShown;
    Rows<PanelRow> m_panels{this};
    Rows<SliderRow> m_sliders{this};
    Rows<SwitchRow> m_switches{this};
    Rows<ReadoutRow> m_readouts{this};
};

} // namespace fanlight::kit
