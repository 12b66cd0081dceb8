#pragma once

#include "model/text/words.h"

#include <QCoreApplication>

#include <stdexcept>

namespace fanlight::files {

FANLIGHT_DECLARE_TR(fanlight::files);

/// Input that cannot be used. The message names the place and the cause, for a person to read.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace fanlight::files
