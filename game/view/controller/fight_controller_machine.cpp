// The part of FightController that plans adjustments, turns them and takes them back.
#include "game/bots/bot.hpp"
#include "game/rules/adjustments.hpp"
#include "game/sim/last_machine.hpp"
#include "game/view/controller/fight_controller.hpp"
#include "game/view/shell.hpp"
#include "game/view/ui/widgets.hpp"

#include <algorithm>

namespace carom::view {

void FightController::propose() {
    // While a turn plays out there are no lines to go by. The proposal is made once the turn is over.
    if (clock_.real_time() || simulation().hero_ready()) {
        aim_.propose(simulation(), view_.revision());
    }
}

// If the turn has no more adjustments, this one takes the place of the last that was planned.
bool FightController::replan(const Adjustment& adjustment) {
    Simulation trial = simulation();
    const bool replaces = make_room_for_an_adjustment(trial);
    if (const std::optional<Refusal> refusal = trial.check(adjustment)) {
        actions_.refuse(refusal->reason);
        return false;
    }
    return replaces ? replace_last_plan(adjustment) : submit(adjustment);
}

bool FightController::replace_last_plan(const Adjustment& adjustment) {
    const auto planned = world().resource<Adjustments>().planned;
    submit(Adjustment::undo());
    std::for_each(planned.begin(), std::prev(planned.end()),
                  [this](const Adjustment& earlier) { submit(earlier); });
    return submit(adjustment);
}

void FightController::plan(const Proposal& proposal) {
    std::vector<Proposal> settings = aim_.proposals();
    if (!replan(*proposal.adjustment)) {
        return;
    }
    shell_->audio.play("select");
    std::erase_if(settings, [](const Proposal& other) { return !other.adjustment; });
    std::ranges::rotate(settings, std::ranges::find(settings, proposal));
    settings_ = std::move(settings);
    if (simulation().setting_up() && aim_.slot() == pane_slot && !aim_.lifted()) {
        return;
    }
    const std::optional<Intent> aimed = aim_.held();
    aim_.drop();
    if (pointer_ || simulation().setting_up() || !world().resource<HeroGear>().spark) {
        aim_.hold(proposal.intent.action == Action::wait ? aimed.value_or(proposal.intent) : proposal.intent);
    } else if (proposal.intent.action == Action::spark) {
        // The usual turn goes on with the spark, so keys and pad are handed it.
        aim_.adopt(simulation(), proposal.intent);
    } else {
        aim_.take(simulation(), spark_slot, std::nullopt);
    }
}

bool FightController::can_turn_plan() const {
    const bool free_hand = !aim_.slot() || aim_.slot() == spark_slot;
    const bool elsewhere = aim_.proposals().size() > 1 && !settings_.empty() &&
                           aim_.cursor() != settings_.front().adjustment->tile;
    return settings_.size() > 1 && (has_plan() || simulation().setting_up()) && free_hand && !elsewhere;
}

bool FightController::can_turn() const {
    return can_turn_plan() || aim_.chooses_facing(view_.content()) || aim_.proposals().size() > 1;
}

void FightController::turn(int step) {
    tapped_on_.reset();

    if (!can_turn_plan()) {
        aim_.turn(simulation(), step);
        return;
    }
    const auto next = settings_.begin() + static_cast<std::ptrdiff_t>(cycled(0, step, settings_.size()));
    const Adjustment& wanted = *next->adjustment;
    if (simulation().setting_up()) {
        // It has been made already.
        submit(Adjustment::turn(wanted.tile, wanted.facing));
    } else {
        replace_last_plan(wanted);
    }
    if (!aim_.slot()) {
        aim_.hold(next->intent);
    } else if (next->intent.action == Action::spark) {
        aim_.adopt(simulation(), next->intent);
    }
    std::ranges::rotate(settings_, next);
}

void FightController::turn_or_take_pane() {
    const bool free_hand = !aim_.slot() || aim_.slot() == spark_slot;
    if (free_hand && adjustments_left(world()) > 0 && builds_machines(world())) {
        // If the mouse already shows an adjustment, the key goes on to the next setting of it.
        const bool turns = aim_.adjustment().has_value();
        take(pane_slot);
        if (turns) {
            aim_.turn(simulation(), 1);
        }
    } else {
        turn(1);
    }
}

bool FightController::take_back_plan() {
    tapped_on_.reset();

    settings_.clear();
    return has_plan() && submit(Adjustment::undo());
}

void FightController::lay_out_last_machine() {
    const std::vector<Input> inputs = last_machine(simulation());
    if (inputs.empty()) {
        actions_.refuse("no piece can go where it stood in the last room");
    }
    for (const Input& input : inputs) {
        submit(input);
    }
}

void FightController::hint() {
    give(UiCommand::none);
    aim_.drop();
    pointer_.reset();
    take_back_plan();
    if (!simulation().hero_ready() || !submit(Choice{.kind = ChoiceKind::hint})) {
        return;
    }
    const std::unique_ptr<Bot> planner = make_bot("planner");
    for (Simulation trial = simulation();;) {
        const Input input = planner->decide(trial);
        if (const auto* intent = std::get_if<Intent>(&input)) {
            slot_for(world(), *intent) && intent->action != Action::spark ? aim_.adopt(simulation(), *intent)
                                                                          : aim_.hold(*intent);
            return;
        }
        // Its choices, such as calling a wave, are not made for the player. In the set-up one piece is hint
        // enough.
        if (trial.submit(input) ||
            (std::holds_alternative<Adjustment>(input) && (!submit(input) || simulation().setting_up()))) {
            return;
        }
    }
}

void FightController::show_machine(Scene& scene, const Aim& shown) {
    const auto& planned = world().resource<Adjustments>().planned;
    scene.adjustments.assign(planned.begin(), planned.end());
    const std::optional<Adjustment> tried = shown.adjustment();
    if (tried && scene.aiming && scene.aiming->allowed) {
        scene.adjustments.resize(planned.size() - (has_plan() && adjustments_left(world()) == 0 ? 1 : 0));
        scene.adjustments.push_back(*tried);
    }
    if (!builds_machines(world())) {
        return;
    }
    if (tried || !shown.slot() || shown.holds(SlotKind::pane)) {
        scene.reach = world().resource<HeroGear>().reach;
    }
    scene.baseline = scene.forecast != nullptr ? actions_.baseline() : nullptr;
}

} // namespace carom::view
