#include "game/workshop/room_draft.hpp"

#include "game/content/terrain_marks.hpp"
#include "game/levels/layout.hpp"

#include <algorithm>

namespace carom {
namespace {

std::optional<Terrain> fixed_terrain(char ground) {
    return terrain_of(std::string_view(&ground, 1));
}

bool is_of_the_party(const Content& content, const std::string& creature) {
    return creature == content[content.hero].id || creature == content[content.lantern].id;
}

template <class Definition>
void forget_if_unknown(std::string& id, const Table<Definition>& table) {
    if (!table.find(id)) {
        id.clear();
    }
}

// An arena's map has one mark for a tile, and only foes wait in it.
RoomCell for_arena(const RoomCell& cell, const Content& content) {
    const std::string& creature = cell.occupant.creature;
    if (!creature.empty() &&
        (is_of_the_party(content, creature) || content[content.creatures.find(creature)].role == Role::foe)) {
        return {.occupant = {creature}, .mark = cell.mark};
    }
    return {.ground = cell.ground, .trap = cell.trap, .mark = cell.mark};
}

RoomCell for_puzzle(RoomCell cell, const Content& content) {
    cell.ground = fixed_terrain(cell.ground) ? cell.ground : mark_of(Terrain::floor);
    if (is_of_the_party(content, cell.occupant.creature)) {
        cell.occupant.still = false;
        cell.occupant.facing = cell.occupant.name.empty() ? Direction::e : cell.occupant.facing;
    }
    return cell;
}

Occupant repainted(const Occupant& earlier, Occupant painted, bool moved) {
    painted.name = earlier.name;
    painted.overrides = earlier.overrides;
    painted.expected = painted.target == earlier.target ? earlier.expected : painted.expected;
    painted.hull = moved && painted.hull == 0 && !earlier.name.empty() ? earlier.hull : painted.hull;
    painted.facing = moved ? earlier.facing : painted.facing;
    return painted;
}

std::optional<std::string> first_fault(const RoomDraft& saved, const Content& content) {
    const auto lacks = [&](CreatureId kind) {
        return std::ranges::none_of(
            saved.cells, [&](const RoomCell& cell) { return cell.occupant.creature == content[kind].id; });
    };
    if (lacks(content.hero)) {
        return "Place the hero.";
    }
    if (saved.use == RoomUse::puzzle) {
        const bool has_goal =
            std::ranges::any_of(saved.cells, [](const RoomCell& cell) { return cell.occupant.target; });
        return has_goal ? std::nullopt : std::optional("Place a foe that must die.");
    }
    if (lacks(content.lantern)) {
        return "Place the lantern.";
    }
    if (std::ranges::count(saved.cells, RoomCell::gate, &RoomCell::ground) == 0) {
        return "Place a gate for the waves to come by.";
    }
    if (saved.width > ArenaDef::widest || saved.height > ArenaDef::tallest) {
        return "Make the room smaller: it is too large for an arena.";
    }
    return connected(saved.terrain()) ? std::nullopt
                                      : std::optional("Join up the floor: some of it cannot be walked to.");
}

} // namespace

std::vector<Tile> RoomDraft::tiles() const {
    std::vector<Tile> all;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            all.push_back({x, y});
        }
    }
    return all;
}

Map RoomDraft::terrain() const {
    Map map{width, height};
    for (const RoomCell& cell : cells) {
        map.cells.push_back(
            fixed_terrain(cell.ground).value_or(cell.ground == '%' ? Terrain::mirror_slash : Terrain::floor));
    }
    return map;
}

RoomDraft blank_room(const Content& content) {
    RoomDraft draft{.width = 3, .height = 3, .act = content.run->acts.entries.front().id, .panes = 1};
    draft.cells.assign(9, {.ground = mark_of(Terrain::wall)});
    draft.at({1, 1}) = {};
    resize(draft, 15, 11);
    draft.at({3, 5}).occupant.creature = content[content.lantern].id;
    draft.at({4, 5}).occupant.creature = content[content.hero].id;
    draft.at({13, 5}).ground = RoomCell::gate;
    return draft;
}

