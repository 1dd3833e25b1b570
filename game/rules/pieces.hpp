// The life of a piece: in hand, in the room, or smashed and on its way back.
#pragma once

#include "game/rules/arena.hpp"

#include <optional>
#include <vector>

namespace carom {

// Each of these gives a place in `Pieces::owned`. With no number, a name means the first of its kind that
// will do.
[[nodiscard]] std::optional<std::size_t> find_piece(const Pieces& pieces, PieceName name);
[[nodiscard]] std::optional<std::size_t> piece_in_hand(const Arena& arena, PieceName name);
[[nodiscard]] std::optional<std::size_t> piece_with_body(const Pieces& pieces, Entity body);

[[nodiscard]] PieceName name_of_piece(const Pieces& pieces, std::size_t place);
[[nodiscard]] int count_owned(const Pieces& pieces, CreatureId kind);
[[nodiscard]] int count_in_hand(const Arena& arena, CreatureId kind);
[[nodiscard]] int panes_in_hand(Arena::Scope::With<const HeroGear> scope);
// Each once, in the order that they were gained.
[[nodiscard]] std::vector<CreatureId> spirit_kinds(const Arena& arena);

// Makes a creature that has just appeared the body of a piece in hand, whose runes it gains. Without such a
// piece the creature is nobody's.
using PieceScope = Arena::Scope::With<Pieces, ecs::Structure>;
void embody_piece(PieceScope scope, PieceName name, Entity body);
// Gives a creature the runes of its piece, if it is one.
void wear_runes(Arena::Scope::With<ecs::Structure> scope, Entity body);

} // namespace carom
