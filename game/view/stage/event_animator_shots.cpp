// What a shot looks like as it is loosed, turned and spent.
#include "game/view/stage/event_animator.hpp"

#include <algorithm>
#include <limits>

namespace carom::view::detail {
namespace {

using namespace decoration;

constexpr float freeze_seconds = 0.09F;
// A chain of spirits rings for each return, but stops the turn only once in this long.
constexpr float seconds_between_freezes = 0.35F;

} // namespace

void EventAnimator::on(const event::Fired& fired) {
    const Vec2 direction = unit_of(fired.direction);
    animations_.trails.begin(fired);
    sparks(art_of(fired.at) + (direction * 7), 3, 4, colour_of(fired.source.side), direction * 6);
}

void EventAnimator::on(const event::Reflected& reflected) {
    const bool counts = reflected.multiplier > animations_.trails.multiplier_of(reflected.shot);
    animations_.trails.bend(reflected);
    const Vec2 at = art_of(reflected.at);
    if (counts) {
        count_up(reflected);
    } else if (reflected.surface == Surface::spirit && reflected.multiplier == 1) {
        celebrate_return(reflected);
    } else if (reflected.surface != Surface::steer) {
        const Colour colour = reflected.surface == Surface::mirror ? media::white : colour_of(reflected.side);
        animations_.decorations.add(0.22F, Ring{at, 2, 9, colour});
        animations_.decorations.add(0.16F, Flash{at, 26, colour});
        sparks(at, 4, 6, colour, unit_of(reflected.direction) * 7);
    }
}

// Each turner is louder than the last.
void EventAnimator::count_up(const event::Reflected& reflected) {
    const Colour trim = is_ours(content_, reflected.side) ? colours_.turned : colours_.threat;
    const auto count = static_cast<float>(std::min(reflected.multiplier, 6));
    const Vec2 at = art_of(reflected.at);
    if (reflected.by) {
        animations_.creatures.flash(reflected.by);
    }
    animations_.decorations.add(0.25F, Flash{at, 14 + (8 * count), trim});
    animations_.decorations.add(0.3F, Ring{at, 6, 6 + (4 * count), trim});
    animations_.decorations.add_caption(
        {multiplier_text(reflected.multiplier), at - Vec2{0, 3}, trim, 22 + (6 * count), true});
    sparks(at, 2 * static_cast<int>(count), 8, trim, unit_of(reflected.direction) * 10);
    jolt(0.4F * (count - 2));
}

// The moment that the game is named for: time catches, and the shot leaves in its new colours.
void EventAnimator::celebrate_return(const event::Reflected& reflected) {
    const bool ours = is_ours(content_, reflected.side);
    const Colour trim = ours ? colours_.turned : colours_.threat;
    const Vec2 direction = unit_of(reflected.direction);
    const Vec2 at = art_of(reflected.at);
    animations_.creatures.lunge(reflected.by, direction * 4);

    animations_.decorations.add(0.38F, Flash{at, 64, trim});
    animations_.decorations.add(0.42F, Ring{at, 6, 27, trim});
    animations_.decorations.add(0.3F, Ring{at, 3, 16, colour_of(reflected.side)});
    animations_.decorations.add(0.24F, Slash{at + (direction * 8), direction, trim});
    sparks(at, 14, 13, trim, direction * 16);
    if (ours && animations_.freeze < -seconds_between_freezes) {
        animations_.freeze = freeze_seconds;
        jolt(1.1F);
    }
}

void EventAnimator::on(const event::Expired& expired) {
    const std::optional<Track> track = animations_.trails.end(expired.shot);
    if (!track) {
        return;
    }
    const Vec2 at = art_of(expired.at);
    const Colour colour = colour_of(track->corners.back().side);
    const int multiplier = track->corners.back().multiplier;
    const bool beam = track->style == WeaponStyle::instant || multiplier > 1;
    if (track->style != WeaponStyle::lob) {
        const float length = beam ? std::numeric_limits<float>::max() : trail_length;
        animations_.decorations.add(beam ? 0.16F + (0.1F * static_cast<float>(std::min(multiplier, 6)))
                                         : 0.14F,
                                    Streak{trace_back(at, track->corners, 0, length), beam});
    }
    sparks(at, expired.reason == Expiry::consumed ? 5 : 2, 8, colour);
}

} // namespace carom::view::detail
