#include "model/questions/kind.h"

namespace fanlight::questions {

const struct Written : Kind {
    Written() noexcept
        : Kind({.name = "written", .number = 3, .input = Input::Paragraph, .linesOnPaper = 3}) {}

    Words words() const override {
        return {questions::tr("Written"), questions::tr("You read these and mark them yourself.")};
    }
} writtenKind;

} // namespace fanlight::questions
