#pragma once

#include <QString>

namespace fanlight::book {

/// What a click on a link in the text asks for: "set:angle=30" is the kind "set" and its argument.
struct LinkAction {
    /// A coloured term's role follows a semicolon, and is no part of the click.
    explicit LinkAction(const QString& address)
        : kind(address.section(u':', 0, 0)),
          argument(address.section(u';', 0, 0).section(u':', 1)) {}

    QString kind;
    QString argument;
};

} // namespace fanlight::book
