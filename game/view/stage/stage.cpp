#include "game/view/stage/stage.hpp"

#include "game/model/run.hpp"
#include "game/view/stage/adjustment_marks.hpp"
#include "game/view/stage/badges.hpp"
#include "game/view/stage/best_shot.hpp"
#include "game/view/stage/boss_bars.hpp"
#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/event_animator.hpp"
#include "game/view/stage/event_sounds.hpp"
#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/goal_marks.hpp"
#include "game/view/stage/ground.hpp"
#include "game/view/stage/horde.hpp"
#include "game/view/stage/lane_hints.hpp"
#include "game/view/stage/lighting.hpp"
#include "game/view/stage/reticle.hpp"
#include "game/view/stage/warnings.hpp"

#include <algorithm>

namespace carom::view {
namespace {

using namespace detail;

// After a sleep, animations that have only just begun must not lose their first moments.
constexpr float longest_frame_seconds = 0.05F;
constexpr float clock_period_seconds = 3600;
// Only the room's best shot so far takes its time. The others of a turn share this long.
constexpr float routine_seconds_a_turn = 0.8F;
constexpr float briefest_shot_seconds = 0.08F;

bool shows_flight(const Event& event) {
    return event.as<event::Expired>() != nullptr || event.as<event::Swung>() != nullptr;
}

void keep_plates_off_the_room(const Frame& frame, std::span<const DrawnCreature> figures,
                              PlateLayout& layout) {
    for (const DrawnCreature& figure : figures) {
        layout.keep_clear(frame.body_area(figure.who));
    }
    if (frame.scene.hint) {
        layout.keep_clear(frame.camera.area_of(*frame.scene.hint).inset(frame.pixels(2)));
    }
    for (const Adjustment& adjustment : frame.scene.adjustments) {
        layout.keep_clear(frame.camera.area_of(adjustment.tile).inset(frame.pixels(2)));
    }
    frame.visible.each([&](Tile tile) {
        if (is_mirror(frame.map.at(tile))) {
            layout.avoid(frame.camera.area_of(tile).inset(frame.pixels(2)));
        }
    });
}

// What the scene leaves to the stage: the planned adjustments, and no forecast while the past is being shown.
Scene completed(Scene scene, bool showing_the_past) {
    if (scene.adjustments.empty()) {
        const auto& planned = scene.world->resource<Adjustments>().planned;
        scene.adjustments.assign(planned.begin(), planned.end());
    }
    if (showing_the_past) {
        scene.forecast = nullptr;
        scene.safety = nullptr;
    }
    if (scene.forecast == nullptr ||
        (scene.forecast->intent == Intent::wait() && scene.adjustments.empty())) {
        scene.baseline = nullptr;
    }
    return scene;
}

} // namespace

struct Stage::Parts {
    platform::Canvas& canvas;
    platform::Typesetter& type;
    const Sprites& sprites;
    EventSounds sounds;

    RoomFacts room;
    StageColours colours;
    DelayedEvents delayed;
    Animations animations;
    Lighting lighting;
    platform::Texture layer;

    std::vector<Labels::Placed> labels;
    float clock = 0;
    bool in_flight = false;
    bool real_time = false;
    int turn = 0;
    float held_in_turn = 0;
    BestShot best_shot;

    // Real time does not wait for the stage, so there the marks stay up.
    [[nodiscard]] bool showing_the_past() const {
        return best_shot.playing_in() != nullptr || (delayed.holding() && !real_time);
    }

    [[nodiscard]] ShotPace shot_pace(bool is_best) const {
        if (real_time) {
            return {.slowness = 0};
        }
        return is_best ? ShotPace{}
                       : ShotPace{.most_seconds =
                                      std::max(briefest_shot_seconds, routine_seconds_a_turn - held_in_turn)};
    }

    // Events out of sight are neither seen nor heard.
    void perform(std::span<const Event> events, const Camera& camera) {
        const TileBox near = camera.visible().grown(2);
        for (const Event& event : events) {
            const std::optional<Tile> place = place_of(event);
            if (place && !near.contains(*place)) {
                if (const auto* reflected = event.as<event::Reflected>()) {
                    animations.trails.end(reflected->shot);
                }
                continue;
            }
            EventAnimator(animations, room, sprites, colours).perform(event);
            if (const std::optional<SoundCue> cue = sound_of(room, event)) {
                const Rect& view = camera.viewport();
                sounds.play(*cue, place ? (camera.area_of(*place).centre().x - view.centre().x) /
                                              std::max(view.width, 1.0F)
                                        : 0);
            }
        }
    }

