#include "model/questions/amount_kind.h"

namespace fanlight::questions {

const struct Number : AmountKind {
    Number() noexcept
        : AmountKind({.name = "number",
                      .number = 2,
                      .input = Input::Number,
                      .fixesControls = true,
                      .linesOnPaper = 1}) {}

    Words words() const override {
        return {questions::tr("Number"),
                questions::tr("The right answer is a number, a reading from the picture, or a "
                              "formula. Its angles are in degrees."),
                questions::tr("The right answer")};
    }
} numberKind;

} // namespace fanlight::questions
