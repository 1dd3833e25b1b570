#include "game/view/stage/event_animator.hpp"

#include "game/view/stage/event_timing.hpp"
#include "game/view/stage/shot_tally.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

using namespace decoration;

constexpr Colour fire = rgb(0xff9a3c);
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

void Animations::advance(float seconds) {
    creatures.advance(seconds);
    decorations.advance(seconds);
    shake = std::max(0.0F, shake - (9 * seconds));
    freeze -= seconds;
}

void EventAnimator::perform(const Event& event) {
    std::visit([this](const auto& what) { on(what); }, event.what);
}

Colour EventAnimator::colour_of(SideId side) const {
    return is_ours(content_, side) ? colours_.ours : colours_.threat;
}

Vec2 EventAnimator::scatter(float reach) {
    const float angle = static_cast<float>(animations_.random.below(360)) * half_turn / 180;
    return Vec2::towards(angle) * (reach * static_cast<float>(animations_.random.between(35, 100)) / 100);
}

void EventAnimator::sparks(Vec2 at, int count, float reach, Colour colour, Vec2 drift) {
    for (int index = 0; index < count; ++index) {
        const float seconds = static_cast<float>(animations_.random.between(22, 48)) / 100;
        animations_.decorations.add(seconds, Spark{at, scatter(reach) + drift, colour});
    }
}

void EventAnimator::puffs(Vec2 at, int count, float reach, Colour colour) {
    for (int index = 0; index < count; ++index) {
        animations_.decorations.add(0.5F, Puff{at, scatter(reach) - Vec2{0, 3}, 5, colour});
    }
}

void EventAnimator::fade_out(const Actor& who, Vec2 at, Colour colour) {
    const SpriteForms& forms = sprites_[content_[who.creature].sprite].pose(0, !is_ours(content_, who.side));
    animations_.decorations.add(0.32F, Afterimage{forms.silhouette, at, colour, &content_[who.creature]});
}

void EventAnimator::jolt(float strength) {
    animations_.shake = std::max(animations_.shake, strength);
}

void EventAnimator::on(const event::Moved& moved) {
    if (moved.motion == Motion::teleport) {
        fade_out(moved.who, art_of(moved.from), colours_.magic);
        animations_.creatures.form(moved.who.entity);
        animations_.decorations.add(0.3F, Ring{art_of(moved.who.tile), 16, 4, colours_.magic});
        return;
    }
    animations_.creatures.slide(moved);
    if (moved.motion == Motion::push) {
        puffs(art_of(moved.from), 3, 6, smoke);
    }
}

void EventAnimator::on(const event::Spawned& spawned) {
    const Vec2 at = art_of(spawned.who.tile);
    if (content_[spawned.who.creature].role == Role::pane) {
        return;
    }
    if (content_[spawned.who.creature].boss) {
        introduce(spawned.who);
    }
    animations_.creatures.form(spawned.who.entity);
    animations_.decorations.add(0.3F, Ring{at, 18, 5, colour_of(spawned.who.side)});
    animations_.decorations.add(0.35F, Flash{at, 36, colour_of(spawned.who.side)});
    sparks(at, 7, 8, colour_of(spawned.who.side), {0, -10});
}

void EventAnimator::on(const event::Vanished& vanished) {
    fade_out(vanished.who, art_of(vanished.who.tile), colour_of(vanished.who.side));
    sparks(art_of(vanished.who.tile), 8, 6, colour_of(vanished.who.side), {0, -14});
}

void EventAnimator::on(const event::Polymorphed& changed) {
    animations_.creatures.form(changed.who.entity);
    puffs(art_of(changed.who.tile), 7, 10, colours_.magic);
    if (content_[changed.who.creature].boss && content_[changed.was].next_phase) {
        introduce(changed.who, "rises again");
    }
}

void EventAnimator::on(const event::Swung& swung) {
    const Vec2 direction = unit_of(swung.at - swung.who.tile);
    animations_.creatures.lunge(swung.who.entity, direction * 6);
    animations_.decorations.add(0.2F, Slash{art_of(swung.at), direction, colour_of(swung.who.side)});
}

void EventAnimator::on(const event::Zapped& zapped) {
    animations_.decorations.add(0.2F, Flash{art_of(zapped.from), 32, colours_.ours});
    if (!casts_a_shot(content_[zapped.item])) {
        const Vec2 at = art_of(zapped.at);
        const Colour colour = sprites_[content_[zapped.item].sprite].glow;
        animations_.decorations.add(0.22F,
                                    Streak{{{at, art_of(zapped.from), {.side = content_.hero_side}}}, true});
        animations_.decorations.add(0.3F, Ring{at, 3, 13, colour});
        sparks(at, 8, 12, colour);
    }
}

void EventAnimator::on(const event::Thrown& thrown) {
    animations_.decorations.add(
        toss_seconds(thrown),
        Toss{sprites_[content_[thrown.item].sprite].pose().plain, art_of(thrown.from), art_of(thrown.at)});
}

void EventAnimator::on(const event::Wounded& wounded) {
    const Vec2 at = art_of(wounded.who.tile);
    const Wound& wound = wounded.wound;
    const bool lingering = lingers(wounded);
    Colour colour = is_ours(content_, wounded.who.side) ? colours_.threat : colours_.turned;
    if (wound.shield > Fixed()) {
        animations_.creatures.shimmer(wounded.who.entity);
    }
    if (wound.hull == Fixed()) {
        colour = colours_.shield;
    } else if (!lingering) {
        animations_.creatures.flash(wounded.who.entity);
        sparks(at, 7, 16, colour);
    }
    if (wound.taken() > Fixed()) {
        // The counter that has climbed with a turned shot lands as its wound.
        const bool lands = wounded.source.turners > 0 && wounded.shot;
        const float size =
            lands ? 30 + (5 * static_cast<float>(std::min<int>(wounded.source.turners, 5))) : 19;
        animations_.decorations.add_caption({to_string(force_of(wounded)), at,
                                             mix(colour, media::white, lands ? 0.8F : 0.15F),
                                             lingering ? 15 : size, lands});
    }
    if (wounded.who.creature == content_.hero || wounded.who.creature == content_.lantern) {
        jolt(lingering ? 0.8F : 1.8F);
    }
}

