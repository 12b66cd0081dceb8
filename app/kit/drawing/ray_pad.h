#pragma once

#include "app/kit/picture_source.h"
#include "model/questions/drawing/drawing_check.h"
#include "model/scene/history.h"

namespace fanlight::kit {

/// A ray diagram that is being drawn, and what is shown over it once it has been checked.
class RayPad : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of whatever asks for a drawing")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool locked READ isLocked NOTIFY changed)
    /// The tools that the task has a use for, as words and as names.
    Q_PROPERTY(QStringList tools READ tools NOTIFY changed)
    Q_PROPERTY(QStringList toolNames READ toolNames NOTIFY changed)
    /// An index among those.
    Q_PROPERTY(int tool READ toolIndex WRITE setToolIndex NOTIFY changed)
    Q_PROPERTY(QString toolHint READ toolHint NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// Whether the real light is on, and the renderer draws it.
    Q_PROPERTY(bool glowing READ isGlowing NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)

public:
    enum class Tool : std::uint8_t { Ray, Dashes, Normal, Image, Eraser };
    /// How much is shown of what is right.
    enum class Feedback : std::uint8_t {
        None,
        Place, ///< A ring round the first mistake.
        Way,   ///< That, and the way that light goes from there.
        Light
    };

    /// Someone else's drawing, with the rays that they were given.
    struct Layer {
        questions::RayDrawing drawing;
        std::vector<optics::Line> givenRays;
        model::Role ink = model::Role::Own;
    };

    explicit RayPad(QObject* parent);

    /// Null puts the pad away.
    void setTask(std::shared_ptr<const questions::DrawingTask> task);
    /// Undo starts afresh, unless that is the drawing already.
    void show(const questions::RayDrawing& drawing, bool isLocked);
    /// Lays those over one another, faintly, so that what many have drawn stands out.
    void overlay(std::vector<Layer> layers);
    /// Checks the drawing as it stands.
    void giveFeedback(Feedback feedback);

    [[nodiscard]] const questions::DrawingTask* task() const { return m_task.get(); }
    [[nodiscard]] const questions::RayDrawing& drawing() const { return m_history.current(); }
    [[nodiscard]] bool isActive() const { return m_task != nullptr; }
    [[nodiscard]] bool isLocked() const { return m_isLocked; }
    [[nodiscard]] QStringList tools() const;
    [[nodiscard]] QStringList toolNames() const;
    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    [[nodiscard]] int toolIndex() const { return static_cast<int>(listTools().indexOf(m_tool)); }
    void setToolIndex(int index) { setTool(listTools().value(index, m_tool)); }
    [[nodiscard]] QString toolHint() const;
    [[nodiscard]] bool canUndo() const { return !m_isLocked && m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return !m_isLocked && m_history.canRedo(); }
    [[nodiscard]] bool isGlowing() const;
    /// What is on the paper, for a screen reader.
    [[nodiscard]] QString description() const;

    /// The drawing with a line of the present tool added.
    [[nodiscard]] questions::RayDrawing withLine(const optics::Line& line) const;
    /// The drawing without the line that is nearest to a point, if one is within `reach`.
    [[nodiscard]] questions::RayDrawing withoutLineAt(optics::Vec2 point, double reach) const;
    /// It is one step to undo.
    void edit(const questions::RayDrawing& drawing);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// Everything on the paper, with `shown` in place of the drawing.
    [[nodiscard]] model::Diagram diagram(const questions::RayDrawing& shown,
                                         const optics::Box& view, double pixel) const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;

signals:
    /// Someone has changed the drawing.
    void edited();

private:
    [[nodiscard]] QList<Tool> listTools() const;
    void announceEdit();

    std::shared_ptr<const questions::DrawingTask> m_task;
    scene::History<questions::RayDrawing> m_history{{}, 200};
    Tool m_tool = Tool::Ray;
    bool m_isLocked = false;
    Feedback m_feedback = Feedback::None;
    questions::DrawingCheck m_check;
    std::vector<Layer> m_layers;
};

} // namespace fanlight::kit
