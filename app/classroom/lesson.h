#pragma once

#include "model/figure/masking.h"
#include "model/questions/kind.h"

#include <QDate>

namespace fanlight::classroom {

FANLIGHT_DECLARE_TR(fanlight::classroom);

inline constexpr int maxSlides = 200;
inline constexpr int maxVaried = 8;
inline constexpr int maxPupils = 99;
inline constexpr int usualPupils = 30;
inline constexpr int maxMarks = 10;
inline constexpr int longestPupilName = 60;

using model::Exhibit;
using questions::amountText, questions::letterOf, questions::maxOptions;
using questions::Input, questions::Question, questions::Verdict;

/// A value that differs from pupil to pupil. It may be a parameter of the figure or the scene.
struct Varied {
    QString name;
    double from = 1;
    double to = 10;
    double step = 1;

    /// It must never change, since work that is handed in is marked against it.
    [[nodiscard]] double valueFor(int pupil) const;
    friend bool operator==(const Varied&, const Varied&) = default;
};

/// A slide as it was in a lesson that had no ids, which is all that its hand-ins know of it.
struct FormerSlide {
    QString fingerprint; ///< It is empty for a slide that has always had an id.
    QStringList optionIds;
    QString unit;
    friend bool operator==(const FormerSlide&, const FormerSlide&) = default;
};

struct Slide {
    Exhibit subject = scene::Document();
    QString note;   ///< For the class.
    QString answer; ///< For the key.
    Question question;
    std::vector<Varied> varied;
    model::Mask mask;       ///< What the teacher chose. `maskOf` fills in the rest.
    bool hasPicture = true; ///< Otherwise it is text alone, and `subject` is not used.
    QString id;             ///< It lasts through every edit.
    FormerSlide formerly;
    int marks = 1;   ///< What a right answer earns. A drawing counts its own.
    QString skill;   ///< Its id, if the teacher has chosen one. `findSkillOf` fills in the rest.
    QString onPaper; ///< What a worksheet says in place of the note.

    /// It is empty for a slide of text, or a scene that has none.
    [[nodiscard]] QString title() const;
    /// A slide that names no kind asks for a written answer if it has one of its own.
    [[nodiscard]] const questions::Kind& kind() const;
    [[nodiscard]] bool asks() const { return kind().input != Input::None; }
    /// Whether a pupil's number changes anything.
    [[nodiscard]] bool isPersonal() const { return !varied.empty() || kind().isPractical; }
    /// These are null unless that is what it shows.
    [[nodiscard]] const model::FigureSetting* figure() const {
        return hasPicture ? std::get_if<model::FigureSetting>(&subject) : nullptr;
    }
    [[nodiscard]] const scene::Document* document() const {
        return hasPicture ? std::get_if<scene::Document>(&subject) : nullptr;
    }
    friend bool operator==(const Slide&, const Slide&) = default;
};

/// Whom a pupils' copy is for. Each finds their name on it, and that gives them their number.
struct Register {
    struct Entry {
        QString id;
        QString name; ///< No more of it than tells them from the others.
        int number = 1;
        friend bool operator==(const Entry&, const Entry&) = default;
    };
    QString homeworkId;
    QString className;
    QDate due;
    std::vector<Entry> pupils;
    friend bool operator==(const Register&, const Register&) = default;
};

/// Where a pupils' copy is handed in: a box on a server, and the key that work is sealed to.
struct DropBox {
    QString site;
    QString id;
    QByteArray key;
    friend bool operator==(const DropBox&, const DropBox&) = default;
};

struct Lesson {
    QString title;
    std::vector<Slide> slides;
    int pupils = usualPupils; ///< Their numbers run from 1 to this.
    bool isPupilCopy = false;
    QString id;
    Register setFor; ///< It is empty unless this is a copy for one class.
    DropBox box;     ///< It is empty unless a server collects the work.

    /// Whether a pupil's number changes anything.
    [[nodiscard]] bool usesNumbers() const {
        return std::ranges::any_of(slides, &Slide::isPersonal);
    }
    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace fanlight::classroom