void EventAnimator::on(const event::Blocked& blocked) {
    sparks(art_of(blocked.who.tile), 4, 9, colours_.plain);
    // A goal's piece blocks even the shots that count.
    if (!content_[blocked.who.creature].fixture) {
        animations_.decorations.add_caption({"blocked", art_of(blocked.who.tile), colours_.plain, 14});
    }
}

void EventAnimator::on(const event::Healed& healed) {
    if (healed.shield > Fixed()) {
        animations_.creatures.shimmer(healed.who.entity);
    }
    if (healed.hull > Fixed()) {
        sparks(art_of(healed.who.tile), 4, 6, colours_.healing, {0, -12});
        animations_.decorations.add_caption(
            {"+" + to_string(healed.hull), art_of(healed.who.tile), colours_.healing, 15});
    }
}

void EventAnimator::on(const event::Afflicted& afflicted) {
    const SpriteArt& art = sprites_[content_[afflicted.status].sprite];
    animations_.decorations.add(0.3F, Ring{art_of(afflicted.who.tile), 12, 5, art.glow});
}

void EventAnimator::on(const event::Killed& killed) {
    const CreatureDef& kind = content_[killed.who.creature];
    const Vec2 at = art_of(killed.who.tile);
    fade_out(killed.who, at, media::white);
    sparks(at, 12, 16, sprites_[kind.sprite].glow);
    if (kind.boss) {
        fell(killed.who);
    } else if (kind.role == Role::hero || kind.role == Role::lantern) {
        animations_.decorations.add(0.8F, Ring{at, 8, 70, colours_.plain});
        jolt(3);
    }
}

void EventAnimator::on(const event::Adjusted& adjusted) {
    if (adjusted.what) {
        animations_.creatures.note_pane(adjusted.what, adjusted.facing);
        animations_.creatures.flash(adjusted.what);
    }
    animations_.decorations.add(0.22F, Ring{art_of(adjusted.at), 13, 7, colours_.ours});
}

void EventAnimator::on(const event::Smashed& smashed) {
    const Vec2 at = art_of(smashed.who.tile);
    if (smashed.by == room_.hero) {
        sparks(at, 6, 5, colours_.ours, {0, -10});
        return;
    }
    for (const Colour colour : {colours_.ours, media::white, colours_.ours, colours_.turned}) {
        for (int shard = 0; shard < 4; ++shard) {
            animations_.decorations.add(0.65F, Shard{at, scatter(20), colour});
        }
    }
    jolt(0.8F);
}

void EventAnimator::on(const event::Walled& walled) {
    puffs(art_of(walled.at), 6, 12, smoke);
    jolt(1.2F);
}

void EventAnimator::on(const event::Progressed& progressed) {
    animations_.decorations.add(
        0.45F, Ring{art_of(progressed.at), 4, 20, progressed.spoiled ? colours_.threat : colours_.healing});
}

void EventAnimator::on(const event::Granted& granted) {
    constexpr std::array names{" experience", " soul", " coin"};
    if (granted.amount != 0) {
        const std::string amount = (granted.amount > 0 ? "+" : "") + std::to_string(granted.amount);
        animations_.decorations.add_caption({amount + names[static_cast<std::size_t>(granted.resource)],
                                             art_of(granted.at), colours_.plain, 14});
    }
}

void EventAnimator::on(const event::Sprung& sprung) {
    const Vec2 at = art_of(sprung.at);
    animations_.decorations.add(
        0.3F, Afterimage{sprites_[content_[sprung.trap].sprite].pose().silhouette, at, colours_.turned});
    animations_.decorations.add(0.25F, Ring{at, 3, 13, colours_.turned});
}

void EventAnimator::on(const event::Animated& animated) {
    const Vec2 at = art_of(animated.at);
    const float radius = std::clamp(real(animated.radius) * tile_size, tile_size * 0.7F, largest_blast);
    switch (animated.animation) {
    case Animation::explosion:
        puffs(at, 6, radius, smoke);
        animations_.decorations.add(real(content_.rules.explosion_seconds), Blast{at, radius});
        animations_.decorations.add(real(content_.rules.explosion_seconds), Flash{at, 2.6F * radius, fire});
        sparks(at, 16, 1.5F * radius, fire);
        jolt(2);
        break;
    case Animation::splash:
        puffs(at, 5, radius / 2, colours_.healing.faded(0.7F));
        sparks(at, 10, radius, colours_.healing);
        break;
    case Animation::sparkle:
        animations_.decorations.add(0.35F, Flash{at, 1.6F * radius, colours_.shield});
        sparks(at, 14, radius, colours_.shield, {0, -6});
        break;
    case Animation::shockwave:
        animations_.decorations.add(0.35F, Ring{at, 4, radius + 4, colours_.plain});
        puffs(at, 5, radius, smoke);
        jolt(1.4F);
        break;
    case Animation::smoke:
        puffs(at, 7, radius * 0.7F, smoke);
        break;
    case Animation::corpse:
        animations_.decorations.add(real(content_.rules.corpse_seconds),
                                    Remains{sprites_["tile_corpse"].pose().plain, at});
        break;
    }
}

} // namespace carom::view::detail
