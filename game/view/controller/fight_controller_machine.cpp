// The part of FightController that plans adjustments, turns them and takes them back.
#include "game/rules/adjustments.hpp"
#include "game/view/controller/fight_controller.hpp"
#include "game/view/shell.hpp"
#include "game/view/ui/widgets.hpp"

#include <algorithm>

namespace carom::view {

void FightController::propose() {
    // While a turn plays out there is nothing to try a proposal on. It is made once the turn is over.
    if (clock_.real_time() || simulation().hero_ready()) {
        aim_.propose(simulation(), view_.revision());
    }
}

void FightController::plan(const Proposal& proposal) {
    if (!submit(*proposal.adjustment)) {
        return;
    }
    shell_->audio.play("select");
    settings_.clear();
    for (const Proposal& other : aim_.proposals()) {
        if (other.adjustment) {
            settings_.push_back(*other.adjustment);
        }
    }
    const bool keeps_building = simulation().setting_up() && aim_.holds(SlotKind::pane) && !aim_.lifted();
    if (!keeps_building) {
        aim_.drop();
    }
    if (pointer_) {
        aim_.point_at(world(), pointed_tile());
    } else if (!simulation().setting_up() && world().resource<HeroGear>().spark) {
        // The usual turn goes on with the spark, so keys and pad are handed it.
        if (proposal.intent.action == Action::spark) {
            aim_.adopt(simulation(), proposal.intent);
        } else {
            aim_.take(simulation(), spark_slot, std::nullopt);
        }
    }
}

bool FightController::wheel_turns_plan() const {
    return has_plan() && (aim_.proposals().size() <= 1 ||
                          aim_.cursor() == std::prev(world().resource<Adjustments>().planned.end())->tile);
}

// Returns whether there was a plan to turn. One that is being aimed comes before one that is made.
bool FightController::turn_plan(int step) {
    if (!has_plan() || aim_.adjustment() || (aim_.slot() && aim_.slot() != spark_slot)) {
        return false;
    }
    const auto& planned = world().resource<Adjustments>().planned;
    std::vector<Adjustment> wanted(planned.begin(), planned.end());
    const auto present =
        static_cast<std::size_t>(std::ranges::find(settings_, wanted.back()) - settings_.begin());
    if (present == settings_.size() || settings_.size() == 1) {
        return false;
    }
    wanted.back() = settings_[cycled(present, step, settings_.size())];
    if (submit(Adjustment::undo())) {
        std::ranges::for_each(wanted, [this](const Adjustment& adjustment) { submit(adjustment); });
    }
    return true;
}

void FightController::turn_or_take_pane() {
    const bool free_hand = !aim_.slot() || aim_.slot() == spark_slot;
    const bool can_adjust = adjustments_left(world()) > 0 && builds_machines(world());
    if (free_hand && can_adjust) {
        // If the mouse already shows an adjustment, the key goes on to the next setting of it.
        const bool turns = aim_.adjustment().has_value();
        take(pane_slot);
        if (turns) {
            aim_.turn(simulation(), 1);
        }
    } else if (!turn_plan(1)) {
        aim_.turn(simulation(), 1);
    }
}

bool FightController::take_back_plan() {
    return has_plan() && submit(Adjustment::undo());
}

void FightController::show_machine(Scene& scene, const Aim& shown) {
    const auto& planned = world().resource<Adjustments>().planned;
    scene.adjustments.assign(planned.begin(), planned.end());
    const std::optional<Adjustment> tried = shown.adjustment();
    if (tried && !simulation().check(*tried)) {
        scene.adjustments.push_back(*tried);
    }
    if (!builds_machines(world())) {
        return;
    }
    scene.placing = (tried && tried->kind != AdjustKind::turn) || shown.holds(SlotKind::summon);
    const bool adjusting = shown.holds(SlotKind::pane) || (!shown.slot() && shown.proposal() != nullptr);
    if (adjusting && adjustments_left(world()) > 0) {
        scene.reach = world().resource<HeroGear>().reach;
    }
    scene.baseline = scene.forecast != nullptr ? actions_.baseline() : nullptr;
}

} // namespace carom::view
