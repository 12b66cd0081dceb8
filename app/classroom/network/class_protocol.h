#pragma once

// What the server and its classes must agree on. docs/code/protocol.md has the messages.
namespace fanlight::classroom {

inline constexpr int boxIdBytes = 16;
inline constexpr int longestSealedWork = 256 * 1024;
inline constexpr int longestBoard = 16 * 1024;
/// With its escapes, and with a board, it still fits in one message.
inline constexpr int longestSharedLesson = 900 * 1024;

} // namespace fanlight::classroom