    void draw_scenery(const Frame& frame, const ForecastOutcomes& outcomes,
                      std::span<const DrawnCreature> figures, std::span<const FlyingShot> shots) {
        lighting.begin(frame);
        draw_terrain(frame, lighting);
        animations.decorations.draw_remains(frame);
        light_fixtures(frame, lighting);
        light_figures(frame, figures, lighting);
        light_shots(frame, shots, lighting);
        animations.decorations.light(frame, lighting);
        lighting.apply(frame);

        draw_fixtures(frame, delayed);
        draw_reach(frame);
        if (!showing_the_past()) {
            draw_lane_hints(frame);
        }
        draw_danger_tiles(frame, figures, shots);
        if (frame.scene.forecast != nullptr) {
            draw_forecast_ground(frame, *frame.scene.forecast, outcomes);
        }
        if (frame.scene.aiming) {
            draw_aiming_ground(frame, *frame.scene.aiming);
        }
        animations.decorations.draw_glows(frame);
        draw_shot_trails(frame, shots);
        draw_figures(frame, figures, lighting);
        draw_adjusted_glass(frame);
        draw_shots(frame, shots);
        animations.decorations.draw_in_air(frame);
    }

    void draw_marks(const Frame& frame, const ForecastSummary& summary,
                    std::span<const DrawnCreature> figures, std::span<const FlyingShot> shots) {
        const Forecast* forecast = frame.scene.forecast;
        Labels plates(frame);
        keep_plates_off_the_room(frame, figures, plates.layout());
        if (!showing_the_past()) {
            draw_warnings(frame, figures, shots);
        }
        if (forecast != nullptr) {
            draw_forecast_paths(frame, summary.lines, figures);
            draw_forecast_actions(frame, *forecast);
        }
        draw_goal_marks(frame, figures);
        draw_badges(frame, figures, summary.outcomes);
        draw_reticle(frame);
        draw_adjustment_marks(frame);
        draw_boss_bars(frame, figures, summary.outcomes, plates.layout());
        animations.decorations.draw_captions(frame);
        if (forecast != nullptr) {
            add_forecast_labels(frame, *forecast, summary, plates);
        }
        add_gate_clocks(frame, plates);
        plates.draw();
        labels = plates.placed();
    }

