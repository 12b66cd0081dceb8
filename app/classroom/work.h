#pragma once

#include "app/classroom/lesson.h"

#include <QDateTime>

namespace fanlight::classroom {

/// How a pupil left a figure or a scene: only what differs from how they were given it.
struct Changes {
    struct Move {
        int part = 0;
        optics::Vec2 at;
        double angle = 0; ///< In degrees.
        friend bool operator==(const Move&, const Move&) = default;
    };
    QMap<QString, double> values;
    std::vector<Move> moves;

    [[nodiscard]] bool isEmpty() const { return values.isEmpty() && moves.empty(); }
    friend bool operator==(const Changes&, const Changes&) = default;
};

[[nodiscard]] Changes changesIn(const Exhibit& left, const Exhibit& given);
/// It leaves out whatever the mask does not allow, or the scene could not hold.
[[nodiscard]] Exhibit withChanges(const Exhibit& given, const Changes& changes,
                                  const model::Mask& mask);

struct Answer {
    QString slide; ///< Its fingerprint, as the pupil had it.
    const questions::Kind* kind = &questions::kindNamed("nothing");
    std::optional<int> option;
    QString text;                 ///< As it was typed.
    std::optional<double> number; ///< What that meant in the pupil's locale, in that unit.
    Changes changes;
    // A hand-in of version 1 has none of these.
    QString slideId;
    QString givens; ///< Their digest, as the pupil had them.
    QString optionId;
    QString unit; ///< The one that the pupil was asked for.
    questions::RayDrawing drawing;

    [[nodiscard]] questions::Response response() const {
        return {option, text, number, unit, {}, drawing};
    }
    [[nodiscard]] bool isGiven() const {
        return kind->input == Input::Picture
                   ? !changes.isEmpty()
                   : option || !text.trimmed().isEmpty() || !drawing.isEmpty();
    }
    friend bool operator==(const Answer&, const Answer&) = default;
};

/// One pupil's answers to one lesson.
struct Work {
    QString id; ///< Drawn at random, so that two pupils with one name are told apart.
    QString title;
    QString name;
    int pupil = 1;
    QDateTime time;              ///< Of the last change.
    std::vector<Answer> answers; ///< One a slide.
    QString lessonId;
    std::vector<Answer> earlier; ///< To slides that a corrected copy has dropped.
    // These two are from the copy's register, if it had one.
    QString homeworkId;
    QString pupilId;
    friend bool operator==(const Work&, const Work&) = default;
};

/// Records that the answer is to the slide as it now stands.
void stamp(Answer& answer, const Slide& slide);

[[nodiscard]] Work newWork(const Lesson& lesson, const QString& name, int pupil);
/// A number for someone who is on no class list. The same text always gives the same one.
[[nodiscard]] int drawNumber(const Lesson& lesson, const QString& who);

} // namespace fanlight::classroom
