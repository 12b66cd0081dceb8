#pragma once

#include "app/files/input_error.h"

namespace fanlight::tests {

/// The message that an action is refused with. Empty when it is not refused.
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const files::InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace fanlight::tests