void paint(RoomDraft& draft, const Content& content, Tile tile, const RoomCell& brush) {
    const std::string& creature = brush.occupant.creature;
    RoomCell& cell = draft.at(tile);
    RoomCell earlier = cell.occupant.creature == creature ? cell : RoomCell{};
    for (RoomCell& other : draft.cells) {
        if (is_of_the_party(content, creature) && other.occupant.creature == creature) {
            earlier = std::exchange(other, {.ground = other.ground, .trap = other.trap, .pool = other.pool});
        }
    }
    if (draft.use == RoomUse::arena || brush == RoomCell{.ground = brush.ground}) {
        cell = brush;
        return;
    }
    // In a puzzle a creature, a trap and a pool can share a tile.
    const RoomCell before = cell;
    cell.ground = brush.ground;
    cell.trap = brush.trap.empty() ? cell.trap : brush.trap;
    cell.pool = brush.pool.empty() ? cell.pool : brush.pool;
    if (!creature.empty()) {
        cell.occupant = repainted(earlier.occupant, brush.occupant, is_of_the_party(content, creature));
        cell.mark = earlier.mark;
    }
    // A key that other tiles have too stays theirs.
    if (cell != before && std::ranges::count(draft.cells, cell.mark, &RoomCell::mark) > 1) {
        cell.mark.clear();
    }
}

void resize(RoomDraft& draft, int width, int height) {
    const RoomDraft old = draft;
    draft.width = width;
    draft.height = height;
    draft.cells.clear();
    for (const Tile tile : draft.tiles()) {
        const bool last_column = tile.x == width - 1;
        const bool last_row = tile.y == height - 1;
        if ((last_column || tile.x < old.width - 1) && (last_row || tile.y < old.height - 1)) {
            draft.cells.push_back(
                old.at({last_column ? old.width - 1 : tile.x, last_row ? old.height - 1 : tile.y}));
        } else {
            const bool edge = tile.x == 0 || tile.y == 0 || last_column || last_row;
            draft.cells.push_back({.ground = mark_of(edge ? Terrain::wall : Terrain::floor)});
        }
    }
}

RoomDraft as_saved(const RoomDraft& draft, const Content& content) {
    RoomDraft saved = draft;
    // An arena's keys mean nothing to a puzzle, nor a puzzle's to an arena.
    const bool converted = draft.use != draft.source.use;
    saved.source = converted ? RoomSource{} : draft.source;
    for (RoomCell& cell : saved.cells) {
        cell.mark = converted ? "" : cell.mark;
        cell.occupant = content.creatures.find(cell.occupant.creature) ? cell.occupant : Occupant{};
        forget_if_unknown(cell.trap, content.traps);
        forget_if_unknown(cell.pool, content.pools);
        cell = draft.use == RoomUse::arena ? for_arena(cell, content) : for_puzzle(cell, content);
    }
    saved.act = content.run->acts.find(draft.act) ? draft.act : content.run->acts.entries.front().id;
    forget_if_unknown(saved.boss, content.creatures);
    std::erase_if(saved.items, [&](const std::string& id) { return !content.items.find(id); });
    std::erase_if(saved.spirits, [&](const std::string& id) { return !content.creatures.find(id); });
    return saved;
}

int tiles_left_out(const RoomDraft& draft, const Content& content) {
    const RoomDraft saved = as_saved(draft, content);
    return static_cast<int>(std::ranges::count_if(draft.tiles(), [&](Tile tile) {
        const RoomCell& painted = draft.at(tile);
        const RoomCell& kept = saved.at(tile);
        return painted.ground != kept.ground || painted.occupant.creature != kept.occupant.creature ||
               painted.trap != kept.trap || painted.pool != kept.pool;
    }));
}

std::optional<std::string> fault_of(const RoomDraft& saved, const Content& content) {
    const std::optional<std::string> fault = first_fault(saved, content);
    return fault == saved.source.fault ? std::nullopt : fault;
}

} // namespace carom
