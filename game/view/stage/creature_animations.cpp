#include "game/view/stage/creature_animations.hpp"

#include "game/model/machine.hpp"
#include "game/view/stage/adjustment_marks.hpp"
#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/lighting.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr float slide_seconds = 0.13F;
constexpr float lunge_seconds = 0.14F;
constexpr float flash_seconds = 0.13F;
constexpr float shimmer_seconds = 0.35F;
constexpr float forming_seconds = 0.3F;

bool has_trait(const Frame& frame, Entity creature, Trait trait) {
    const auto* statuses = frame.world.find<Statuses>(creature);
    return statuses != nullptr && std::ranges::any_of(statuses->stacks, [&](const StatusStack& stack) {
               const std::vector<Trait>& traits = frame.content[stack.id].traits;
               return std::ranges::find(traits, trait) != traits.end();
           });
}

// An outline says what cannot wait for a tooltip: it is about to attack, cannot be hurt, or has changed
// sides.
std::optional<Colour> outline_of(const Frame& frame, const DrawnCreature& figure) {
    const auto* hand = frame.world.find<WeaponHand>(figure.who.entity);
    const bool ours = frame.ours(figure.who.side);
    if (has_trait(frame, figure.who.entity, Trait::invulnerable)) {
        return frame.colours.turned;
    }
    if (ours != frame.ours(frame.content[figure.who.creature].side) ||
        (!ours && hand != nullptr && hand->winding_up)) {
        return frame.colour_of(figure.who.side);
    }
    if (figure.shield > Fixed()) {
        return frame.colours.shield.faded(frame.idle_frame(figure.who.tile.x) % 2 == 0 ? 0.55F : 0.35F);
    }
    return std::nullopt;
}

void draw_pane(const Frame& frame, const DrawnCreature& pane) {
    const SpriteForms& forms = frame.pane_art(pane.facing);
    frame.stamp(forms.plain, pane.at, media::white.faded(is_adjusted(frame, pane.who.tile) ? 0.25F : 1));
    if (!frame.ours(pane.who.side)) {
        frame.stamp(forms.contour, pane.at, frame.colours.threat);
    }
    if (pane.flash > 0 && frame.scene.options.flashes) {
        frame.stamp(forms.silhouette, pane.at, media::white.faded(pane.flash / 2));
    }
}

void draw_figure(const Frame& frame, const DrawnCreature& figure, Colour light) {
    if (figure.hidden) {
        frame.stamp(frame.sprites["tile_mound"].pose().plain, figure.at, light);
        return;
    }
    const CreatureDef& kind = frame.content[figure.who.creature];
    const SpriteArt& art = frame.sprites[kind.sprite];
    const bool still = has_trait(frame, figure.who.entity, Trait::stunned);
    const SpriteForms& forms =
        art.pose(still ? 0 : frame.idle_frame(static_cast<int>(figure.who.entity.index % 4)), figure.west);
    const Vec2 place = figure.at - Vec2{0, figure.lift};
    if (const std::optional<Colour> outline = outline_of(frame, figure)) {
        frame.stamp_body(kind, forms.contour, place, *outline);
    }
    frame.stamp_body(kind, forms.plain, place, light.faded(std::min(2 - (2 * figure.forming), 1.0F)));
    if (figure.forming > 0) {
        frame.stamp_body(kind, forms.silhouette, place,
                         frame.colour_of(figure.who.side).faded(std::sin(figure.forming * half_turn)));
    }
    if (figure.flash > 0 && frame.scene.options.flashes) {
        frame.stamp_body(kind, forms.silhouette, place, media::white.faded(figure.flash));
    }
    if (figure.shimmer > 0) {
        frame.canvas.disc(frame.in_layer(place), 10, frame.colours.shield.faded(0.3F * figure.shimmer));
        frame.canvas.ring(frame.in_layer(place), 11 - figure.shimmer, 1,
                          frame.colours.shield.faded(figure.shimmer));
    }
}

} // namespace

void CreatureAnimations::slide(const event::Moved& moved) {
    Gestures& gestures = gestures_[moved.who.entity];
    // A step that interrupts another starts from wherever that one had reached.
    const Vec2 lag = gestures.slide_from * (gestures.slide * gestures.slide);
    gestures.slide_from = lag + art_of(moved.from) - art_of(moved.who.tile);
    gestures.hops = moved.motion == Motion::walk;
    gestures.slide = 1;
}

void CreatureAnimations::lunge(Entity creature, Vec2 by) {
    gestures_[creature].lunge_by = by;
    gestures_[creature].lunge = 1;
}

void CreatureAnimations::flash(Entity creature) {
    gestures_[creature].flash = 1;
}

void CreatureAnimations::shimmer(Entity creature) {
    gestures_[creature].shimmer = 1;
}

void CreatureAnimations::form(Entity creature) {
    gestures_[creature].slide = 0;
    gestures_[creature].forming = 1;
}

void CreatureAnimations::note_panes(const ecs::World& world) {
    if (!world.resource<HeroGear>().pane) {
        return;
    }
    world.each<Creature, Body>([&](Entity entity, const Creature& creature, const Body& body) {
        if (content_of(world)[creature.kind].role == Role::pane) {
            note_pane(entity, body.facing);
        }
    });
}

