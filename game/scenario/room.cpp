#include "game/scenario/room.hpp"

#include "game/content/terrain_marks.hpp"
#include "game/rules/world_setup.hpp"
#include "game/scenario/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carom::detail {
namespace {

struct Key {
    data::Value value;
    LegendEntry entry;
    int tiles = 0;
    int placed = 0;
};
using Legend = std::map<std::string_view, Key>;

struct Placement {
    Key* key;
    Tile tile;
};

Legend read_legend(const ContentReader& reader, const data::Value& table) {
    Legend legend;
    for (const data::Value& value : table.entries()) {
        const std::string_view key = value.key();
        if (std::count_if(key.begin(), key.end(), [](char byte) { return !continues_character(byte); }) !=
            1) {
            value.fail(fmt::format("a legend key is one character, not {}", in_quotes(key)));
        } else if (terrain_of(key) || key == " " || key == "\t") {
            value.fail(fmt::format("{} cannot be a legend key: it is a space or one of {}", in_quotes(key),
                                   terrain_marks));
        }
        legend.emplace(key, Key{value, read_legend_entry(reader, value)});
    }
    return legend;
}

Map lay_ground(const data::Document& document, Legend& legend, std::vector<Placement>& placements) {
    const std::vector<data::GridRow> rows =
        document.root()["map"].required().grid(Map::largest_side, Map::largest_side);
    Map map;
    for (const data::GridRow& row : rows) {
        map.width = 0;
        for (const std::string_view cell : row.cells) {
            const std::optional<Terrain> terrain = terrain_of(cell);
            map.cells.push_back(terrain.value_or(Terrain::floor));
            const auto key = legend.find(cell);
            if (!terrain && key == legend.end()) {
                document.problems().add(
                    row.origin,
                    fmt::format("{} is on the map but is neither ground ({}) nor a key of the legend",
                                in_quotes(cell), terrain_marks));
            } else if (!terrain) {
                ++key->second.tiles;
                placements.push_back({&key->second, {map.width, map.height}});
            }
            ++map.width;
        }
        ++map.height;
    }
    return map;
}

void check_head_counts(const Content& content, const Legend& legend) {
    for (const CreatureId single : {content.hero, content.lantern}) {
        int tiles = 0;
        for (const auto& [mark, key] : legend) {
            const int more = key.entry.creature == single ? key.tiles : 0;
            tiles += more;
            if (more > 0 && tiles > 1) {
                key.value.fail(fmt::format("the map may hold only one {}", content[single].id));
            }
        }
    }
}

// With a problem already found, the cast is only named, so that inputs and expectations can still be checked.
void place(const Placement& placement, const Content& content, ecs::World* world, Room& room) {
    Key& key = *placement.key;
    const LegendEntry& entry = key.entry;
    Entity creature;
    bool fits = true;
    if (world != nullptr) {
        if (entry.creature) {
            creature = place_creature(*world, entry.creature, placement.tile, entry.facing);
            fits = world->has<Creature>(creature);
        }
        fits = fits && (!entry.trap || place_trap(*world, entry.trap, placement.tile));
        fits = fits && (!entry.pool || place_pool(*world, entry.pool, placement.tile));
    }
    if (!fits) {
        key.value.fail(fmt::format("{} cannot be placed at {},{}: the tile is taken, or the world is full",
                                   in_quotes(key.value.key()), placement.tile.x, placement.tile.y));
    } else if (world != nullptr && world->has<Creature>(creature)) {
        if (const std::optional<std::string> reason = apply_overrides(entry, content, *world, creature)) {
            key.value.fail(*reason);
        }
        for (const StatusStack& stack : entry.statuses) {
            room.afflictions.push_back({creature, stack.id, stack.tier});
        }
    }
    if (entry.creature || (!entry.trap && !entry.pool)) {
        const std::string number = key.tiles > 1 ? std::to_string(++key.placed) : "";
        room.cast.push_back({std::string(key.value.key()) + number, creature});
    }
}

} // namespace

Room build_room(const ContentReader& reader, const data::Document& document, ecs::World& world) {
    Legend legend = read_legend(reader, document.root()["legend"]);
    std::vector<Placement> placements;
    Map map = lay_ground(document, legend, placements);
    check_head_counts(reader.content(), legend);
    if (placements.size() > limits::placements) {
        document.root()["map"].fail(
            fmt::format("the map places {} things; the limit is {}", placements.size(), limits::placements));
    }
    Room room;
    for (auto& [mark, key] : legend) {
        if (map.cells.empty()) {
            placements.push_back({&key, {}});
        } else if (key.tiles == 0) {
            room.warnings.push_back(
                {key.value.origin(), fmt::format("the legend's {} is not on the map", in_quotes(mark))});
        }
    }
    const bool sound = document.problems().empty() && !map.cells.empty();
    if (sound) {
        reset_arena(world, std::move(map));
    }
    for (const Placement& placement : placements) {
        place(placement, reader.content(), sound ? &world : nullptr, room);
    }
    return room;
}

Tile read_tile(const data::Value& value) {
    const std::vector<data::Value> parts = value.items();
    if (parts.size() != 2) {
        if (value) {
            value.fail(fmt::format("{} must be a tile: [x, y]", in_quotes(value.key())));
            value.skip();
        }
        return {};
    }
    return {parts[0].integer(-limits::distance, limits::distance),
            parts[1].integer(-limits::distance, limits::distance)};
}

std::optional<AiState> read_ai(const data::Value& value) {
    const NameList states = reflect::enum_names<AiState>();
    std::vector<std::string_view> names(states.begin(), states.end());
    names.emplace_back("none");
    const std::size_t index = value.choice("ai", names).value_or(states.size());
    return index < states.size() ? std::optional(static_cast<AiState>(index)) : std::nullopt;
}

} // namespace carom::detail
