#pragma once

#include "app/classroom/lesson.h"

namespace fanlight::classroom {

struct Pupil {
    QString firstName;
    QString lastName;
    QString email;
    QString id;
    int number = 0; ///< It picks their values.
    QDate joined;
    bool hasLeft = false; ///< Their marks stay, in case they were taken off the list by mistake.

    [[nodiscard]] QString name() const { return (firstName + u' ' + lastName).trimmed(); }
    friend bool operator==(const Pupil&, const Pupil&) = default;
};

struct SchoolClass {
    QString id; ///< It is empty for the work that belongs to no class.
    QString name;
    std::vector<Pupil> pupils;

    /// Those who have not left.
    [[nodiscard]] std::vector<Pupil> present() const;
    /// Null if there is none.
    [[nodiscard]] const Pupil* findById(const QString& pupilId) const;
    /// With the start of their address, if they have a namesake.
    [[nodiscard]] QString nameOf(const Pupil& pupil) const;
    /// The one pupil whose whole name is in the text, in any order, letter case or accents. Null if
    /// there is none, or if two are as likely.
    [[nodiscard]] const Pupil* findNamedIn(const QString& text) const;
    friend bool operator==(const SchoolClass&, const SchoolClass&) = default;
};

/// A name that two of them have, with no addresses to tell them apart. It is empty if there is
/// none.
[[nodiscard]] QString findNamesakes(const std::vector<Pupil>& list);

/// Makes that the class's list. Whoever was on it already keeps their id and their number.
void updateList(SchoolClass& group, const std::vector<Pupil>& list, QDate today);

/// It has first names, with as much of each last name as tells namesakes apart, and no addresses.
[[nodiscard]] std::vector<Register::Entry> listForPupils(const SchoolClass& group);

} // namespace fanlight::classroom
