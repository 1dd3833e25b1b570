// What the hero builds with: each pane and spirit that it owns, and the spark. Every one has sockets of its
// own.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/inline_vector.hpp"
#include "game/model/ids.hpp"

#include <vector>

namespace carom {

struct TieredRune {
    RuneId rune;
    std::uint8_t tier = 1;
};
CAROM_REFLECT(TieredRune, rune, tier)

// Where a piece stood as the last room ended.
struct Station {
    bool known = false;
    Offset from_lantern;
    Direction facing = Direction::e;
};
CAROM_REFLECT(Station, known, from_lantern, facing)

// It is in the room while its body lives, and otherwise in hand from `back_at` on.
struct Piece {
    CreatureId kind; // the hero's, for the spark
    InlineVector<TieredRune, 8> runes;
    Entity body;
    Tick back_at;
    std::int32_t shots_turned = 0; // since it came into the room
    Station station;
};
CAROM_REFLECT(Piece, kind, runes, body, back_at, shots_turned, station)

struct Pieces {
    std::vector<Piece> owned; // in the order that they were gained
};
CAROM_REFLECT(Pieces, owned)

// How a player names a piece: `pane:2` is the second pane. A kind alone leaves the choice to the rules.
struct PieceName {
    CreatureId kind;
    std::uint8_t number = 0; // from 1, or 0 for any

    constexpr PieceName(CreatureId its_kind = {},
                        int its_number = 0) // NOLINT(*-explicit-*): a kind names a piece
        : kind(its_kind), number(static_cast<std::uint8_t>(its_number)) {}

    friend constexpr bool operator==(PieceName, PieceName) = default;
};

} // namespace carom
