#include "model/questions/amount_kind.h"

namespace fanlight::questions {

/// A guess that is dragged along the question's range.
const struct Estimate : AmountKind {
    Estimate() noexcept
        : AmountKind({.name = "estimate", .number = 7, .input = Input::Slider, .isFinal = true}) {}
} estimateKind;

} // namespace fanlight::questions
