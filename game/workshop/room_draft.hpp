// A room as it is being painted. It names content by id and not by index, so that it outlives a reload.
#pragma once

#include "engine/data/toml_text.hpp"
#include "game/model/content.hpp"
#include "game/model/map.hpp"

#include <optional>
#include <string>
#include <vector>

namespace carom::data {
CAROM_REFLECT(TomlPair, key, value)
}

namespace carom {

enum class RoomUse : std::uint8_t { arena, puzzle };
CAROM_REFLECT_ENUM(RoomUse, arena, puzzle)

// All but `creature` are for a puzzle.
struct Occupant {
    std::string creature; // empty for nobody
    Direction facing = Direction::e;
    int hull = 0;        // 0 for its kind's
    bool still = false;  // it neither walks nor attacks
    bool target = false; // the puzzle is solved when every target is dead

    // For a creature from a file: what the file calls it, and what it says of it that cannot be painted.
    std::string name;
    std::vector<data::TomlPair> overrides;
    std::vector<data::TomlPair> expected;

    bool operator==(const Occupant&) const = default;
};
CAROM_REFLECT(Occupant, creature, facing, hull, still, target, name, overrides, expected)

struct RoomCell {
    static constexpr char gate = 'G';

    char ground = '.'; // as an arena's map has it: terrain, a gate, or one of the marks left to the seed
    Occupant occupant;
    std::string trap;
    std::string pool;
    std::string mark; // the key that a file's map has for these things

    bool operator==(const RoomCell&) const = default;
};
CAROM_REFLECT(RoomCell, ground, occupant, trap, pool, mark)

// The file that a room was opened from, as it was then.
struct RoomSource {
    RoomUse use = RoomUse::arena;
    std::string marks; // all of its keys, which nothing newly painted may take
    // The rest are of a puzzle.
    std::string text;
    std::string plain;       // the workshop's own text for the same room
    bool keeps_name = false; // its `name` is its author's, and not the workshop's
    std::vector<std::string> cast;
    std::vector<std::string> inputs;
    std::string fault; // what `fault_of` would say, which is then no fault

    bool operator==(const RoomSource&) const = default;
};
CAROM_REFLECT(RoomSource, use, marks, text, plain, keeps_name, cast, inputs, fault)

struct RoomDraft {
    static constexpr int least_side = 3;
    static constexpr int no_spark = -1;

    RoomUse use = RoomUse::arena;
    int width = 0;
    int height = 0;
    std::vector<RoomCell> cells; // in reading order

    // Of an arena.
    std::string act;
    std::string boss;
    // Of a puzzle.
    int panes = no_spark;
    std::vector<std::string> items;
    std::vector<std::string> spirits;

    RoomSource source;

    [[nodiscard]] RoomCell& at(Tile tile) { return cells[(tile.y * width) + tile.x]; }
    [[nodiscard]] const RoomCell& at(Tile tile) const { return cells[(tile.y * width) + tile.x]; }
    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }
    // In reading order.
    [[nodiscard]] std::vector<Tile> tiles() const;
    [[nodiscard]] Map terrain() const;

    bool operator==(const RoomDraft&) const = default;
};
CAROM_REFLECT(RoomDraft, use, width, height, cells, act, boss, panes, items, spirits, source)

// Walled in, with the hero, the lantern and a gate: an arena that can be played as it is.
RoomDraft blank_room(const Content& content);

// `brush` has one of a creature, a trap and a pool, which goes onto floor; or else it is only ground. The
// hero and the lantern move, because a room has one of each. A creature that is moved, or painted
// again, keeps what its file says of it.
void paint(RoomDraft& draft, const Content& content, Tile tile, const RoomCell& brush);

// Adds or removes the columns and rows just inside the far edges, so that a room stays walled in.
void resize(RoomDraft& draft, int width, int height);

// Without whatever its use has no place for, and whatever the content lacks. The rest of the workshop takes a
// draft in this form.
RoomDraft as_saved(const RoomDraft& draft, const Content& content);
// How many tiles lose something to `as_saved`.
int tiles_left_out(const RoomDraft& draft, const Content& content);

// What to do before it can be played, if anything.
std::optional<std::string> fault_of(const RoomDraft& saved, const Content& content);

} // namespace carom
