#include "game/view/controller/aim.hpp"

#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {
namespace {

Action usual_action(const ecs::World& world, const Slot& slot) {
    switch (slot.kind) {
    case SlotKind::summon:
        return Action::summon;
    case SlotKind::wand:
        return world.resource<Pack>().find(slot.item)->charges > 0 ? Action::zap : Action::recharge;
    case SlotKind::throwable:
        return Action::throw_;
    case SlotKind::recall:
        return Action::recall;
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

bool Aim::chooses_facing(const Content& content) const {
    return holds(SlotKind::summon) && content[slot_->spirit].directional;
}

void Aim::take(const Simulation& simulation, const Slot& slot) {
    slot_ = slot;
    action_ = usual_action(simulation.world(), slot);
    facing_.reset();
    if (!under_mouse_) {
        const std::vector<Tile> targets = targets_for(simulation, slot);
        cursor_ = targets.empty() ? hero_tile(simulation.world()).value_or(Tile{}) : targets.front();
    }
}

void Aim::adopt(const Simulation& simulation, const Intent& intent) {
    drop();
    slot_ = slot_for(simulation.world(), intent);
    action_ = intent.action;
    facing_ = intent.direction;
    if (slot_) {
        cursor_ = intent.tile;
    } else if (const std::optional<Tile> hero = hero_tile(simulation.world());
               hero && action_ == Action::move) {
        cursor_ = *hero + offset_of(intent.direction);
    }
}

void Aim::drop() {
    *this = {};
}

void Aim::point_at(std::optional<Tile> tile) {
    under_mouse_ = tile.has_value();
    if (tile || !slot_) {
        cursor_ = tile;
    }
}

void Aim::place_cursor(Tile tile) {
    cursor_ = tile;
    under_mouse_ = false;
}

void Aim::nudge(const Simulation& simulation, Direction direction) {
    const Tile next = cursor_.value_or(Tile{}) + offset_of(direction);
    if (simulation.world().resource<Map>().contains(next)) {
        place_cursor(next);
    }
}

void Aim::cycle_target(const Simulation& simulation, int step) {
    if (!slot_) {
        under_mouse_ = false;
        take(simulation, {SlotKind::examine, UiCommand::examine});
        return;
    }
    const std::vector<Tile> targets = targets_for(simulation, *slot_);
    if (!targets.empty()) {
        const auto present = static_cast<std::size_t>(std::ranges::find(targets, cursor_) - targets.begin());
        place_cursor(targets[present == targets.size() ? 0 : cycled(present, step, targets.size())]);
    }
}

void Aim::turn(const Simulation& simulation, int step) {
    if (chooses_facing(simulation.content())) {
        const auto present = static_cast<std::size_t>(intent(simulation)->direction);
        facing_ = all_directions.at(cycled(present, step, all_directions.size()));
    } else if (holds(SlotKind::wand)) {
        constexpr std::array uses{Action::zap, Action::throw_, Action::recharge};
        const auto present = static_cast<std::size_t>(std::ranges::find(uses, action_) - uses.begin());
        action_ = uses.at(cycled(present, step, uses.size()));
    }
}

std::optional<Intent> Aim::intent(const Simulation& simulation) const {
    if (!cursor_) {
        return std::nullopt;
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
        return Intent::summon(slot_->spirit, *cursor_,
                              facing_.value_or(facing_the_threat(simulation.world(), *cursor_)));
    case Action::zap:
        return Intent::zap(slot_->item, *cursor_);
    case Action::throw_:
        return Intent::throw_item(slot_->item, *cursor_);
    case Action::recall:
        return Intent::recall(*cursor_);
    case Action::recharge:
        return Intent::recharge(slot_->item);
    case Action::wait:
    case Action::move:
        break;
    }
    return std::nullopt;
}

std::optional<Aiming> Aim::aiming(const Simulation& simulation) const {
    const std::optional<Intent> aimed = intent(simulation);
    const std::optional<Tile> hero = hero_tile(simulation.world());
    if (!slot_ || !aimed || !hero || action_ == Action::recharge) {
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
