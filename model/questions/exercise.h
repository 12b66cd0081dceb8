#pragma once

#include "model/drawing/plot.h"
#include "model/questions/question.h"
#include "model/scene/document.h"
#include "optics/random.h"

namespace fanlight::model {

/// An exercise with its values filled in.
struct Problem {
    /// How an answer that is not a number is given, and what is right.
    struct Form {
        questions::Question question;
        questions::Key key;
        std::optional<scene::Document> scene; ///< For a drawing, whose key is worked out from it.
    };

    QString prompt;
    double answer = 0; ///< With a form, it only tells one set of values from another.
    int decimals = 0;
    QString unit;
    /// The steps that lead to the answer. The first is given as help, so it holds the answer back.
    QStringList working;
    std::vector<double> afterRounding; ///< What the working gives, if it is rounded on the way.
    std::vector<questions::WrongNumber> slips;
    std::optional<Plot> graph;
    std::optional<Form> form;

    /// It is empty for a drawing.
    [[nodiscard]] QString shownAnswer() const;
    /// A count must be exact. Anything else may be 1.5% out, or 4% if it is read from a graph, or
    /// rounded as the answer is, as long as it is nearer to the answer than to a slip.
    [[nodiscard]] questions::Key key() const;
    [[nodiscard]] questions::Question question() const;
    /// Some of the graph's points, for someone who cannot see it.
    [[nodiscard]] QString describeGraph() const;
};

/// One of the things to choose from, or to put in order.
struct Offered {
    QString text;
    QString reply; ///< Why it is wrong, or why it cannot come so early.
    std::optional<optics::Rgb> colour;
};

/// The first option is the right one. They are shuffled.
[[nodiscard]] Problem askToChoose(optics::Random& random, const QString& prompt,
                                  const std::vector<Offered>& options, const QStringList& working);
/// The steps are given in their right order, and are shuffled out of it.
[[nodiscard]] Problem askToOrder(optics::Random& random, const QString& prompt,
                                 const std::vector<Offered>& steps, const QStringList& working);
/// For the image that a lens or a mirror forms. Real distances are positive.
[[nodiscard]] Problem askToDescribe(const QString& prompt, double u, double f,
                                    const QStringList& working);
[[nodiscard]] Problem askToDraw(const QString& prompt, const scene::Document& scene,
                                questions::Wanted wanted, const QStringList& working);

/// What some exercises practise. Each pupil has a level in each.
struct Skill {
    const char* id = ""; ///< Stored levels hold it, so it never changes.
    int chapter = 0;
    QString (*name)() = nullptr;
    bool isDrawn = false; ///< A chapter's text places all its exercises at once, with {{skill ID}}.
};

/// A chapter's text places each with {{exercise ID}}.
struct Exercise {
    const char* id = "";
    Problem (*pose)(optics::Random&) = nullptr;
    int age = 0; ///< If it is for older readers than the rest of a skill that is drawn.
    const Skill* skill = nullptr;
};

[[nodiscard]] const std::vector<Exercise>& exercises();
/// In the order of their chapters.
[[nodiscard]] const std::vector<const Skill*>& skills();
/// These are null when there is no such thing.
[[nodiscard]] const Exercise* findExercise(QStringView id);
[[nodiscard]] const Skill* findSkill(QStringView id);
/// The easiest comes first.
[[nodiscard]] std::vector<const Exercise*> listExercises(const Skill& skill);

/// Each file of exercises holds one of these.
struct ListedExercises {
    ListedExercises(const Skill& practised, std::initializer_list<Exercise> listed) noexcept;
    Skill skill;
};

[[nodiscard]] double roundedTo(double value, int decimals);

/// One of the numbers from `low` to `high`, in steps.
[[nodiscard]] double pickBetween(optics::Random& random, double low, double high, double step);

} // namespace fanlight::model
