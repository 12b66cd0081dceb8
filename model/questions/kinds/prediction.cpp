#include "model/questions/options_kind.h"

namespace fanlight::questions {

const struct Prediction : OptionsKind {
    Prediction() noexcept
        : OptionsKind({.name = "prediction",
                       .number = 4,
                       .input = Input::Options,
                       .carriesMark = false,
                       .isFinal = true}) {}

    Words words() const override {
        return {questions::tr("Prediction"),
                questions::tr("Pupils commit to an option, and then the picture shows what "
                              "happens. It carries no mark.")};
    }
    bool suits(const Subject& subject) const override { return subject.hasPicture; }
    void prepare(Question&, model::Mask& mask, const Subject&) const override {
        if (mask.rays == model::RaysShown::All)
            mask.rays = model::RaysShown::Incident;
    }
    QString status(const Question&, const Response&, bool isDone) const override {
        return isDone ? questions::tr("Your prediction is recorded, and carries no mark. Now look "
                                      "at what happens.")
                      : questions::tr(
                            "Make a prediction. You get one try, and then you see what happens.");
    }
} predictionKind;

} // namespace fanlight::questions
