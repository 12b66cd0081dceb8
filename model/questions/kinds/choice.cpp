#include "model/questions/options_kind.h"

namespace fanlight::questions {

const struct Choice : OptionsKind {
    Choice() noexcept
        : OptionsKind(
              {.name = "choice", .number = 1, .input = Input::Options, .fixesControls = true}) {}

    Words words() const override {
        return {questions::tr("Multiple choice"),
                questions::tr("Press the letter of the right option.")};
    }
} choiceKind;

} // namespace fanlight::questions
