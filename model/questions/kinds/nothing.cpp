#include "model/questions/kind.h"

namespace fanlight::questions {

const struct Nothing : Kind {
    Nothing() noexcept : Kind({.name = "nothing", .carriesMark = false, .hidesReadouts = false}) {}

    Words words() const override {
        return {questions::tr("Nothing"), questions::tr("Pupils read the slide, and explore it.")};
    }
} nothingKind;

} // namespace fanlight::questions
