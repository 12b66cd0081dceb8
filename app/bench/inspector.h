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

struct PartLine {
    QString title;
    bool locked = false;
    FANLIGHT_ROLES(title, locked)
};

/// The exact values of the selected element or, with nothing selected, of the scene. Another shows
/// the sliders of the scene's parameters.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask the Lab for it")
    /// The few values that matter most, and then the rest.
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* moreRows READ moreRows CONSTANT)
    /// The scene's first parts, while nothing is selected.
    Q_PROPERTY(fanlight::kit::RowModel* parts READ parts CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString facts READ facts NOTIFY changed)
    Q_PROPERTY(QString findings READ findings NOTIFY changed)
    Q_PROPERTY(bool canOutline READ canOutline NOTIFY changed)
    Q_PROPERTY(bool isPicture READ isPicture NOTIFY changed)
    Q_PROPERTY(bool isComponent READ isComponent NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)

public:
    enum class Shows : std::uint8_t { Selection, Parameters };
    Inspector(Bench& bench, QObject* parent, Shows shows = Shows::Selection);

    [[nodiscard]] kit::RowModel* rows() { return &m_rows; }
    [[nodiscard]] kit::RowModel* moreRows() { return &m_moreRows; }
    [[nodiscard]] kit::RowModel* parts() { return &m_parts; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString facts() const;
    /// What the selection does in this scene, such as the images that an object has.
    [[nodiscard]] QString findings() const;
    [[nodiscard]] bool canOutline() const;
    [[nodiscard]] bool isPicture() const { return shows<scene::Backdrop>(); }
    [[nodiscard]] bool isComponent() const { return shows<scene::Component>(); }
    [[nodiscard]] bool isEmpty() const { return m_fields.empty(); }

    // Each returns why it could not be done, or nothing.
    Q_INVOKABLE QString set(const QString& id, double value);
    Q_INVOKABLE QString type(const QString& id, const QString& text);
    Q_INVOKABLE QString step(const QString& id, int steps);
    /// `position` runs from 0 to 1 along a slider.
    Q_INVOKABLE QString slide(const QString& id, double position);
    /// Opens or closes one cell of a drawing, or all of them if `cell` is negative. A stroke undoes
    /// as one.
    Q_INVOKABLE QString paint(const QString& id, int cell, bool isOpen, int stroke);
    /// By its place in `parts`. A negative one selects nothing.
    Q_INVOKABLE void pickPart(int index);
    Q_INVOKABLE void pickCorner(int corner);
    Q_INVOKABLE void makeOutline();

signals:
    void changed();

private:
    template <class Kind>
    [[nodiscard]] bool shows() const {
        return m_part != nullptr && m_part->as<Kind>() != nullptr;
    }
    [[nodiscard]] InspectorLine lineFor(const scene::Field& field) const;
    [[nodiscard]] const scene::Field* fieldNamed(const QString& id) const;
    /// Hands the draft to the editor, and starts a new one.
    QString apply(const QString& run);
    void startDraft();
    void listParts();
    void refresh();

    Bench& m_bench;
    Editor& m_editor;
    Shows m_shows;
    scene::Document m_draft;
    scene::Element* m_part = nullptr;   ///< In the draft, if just one is selected.
    std::vector<scene::Field> m_fields; ///< They refer to the draft.
    int m_corner = 0;
    kit::Rows<InspectorLine> m_rows{this};
    kit::Rows<InspectorLine> m_moreRows{this};
    kit::Rows<PartLine> m_parts{this};
};

} // namespace fanlight::bench
