#include "game/view/stage/stage.hpp"

#include "game/view/stage/badges.hpp"
#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/event_animator.hpp"
#include "game/view/stage/event_sounds.hpp"
#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/ground.hpp"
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

bool shows_flight(const Event& event) {
    return event.as<event::Expired>() != nullptr || event.as<event::Swung>() != nullptr;
}

} // namespace

struct Stage::Parts {
    platform::Canvas& canvas;
    platform::Typesetter& type;
    const Sprites& sprites;
    EventSounds sounds;

    const Content* content = nullptr;
    StageColours colours;
    DelayedEvents delayed;
    Animations animations;
    Lighting lighting;
    platform::Texture layer;
    std::vector<PlacedLabel> labels;
    float clock = 0;
    bool in_flight = false;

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
            EventAnimator(animations, *content, sprites, colours).perform(event);
            if (const std::optional<SoundCue> cue = sound_of(*content, event)) {
                const Rect& view = camera.viewport();
                sounds.play(*cue, place ? (camera.area_of(*place).centre().x - view.centre().x) /
                                              std::max(view.width, 1.0F)
                                        : 0);
            }
        }
    }

    void draw_scenery(const Frame& frame, const ForecastOutcomes& outcomes, std::span<const Figure> figures,
                      std::span<const FlyingShot> shots) {
        lighting.begin(frame);
        draw_terrain(frame, lighting);
        animations.decorations.draw_remains(frame);
        light_fixtures(frame, lighting);
        light_figures(frame, figures, lighting);
        light_shots(frame, shots, lighting);
        animations.decorations.light(frame, lighting);
        lighting.apply(frame);

        draw_fixtures(frame, delayed);
        draw_danger_tiles(frame, figures, shots);
        if (frame.scene.forecast != nullptr) {
            draw_forecast_ground(frame, *frame.scene.forecast, outcomes);
        }
        if (frame.scene.aiming) {
            draw_aiming_ground(frame, *frame.scene.aiming);
        }
        draw_figures(frame, figures, lighting);
        draw_shots(frame, shots);
        animations.decorations.draw_in_air(frame);
    }

    void draw_marks(const Frame& frame, const ForecastOutcomes& outcomes, std::span<const Figure> figures,
                    std::span<const FlyingShot> shots) {
        const Forecast* forecast = frame.scene.forecast;
        if (!delayed.holding()) {
            draw_warnings(frame, figures, shots);
        }
        if (forecast != nullptr) {
            draw_forecast_lines(frame, *forecast);
        }
        draw_badges(frame, figures, outcomes);
        draw_reticle(frame);
        animations.decorations.draw_captions(frame);
        labels = forecast != nullptr ? draw_forecast_labels(frame, *forecast, outcomes)
                                     : std::vector<PlacedLabel>{};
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
}

void Stage::observe(const ecs::World& world, std::span<const Event> events) {
    parts_->content = &content_of(world);
    hurry();
    parts_->perform(parts_->delayed.schedule(events), camera_);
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
}

void Stage::hurry() {
    parts_->perform(parts_->delayed.take_all(), camera_);
    parts_->animations.freeze = std::min(parts_->animations.freeze, 0.0F);
}

void Stage::show_best_shot() {}

bool Stage::showing_best_shot() const {
    return false;
}

Tempo Stage::tempo() const {
    if (parts_->delayed.holding() || parts_->animations.freeze > 0) {
        return Tempo::held;
    }
    return parts_->in_flight ? Tempo::flight : Tempo::brisk;
}

bool Stage::animating() const {
    return tempo() == Tempo::held || parts_->animations.moving();
}

void Stage::draw(const Scene& scene) {
    Parts& parts = *parts_;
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
    const ForecastOutcomes outcomes =
        scene.forecast != nullptr ? outcomes_in(*scene.forecast) : ForecastOutcomes{};
    const std::vector<Figure> figures = parts.animations.creatures.figures(frame, parts.delayed);
    const std::vector<FlyingShot> shots = parts.animations.trails.shots(frame, parts.delayed);

    if (parts.layer.bounds().size() != size) {
        parts.layer = platform::Texture::layer(parts.canvas.renderer(), size);
    }
    {
        const platform::DrawInto into(parts.canvas, parts.layer);
        parts.draw_scenery(frame, outcomes, figures, shots);
    }
    const Vec2 corner = camera_.area_of(visible.first).corner() + parts.shake_offset(frame).rounded();
    parts.canvas.draw(parts.layer, parts.layer.bounds(), Rect::at(corner, size * frame.pixels(1)),
                      {.blend = Blend::replace});
    parts.draw_marks(frame, outcomes, figures, shots);
}

Picked Stage::pick(const ecs::World& world, Vec2 pixel) const {
    Picked picked{.tile = camera_.tile_at(pixel)};
    const Map& map = world.resource<Map>();
    if (picked.tile && map.contains(*picked.tile)) {
        picked.body = world.resource<Occupancy>().bodies[map.index(*picked.tile)];
    }
    for (const PlacedLabel& label : parts_->labels) {
        if (label.area.contains(pixel)) {
            picked.forecast_events = label.hits;
        }
    }
    return picked;
}

} // namespace carom::view
