#include "game/view/controller/aim.hpp"

#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/rules/pieces.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {
namespace {

Action usual_action(const Slot& slot) {
    switch (slot.kind) {
    case SlotKind::summon:
        return Action::summon;
    case SlotKind::wand:
        return Action::zap;
    case SlotKind::throwable:
        return Action::throw_;
    case SlotKind::recall:
        return Action::recall;
    case SlotKind::spark:
        return Action::spark;
    case SlotKind::pane:
    case SlotKind::examine:
    case SlotKind::tool:
        break;
    }
    return Action::wait;
}

// The widest area that using an item covers.
Fixed radius_of(const ItemDef& item) {
    Fixed radius;
    for (const Reaction& reaction : item.behaviour.reactions) {
        for (const auto& effect : reaction.effects) {
            if (reaction.on == HookPoint::on_use) {
                radius = std::max(radius, effect->facts(1).radius);
            }
        }
    }
    return radius;
}

} // namespace

std::optional<Intent> AimedIntent::in(const ecs::World& world) const {
    if (!target) {
        return intent;
    }
    const std::optional<Tile> tile = tile_of(world, target);
    if (!tile || body_at(world, *tile) != target) {
        return std::nullopt;
    }
    Intent following = intent;
    following.tile = *tile;
    return following;
}

Entity Aim::target() const {
    const bool at_a_body = action_ == Action::zap || action_ == Action::throw_ || action_ == Action::recall;
    return at_a_body ? body_under_cursor_ : Entity();
}

bool Aim::chooses_facing(const Content& content) const {
    return holds(SlotKind::summon) && content[slot_->spirit].directional;
}

const Proposal* Aim::proposal() const {
    return chosen_ < proposals_.size() ? &proposals_[chosen_] : nullptr;
}

std::optional<Adjustment> Aim::adjustment() const {
    return proposal() != nullptr ? proposal()->adjustment : std::nullopt;
}

bool Aim::proposes(const ecs::World& world) const {
    return cursor_ &&
           (slot_ ? holds(SlotKind::pane) || holds(SlotKind::spark) : pointed_ && builds_machines(world));
}

Pointing Aim::pointing() const {
    const bool sparks = held_ && held_->action == Action::spark;
    return {*cursor_, lean_, dragged_, sparks ? std::optional(held_->direction) : std::nullopt};
}

void Aim::propose(const Simulation& simulation, std::uint64_t revision) {
    if (!proposes(simulation.world())) {
        forget_proposals();
        return;
    }
    if (const std::pair wanted(revision, pointing()); std::exchange(proposed_for_, wanted) == wanted) {
        return;
    }
    // In real time the world changes under a choice that the player has made, and must not undo it.
    const std::optional<Adjustment> preferred = chosen_ > 0 && !dragged_ ? adjustment() : std::nullopt;
    if (holds(SlotKind::spark)) {
        const Offset toward = *cursor_ - hero_tile(simulation.world()).value_or(Tile{});
        proposals_ = {{Intent::spark(nearest_direction(dragged_ && toward == Offset{} ? lean_ : toward))}};
    } else {
        proposals_ = slot_ ? adjustments_at(simulation, pointing(), slot_->number, lifted_)
                           : proposals_at(simulation, pointing());
    }
    const auto kept = std::ranges::find(proposals_, preferred, &Proposal::adjustment);
    chosen_ = preferred && kept != proposals_.end() ? static_cast<std::size_t>(kept - proposals_.begin()) : 0;
}

void Aim::forget_proposals() {
    proposals_.clear();
    chosen_ = 0;
    proposed_for_.reset();
}

void Aim::lift(Tile pane) {
    slot_ = pane_slot;
    action_ = Action::wait;
    lifted_ = pane;
    forget_proposals();
}

void Aim::take(const Simulation& simulation, const Slot& slot, std::optional<Tile> pointed) {
    slot_ = slot;
    action_ = usual_action(slot);
    facing_.reset();
    held_.reset();
    dragged_ = false;
    lean_ = pointed ? lean_ : Offset{};
    // A pane that is named, and stands in the room, is picked up.
    const Pieces& pieces = simulation.world().resource<Pieces>();
    const std::optional<std::size_t> place =
        slot.kind == SlotKind::pane && slot.number > 0
            ? find_piece(pieces, {simulation.world().resource<HeroGear>().pane, slot.number})
            : std::nullopt;
    lifted_ = place ? tile_of(simulation.world(), pieces.owned[*place].body) : std::nullopt;
    forget_proposals();
    if (!pointed) {
        const std::vector<Tile> targets = targets_for(simulation, slot);
        pointed = targets.empty() ? hero_tile(simulation.world()).value_or(Tile{}) : targets.front();
    }
    place_cursor(simulation.world(), *pointed);
}

void Aim::adopt(const Simulation& simulation, const Intent& intent) {
    drop();
    slot_ = slot_for(simulation.world(), intent);
    action_ = intent.action;
    facing_ = intent.direction;
    if (slot_ && action_ != Action::spark) {
        place_cursor(simulation.world(), intent.tile);
    } else if (const std::optional<Tile> hero = hero_tile(simulation.world());
               hero && (action_ == Action::move || action_ == Action::spark)) {
        cursor_ = *hero + offset_of(intent.direction);
    }
}

