#include "model/questions/amount_kind.h"

namespace fanlight::questions {

const struct Goal : AmountKind {
    Goal() noexcept
        : AmountKind({.name = "goal",
                      .number = 6,
                      .input = Input::Picture,
                      .hidesReadouts = false,
                      .linesOnPaper = 2}) {}

    Words words() const override {
        return {questions::tr("Goal"),
                questions::tr("Pupils move things until a reading comes to its target."),
                questions::tr("What is measured"), questions::tr("It must come to")};
    }
    bool suits(const Subject& subject) const override { return subject.hasReadouts(); }
    void prepare(Question& question, model::Mask&, const Subject&) const override {
        if (question.isPercent && question.tolerance == Question().tolerance)
            question.tolerance = 5;
    }

    QStringList read(const files::JsonNode& slide, Question& question) const override {
        question.target = readFormula(slide["target"]);
        return AmountKind::read(slide, question) << u"target"_s;
    }
    void write(const Question& question, QJsonObject& slide) const override {
        AmountKind::write(question, slide);
        if (!question.target.isEmpty())
            slide[u"target"] = question.target;
    }
    /// A goal is the question itself. Its answer is where the parts end up.
    Question withoutKey(const Question& it) const override {
        return {this, {}, {}, it.value, it.target, it.unit, it.tolerance, it.isPercent};
    }

    Key workOutKey(const Question& question, const Subject& subject) const override {
        if (question.target.trimmed().isEmpty())
            throw files::InputError(questions::tr("The goal has no target."));
        Key key = keyFrom(question.target, question, subject);
        // No two pupils leave the parts in just the same place.
        key.isPersonal = true;
        return key;
    }
    void check(const Question& question, const Subject& subject) const override {
        if (question.value.trimmed().isEmpty())
            throw files::InputError(questions::tr("The goal has nothing to measure."));
        if (!subject.hasControls())
            throw files::InputError(questions::tr("Pupils have nothing to move."));
        if (const Key key = workOutKey(question, subject);
            key.accepts(subject.evaluate(question.value)))
            throw files::InputError(questions::tr("The goal is met before anything is moved."));
    }
    QString describeKey(const Question&, const Key&) const override { return {}; }

    QString summarise(const Question&, const Response&) const override {
        return questions::tr("Goal met");
    }
    QString status(const Question&, const Response&, bool isDone) const override {
        return isDone ? questions::tr("The goal is met. Leave the bench as it is.")
                      : questions::tr("The goal is not met yet.");
    }
} goalKind;

} // namespace fanlight::questions
