#pragma once

#include "model/drawing/mask.h"
#include "model/figure/figure.h"
#include "model/questions/question.h"

namespace fanlight::questions {

/// How an answer is given. qml/kit/AnswerView.qml has the view of each.
enum class Input : std::uint8_t {
    None,
    Options,
    Number,
    Slider,
    Line,
    Paragraph,
    Picture,
    Order,
    Nature,
    Drawing
};

/// What a lesson's question is asked about, as one pupil has it.
struct Subject {
    const model::FigureSetting* figure = nullptr;
    bool hasPicture = false;
    std::function<bool()> hasReadouts;
    std::function<bool()> hasControls; ///< Whether the pupil may move anything.
    /// A formula's value, or not a number where the picture has no such reading. Throws InputError.
    std::function<double(const QString& formula)> evaluate;
    /// It is null unless the picture is a scene. Throws InputError.
    std::function<scene::Document()> scene;
};

struct Traits {
    const char* name = ""; ///< In files.
    /// Its place in the editor. Stored hand-ins hold it, so it never changes.
    int number = 0;
    Input input = Input::None;
    bool carriesMark = true;
    bool hidesReadouts = true;  ///< Unless the teacher chooses otherwise.
    bool fixesControls = false; ///< The same.
    bool isFinal = false;       ///< There is one try, and then the picture shows everything.
    bool isPractical = false;   ///< Each pupil has their own unknown to measure.
    int linesOnPaper = 0;

    [[nodiscard]] bool hasTolerance() const {
        return input == Input::Number || input == Input::Picture;
    }
};

/// A kind of question: how it is saved, set, answered and judged. Each is one file in kinds/.
class Kind : public Traits {
public:
    explicit Kind(const Traits& traits) noexcept;
    virtual ~Kind() = default;
    Q_DISABLE_COPY_MOVE(Kind)

    /// What the teacher's editor says. A field with no label is left out, and a kind with no title
    /// is not for lessons.
    struct Words {
        QString title;
        QString hint;
        QString valueLabel;
        QString targetLabel;
    };
    [[nodiscard]] virtual Words words() const { return {}; }
    /// Whether a teacher is offered it.
    [[nodiscard]] virtual bool suits(const Subject&) const { return true; }
    /// Runs when a teacher picks it.
    virtual void prepare(Question&, model::Mask&, const Subject&) const {}

    /// Takes its own keys from a slide's JSON, and returns their names. Throws InputError.
    virtual QStringList read(const files::JsonNode&, Question&) const { return {}; }
    virtual void write(const Question&, QJsonObject&) const {}
    /// All of the question that a pupil may see.
    [[nodiscard]] virtual Question withoutKey(const Question&) const { return {this}; }

    /// These two throw InputError, which says why the question cannot be set.
    [[nodiscard]] virtual Key workOutKey(const Question&, const Subject&) const { return {}; }
    virtual void check(const Question& question, const Subject& subject) const {
        static_cast<void>(workOutKey(question, subject));
    }
    /// What a right answer earns.
    [[nodiscard]] virtual int countMarks(const Question&, const Subject&) const {
        return carriesMark ? 1 : 0;
    }
    /// The right answer in words, if it has one.
    [[nodiscard]] virtual QString describeKey(const Question&, const Key&) const { return {}; }

    /// Fills in the number that a typed answer means. Returns why it cannot, or nothing.
    virtual QString interpret(const Question&, Response&) const { return {}; }
    /// Something has been given. By default, the teacher must judge it.
    [[nodiscard]] virtual Judgement judge(const Question&, const Key&,
                                          const Response& response) const {
        return {Verdict::Open, response.text.trimmed()};
    }
    /// A finished answer, in a few words.
    [[nodiscard]] virtual QString summarise(const Question&, const Response&) const {
        return questions::tr("Written");
    }
    /// What a pupil is told below their answer.
    [[nodiscard]] virtual QString status(const Question&, const Response&, bool /*isDone*/) const {
        return {};
    }
};

/// In the order of their numbers.
[[nodiscard]] const std::vector<const Kind*>& allKinds();
/// Throws std::out_of_range if there is none of that name.
[[nodiscard]] const Kind& kindNamed(QAnyStringView name);
/// Throws InputError.
[[nodiscard]] const Kind& readKind(const files::JsonNode& node);

} // namespace fanlight::questions
