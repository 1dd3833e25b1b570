#include "game/view/narration/card_pictures.hpp"

#include "game/content/cards.hpp"
#include "game/rules/arena.hpp"
#include "game/scenario/scenario.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/stage/frame.hpp"

#include <algorithm>
#include <cmath>

namespace carom::view {
namespace {

using Prop = PicturedTurn::Prop;

constexpr std::size_t most_turns = 8;
constexpr float seconds_a_turn = 1.8F;

PicturedTurn::Still still_of(const ecs::World& world) {
    const Arena arena(world);
    const Content& content = arena.content();
    PicturedTurn::Still still{arena.map()};
    world.each<const Pool>([&](Entity pool, const Pool& it) {
        still.props.push_back({pool, it.tile, content[it.kind].sprite});
    });
    world.each<const Trap>([&](Entity trap, const Trap& it) {
        still.props.push_back({trap, it.tile, content[it.kind].sprite});
    });
    world.each<const Creature, const Body, const Health>([&](Entity entity, const Creature& creature,
                                                             const Body& body, const Health& health) {
        const auto* statuses = world.find<Statuses>(entity);
        const auto* shield = world.find<Shield>(entity);
        const bool pane = arena.is_pane(entity);
        still.props.push_back(
            {entity, body.tile, pane ? detail::pane_sprite(body.facing) : content[creature.kind].sprite,
             statuses == nullptr || statuses->stacks.empty() ? "" : content[statuses->stacks[0].id].sprite,
             health.hull + (shield != nullptr ? shield->charge : Fixed()),
             !pane && offset_of(body.facing).x < 0});
    });
    return still;
}

std::vector<PicturedTurn> film_of(const Scenario& scenario) {
    std::vector<PicturedTurn> turns;
    Simulation simulation = scenario.start;
    for (const ScriptLine& line : scenario.inputs) {
        const auto* intent = std::get_if<Intent>(&line.input);
        for (int time = 0; time < line.times && turns.size() < most_turns; ++time) {
            if (intent == nullptr || !simulation.hero_ready()) {
                std::ignore = simulation.play(line.input);
                continue;
            }
            PicturedTurn& turn =
                turns.emplace_back(PicturedTurn{still_of(simulation.as_adjusted().world()),
                                                Forecaster().forecast(simulation, *intent).paths});
            std::ignore = simulation.play(*intent);
            turn.after = still_of(simulation.world());
        }
    }
    return turns;
}

// One moment of one turn. The room's outer wall is left out.
class Drawing {
public:
    Drawing(Painter& painter, Vec2 corner, float side)
        : painter_(painter), origin_(corner - Vec2{side, side}), side_(side) {}

    void floor(const Map& map) const {
        TileBox{{1, 1}, {map.width - 2, map.height - 2}}.each([&](Tile tile) {
            const Terrain terrain = map.at(tile);
            if (terrain != Terrain::chasm) {
                painter_.fill(cell(tile), terrain == Terrain::wall
                                              ? stone::edge
                                              : rgb((tile.x + tile.y) % 2 == 0 ? 0x4a3426 : 0x412d22));
            }
            if (is_mirror(terrain)) {
                painter_.sprite(terrain == Terrain::mirror_slash ? "tile_mirror_slash"
                                                                 : "tile_mirror_backslash",
                                cell(tile));
            }
        });
    }

    void prop(const Prop& prop, Vec2 shift = {}) const {
        const Rect area = cell(prop.tile).moved(shift);
        painter_.sprite(prop.sprite, area, media::white, 0, prop.faces_west);
        if (!prop.status.empty()) {
            painter_.sprite(prop.status,
                            Rect::around(area.corner() + Vec2{side_ * 0.85F, side_ * 0.75F}, {16, 16}));
        }
    }

