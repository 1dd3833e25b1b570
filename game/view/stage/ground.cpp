#include "game/view/stage/ground.hpp"

#include "game/levels/progress.hpp"
#include "game/model/run.hpp"
#include "game/view/stage/adjustment_marks.hpp"
#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/lighting.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr Offset north{0, -1};
constexpr Offset south{0, 1};
constexpr Offset west{-1, 0};
constexpr Offset east{1, 0};

// Which variant each of sixteen equally likely tiles gets. Decorations are rarer still: see `floor_at`.
constexpr std::array floor_odds{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3};
constexpr std::array face_odds{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2};

// A fixed, patternless number for each tile.
std::uint32_t speckle(Tile tile) {
    const std::uint32_t mixed = (static_cast<std::uint32_t>(tile.x) * 0x9e3779b1U) ^
                                (static_cast<std::uint32_t>(tile.y) * 0x85ebca6bU);
    return ((mixed ^ (mixed >> 15U)) * 0xc2b2ae35U) >> 16U;
}

// An act's tiles. An act that lacks one borrows it from the Cellars.
const SpriteArt& act_tile(const Frame& frame, const std::string& part) {
    const std::string name = "tile_" + std::string(act_look(frame.world)) + "_" + part;
    return frame.sprites.contains(name) ? frame.sprites[name] : frame.sprites["tile_cellars_" + part];
}

struct TileSet {
    std::array<Region, 6> floors;
    std::array<Region, 3> faces;
    Region top;
    Region chasm;
    Region chasm_edge;

    explicit TileSet(const Frame& frame) {
        const auto find = [&](const std::string& part) { return act_tile(frame, part).pose().plain; };
        for (std::size_t index = 0; index < floors.size(); ++index) {
            floors[index] = find("floor_" + std::to_string(index));
        }
        for (std::size_t index = 0; index < faces.size(); ++index) {
            faces[index] = find("wall_face_" + std::to_string(index));
        }
        top = find("wall_top");
        chasm = find("chasm");
        chasm_edge = find("chasm_edge");
    }

    [[nodiscard]] Region floor_at(Tile tile) const {
        const std::uint32_t roll = speckle(tile);
        const std::uint32_t rare = (roll / 16) % 64;
        return floors[rare < 2 ? 4 + rare : floor_odds[roll % 16]];
    }
};

bool is_wall(const Map& map, Tile tile) {
    return map.at(tile) == Terrain::wall;
}

bool shows_face(const Map& map, Tile tile) {
    return is_wall(map, tile) && !is_wall(map, tile + south);
}

bool has_sconce(const Map& map, Tile tile) {
    constexpr int spacing = 5;
    return (tile.x + (2 * tile.y)) % spacing == 2 && shows_face(map, tile) && map.walkable(tile + south) &&
           (is_wall(map, tile + west) || is_wall(map, tile + east));
}

// Lines along the open sides join a block of wall into one shape, and its shadow lifts it off the floor.
void draw_edges(const Frame& frame, Tile tile) {
    const Map& map = frame.map;
    if (is_wall(map, tile)) {
        for (const Offset side : {north, west, east}) {
            if (!is_wall(map, tile + side)) {
                Rect rim = Frame::edge_strip(side, 2);
                rim.height = std::min(rim.height, shows_face(map, tile) ? 7 : tile_size);
                frame.fill_part(tile, rim, media::white.faded(0.24F));
                frame.fill_part(tile, Frame::edge_strip(side, 1), frame.colours.ink);
            }
        }
        return;
    }
    const Colour shadow = frame.colours.ink.faded(0.25F);
    if (is_wall(map, tile + north)) {
        frame.fill_part(tile, Frame::edge_strip(north, 5), shadow);
        frame.fill_part(tile, Frame::edge_strip(north, 2), shadow);
    }
    for (const Offset side : {west, east}) {
        if (is_wall(map, tile + side)) {
            frame.fill_part(tile, Frame::edge_strip(side, 2), shadow);
        }
    }
    if (map.at(tile) != Terrain::chasm) {
        frame.draw_border(tile, media::white.faded(0.16F),
                          [&](Tile other) { return map.at(other) == Terrain::chasm; });
    }
}

Region terrain_picture(const Map& map, const TileSet& tiles, Tile tile) {
    if (shows_face(map, tile)) {
        return tiles.faces[has_sconce(map, tile) ? 0 : face_odds[speckle(tile) % 16]];
    }
    if (is_wall(map, tile)) {
        return tiles.top;
    }
    if (map.at(tile) == Terrain::chasm) {
        return map.at(tile + north) == Terrain::chasm ? tiles.chasm : tiles.chasm_edge;
    }
    return tiles.floor_at(tile);
}

std::vector<Newcomer> marked_arrivals(const ecs::World& world) {
    std::optional<ComingWave> wave = coming_wave(world);
    return wave ? std::move(wave->marked) : std::vector<Newcomer>{};
}

