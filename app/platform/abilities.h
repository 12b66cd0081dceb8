#pragma once

namespace fanlight::platform {

/// What is worth offering where the program runs.
struct Abilities {
    /// A browser saves by downloading, and names the file itself.
    bool namesFiles = false;
    /// A browser keeps keys such as F5 and Ctrl+Q for itself.
    bool ownsKeys = false;
    /// A browser's page has checked the graphics already, and Qt's way of probing fails there.
    bool probesGraphics = false;
    /// The main pointer is a finger, so there is probably no keyboard either.
    bool touchScreen = false;
};

[[nodiscard]] Abilities abilities();

} // namespace fanlight::platform
