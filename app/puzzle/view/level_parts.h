#pragma once

#include "app/puzzle/formats/level_file.h"
#include "app/lab/document.h"

// A level as parts of a lab scene, so that the lab's editor can work on it. A part's id says what
// it is: "source", "wall", "target/HUE", or a piece's id and then its use.
namespace fanlight::puzzle {

enum class Use : std::uint8_t { Inventory, Fixed, Spare };

[[nodiscard]] lab::Part partOf(const Piece& piece, Use use);
[[nodiscard]] lab::Part partOf(const Target& target);
[[nodiscard]] lab::Part partOf(const Line& wall);

/// Empty for a part that is no piece, or no target.
[[nodiscard]] std::optional<Use> useOf(const lab::Part& part);
[[nodiscard]] std::optional<Hue> targetHueOf(const QString& id);
void setUse(lab::Part& piece, Use use);

[[nodiscard]] lab::Document documentOf(const LevelFile& file);
/// The inventory's pieces, where they lie, are its solution.
[[nodiscard]] Level levelOf(const lab::Document& document);
/// Why these parts could not be saved as a level. Empty if they could.
[[nodiscard]] QString objectionTo(const lab::Document& document);

} // namespace fanlight::puzzle
