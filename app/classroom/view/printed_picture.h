#pragma once

#include "app/classroom/lesson.h"

namespace fanlight::classroom {

class Pages;

/// A slide's picture, laid out for paper.
struct PrintedPicture {
    std::vector<model::Panel> panels;
    std::vector<model::Readout> readouts;
    double height = 0; ///< In a page's dots.
    QString scale;     ///< How its lengths stand to real ones, where it has a unit.
};

/// A scene with a unit is at true scale if that fits the width, and otherwise at a round one.
[[nodiscard]] PrintedPicture printedPictureOf(const Exhibit& picture, const model::Mask& mask,
                                              double width);

/// Squared paper to draw on or, in a key, the same with the true rays and any pupil's own.
[[nodiscard]] PrintedPicture printTask(const questions::DrawingTask& task, bool isKey, double width,
                                       const questions::RayDrawing& own = {});

/// Such as "Angle: ______ °".
[[nodiscard]] QString blankFor(const QString& label, const QString& unit);
/// `below` is the room to keep on the same page for what follows.
void printQuestion(Pages& pages, const QString& note, const PrintedPicture& picture, double below);

} // namespace fanlight::classroom
