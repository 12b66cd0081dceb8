#pragma once

#include "app/classroom/formats/live_report.h"
#include "app/classroom/live_lesson.h"
#include "app/kit/drawing/ray_pad.h"
#include "app/kit/row_model.h"
#include "app/net/connection_limiter.h"

namespace fanlight::classroom {

struct OptionRow {
    QString letter;
    QString text;
    int votes = 0;
    double share = 0;
    bool correct = false; ///< It is known only once the slide's answer shows.
    FANLIGHT_ROLES(letter, text, votes, share, correct)
};

struct AttendeeRow {
    QString slot;
    QString name;
    QString detail;
    bool stuck = false;
    bool present = false;
    FANLIGHT_ROLES(slot, name, detail, stuck, present)
};

/// What a live class's pupils have sent, gathered for the teacher.
class LiveAnswers {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::LiveAnswers)

public:
    /// A closed slide keeps the answer that it had.
    void take(const QString& slot, LiveReport report, const Board& board, net::Time now);
    void setPresent(const QStringList& present) { m_present = present; }
    void remove(const QString& slot) { m_attendees.erase(slot); }

    /// Those who are here, or have answered the slide.
    [[nodiscard]] int countPupils(const QString& slideId) const;
    [[nodiscard]] int countAnswers(const QString& slideId) const;
    /// Each option, or else each different answer with the commonest first. None has a name.
    [[nodiscard]] QList<OptionRow> tally(const Slide& slide, bool showsRight);
    [[nodiscard]] std::vector<kit::RayPad::Layer> layDrawings(const Slide& slide, bool showsRight);
    /// Those who are stuck come first.
    [[nodiscard]] QList<AttendeeRow> listPupils(const Lesson& lesson, const Board& board,
                                                net::Time now);

private:
    struct Attendee {
        LiveReport report;
        net::Time since = 0; ///< When they came to their slide, or last changed an answer.
        std::map<QString, std::pair<Answer, questions::Judgement>> judged;
    };

    /// A pupil on two devices counts once, by the one that they used last.
    [[nodiscard]] QStringList listCounted() const;
    [[nodiscard]] questions::Judgement judgeOnce(Attendee& attendee, const Slide& slide);

    std::map<QString, Attendee> m_attendees; ///< By slot.
    QStringList m_present;
};

} // namespace fanlight::classroom
