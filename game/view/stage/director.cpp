#include "game/view/stage/director.hpp"

#include "game/view/stage/backlog.hpp"

#include <algorithm>
#include <limits>

namespace carom::view::detail {
namespace {

using namespace flourish;

constexpr Colour fire = rgb(0xff9a3c);
constexpr Colour smoke = {120, 112, 128, 170};
constexpr float freeze_seconds = 0.09F;
// A chain of spirits rings for each return, but stops the turn only once in this long.
constexpr float seconds_between_freezes = 0.35F;
constexpr float largest_blast = 8 * tile_size;

} // namespace

std::optional<Tile> place_of(const Event& event) {
    const auto locate = []<class Kind>(const Kind& what) -> std::optional<Tile> {
        if constexpr (requires { what.who; }) {
            return what.who.tile;
        } else if constexpr (requires { what.at; }) {
            return tile_under(art_of(what.at));
        } else {
            return std::nullopt;
        }
    };
    return std::visit(locate, event.what);
}

void Performance::advance(float seconds) {
    cast.advance(seconds);
    flourishes.advance(seconds);
    shake = std::max(0.0F, shake - (9 * seconds));
    freeze -= seconds;
}

void Director::perform(const Event& event) {
    std::visit([this](const auto& what) { on(what); }, event.what);
}

Colour Director::colour_of(SideId side) const {
    return is_ours(content_, side) ? colours_.ours : colours_.threat;
}

Vec2 Director::scatter(float reach) {
    const float angle = static_cast<float>(show_.random.below(360)) * half_turn / 180;
    return Vec2::towards(angle) * (reach * static_cast<float>(show_.random.between(35, 100)) / 100);
}

void Director::sparks(Vec2 at, int count, float reach, Colour colour, Vec2 drift) {
    for (int index = 0; index < count; ++index) {
        const float seconds = static_cast<float>(show_.random.between(22, 48)) / 100;
        show_.flourishes.add(seconds, Spark{at, scatter(reach) + drift, colour});
    }
}

void Director::puffs(Vec2 at, int count, float reach, Colour colour) {
    for (int index = 0; index < count; ++index) {
        show_.flourishes.add(0.5F, Puff{at, scatter(reach) - Vec2{0, 3}, 5, colour});
    }
}

void Director::fade_out(const Actor& who, Vec2 at, Colour colour) {
    const Likeness& likeness = sprites_[content_[who.creature].sprite].pose(0, !is_ours(content_, who.side));
    show_.flourishes.add(0.32F, Afterimage{likeness.silhouette, at, colour});
}

void Director::jolt(float strength) {
    show_.shake = std::max(show_.shake, strength);
}

void Director::on(const event::Moved& moved) {
    if (moved.motion == Motion::teleport) {
        fade_out(moved.who, art_of(moved.from), colours_.magic);
        show_.cast.form(moved.who.entity);
        show_.flourishes.add(0.3F, Ring{art_of(moved.who.tile), 16, 4, colours_.magic});
        return;
    }
    show_.cast.slide(moved);
    if (moved.motion == Motion::push) {
        puffs(art_of(moved.from), 3, 6, smoke);
    }
}

void Director::on(const event::Spawned& spawned) {
    const Vec2 at = art_of(spawned.who.tile);
    show_.cast.form(spawned.who.entity);
    show_.flourishes.add(0.3F, Ring{at, 18, 5, colour_of(spawned.who.side)});
    show_.flourishes.add(0.35F, Flash{at, 36, colour_of(spawned.who.side)});
    sparks(at, 7, 8, colour_of(spawned.who.side), {0, -10});
}

void Director::on(const event::Vanished& vanished) {
    fade_out(vanished.who, art_of(vanished.who.tile), colour_of(vanished.who.side));
    sparks(art_of(vanished.who.tile), 8, 6, colour_of(vanished.who.side), {0, -14});
}

void Director::on(const event::Polymorphed& changed) {
    show_.cast.form(changed.who.entity);
    puffs(art_of(changed.who.tile), 7, 10, colours_.magic);
}

void Director::on(const event::Swung& swung) {
    const Vec2 direction = unit_of(swung.at - swung.who.tile);
    show_.cast.lunge(swung.who.entity, direction * 6);
    show_.flourishes.add(0.2F, Slash{art_of(swung.at), direction, colour_of(swung.who.side)});
}

void Director::on(const event::Zapped& zapped) {
    show_.flourishes.add(0.2F, Flash{art_of(zapped.from), 32, colours_.ours});
    if (!casts_a_shot(content_[zapped.item])) {
        const Vec2 at = art_of(zapped.at);
        const Colour colour = sprites_[content_[zapped.item].sprite].glow;
        show_.flourishes.add(0.22F, Streak{{{at, art_of(zapped.from), {.side = content_.hero_side}}}, true});
        show_.flourishes.add(0.3F, Ring{at, 3, 13, colour});
        sparks(at, 8, 12, colour);
    }
}

void Director::on(const event::Thrown& thrown) {
    show_.flourishes.add(toss_seconds(thrown), Toss{sprites_[content_[thrown.item].sprite].pose().plain,
                                                    art_of(thrown.from), art_of(thrown.at)});
}

void Director::on(const event::Fired& fired) {
    const Vec2 direction = unit_of(fired.direction);
    show_.volley.begin(fired);
    sparks(art_of(fired.at) + (direction * 7), 3, 4, colour_of(fired.source.side), direction * 6);
}

void Director::on(const event::Reflected& reflected) {
    show_.volley.bend(reflected);
    const Vec2 at = art_of(reflected.at);
    if (reflected.surface == Surface::spirit) {
        celebrate_return(reflected);
    } else if (reflected.surface != Surface::steer) {
        const Colour colour = reflected.surface == Surface::mirror ? media::white : colour_of(reflected.side);
        show_.flourishes.add(0.22F, Ring{at, 2, 9, colour});
        show_.flourishes.add(0.16F, Flash{at, 26, colour});
        sparks(at, 4, 6, colour, unit_of(reflected.direction) * 7);
    }
}

// The moment that the game is named for: time catches, and the shot leaves in its new colours.
void Director::celebrate_return(const event::Reflected& reflected) {
    const bool ours = is_ours(content_, reflected.side);
    const Colour trim = ours ? colours_.turned : colours_.threat;
    const Vec2 direction = unit_of(reflected.direction);
    const Vec2 at = art_of(reflected.at);
    show_.cast.lunge(reflected.by, direction * 4);

    show_.flourishes.add(0.38F, Flash{at, 64, trim});
    show_.flourishes.add(0.42F, Ring{at, 6, 27, trim});
    show_.flourishes.add(0.3F, Ring{at, 3, 16, colour_of(reflected.side)});
    show_.flourishes.add(0.24F, Slash{at + (direction * 8), direction, trim});
    sparks(at, 14, 13, trim, direction * 16);
    if (ours && show_.freeze < -seconds_between_freezes) {
        show_.freeze = freeze_seconds;
        jolt(1.1F);
    }
}

void Director::on(const event::Expired& expired) {
    const std::optional<Track> track = show_.volley.end(expired.shot);
    if (!track) {
        return;
    }
    const Vec2 at = art_of(expired.at);
    const Colour colour = colour_of(track->corners.back().side);
    const bool beam = track->style == WeaponStyle::instant;
    if (track->style != WeaponStyle::lob) {
        const float length = beam ? std::numeric_limits<float>::max() : trail_length;
        show_.flourishes.add(beam ? 0.26F : 0.14F, Streak{trace_back(at, track->corners, 0, length), beam});
    }
    sparks(at, expired.reason == Expiry::consumed ? 5 : 2, 8, colour);
}

void Director::on(const event::Wounded& wounded) {
    const Vec2 at = art_of(wounded.who.tile);
    const Wound& wound = wounded.wound;
    const bool lingering = wounded.delivery == Delivery::status || wounded.delivery == Delivery::pool;
    Colour colour = is_ours(content_, wounded.who.side) ? colours_.threat : colours_.turned;
    if (wound.shield > Fixed()) {
        show_.cast.shimmer(wounded.who.entity);
    }
    if (wound.hull == Fixed()) {
        colour = colours_.shield;
    } else if (!lingering) {
        show_.cast.flash(wounded.who.entity);
        sparks(at, 7, 16, colour);
    }
    if (wound.taken() > Fixed()) {
        const float size = wound.taken() >= Fixed(25) ? 24 : 19;
        show_.flourishes.add_caption(
            {figure_text(wound.taken()), at, mix(colour, media::white, 0.15F), lingering ? 15 : size});
    }
    if (wounded.who.creature == content_.hero || wounded.who.creature == content_.lantern) {
        jolt(lingering ? 0.8F : 1.8F);
    }
}

void Director::on(const event::Blocked& blocked) {
    sparks(art_of(blocked.who.tile), 4, 9, colours_.plain);
    show_.flourishes.add_caption({"blocked", art_of(blocked.who.tile), colours_.plain, 14});
}

void Director::on(const event::Healed& healed) {
    if (healed.shield > Fixed()) {
        show_.cast.shimmer(healed.who.entity);
    }
    if (healed.hull > Fixed()) {
        sparks(art_of(healed.who.tile), 4, 6, colours_.healing, {0, -12});
        show_.flourishes.add_caption(
            {"+" + figure_text(healed.hull), art_of(healed.who.tile), colours_.healing, 15});
    }
}

void Director::on(const event::Afflicted& afflicted) {
    const SpriteArt& art = sprites_[content_[afflicted.status].sprite];
    show_.flourishes.add(0.3F, Ring{art_of(afflicted.who.tile), 12, 5, art.glow});
}

void Director::on(const event::Killed& killed) {
    const CreatureDef& kind = content_[killed.who.creature];
    const Vec2 at = art_of(killed.who.tile);
    fade_out(killed.who, at, media::white);
    sparks(at, kind.boss ? 40 : 12, kind.boss ? 44 : 16, sprites_[kind.sprite].glow);
    if (kind.boss || kind.role == Role::hero || kind.role == Role::lantern) {
        show_.flourishes.add(0.8F, Ring{at, 8, 70, colours_.plain});
        jolt(3);
    }
}

void Director::on(const event::Granted& granted) {
    constexpr std::array names{" experience", " soul", " coin"};
    if (granted.amount != 0) {
        const std::string amount = (granted.amount > 0 ? "+" : "") + std::to_string(granted.amount);
        show_.flourishes.add_caption({amount + names[static_cast<std::size_t>(granted.resource)],
                                      art_of(granted.at), colours_.plain, 14});
    }
}

void Director::on(const event::Sprung& sprung) {
    const Vec2 at = art_of(sprung.at);
    show_.flourishes.add(
        0.3F, Afterimage{sprites_[content_[sprung.trap].sprite].pose().silhouette, at, colours_.turned});
    show_.flourishes.add(0.25F, Ring{at, 3, 13, colours_.turned});
}

void Director::on(const event::Animated& animated) {
    const Vec2 at = art_of(animated.at);
    const float radius = std::clamp(real(animated.radius) * tile_size, tile_size * 0.7F, largest_blast);
    switch (animated.animation) {
    case Animation::explosion:
        puffs(at, 6, radius, smoke);
        show_.flourishes.add(real(content_.rules.explosion_seconds), Blast{at, radius});
        show_.flourishes.add(real(content_.rules.explosion_seconds), Flash{at, 2.6F * radius, fire});
        sparks(at, 16, 1.5F * radius, fire);
        jolt(2);
        break;
    case Animation::splash:
        puffs(at, 5, radius / 2, colours_.healing.faded(0.7F));
        sparks(at, 10, radius, colours_.healing);
        break;
    case Animation::sparkle:
        show_.flourishes.add(0.35F, Flash{at, 1.6F * radius, colours_.shield});
        sparks(at, 14, radius, colours_.shield, {0, -6});
        break;
    case Animation::shockwave:
        show_.flourishes.add(0.35F, Ring{at, 4, radius + 4, colours_.plain});
        puffs(at, 5, radius, smoke);
        jolt(1.4F);
        break;
    case Animation::smoke:
        puffs(at, 7, radius * 0.7F, smoke);
        break;
    case Animation::corpse:
        show_.flourishes.add(real(content_.rules.corpse_seconds),
                             Remains{sprites_["tile_corpse"].pose().plain, at});
        break;
    }
}

} // namespace carom::view::detail
