#pragma once

#include "app/duel/view/arena_stage.h"
#include "app/kit/painted_item.h"

#include <QPointer>

namespace fanlight::duel {

/// The course being planned, or the path of a hit. It moves and sizes itself to cover no more of
/// the arena than it must.
class CourseView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::duel::ArenaStage* stage READ stage WRITE setStage NOTIFY subjectChanged)

public:
    [[nodiscard]] ArenaStage* stage() const { return m_stage; }
    void setStage(ArenaStage* stage);

protected:
    void paint(QPaintDevice& device) override;

private:
    void refresh();

    QPointer<ArenaStage> m_stage;
    model::Diagram m_diagram;
};

} // namespace fanlight::duel
