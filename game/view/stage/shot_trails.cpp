#include "game/view/stage/shot_trails.hpp"

#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/lighting.hpp"

#include <algorithm>
#include <limits>

namespace carom::view::detail {
namespace {

constexpr float art_per_unit = tile_size / units_per_tile;
// With more than this many in view, shots lose their trails and glows.
constexpr std::size_t most_adorned_shots = 150;

// A few shots blaze; many would merge into one glare.
float radiance(std::span<const FlyingShot> shots) {
    constexpr float most_at_full = 5;
    return std::sqrt(most_at_full / std::max(most_at_full, static_cast<float>(shots.size())));
}

Colour trim_of(const Frame& frame, SideId side, bool turned) {
    return turned && frame.ours(side) ? frame.colours.turned : frame.colour_of(side);
}

} // namespace

std::vector<TrailPiece> trace_back(Vec2 head, std::span<const Track::Corner> corners, float skip,
                                   float length) {
    std::vector<TrailPiece> pieces;
    const float end = skip + length;
    float behind = 0;
    for (auto corner = corners.rbegin(); corner != corners.rend() && behind < end; ++corner) {
        const Vec2 back = (corner->at - head).unit();
        const float leg = (corner->at - head).length();
        if (behind + leg > skip) {
            pieces.push_back({head + (back * std::max(0.0F, skip - behind)),
                              head + (back * std::min(leg, end - behind)), *corner});
        }
        behind += leg;
        head = corner->at;
    }
    return pieces;
}

void draw_trail(const Frame& frame, std::span<const TrailPiece> pieces, float opacity, bool beam) {
    constexpr int shades = 3;
    float behind = 0;
    for (const TrailPiece& piece : pieces) {
        const Colour colour = trim_of(frame, piece.start.side, piece.start.turned);
        const Vec2 from = frame.in_layer(piece.from);
        const Vec2 to = frame.in_layer(piece.to);
        if (beam) {
            const float width = opacity * (3 + static_cast<float>(std::min(piece.start.multiplier, 5)));
            frame.canvas.line(from, to, width, colour.faded(0.7F));
            frame.canvas.line(from, to, 0.35F * width, mix(colour, media::white, 0.75F));
            continue;
        }
        const Vec2 stride = (to - from) * (1.0F / shades);
        for (int shade = 0; shade < shades; ++shade) {
            const float left = std::max(0.0F, 1 - (behind / trail_length));
            const Vec2 start = from + (stride * static_cast<float>(shade));
            frame.canvas.line(start, start + stride, 1 + (2.6F * left), colour.faded(0.75F * left * opacity));
            behind += stride.length();
        }
    }
}

void ShotTrails::begin(const event::Fired& fired) {
    tracks_[fired.shot] = {fired.style,
                           {{art_of(fired.at), fired.source.side, fired.multiplier > 1, fired.multiplier}},
                           fired.weapon};
}

void ShotTrails::bend(const event::Reflected& reflected) {
    std::vector<Track::Corner>& corners = tracks_[reflected.shot].corners;
    const bool turned = reflected.surface == Surface::spirit || reflected.multiplier > 1 ||
                        (!corners.empty() && corners.back().turned);
    corners.push_back({art_of(reflected.at), reflected.side, turned, reflected.multiplier});
}

int ShotTrails::multiplier_of(Entity shot) const {
    const auto track = tracks_.find(shot);
    return track != tracks_.end() ? track->second.corners.back().multiplier : 1;
}

std::optional<Track> ShotTrails::end(Entity shot) {
    auto entry = tracks_.extract(shot);
    return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

void ShotTrails::prune(const ecs::World& world) {
    std::erase_if(tracks_, [&](const auto& entry) { return !world.alive(entry.first); });
}

FlyingShot ShotTrails::follow(const Frame& frame, Entity entity, const Flight& flight,
                              const Shot& shot) const {
    const Vec2 head = art_of(flight.ray.position());
    FlyingShot shown{.art = &frame.sprites[frame.content[shot.weapon].sprite],
                     .at = head,
                     .direction = unit_of(flight.ray.direction),
                     .owner = shot.source.owner,
                     .side = shot.source.side,
                     .turned = !shot.turned_by.empty()};
    const float lag = (1 - frame.scene.tick_fraction) * static_cast<float>(flight.speed) * art_per_unit;
    const float flown = static_cast<float>(std::abs(flight.ray.travelled)) * art_per_unit;
    // A shot that was loosed unseen is taken to have come in a straight line.
    const Track::Corner guess{head - (shown.direction * flown), shown.side, shown.turned};
    const auto track = tracks_.find(entity);
    shown.trail =
        trace_back(head, track != tracks_.end() ? std::span(track->second.corners) : std::span(&guess, 1),
                   lag, trail_length);
    if (!shown.trail.empty()) {
        shown.at = shown.trail.front().from;
    }
    if (flight.style == WeaponStyle::lob) {
        const float left = static_cast<float>(flight.range_left) * art_per_unit;
        const float share = std::max(0.0F, flown - lag) / std::max(flown + left, 1.0F);
        shown.height = 1.3F * tile_size * std::sin(share * half_turn);
        shown.lands_on = tile_under(head + (shown.direction * left));
        shown.trail.clear();
    }
    return shown;
}

std::vector<FlyingShot> ShotTrails::shots(const Frame& frame, const DelayedEvents& delayed) const {
    std::vector<FlyingShot> shown;
    const TileBox near = frame.visible.grown(1);
    frame.world.each<Flight, Shot>([&](Entity entity, const Flight& flight, const Shot& shot) {
        if (near.contains(flight.ray.tile) &&
            !delayed.any<event::Fired>([&](const event::Fired& fired) { return fired.shot == entity; })) {
            shown.push_back(follow(frame, entity, flight, shot));
        }
    });
    for (const auto& [shot, head] : delayed.routed_shots()) {
        if (const auto found = tracks_.find(shot); found != tracks_.end() && found->second.weapon) {
            const Track& track = found->second;
            const Track::Corner& last = track.corners.back();
            shown.push_back({.art = &frame.sprites[frame.content[track.weapon].sprite],
                             .at = head,
                             .direction = (head - last.at).unit(),
                             .side = last.side,
                             .turned = last.turned,
                             .trail = trace_back(head, track.corners, 0, std::numeric_limits<float>::max()),
                             .beam = true});
        }
    }
    return shown;
}

void light_shots(const Frame& frame, std::span<const FlyingShot> shots, Lighting& lighting) {
    const float strength = std::max(0.15F, 1.2F * radiance(shots));
    for (const FlyingShot& shot : shots) {
        lighting.add({shot.at, 2.1F, trim_of(frame, shot.side, shot.turned), strength});
    }
}

void draw_shot_trails(const Frame& frame, std::span<const FlyingShot> shots) {
    for (const FlyingShot& shot : shots.first(shots.size() <= most_adorned_shots ? shots.size() : 0)) {
        if (shot.lands_on) {
            frame.canvas.disc(frame.in_layer(shot.at), 3, frame.colours.ink.faded(0.3F));
        }
        draw_trail(frame, shot.trail, 1, shot.beam);
        frame.stamp(frame.sprites.shapes().glow, shot.at - Vec2{0, shot.height},
                    trim_of(frame, shot.side, shot.turned).faded(0.5F * radiance(shots) * radiance(shots)),
                    Blend::add);
    }
}

void draw_shots(const Frame& frame, std::span<const FlyingShot> shots) {
    const bool adorned = shots.size() <= most_adorned_shots;
    for (const FlyingShot& shot : shots) {
        const SpriteForms& forms = shot.art->heading(shot.direction);
        const Colour side = frame.colour_of(shot.side);
        const Colour trim = trim_of(frame, shot.side, shot.turned);
        const Vec2 place = shot.at - Vec2{0, shot.height};
        if (!adorned) {
            frame.stamp(forms.silhouette, place, trim);
            continue;
        }
        // Whatever it is made of, a shot is washed in the colour of the side that it now fights for.
        // In a crowd, our own shots give up their outline first.
        if (!frame.ours(shot.side) || shot.turned || radiance(shots) == 1) {
            frame.stamp(forms.contour, place, trim);
        }
        frame.stamp(forms.plain, place, mix(side, media::white, 0.45F));
        frame.stamp(forms.silhouette, place, side.faded(0.42F * radiance(shots)), Blend::add);
    }
}

} // namespace carom::view::detail