void Aim::drop() {
    *this = {};
}

void Aim::hold(const Intent& intent) {
    drop();
    held_ = intent;
}

void Aim::point_at(const ecs::World& world, std::optional<Tile> tile, Offset lean, bool dragged) {
    pointed_ = tile.has_value();
    if (tile || !slot_) {
        lean_ = lean;
        dragged_ = dragged;
    }
    if (dragged && holds(SlotKind::summon)) {
        facing_ = nearest_direction(lean);
    }
    if (tile && tile != cursor_) {
        place_cursor(world, *tile);
    } else if (!tile && !slot_) {
        cursor_.reset();
        forget_proposals();
    }
}

void Aim::refresh(const ecs::World& world, std::optional<Tile> pointed) {
    pointed_ = pointed_ || pointed;
    if (!pointed && slot_) {
        pointed =
            slot_->kind <= SlotKind::summon ? cursor_ : tile_of(world, body_under_cursor_).value_or(*cursor_);
    }
    if (pointed) {
        place_cursor(world, *pointed);
    }
}

void Aim::place_cursor(const ecs::World& world, Tile tile) {
    if (std::exchange(cursor_, tile) != tile) {
        forget_proposals();
    }
    body_under_cursor_ = body_at(world, tile);
    if (holds(SlotKind::summon)) {
        likeliest_facing_ = facing_the_threat(world, tile);
    }
}

void Aim::nudge(const ecs::World& world, Direction direction) {
    lean_ = {};
    dragged_ = false;
    const Tile next =
        (holds(SlotKind::spark) ? hero_tile(world) : cursor_).value_or(Tile{}) + offset_of(direction);
    if (world.resource<Map>().contains(next)) {
        place_cursor(world, next);
    }
}

void Aim::cycle_target(const Simulation& simulation, int step) {
    if (!slot_) {
        take(simulation, {SlotKind::examine, UiCommand::examine}, std::nullopt);
        return;
    }
    const std::vector<Tile> targets = targets_for(simulation, *slot_);
    if (!targets.empty()) {
        const auto present = static_cast<std::size_t>(std::ranges::find(targets, cursor_) - targets.begin());
        place_cursor(simulation.world(),
                     targets[present == targets.size() ? 0 : cycled(present, step, targets.size())]);
    }
}

void Aim::turn(const Simulation& simulation, int step) {
    if (chooses_facing(simulation.content())) {
        const auto present = static_cast<std::size_t>(intent(simulation)->direction);
        facing_ = all_directions.at(cycled(present, step, all_directions.size()));
    } else if (holds(SlotKind::wand)) {
        throw_or_zap();
    } else {
        chosen_ = cycled(chosen_, step, proposals_.size());
    }
}

std::optional<Intent> Aim::intent(const Simulation& simulation) const {
    if (!cursor_ || (proposes(simulation.world()) && proposal() == nullptr)) {
        return held_;
    }
    if (proposes(simulation.world())) {
        // Bending a foe's shot leaves the hero's own action as it was.
        return adjustment() && proposal()->intent.action == Action::wait ? held_.value_or(Intent::wait())
                                                                         : proposal()->intent;
    }
    if (!slot_) {
        if (cursor_ == hero_tile(simulation.world())) {
            return Intent::wait();
        }
        const std::optional<Direction> step = step_toward(simulation, *cursor_);
        return step ? std::optional(Intent::move(*step)) : std::nullopt;
    }
    switch (action_) {
    case Action::summon:
        return Intent::summon({slot_->spirit, slot_->number}, *cursor_, facing_.value_or(likeliest_facing_));
    case Action::zap:
        return Intent::zap(slot_->item, *cursor_);
    case Action::throw_:
        return Intent::throw_item(slot_->item, *cursor_);
    case Action::recall:
        return Intent::recall(*cursor_);
    case Action::spark:
    case Action::wait:
    case Action::move:
        break;
    }
    return std::nullopt;
}

std::optional<Aiming> Aim::aiming(const Simulation& simulation) const {
    const std::optional<Intent> aimed = intent(simulation);
    const std::optional<Tile> hero = hero_tile(simulation.world());
    if (const std::optional<Adjustment> tried = adjustment(); tried && hero) {
        Simulation room = simulation;
        make_room_for_an_adjustment(room);
        return Aiming{.from = *hero, .at = *cursor_, .allowed = !room.check(*tried), .facing = tried->facing};
    }
    if (!slot_ || !aimed || !hero || proposal() != nullptr) {
        return std::nullopt;
    }
    const Content& content = simulation.content();
    const bool shatters = holds(SlotKind::wand) && action_ == Action::throw_;
    return Aiming{.from = *hero,
                  .range = range_of(content, *slot_, action_),
                  .at = *cursor_,
                  .allowed = !simulation.hero_ready() || !simulation.check(*aimed),
                  .radius = slot_->item && !shatters ? radius_of(content[slot_->item]) : Fixed(),
                  .ghost = slot_->spirit,
                  .facing = aimed->direction};
}

} // namespace carom::view
