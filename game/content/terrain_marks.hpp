// The characters that draw the ground, in arenas and scenarios alike.
#pragma once

#include "game/model/map.hpp"

#include <optional>
#include <string_view>

namespace carom {

// By Terrain.
inline constexpr std::string_view terrain_marks = ".#~/\\";
// What an arena leaves to the seed, by Chance.
inline constexpr std::string_view chance_marks = "?%^";

constexpr char mark_of(Terrain terrain) {
    return terrain_marks[static_cast<std::size_t>(terrain)];
}

// `cell` is one character of a text grid.
constexpr std::optional<Terrain> terrain_of(std::string_view cell) {
    const std::size_t index = cell.size() == 1 ? terrain_marks.find(cell) : std::string_view::npos;
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Terrain>(index));
}

} // namespace carom