void CreatureAnimations::advance(float seconds) {
    const auto play = [&](float& share, float duration) {
        return share = std::max(0.0F, share - (seconds / duration));
    };
    for (auto entry = gestures_.begin(); entry != gestures_.end();) {
        Gestures& gestures = entry->second;
        const float left = play(gestures.slide, slide_seconds) + play(gestures.lunge, lunge_seconds) +
                           play(gestures.flash, flash_seconds) + play(gestures.shimmer, shimmer_seconds) +
                           play(gestures.forming, forming_seconds);
        entry = left > 0 ? std::next(entry) : gestures_.erase(entry);
    }
}

DrawnCreature CreatureAnimations::pose(const Frame& frame, const Actor& who,
                                       const DelayedEvents& delayed) const {
    const UnshownChanges undo = delayed.unshown_changes(who.entity);
    const auto* body = frame.world.find<Body>(who.entity);
    const auto* health = frame.world.find<Health>(who.entity);
    const auto* shield = frame.world.find<Shield>(who.entity);
    DrawnCreature figure{
        .who = {who.entity, undo.kind ? undo.kind : who.creature, who.side, undo.tile.value_or(who.tile)},
        .lift = standing_lift,
        .west = body != nullptr ? offset_of(body->facing).x < 0 : !frame.ours(who.side),
        .hidden = has_trait(frame, who.entity, Trait::hidden),
        .hull = undo.hull + (health != nullptr ? health->hull : Fixed()),
        .shield = undo.shield + (shield != nullptr ? shield->charge : Fixed())};
    figure.at = art_of(figure.who.tile);
    if (body != nullptr) {
        figure.facing = body->facing;
    } else if (const auto noted = pane_settings_.find(who.entity); noted != pane_settings_.end()) {
        figure.facing = noted->second;
    }
    figure.lift += frame.content[figure.who.creature].flies ? 2.0F : 0.0F;
    if (const auto found = gestures_.find(who.entity); found != gestures_.end()) {
        const Gestures& gestures = found->second;
        figure.at = figure.at + (gestures.slide_from * (gestures.slide * gestures.slide)) +
                    (gestures.lunge_by * std::sin(gestures.lunge * half_turn));
        figure.lift += gestures.hops ? 2.5F * std::sin(gestures.slide * half_turn) : 0;
        figure.flash = gestures.flash;
        figure.shimmer = gestures.shimmer;
        figure.forming = gestures.forming;
    }
    return figure;
}

std::vector<DrawnCreature> CreatureAnimations::figures(const Frame& frame,
                                                       const DelayedEvents& delayed) const {
    std::vector<DrawnCreature> shown;
    const auto show = [&](const Actor& who) {
        if (!delayed.unshown_changes(who.entity).unborn) {
            shown.push_back(pose(frame, who, delayed));
        }
    };
    const auto& occupancy = frame.world.resource<Occupancy>();
    frame.visible.each([&](Tile tile) {
        const Entity entity = occupancy.bodies[frame.map.index(tile)];
        if (const auto* creature = frame.world.find<Creature>(entity)) {
            show({entity, creature->kind, creature->side, tile});
        }
    });
    delayed.each<event::Killed>([&](const event::Killed& killed) { show(killed.who); });
    delayed.each<event::Smashed>([&](const event::Smashed& smashed) { show(smashed.who); });
    // A boss goes behind the rest, or it would hide its neighbours.
    std::ranges::stable_sort(shown, {}, [&](const DrawnCreature& figure) {
        return std::pair(!frame.content[figure.who.creature].boss, figure.at.y);
    });
    return shown;
}

void light_figures(const Frame& frame, std::span<const DrawnCreature> figures, Lighting& lighting) {
    for (const DrawnCreature& figure : figures) {
        const CreatureDef& kind = frame.content[figure.who.creature];
        if (kind.role == Role::lantern) {
            // It gutters as it is hurt.
            const float health = std::min(real(figure.hull / kind.hull), 1.0F);
            const float flicker = frame.idle_frame(0) % 2 == 0 ? 1.0F : 0.97F;
            lighting.add({figure.at, 5.5F + (2.5F * health), rgb(0xffb844), 1.4F * flicker, true});
        } else if (kind.role == Role::hero) {
            lighting.add({figure.at, 4, rgb(0xffe4c4), 0.4F, true});
        } else if (kind.role == Role::spirit) {
            lighting.add({figure.at, 1.8F, frame.colour_of(figure.who.side), 0.35F});
        } else if (kind.boss) {
            lighting.add({figure.at, 3, frame.colours.threat, 0.7F});
        }
    }
}

void draw_figures(const Frame& frame, std::span<const DrawnCreature> figures, const Lighting& lighting) {
    for (const DrawnCreature& figure : figures) {
        if (const CreatureDef& kind = frame.content[figure.who.creature]; kind.role != Role::pane) {
            frame.stamp_body(kind, frame.sprites.shapes().shadow,
                             figure.at + Vec2{0, kind.boss ? 8.0F : 5.0F},
                             frame.colours.ink.faded(0.42F * (1 - figure.forming)));
        }
    }
    for (const DrawnCreature& figure : figures) {
        if (frame.content[figure.who.creature].role == Role::pane) {
            draw_pane(frame, figure);
        } else {
            draw_figure(frame, figure, lighting.tint_at(figure.at));
        }
    }
}

} // namespace carom::view::detail