void draw_gates(const Frame& frame) {
    const std::vector<Newcomer> marked = marked_arrivals(frame.world);
    for (const Tile gate : frame.world.resource<Waves>().gates) {
        const bool open = std::ranges::find(marked, gate, &Newcomer::gate) != marked.end();
        const SpriteArt& art = frame.sprites[open ? "tile_gate_open" : "tile_gate"];
        frame.stamp(art.pose(frame.idle_frame(gate.x)).plain, art_of(gate),
                    open ? media::white : rgb(0x8c8898).faded(0.55F));
    }
}

// What cannot hurt our side sinks into the floor, leaving the eye to what can.
Colour floor_tint(const Frame& frame, SideId side) {
    return frame.ours(side) ? rgb(0x98b4c4).faded(0.5F) : rgb(0xe4e0e8).faded(0.92F);
}

void draw_floor_things(const Frame& frame, const DelayedEvents& delayed, Tile tile) {
    const auto& occupancy = frame.world.resource<Occupancy>();
    const auto here = [&](const auto& what) { return what.at == tile; };
    const Pool* pool = frame.world.find<Pool>(occupancy.pools[frame.map.index(tile)]);
    if (pool != nullptr && !delayed.any<event::Spilled>(here)) {
        const SpriteArt& art = frame.sprites[frame.content[pool->kind].sprite];
        frame.stamp(art.pose(frame.idle_frame(tile.x + tile.y)).plain, art_of(tile),
                    floor_tint(frame, pool->source.side));
    }
    const Trap* trap = frame.world.find<Trap>(occupancy.traps[frame.map.index(tile)]);
    if (trap != nullptr && !delayed.any<event::Laid>(here)) {
        frame.stamp(frame.sprites[frame.content[trap->kind].sprite].pose().plain, art_of(tile),
                    floor_tint(frame, trap->source.side));
    }
}

} // namespace

void draw_bare_terrain(const Frame& frame) {
    const TileSet tiles(frame);
    frame.visible.each([&](Tile tile) {
        frame.stamp(terrain_picture(frame.map, tiles, tile), art_of(tile), media::white, Blend::replace);
    });
}

void draw_terrain(const Frame& frame, Lighting& lighting) {
    draw_bare_terrain(frame);
    frame.visible.each([&](Tile tile) { draw_edges(frame, tile); });
    const Colour flame = act_tile(frame, "sconce").glow;
    frame.visible.grown(4).each([&](Tile tile) {
        if (has_sconce(frame.map, tile)) {
            const float flicker = frame.idle_frame(tile.x) % 2 == 0 ? 0.85F : 0.8F;
            lighting.add({art_of(tile) + Vec2{0, tile_size / 2}, 3.8F, flame, flicker, true});
        }
    });
}

void light_fixtures(const Frame& frame, Lighting& lighting) {
    const auto& occupancy = frame.world.resource<Occupancy>();
    frame.visible.each([&](Tile tile) {
        if (is_mirror(frame.map.at(tile))) {
            lighting.add({art_of(tile), 1.5F, rgb(0xb0e0ff), 0.3F});
        } else if (const Pool* pool = frame.world.find<Pool>(occupancy.pools[frame.map.index(tile)])) {
            lighting.add({art_of(tile), 1.8F, frame.sprites[frame.content[pool->kind].sprite].glow,
                          frame.ours(pool->source.side) ? 0.15F : 0.5F});
        }
    });
    for (const Newcomer& arrival : marked_arrivals(frame.world)) {
        lighting.add({art_of(arrival.gate), 2.6F, frame.colours.threat, 0.8F, true});
    }
}

void draw_fixtures(const Frame& frame, const DelayedEvents& delayed) {
    const SpriteArt& sconce = act_tile(frame, "sconce");
    draw_gates(frame);
    frame.world.each<Wreck>([&](Entity, const Wreck& wreck) {
        if (frame.visible.contains(wreck.tile) &&
            !delayed.any<event::Wrecked>([&](const auto& what) { return what.at == wreck.tile; })) {
            frame.stamp(frame.sprites["tile_wreck"].pose().plain, art_of(wreck.tile));
        }
    });
    frame.visible.each([&](Tile tile) {
        const Terrain terrain = frame.map.at(tile);
        if (terrain == Terrain::floor) {
            draw_floor_things(frame, delayed, tile);
        } else if (is_mirror(terrain)) {
            const SpriteForms& mirror = frame.mirror_art(terrain);
            const float opacity = is_adjusted(frame, tile) ? 0.25F : 1;
            frame.stamp(mirror.silhouette, art_of(tile) + Vec2{0, 2},
                        frame.colours.ink.faded(0.4F * opacity));
            frame.stamp(mirror.plain, art_of(tile), media::white.faded(opacity));
        } else if (has_sconce(frame.map, tile)) {
            frame.stamp(sconce.pose(frame.idle_frame(tile.x)).plain, art_of(tile));
        }
    });
    delayed.each<event::Sprung>([&](const event::Sprung& sprung) {
        frame.stamp(frame.sprites[frame.content[sprung.trap].sprite].pose().plain, art_of(sprung.at));
    });
}

} // namespace carom::view::detail
