#include "game/workshop/room_copy.hpp"

#include "game/content/content_reader.hpp"
#include "game/content/terrain_marks.hpp"
#include "game/model/machine.hpp"
#include "game/model/resources.hpp"
#include "game/rules/pieces.hpp"
#include "game/workshop/room_text.hpp"

#include <algorithm>

namespace carom {
namespace {

// With the ground and the keys of a map that is known to be valid.
RoomDraft from_map(const Content& content, const data::Value& map, std::string_view grounds) {
    RoomDraft draft = blank_room(content);
    const std::vector<data::GridRow> rows = map.grid(Map::largest_side, Map::largest_side);
    draft.width = static_cast<int>(rows.front().cells.size());
    draft.height = static_cast<int>(rows.size());
    draft.cells.clear();
    for (const data::GridRow& row : rows) {
        for (const std::string_view mark : row.cells) {
            const bool ground = grounds.find(mark) != std::string_view::npos;
            draft.cells.push_back(ground ? RoomCell{.ground = mark[0]} : RoomCell{.mark = std::string(mark)});
        }
    }
    return draft;
}

std::string id_in(const data::Value& value) {
    return lower_case(value.text());
}

Occupant occupant_of(const data::Value& entry, const std::string& name, const std::string& text) {
    const int hull = static_cast<int>(entry["hull"].real(0, limits::amount));
    Occupant occupant{.creature = id_in(entry["creature"]),
                      .facing = read_enum(entry["facing"], Direction::e),
                      .hull = entry["hull"] ? std::max(hull, 1) : 0,
                      .still = id_in(entry["ai"]) == "none",
                      .name = name,
                      .overrides = data::toml_pairs(text, {"legend", std::string(entry.key())}),
                      .expected = data::toml_pairs(text, {"expect", "actors", name})};
    occupant.target = std::erase(occupant.expected, data::TomlPair{"alive", "false"}) > 0;
    std::erase_if(occupant.overrides, [&](const data::TomlPair& pair) {
        constexpr std::array<std::string_view, 6> painted{"creature", "hull", "facing",
                                                          "items",    "trap", "pool"};
        return find_name(pair.key, painted) || (pair.key == "ai" && occupant.still);
    });
    return occupant;
}

} // namespace

RoomDraft draft_of(const Content& content, const ArenaDef& arena, const data::Value& entry) {
    RoomDraft draft =
        from_map(content, entry["map"], std::string(terrain_marks).append(chance_marks) + RoomCell::gate);
    for (const char* table : {"traps", "creatures"}) {
        for (const data::Value& key : entry[table].entries()) {
            draft.source.marks += key.key();
        }
    }
    draft.act = content.run->acts[arena.act].id;
    draft.boss = arena.boss ? content[arena.boss].id : "";
    draft.at(arena.hero).occupant.creature = content[content.hero].id;
    draft.at(arena.lantern).occupant.creature = content[content.lantern].id;
    for (const ArenaDef::FixedTrap& trap : arena.traps) {
        draft.at(trap.tile).trap = content[trap.trap].id;
    }
    for (const ArenaDef::FixedCreature& foe : arena.creatures) {
        draft.at(foe.tile).occupant.creature = content[foe.creature].id;
    }
    return draft;
}

RoomDraft draft_of(const Scenario& puzzle, const std::string& text) {
    const Content& content = puzzle.start.content();
    const data::Document document(puzzle.file, text);
    const data::Value root = document.root();
    RoomDraft draft = from_map(content, root["map"], terrain_marks);
    RoomSource& source = draft.source;
    draft.use = source.use = RoomUse::puzzle;
    for (RoomCell& cell : draft.cells) {
        const data::Value entry = root["legend"][cell.mark];
        cell.trap = id_in(entry["trap"]);
        cell.pool = id_in(entry["pool"]);
        if (entry["creature"]) {
            source.cast.push_back(puzzle.cast.at(source.cast.size()).name);
            cell.occupant = occupant_of(entry, source.cast.back(), text);
            std::ranges::transform(entry["items"].items(), std::back_inserter(draft.items), id_in);
        }
    }
    for (const data::Value& key : root["legend"].entries()) {
        source.marks += key.key();
    }
    draft.panes = root["terms"] ? count_owned(puzzle.start.world().resource<Pieces>(),
                                              puzzle.start.world().resource<HeroGear>().pane)
                                : RoomDraft::no_spark;
    for (const CreatureId spirit : spirit_kinds(Arena(puzzle.start.world()))) {
        draft.spirits.push_back(content[spirit].id);
    }
    std::ranges::transform(puzzle.inputs, std::back_inserter(source.inputs), &ScriptLine::words);
    source.text = text;
    source.keeps_name = root["name"].text() != goal_of(content, draft);
    source.fault = fault_of(draft, content).value_or("");
    source.plain = painted_keys(content, as_saved(draft, content));
    return draft;
}

} // namespace carom