    // Each has come `share` of the way from where it stood, and shows what it has lost or gained.
    void outcome(const PicturedTurn& turn, float share) const {
        for (const Prop& now : turn.after.props) {
            const auto was = std::ranges::find(turn.before.props, now.entity, &Prop::entity);
            prop(now, was == turn.before.props.end()
                          ? Vec2{}
                          : (cell(was->tile).corner() - cell(now.tile).corner()) * (1 - share));
        }
        for (const Prop& was : turn.before.props) {
            const auto now = std::ranges::find(turn.after.props, was.entity, &Prop::entity);
            if (now == turn.after.props.end() && was.health > Fixed()) {
                painter_.sprite("icon_skull", cell(was.tile));
            } else if (now != turn.after.props.end() && now->health != was.health) {
                const bool gains = now->health > was.health;
                const Rect box = Rect::around({cell(now->tile).centre().x, cell(now->tile).y + 6}, {26, 14});
                painter_.raise();
                painter_.fill(box, stone::night.faded(0.85F));
                painter_.text(box,
                              (gains ? "+" : "") +
                                  figure(gains ? now->health - was.health : was.health - now->health),
                              {12, gains ? Tone::good : Tone::gold, true, Align::centre});
            }
        }
    }

    void path(const ShotPath& path, SideId ours, float share) const {
        const float legs = share * static_cast<float>(path.vertices.size() - 1);
        for (std::size_t leg = 0; leg + 1 < path.vertices.size() && static_cast<float>(leg) < legs; ++leg) {
            const ShotPath::Vertex& from = path.vertices[leg];
            const Tone own = from.multiplier > 1 ? Tone::gold : Tone::ours;
            const Vec2 start = place(from.at);
            const Vec2 flown =
                (place(path.vertices[leg + 1].at) - start) * std::min(1.0F, legs - static_cast<float>(leg));
            painter_.line(start, start + flown, 2, painter_.colour(from.side == ours ? own : Tone::threat));
        }
    }

private:
    [[nodiscard]] Rect cell(Tile tile) const {
        return Rect::at(origin_ + (platform::vec2(tile.x, tile.y) * side_), {side_, side_});
    }
    [[nodiscard]] Vec2 place(Point point) const { return origin_ + (art_of(point) * (side_ / tile_size)); }

    Painter& painter_;
    Vec2 origin_;
    float side_;
};

} // namespace

const std::vector<PicturedTurn>& CardPictures::turns_of(const std::string& name) {
    if (std::exchange(filmed_with_, library_->content) != library_->content) {
        films_.clear();
    }
    const auto [film, is_new] = films_.try_emplace(name);
    if (is_new) {
        const std::map<std::string, std::string> paths = card_scenarios(library_->sources);
        try {
            if (const auto path = paths.find(name); path != paths.end()) {
                film->second = film_of(load_scenario(path->second, library_->sources, library_->content));
            }
        } catch (const data::BadInput&) {
            // A mod may have taken away what the scenario uses. `carom-lab check` says what is wrong with a
            // mod's own.
            film->second.clear();
        }
    }
    return film->second;
}

void CardPictures::draw(Painter& painter, const std::string& name, Rect area) {
    constexpr float small_tile = 16;
    if (area.height < 2 * small_tile || turns_of(name).empty()) {
        return;
    }
    const std::vector<PicturedTurn>& turns = turns_of(name);
    const Vec2 tiles = platform::vec2(turns[0].before.map.width - 2, turns[0].before.map.height - 2);
    const float fits =
        std::min(area.width / std::max(tiles.x, 1.0F), (area.height - 6) / std::max(tiles.y, 1.0F));
    const float side = small_tile * std::min(std::floor(fits / small_tile), 2.0F);
    if (side < small_tile) {
        return;
    }
    moving_ = true;
    const Rect floor = centred(cut_bottom(area, tiles.y * side), tiles.x * side, tiles.y * side);
    painter.slab(floor.inset(-3), stone::night, stone::edge, 2);
    const float time = std::fmod(seconds_ / seconds_a_turn, static_cast<float>(turns.size()));
    const PicturedTurn& turn = turns.at(static_cast<std::size_t>(time));
    const auto through = [&](float begins, float lasts) {
        return std::clamp((time - std::floor(time) - begins) / lasts, 0.0F, 1.0F);
    };

    const Drawing drawing(painter, floor.corner(), side);
    const bool landed = through(0.45F, 0.1F) > 0;
    drawing.floor(landed ? turn.after.map : turn.before.map);
    for (const ShotPath& path : turn.paths) {
        drawing.path(path, library_->content->hero_side, through(0.15F, 0.3F));
    }
    if (landed) {
        drawing.outcome(turn, through(0.45F, 0.1F));
    } else {
        std::ranges::for_each(turn.before.props, [&](const Prop& prop) { drawing.prop(prop); });
    }
}

} // namespace carom::view
