#include "model/questions/amount_kind.h"

namespace fanlight::questions {

const struct Practical : AmountKind {
    Practical() noexcept
        : AmountKind(
              {.name = "practical", .number = 5, .input = Input::Number, .isPractical = true}) {}

    Words words() const override {
        return {questions::tr("Practical"),
                questions::tr("Each pupil measures their own unknown, and types the result."),
                questions::tr("The right answer")};
    }
    bool suits(const Subject& subject) const override {
        return subject.figure != nullptr && subject.figure->figure->isPractical;
    }
    void prepare(Question& question, model::Mask&, const Subject& subject) const override {
        model::Values revealed = subject.figure->values;
        revealed.set("reveal", 1);
        const std::vector<model::Readout> all = subject.figure->figure->show(revealed).readouts;
        askForReadout(*std::ranges::find(all, model::Readout::Kind::Truth, &model::Readout::kind),
                      question);
        if (question.isPercent && question.tolerance == Question().tolerance)
            question.tolerance = 5;
    }
    void check(const Question& question, const Subject& subject) const override {
        if (!suits(subject))
            throw files::InputError(
                questions::tr("A practical needs one of the chapters’ practicals as its figure."));
        AmountKind::check(question, subject);
    }
} practicalKind;

} // namespace fanlight::questions
