#pragma once

#include "app/puzzle/formats/level_file.h"
#include "model/scene/document.h"

// A level as a scene, so that the bench can edit it. Walls are absorbers, and the rest are
// stand-ins, which are named by their ids in the palette.
namespace fanlight::puzzle {

enum class Use : std::uint8_t { Inventory, Fixed, Spare };

/// It is empty unless the element stands for a piece.
[[nodiscard]] std::optional<Use> useOf(const scene::Element& element);
/// It changes only a piece.
void setUse(scene::Element& element, Use use);
[[nodiscard]] bool isWall(const scene::Element& element);

[[nodiscard]] scene::Element elementOf(const Piece& piece, Use use);
[[nodiscard]] scene::Element elementOf(const Source& source);
[[nodiscard]] scene::Element elementOf(const Target& target);
[[nodiscard]] scene::Element elementOf(const Line& wall);

/// The level as a draft that tells nothing of where its pieces go.
[[nodiscard]] LevelFile withSolutionHidden(LevelFile file);
/// The level with a player's solution in the place of its own.
[[nodiscard]] LevelFile withSolution(LevelFile file, const std::vector<Piece>& solution);

[[nodiscard]] scene::Document documentOf(const LevelFile& file);
/// The inventory's pieces, where they lie, are its solution.
[[nodiscard]] Level levelOf(const scene::Document& document);
/// Why these parts could not be saved as a level. Empty if they could.
[[nodiscard]] QString objectionTo(const scene::Document& document);

} // namespace fanlight::puzzle
