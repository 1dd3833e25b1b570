#include "game/view/stage/stage.hpp"

#include "game/view/stage/backlog.hpp"
#include "game/view/stage/badges.hpp"
#include "game/view/stage/director.hpp"
#include "game/view/stage/forecast_marks.hpp"
#include "game/view/stage/ground.hpp"
#include "game/view/stage/lighting.hpp"
#include "game/view/stage/reticle.hpp"
#include "game/view/stage/soundscape.hpp"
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
    Soundscape soundscape;

    const Content* content = nullptr;
    StageColours colours;
    Backlog backlog;
    Performance performance;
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
                    performance.volley.end(reflected->shot);
                }
                continue;
            }
            Director(performance, *content, sprites, colours).perform(event);
            if (const std::optional<SoundCue> cue = sound_of(*content, event)) {
                const Rect& view = camera.viewport();
                soundscape.play(*cue, place ? (camera.area_of(*place).centre().x - view.centre().x) /
                                                  std::max(view.width, 1.0F)
                                            : 0);
            }
        }
    }

    void draw_scenery(const Frame& frame, const Fates& fates, std::span<const Figure> figures,
                      std::span<const FlyingShot> shots) {
        lighting.begin(frame);
        draw_terrain(frame, lighting);
        performance.flourishes.draw_remains(frame);
        light_fixtures(frame, lighting);
        light_figures(frame, figures, lighting);
        light_shots(frame, shots, lighting);
        performance.flourishes.light(frame, lighting);
        lighting.apply(frame);

        draw_fixtures(frame, backlog);
        draw_danger_tiles(frame, figures, shots);
        if (frame.scene.forecast != nullptr) {
            draw_forecast_ground(frame, *frame.scene.forecast, fates);
        }
        if (frame.scene.aiming) {
            draw_aiming_ground(frame, *frame.scene.aiming);
        }
        draw_figures(frame, figures, lighting);
        draw_shots(frame, shots);
        performance.flourishes.draw_in_air(frame);
    }

    void draw_marks(const Frame& frame, const Fates& fates, std::span<const Figure> figures,
                    std::span<const FlyingShot> shots) {
        const Forecast* forecast = frame.scene.forecast;
        if (!backlog.holding()) {
            draw_warnings(frame, figures, shots);
        }
        if (forecast != nullptr) {
            draw_forecast_lines(frame, *forecast);
        }
        draw_badges(frame, figures, fates);
        draw_reticle(frame);
        performance.flourishes.draw_captions(frame);
        labels =
            forecast != nullptr ? draw_forecast_labels(frame, *forecast, fates) : std::vector<PlacedLabel>{};
    }

    [[nodiscard]] Vec2 shake_offset(const Frame& frame) const {
        const float reach = frame.scene.options.shake ? frame.pixels(performance.shake) : 0;
        return Vec2{std::sin(clock * 83), 0.7F * std::cos(clock * 67)} * reach;
    }
};

Stage::Stage(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites,
             platform::Audio& audio)
    : parts_(std::make_unique<Parts>(canvas, type, sprites, Soundscape(audio))) {}

Stage::~Stage() = default;

void Stage::reset(const ecs::World& world) {
    const Map& map = world.resource<Map>();
    camera_.set_map(map.width, map.height);
    parts_->backlog = {};
    parts_->performance = {};
    parts_->labels.clear();
    parts_->lighting.forget_shadows();
    parts_->in_flight = false;
}

void Stage::observe(const ecs::World& world, std::span<const Event> events) {
    parts_->content = &content_of(world);
    hurry();
    parts_->perform(parts_->backlog.schedule(events), camera_);
    parts_->in_flight = world.count<Flight>() > 0 || std::ranges::any_of(events, shows_flight);
    if (!parts_->backlog.holding()) {
        parts_->performance.volley.prune(world);
    }
}

void Stage::advance(float seconds) {
    parts_->clock = std::fmod(parts_->clock + seconds, clock_period_seconds);
    parts_->soundscape.advance(seconds);
    const float step = std::min(seconds, longest_frame_seconds);
    parts_->performance.advance(step);
    parts_->perform(parts_->backlog.advance(step), camera_);
}

void Stage::hurry() {
    parts_->perform(parts_->backlog.take_all(), camera_);
    parts_->performance.freeze = std::min(parts_->performance.freeze, 0.0F);
}

Tempo Stage::tempo() const {
    if (parts_->backlog.holding() || parts_->performance.freeze > 0) {
        return Tempo::held;
    }
    return parts_->in_flight ? Tempo::flight : Tempo::brisk;
}

bool Stage::animating() const {
    return tempo() == Tempo::held || parts_->performance.moving();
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
    const Fates fates = scene.forecast != nullptr ? fates_in(*scene.forecast) : Fates{};
    const std::vector<Figure> figures = parts.performance.cast.figures(frame, parts.backlog);
    const std::vector<FlyingShot> shots = parts.performance.volley.shots(frame, parts.backlog);

    if (parts.layer.bounds().size() != size) {
        parts.layer = platform::Texture::layer(parts.canvas.renderer(), size);
    }
    {
        const platform::DrawInto into(parts.canvas, parts.layer);
        parts.draw_scenery(frame, fates, figures, shots);
    }
    const Vec2 corner = camera_.area_of(visible.first).corner() + parts.shake_offset(frame).rounded();
    parts.canvas.draw(parts.layer, parts.layer.bounds(), Rect::at(corner, size * frame.pixels(1)),
                      {.blend = Blend::replace});
    parts.draw_marks(frame, fates, figures, shots);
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