    [[nodiscard]] Vec2 shake_offset(const Frame& frame) const {
        const float reach = frame.scene.options.shake ? frame.pixels(animations.shake) : 0;
        return Vec2{std::sin(clock * 83), 0.7F * std::cos(clock * 67)} * reach;
    }
};

Stage::Stage(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites,
             platform::Audio& audio)
    : parts_(std::make_unique<Parts>(canvas, type, sprites, EventSounds(audio))) {}

Stage::~Stage() = default;

void Stage::reset(const ecs::World& world) {
    const Map& map = world.resource<Map>();
    camera_.set_map(map.width, map.height);
    parts_->delayed = {};
    parts_->animations = {};
    parts_->labels.clear();
    parts_->lighting.forget_shadows();
    parts_->in_flight = false;

    parts_->best_shot = {};
    parts_->room = RoomFacts::of(world);
    parts_->animations.creatures.note_panes(world);
    // A boss that is there from the start makes its entrance as the room opens.
    const Arena arena(world);
    world.each<Creature>([&](Entity entity, const Creature& creature) {
        if (arena.content()[creature.kind].boss && world.resource<Adjustments>().setting_up) {
            EventAnimator(parts_->animations, parts_->room, parts_->sprites, parts_->colours)
                .introduce(arena.actor(entity));
            parts_->sounds.play({"boss"}, 0);
        }
    });
}

void Stage::observe(const ecs::World& world, std::span<const Event> events) {
    Parts& parts = *parts_;
    parts.room = RoomFacts::of(world);
    parts.real_time = world.resource<Run>().mode == Mode::siege;
    hurry();
    if (is_distant_horde(world, camera_)) {
        parts.animations = {};
        parts.lighting.forget_shadows();
        parts.in_flight = world.count<Flight>() > 0;
        return;
    }

    if (std::ranges::any_of(events,
                            [](const Event& event) { return event.as<event::Walled>() != nullptr; })) {
        parts.lighting.forget_shadows();
    }
    parts.animations.creatures.note_panes(world);
    const bool is_best = parts.best_shot.consider(world, events, parts.animations.trails);
    if (const int turn = events.empty() ? parts.turn : events.front().tick.count / one_turn.count;
        std::exchange(parts.turn, turn) != turn) {
        parts.held_in_turn = 0;
    }
    parts.perform(parts.delayed.schedule(*parts.room.content, events, parts.shot_pace(is_best)), camera_);
    parts.held_in_turn += parts.delayed.seconds_left();
    parts_->in_flight = world.count<Flight>() > 0 || std::ranges::any_of(events, shows_flight);
    if (!parts_->delayed.holding()) {
        parts_->animations.trails.prune(world);
    }
}

void Stage::advance(float seconds) {
    parts_->clock = std::fmod(parts_->clock + seconds, clock_period_seconds);
    parts_->sounds.advance(seconds);
    const float step = std::min(seconds, longest_frame_seconds);
    parts_->animations.advance(step);
    parts_->perform(parts_->delayed.advance(step), camera_);
    parts_->best_shot.advance(step, parts_->delayed, parts_->animations, parts_->colours.turned);
}

void Stage::hurry() {
    if (parts_->best_shot.playing_in() != nullptr) {
        parts_->delayed = {};
        parts_->animations = {};
    }
    parts_->best_shot.stop();
    parts_->perform(parts_->delayed.take_all(), camera_);
    parts_->animations.freeze = std::min(parts_->animations.freeze, 0.0F);
}

void Stage::show_best_shot() {
    parts_->best_shot.show();
}

bool Stage::showing_best_shot() const {
    return parts_->best_shot.showing();
}

Tempo Stage::tempo() const {
    if (showing_best_shot() || parts_->delayed.holding() || parts_->animations.freeze > 0) {
        return Tempo::held;
    }
    return parts_->in_flight ? Tempo::flight : Tempo::brisk;
}

bool Stage::animating() const {
    return tempo() == Tempo::held || parts_->animations.moving();
}

void Stage::draw(const Scene& wanted) {
    Parts& parts = *parts_;
    const ecs::World* past = parts.best_shot.playing_in();
    const Scene scene = past != nullptr
                            ? Scene{.world = past, .viewport = wanted.viewport, .options = wanted.options}
                            : completed(wanted, parts.showing_the_past());
    const Map& map = scene.world->resource<Map>();
    camera_.set_map(map.width, map.height);
    camera_.set_viewport(scene.viewport);
    parts.colours = StageColours::choose(scene.options.colour_blind);
    const platform::Clip clip(parts.canvas, scene.viewport);
    parts.canvas.fill(scene.viewport, backdrop);
    const TileBox visible = camera_.visible();
    const Vec2 size = art_of(visible.last) - art_of(visible.first) + Vec2{tile_size, tile_size};
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    const Frame frame{
        parts.canvas, parts.type,    parts.sprites, camera_,    scene, *scene.world, content_of(*scene.world),
        map,          parts.colours, visible,       parts.clock};
    const ForecastSummary summary = scene.forecast != nullptr
                                        ? summarise(frame.content, *scene.forecast, scene.baseline)
                                        : ForecastSummary{};
    const bool horde = is_distant_horde(*scene.world, camera_);
    std::vector<DrawnCreature> figures;
    std::vector<FlyingShot> shots;
    if (!horde) {
        figures = parts.animations.creatures.figures(frame, parts.delayed);
        shots = parts.animations.trails.shots(frame, parts.delayed);
    }

    if (parts.layer.bounds().size() != size) {
        parts.layer = platform::Texture::layer(parts.canvas.renderer(), size);
    }
    {
        const platform::DrawInto into(parts.canvas, parts.layer);
        if (horde) {
            draw_bare_terrain(frame);
            draw_fixtures(frame, parts.delayed);
            draw_horde(frame);
        } else {
            parts.draw_scenery(frame, summary.outcomes, figures, shots);
        }
    }
    const Vec2 corner = camera_.area_of(visible.first).corner() + parts.shake_offset(frame).rounded();
    parts.canvas.draw(parts.layer, parts.layer.bounds(), Rect::at(corner, size * frame.pixels(1)),
                      {.blend = Blend::replace});
    parts.draw_marks(frame, summary, figures, shots);
}

Picked Stage::pick(const ecs::World& world, Vec2 pixel) const {
    Picked picked{.tile = camera_.tile_at(pixel)};
    const Map& map = world.resource<Map>();
    if (picked.tile && map.contains(*picked.tile)) {
        picked.body = world.resource<Occupancy>().bodies[map.index(*picked.tile)];
    }
    for (const Labels::Placed& placed : parts_->labels) {
        if (placed.area.contains(pixel)) {
            picked.forecast_events = placed.label.hits;
        }
    }
    return picked;
}

std::vector<Rect> Stage::plates() const {
    std::vector<Rect> areas;
    for (const Labels::Placed& placed : parts_->labels) {
        areas.push_back(placed.area);
    }
    return areas;
}

} // namespace carom::view
