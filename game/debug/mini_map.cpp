#include "game/debug/mini_map.hpp"

#include "game/debug/widgets.hpp"
#include "game/model/map.hpp"
#include "game/why/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace carom::debug {
namespace {

// By Terrain. A mirror is a line on the floor.
constexpr ImU32 floor_colour = IM_COL32(52, 50, 64, 255);
constexpr std::array<ImU32, 5> ground_colours{floor_colour, IM_COL32(104, 102, 120, 255),
                                              IM_COL32(8, 8, 14, 255), floor_colour, floor_colour};

struct Grid {
    ImDrawList* canvas;
    ImVec2 corner;
    float side;

    [[nodiscard]] ImVec2 at(Tile tile, float x, float y) const {
        return {corner.x + ((static_cast<float>(tile.x) + x) * side),
                corner.y + ((static_cast<float>(tile.y) + y) * side)};
    }
    [[nodiscard]] bool hovered(Tile tile) const {
        return ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(at(tile, 0, 0), at(tile, 1, 1));
    }
    void fill(Tile tile, float inset, ImU32 colour) const {
        canvas->AddRectFilled(at(tile, inset, inset), at(tile, 1 - inset, 1 - inset), colour);
    }
};

void draw_ground(const Grid& grid, const ecs::World& world) {
    const Map& map = world.resource<Map>();
    grid.canvas->AddRectFilled(grid.corner, grid.at({map.width, map.height}, 0, 0), floor_colour);
    for (int cell = 0; cell < map.width * map.height; ++cell) {
        const Tile tile{cell % map.width, cell / map.width};
        if (is_mirror(map.at(tile))) {
            const float left = map.at(tile) == Terrain::mirror_slash ? 1 : 0;
            grid.canvas->AddLine(grid.at(tile, 0, left), grid.at(tile, 1, 1 - left), ink::plain, 2);
        } else if (map.at(tile) != Terrain::floor) {
            grid.fill(tile, 0, ground_colours[static_cast<std::size_t>(map.at(tile))]);
        }
    }
    world.each<const Pool>(
        [&](Entity, const Pool& pool) { grid.fill(pool.tile, 0, ink::faded(ink::good, 70)); });
    world.each<const Trap>([&](Entity, const Trap& trap) { grid.fill(trap.tile, 0.3F, ink::violet); });
}

void draw_creatures(const Grid& grid, const ecs::World& world) {
    const Content& content = *world.resource<Rulebook>().content;

    world.each<const Creature, const Body, const Health>([&](Entity entity, const Creature& creature,
                                                             const Body& body, const Health& health) {
        const std::string& kind = content[creature.kind].id;
        const ImU32 colour = creature.side == content.hero_side ? ink::cyan : ink::bad;
        const ImVec2 centre = grid.at(body.tile, 0.5F, 0.5F);
        grid.canvas->AddCircleFilled(centre, grid.side * 0.42F, world.has<Dying>(entity) ? ink::dim : colour);
        const std::string letter = creature.kind == content.hero ? "@" : kind.substr(0, 1);
        const float height = std::min(grid.side * 0.9F, em(1));
        const ImVec2 size = ImGui::GetFont()->CalcTextSizeA(height, FLT_MAX, 0, letter.c_str());
        grid.canvas->AddText(nullptr, height, {centre.x - (size.x / 2), centre.y - (size.y / 2)},
                             IM_COL32_BLACK, letter.c_str());
        if (grid.hovered(body.tile)) {
            tooltip(fmt::format("{} {} at {}, hull {}", kind, handle_of(entity), label_of(body.tile),
                                to_string(health.hull)));
        }
    });
}

} // namespace

void draw_mini_map(const ecs::World& world, std::span<const Entity> marked, ImVec2 room) {

    const auto width = static_cast<float>(world.resource<Map>().width);
    const auto height = static_cast<float>(world.resource<Map>().height);
    const Grid grid{ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(),
                    std::max(0.25F, std::min({room.x / width, room.y / height, em(2)}))};
    ImGui::Dummy({grid.side * width, grid.side * height});
    draw_ground(grid, world);
    draw_creatures(grid, world);
    world.each<const Flight>([&](Entity, const Flight& flight) {
        grid.canvas->AddCircleFilled(grid.at(flight.ray.tile, 0.5F, 0.5F), grid.side * 0.18F, ink::orange);
    });
    for (const Entity entity : marked) {
        if (const std::optional<Tile> tile = tile_of(world, entity)) {
            grid.canvas->AddRect(grid.at(*tile, 0, 0), grid.at(*tile, 1, 1), ink::gold, 0, 0, 2.0F);
        }
    }
}

} // namespace carom::debug
