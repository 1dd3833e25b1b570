#include "game/content/arena_reader.hpp"

#include "game/content/terrain_marks.hpp"
#include "game/levels/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

// Returns the cell's terrain, or nothing if it is not one of the fixed marks.
std::optional<Terrain> read_mark(std::string_view cell, Tile tile, ArenaDef& arena) {
    if (const std::optional<Terrain> terrain = terrain_of(cell)) {
        return terrain;
    }
    if (const std::size_t chance = chance_marks.find(cell); chance != std::string_view::npos) {
        arena.spots.push_back({tile, static_cast<Chance>(chance)});
        return arena.spots.back().chance == Chance::mirror ? Terrain::mirror_slash : Terrain::floor;
    }
    if (cell == "G") {
        arena.gates.push_back(tile);
    } else if (cell == "@") {
        arena.hero = tile;
    } else if (cell == "L") {
        arena.lantern = tile;
    } else {
        return std::nullopt;
    }
    return Terrain::floor;
}

void check_playable(const data::Value& place, const std::vector<data::GridRow>& rows, const ArenaDef& arena) {
    for (const std::string_view mark : {"@", "L"}) {
        std::ptrdiff_t count = 0;
        for (const data::GridRow& row : rows) {
            count += std::ranges::count(row.cells, mark);
        }
        if (count != 1) {
            place.fail(fmt::format("an arena needs exactly one '{}', and this has {}", mark, count));
        }
    }
    if (arena.gates.empty()) {
        place.fail("an arena needs at least one gate, 'G'");
    }
    if (!connected(arena.map)) {
        place.fail("some of this arena's floor cannot be walked to from the rest");
    }
}

std::map<std::string_view, CreatureId> read_foes(const ContentReader& reader, const data::Value& table) {
    std::map<std::string_view, CreatureId> foes;
    for (const data::Value& entry : table.entries()) {
        const CreatureId foe = foes[entry.key()] = reader.id(entry, reader.content().creatures);
        if (foe && reader.content()[foe].role != Role::foe) {
            entry.fail(in_quotes(reader.content()[foe].id) + " is not a foe");
        }
    }
    return foes;
}

} // namespace

void read_layout(const ContentReader& reader, const data::Value& value, ArenaDef& arena) {
    std::map<std::string_view, TrapId> traps;
    for (const data::Value& entry : value["traps"].entries()) {
        traps[entry.key()] = reader.id(entry, reader.content().traps);
    }
    const std::map<std::string_view, CreatureId> foes = read_foes(reader, value["creatures"]);
    const data::Value map = value["map"].required();
    const std::vector<data::GridRow> rows = map.grid(ArenaDef::widest, ArenaDef::tallest);
    if (rows.empty()) {
        return;
    }
    arena.map.width = static_cast<int>(rows.front().cells.size());
    for (const data::GridRow& row : rows) {
        Tile tile{0, arena.map.height++};
        for (const std::string_view cell : row.cells) {
            const std::optional<Terrain> terrain = read_mark(cell, tile, arena);
            arena.map.cells.push_back(terrain.value_or(Terrain::floor));
            if (!terrain && traps.contains(cell)) {
                arena.traps.push_back({tile, traps[cell]});
            } else if (!terrain && foes.contains(cell)) {
                arena.creatures.push_back({tile, foes.at(cell)});
            } else if (!terrain) {
                map.fail(fmt::format(
                    "{} at {},{} is none of # . ~ / \\ % ? ^ G @ L, nor a key of 'traps' or 'creatures'",
                    in_quotes(cell), tile.x, tile.y));
            }
            ++tile.x;
        }
    }
    check_playable(map, rows, arena);
}

} // namespace carom
