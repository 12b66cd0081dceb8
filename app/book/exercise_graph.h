#pragma once

#include "app/book/exercise_model.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/plot_painter.h"

#include <QPointer>

namespace fanlight::book {

/// The graph that an exercise asks about.
class ExerciseGraph : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::book::ExerciseModel* exercise READ exercise WRITE setExercise NOTIFY
                   subjectChanged)

public:
    using PaintedItem::PaintedItem;

    [[nodiscard]] ExerciseModel* exercise() const { return m_exercise; }
    void setExercise(ExerciseModel* exercise) {
        m_exercise = exercise;
        if (exercise != nullptr)
            connect(exercise, &ExerciseModel::changed, this, &QQuickItem::polish);
        emit subjectChanged();
    }

protected:
    void paint(QPaintDevice& device) override {
        if (!m_exercise)
            return;
        if (const auto& graph = m_exercise->problem().graph)
            m_painter.paint(device, *graph, unit(), false);
    }

private:
    QPointer<ExerciseModel> m_exercise;
    kit::PlotPainter m_painter;
};

} // namespace fanlight::book
