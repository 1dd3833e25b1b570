#include "game/view/screens/rune_demonstration.hpp"

#include "game/model/delayed.hpp"
#include "game/model/resources.hpp"
#include "game/rules/world_setup.hpp"
#include "game/view/stage/camera.hpp"

#include <algorithm>

namespace carom::view {
namespace {

constexpr int range_columns = 9;
constexpr int range_rows = 5;
constexpr float least_tile = 15;

// Row by row: the shot goes from `s` toward `t`, `d` is a dummy, `h` a hurt one and `w` one that is nearly
// dead. With a pane, `p`, the shot is a foe's. The plainest rooms come first.
constexpr auto rooms = std::to_array<std::string_view>({".......d."
                                                        "........."
                                                        "d.st.d.d."
                                                        "......d.."
                                                        ".......d.",
                                                        "...d#.d.."
                                                        "....#d..."
                                                        "d..t#...."
                                                        "....#...."
                                                        ".s..#....",
                                                        "......d.."
                                                        "........."
                                                        ".st.w..d."
                                                        "........."
                                                        "..d...d..",
                                                        "s........"
                                                        "td....d.."
                                                        "\\...d.d.."
                                                        "..d...d.."
                                                        ".........",
                                                        "........."
                                                        "........."
                                                        ".st.h...."
                                                        "........."
                                                        ".........",
                                                        ".s./..d.."
                                                        ".t....d.."
                                                        ".\\./....."
                                                        "........."
                                                        "....d....",
                                                        ".s./..w.d"
                                                        ".t.....d."
                                                        ".\\./....."
                                                        "........."
                                                        "....d....",
                                                        "s........"
                                                        "t........"
                                                        "p....d..."
                                                        "........."
                                                        "........."});

Tile tile_at(std::size_t index) {
    return {static_cast<int>(index) % range_columns, static_cast<int>(index) / range_columns};
}

Terrain terrain_of(char mark) {
    if (mark == '/' || mark == '\\') {
        return mark == '/' ? Terrain::mirror_slash : Terrain::mirror_backslash;
    }
    return mark == '#' ? Terrain::wall : Terrain::floor;
}

// The hero, whom a turn needs, stands walled in beneath the room.
Simulation stage(const std::shared_ptr<const Content>& content, std::string_view room, const Laws& laws) {
    Map map{range_columns, range_rows + 2,
            std::vector(static_cast<std::size_t>(range_columns * (range_rows + 2)), Terrain::wall)};
    std::ranges::transform(room, map.cells.begin(), terrain_of);
    const Tile cell{0, range_rows + 1};
    map.cells[map.index(cell)] = Terrain::floor;
    ecs::World world = make_world(*content);
    world.resource<Laws>() = laws;
    reset_arena(world, std::move(map));
    place_creature(world, content->hero, cell);
    const CreatureId dummy = content->creatures.find("dummy");
    for (std::size_t index = 0; dummy && index < room.size(); ++index) {
        if (room[index] == 'd' || room[index] == 'h' || room[index] == 'w') {
            const Entity body = place_creature(world, dummy, tile_at(index));
            if (auto* health = world.find<Health>(body); health != nullptr && room[index] != 'd') {
                health->hull = std::min(health->hull, Fixed(room[index] == 'h' ? 35 : 10));
            }
        }
    }
    if (const CreatureId pane = content->creatures.find("pane");
        pane && room.find('p') != std::string_view::npos) {
        place_creature(world, pane, tile_at(room.find('p')), Direction::se);
    }
    return {content, std::move(world)};
}

} // namespace

RuneDemonstration::RuneDemonstration(const std::shared_ptr<const Content>& content, const TieredRune& rune,
                                     const Laws& laws) {
    for (const std::string_view room : rooms) {
        RuneDemonstration with(content, room, {{rune.rune, rune.tier}}, laws);
        with.shows_a_difference_ = !with.looks_like(RuneDemonstration(content, room, {}, laws));
        if (with.shows_a_difference_ || room == rooms.front()) {
            *this = std::move(with);
        }
        if (shows_a_difference_) {
            return;
        }
    }
}

bool RuneDemonstration::looks_like(const RuneDemonstration& other) const {
    const auto same_way = [](const ShotPath& a, const ShotPath& b) {
        return std::ranges::equal(a.vertices, b.vertices, {}, &ShotPath::Vertex::at, &ShotPath::Vertex::at);
    };
    return props_ == other.props_ && map_.cells == other.map_.cells &&
           std::ranges::equal(paths_, other.paths_, same_way);
}

RuneDemonstration::RuneDemonstration(const std::shared_ptr<const Content>& content, std::string_view room,
                                     std::vector<RuneSlot> runes, const Laws& laws) {
    Simulation simulation = stage(content, room, laws);
    map_ = simulation.world().resource<Map>();
    const Tile from = tile_at(room.find('s'));
    const CreatureId dummy = content->creatures.find("dummy");
    const bool hostile = dummy && room.find('p') != std::string_view::npos;
    if (simulation.submit(ShootInput{.from = from,
                                     .toward = tile_at(room.find('t')),
                                     .speed = Fixed(12),
                                     .range = Fixed(10),
                                     .side = hostile ? (*content)[dummy].side : SideId{},
                                     .runes = std::move(runes)})) {
        return;
    }
    Forecaster forecaster;
    paths_ = forecaster.forecast(simulation, Intent::wait()).paths;
    Simulation later = forecaster.future();
    if (!later.world().resource<DelayedReactions>().waiting.empty()) {
        std::ignore = later.play(Intent::wait());
    }
    const ecs::World& after = later.world();
    map_ = after.resource<Map>();
    after.each<const Pool>(
        [&](Entity, const Pool& pool) { props_.push_back({pool.tile, (*content)[pool.kind].sprite}); });
    props_.push_back({from, hostile ? "creature_slinger" : "creature_archer"});
    simulation.world().each<const Creature, const Body, const Health>(
        [&](Entity entity, const Creature& creature, const Body& body, const Health& health) {
            if (creature.kind == content->hero) {
                return;
            }
            if (creature.kind != dummy) {
                props_.push_back({body.tile, "tile_mirror_backslash"});
                return;
            }
            const auto* statuses = after.find<Statuses>(entity);
            const bool lives = after.alive(entity);
            props_.push_back({lives ? after.get<Body>(entity).tile : body.tile,
                              lives ? (*content)[creature.kind].sprite : "icon_skull",
                              health.hull - (lives ? after.get<Health>(entity).hull : Fixed()),
                              statuses == nullptr || statuses->stacks.empty()
                                  ? ""
                                  : (*content)[statuses->stacks[0].id].sprite});
        });
    after.each<const Trap>(
        [&](Entity, const Trap& trap) { props_.push_back({trap.tile, (*content)[trap.kind].sprite}); });
}

void RuneDemonstration::draw(Painter& painter, Rect& area, float most_height) const {
    const float side =
        std::floor(std::min({(area.width - 16) / range_columns, (most_height - 10) / range_rows, 34.0F}));
    if (side < least_tile || !shows_a_difference_) {
        return;
    }
    const Rect floor = centred(cut_bottom(area, (side * range_rows) + 10, -8).moved({0, -4}),
                               side * range_columns, side * range_rows);
    const auto cell = [&](Tile tile) {
        return Rect::at(floor.corner() + (platform::vec2(tile.x, tile.y) * side), {side, side});
    };
    const auto place = [&](Point point) { return floor.corner() + (art_of(point) * (side / tile_size)); };
    painter.slab(floor.inset(-2), stone::night, stone::edge, 2);
    TileBox{{0, 0}, {range_columns - 1, range_rows - 1}}.each([&](Tile tile) {
        const Colour chequer = media::white.faded((tile.x + tile.y) % 2 == 0 ? 0.04F : 0.015F);
        painter.fill(cell(tile), map_.at(tile) == Terrain::wall ? stone::edge : chequer);
        if (is_mirror(map_.at(tile))) {
            painter.sprite(map_.at(tile) == Terrain::mirror_slash ? "tile_mirror_slash"
                                                                  : "tile_mirror_backslash",
                           cell(tile));
        }
    });
    for (const Prop& prop : props_) {
        const bool bystander = prop.sprite == "creature_dummy" && prop.damage == Fixed();
        painter.sprite(prop.sprite, cell(prop.tile), media::white.faded(bystander ? 0.4F : 1));
    }
    for (const ShotPath& path : paths_) {
        for (std::size_t index = 1; index < path.vertices.size(); ++index) {
            const bool plain = &path == &paths_.front() && index == 1;
            painter.line(place(path.vertices[index - 1].at), place(path.vertices[index].at), 2,
                         painter.colour(plain ? Tone::ours : Tone::gold));
        }
    }
    for (const Prop& prop : props_) {
        Rect box = cell(prop.tile);
        if (!prop.status.empty()) {
            painter.sprite(prop.status, Rect::around(box.corner() + Vec2{side, side * 0.7F}, {16, 16}));
        }
        if (prop.damage > Fixed()) {
            box = Rect::around({box.centre().x, box.y + 5}, {std::min(side, 24.0F), 13});
            painter.fill(box, stone::night.faded(0.85F));
            painter.text(box, std::to_string((prop.damage + Fixed::ratio(1, 2)).whole()),
                         {12, Tone::gold, true, Align::centre});
        }
    }
}

} // namespace carom::view
