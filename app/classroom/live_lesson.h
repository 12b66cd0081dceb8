#pragma once

#include "app/classroom/work.h"

#include <QJsonObject>

// What a live class's teacher and pupils tell each other.
namespace fanlight::classroom {

/// For how long a program that is started again offers the way back to its class.
inline constexpr int secondsToRejoin = 2 * 3600;

/// The teacher's say. The server can read it, so it holds no names and no answers.
struct Board {
    QString slide; ///< The id of the one that the teacher is on, if pupils have it.
    bool isHeld = true;
    QStringList closed; ///< The slides that take no more answers.
    /// The id of each vote that is not a lesson's own slide, by the place where it was called.
    QMap<QString, QString> votes;
    QStringList removed;     ///< The slots of those whom the teacher has sent away.
    bool isHomework = false; ///< The lesson is to be taken away, and done alone.
    friend bool operator==(const Board&, const Board&) = default;
};

[[nodiscard]] Board readBoard(const QJsonObject& json);
[[nodiscard]] QJsonObject jsonOf(const Board& board);

/// The presented slides, with everyone given the values that the room can see, and with the
/// board's votes put to them. It still has its answers.
[[nodiscard]] Lesson makeLiveLesson(const Lesson& presented, const Board& board);

/// Null unless the pupil has given one.
[[nodiscard]] const Answer* findAnswer(const Work& work, const QString& slideId);
/// The same work with an answer for each slide, by its id alone. Other answers are kept as earlier
/// ones.
[[nodiscard]] Work fitToLesson(Work work, const Lesson& lesson);

} // namespace fanlight::classroom
