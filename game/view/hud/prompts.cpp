#include "game/view/hud/prompts.hpp"

#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/shell.hpp"
#include "game/view/world_lookups.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

std::string movement_keys(const Shell& shell) {
    if (shell.device == Device::gamepad) {
        return "Pad";
    }
    std::string keys;
    for (const UiCommand command : {UiCommand::north, UiCommand::west, UiCommand::south, UiCommand::east}) {
        keys += shell.key(command).size() == 1 ? shell.key(command) : " " + shell.key(command);
    }
    return keys;
}

std::string proposal_words(const ecs::World& world, const Proposal& proposal) {
    if (proposal.lifts) {
        return "Pick up the pane";
    }
    if (!proposal.adjustment) {
        const Action action = proposal.intent.action;
        return action == Action::spark ? "Spark" : (action == Action::move ? "Step" : "Wait");
    }
    if (proposal.adjustment->kind != AdjustKind::turn) {
        return proposal.adjustment->kind == AdjustKind::place ? "Place a pane" : "Move a pane here";
    }
    const auto* creature = world.find<Creature>(body_at(world, proposal.adjustment->tile));
    return "Turn the " + (creature != nullptr ? content_of(world)[creature->kind].name : "mirror");
}

// While the pane or the spark is aimed, or the mouse leads empty hands.
void add_machine_hints(std::vector<KeyHint>& hints, const Shell& shell, const FightController& fight,
                       const std::function<void(UiCommand)>& give) {
    const Aim& aim = fight.aim();
    const bool mouse = shell.device == Device::mouse;
    const auto add = [&](const char* gesture, UiCommand command, const char* does) {
        hints.push_back({mouse ? gesture : shell.key(command), does, [give, command] { give(command); }});
    };
    if (aim.proposal() != nullptr || aim.held()) {
        const bool sparks = !aim.adjustment() &&
                            aim.intent(fight.simulation()).value_or(Intent::wait()).action == Action::spark;
        hints.push_back({mouse ? "Click" : shell.key(UiCommand::confirm), sparks ? "Fire" : "Do it"});
    }
    if (mouse) {
        hints.push_back({"Press and drag", "From a tile, toward where the shot should go"});
    }
    const auto& planned = fight.world().resource<Adjustments>().planned;
    if (!aim.slot() && std::ranges::count(planned, AdjustKind::move, &Adjustment::kind) > 0) {
        hints.insert(hints.begin(), {"Click here", "Choose which pane moves", [give] {
                                         give(UiCommand::back);
                                         give(UiCommand::turn);
                                     }});
    }
    if (fight.can_turn()) {
        add("Wheel", UiCommand::turn, "Turn it");
    }
    if (aim.slot()) {
        add("Right click", UiCommand::back, fight.has_plan() ? "Another action" : "Cancel");
    } else if (fight.has_plan()) {
        add("Right click", UiCommand::back, "Take it back");
    } else {
        hints.push_back({"Right click", "Examine"});
    }
    if (!mouse) {
        hints.push_back({movement_keys(shell), "Aim"});
        add("", UiCommand::next_target, aim.holds(SlotKind::spark) ? "Next lane" : "Next place");
    }
}

} // namespace

std::string prompt_of(const FightController& fight) {
    const Aim& aim = fight.aim();
    if (aim.proposal() != nullptr) {
        return proposal_words(fight.world(), *aim.proposal());
    }
    if (!aim.slot() && aim.held() && aim.held() != Intent::wait()) {
        return proposal_words(fight.world(), {*aim.held()});
    }
    if (!aim.slot()) {
        return fight.clock().paused() ? "Paused" : "";
    }
    const Content& content = fight.session_view().content();
    const Slot& slot = *aim.slot();
    if (slot.spirit) {
        return "Summon " + content[slot.spirit].name;
    }
    if (!slot.item) {
        return face_of(fight.world(), slot).name;
    }
    const ItemDef& item = content[slot.item];
    if (aim.action() == Action::zap && fight.world().resource<Pack>().find(slot.item)->charges == 0) {
        return fmt::format("Zap {} for {} soul", item.name, item.recharge);
    }
    return (aim.action() == Action::zap ? "Zap " : "Throw ") + item.name;
}

std::string phone_prompt(const Shell& shell, const FightController& fight) {
    const Aim& aim = fight.aim();
    const std::string prompt = prompt_of(fight);
    if (fight.world().resource<Run>().phase != Phase::fight) {
        return "";
    }
    if (prompt.empty() && fight.simulation().setting_up()) {
        return "Drag on a tile to place a pane. All is free until you press Begin.";
    }
    if (prompt.empty()) {
        return builds_machines(fight.world()) ? "Press a tile, and drag toward where the shot should go."
                                              : "Press a tile to see what a step would bring.";
    }
    if (aim.chooses_facing(fight.session_view().content())) {
        return prompt + ": press a tile, and drag the way that it should face.";
    }
    return aim.takes_a_tile() ? fmt::format("{}: {} a tile.", prompt, shell.touch ? "tap" : "click") : prompt;
}

std::vector<KeyHint> hints_of(const Shell& shell, const FightController& fight,
                              const std::function<void(UiCommand)>& give) {
    std::vector<KeyHint> hints;
    const auto add = [&](UiCommand command, const char* does) {
        hints.push_back({shell.key(command), does, [give, command] { give(command); }});
    };
    const Aim& aim = fight.aim();
    const bool gamepad = shell.device == Device::gamepad;
    if (fight.world().resource<Run>().phase != Phase::fight) {
        return hints;
    }
    const bool machines = builds_machines(fight.world());
    if (shell.touch) {
        return {{"Tap", "See what it would do, and again to do it"},
                {machines ? "Drag" : "", "From a tile, toward where the shot should go"}};
    }
    if (aim.holds(SlotKind::pane) || aim.holds(SlotKind::spark) ||
        (machines && !aim.slot() && shell.device == Device::mouse)) {
        add_machine_hints(hints, shell, fight, give);
        add(UiCommand::log, "Log");
        return hints;
    }
    if (!aim.slot()) {
        hints.push_back({shell.device == Device::mouse ? "Click" : movement_keys(shell), "Move"});
        if (machines) {
            add(UiCommand::turn, fight.has_plan() ? "Turn it" : "Pane");
            add(UiCommand::confirm, aim.cursor() ? "Do it" : "Spark");
        }
        if (fight.has_plan()) {
            add(UiCommand::back, "Take it back");
        }
        if (gamepad) {
            hints.push_back({"Stick, " + shell.key(UiCommand::confirm), "Step"});
            add(UiCommand::next_slot, "Choose an action");
        } else if (shell.device == Device::keyboard) {
            hints.push_back({shell.key(UiCommand::north_west) + shell.key(UiCommand::north_east) +
                                 shell.key(UiCommand::south_west) + shell.key(UiCommand::south_east),
                             "Diagonals"});
        }
        if (fight.clock().real_time()) {
            add(UiCommand::pause, fight.clock().paused() ? "Go on" : "Pause");
            add(UiCommand::speed, "Speed");
        } else {
            add(UiCommand::wait, "Wait");
            add(UiCommand::rest, "Wait longer");
        }
        add(UiCommand::repeat, "Repeat");
        add(UiCommand::next_target, "Look at foes");
        add(UiCommand::log, "Log");
        return hints;
    }
    const bool aimed = !aim.holds(SlotKind::tool);
    if (shell.device == Device::mouse && aimed) {
        hints.push_back(
            {"Click", aim.chooses_facing(fight.session_view().content()) ? "Place; drag to face" : "A tile"});
    } else {
        add(UiCommand::confirm, aim.holds(SlotKind::examine) ? "Details" : "Confirm");
    }
    add(UiCommand::back, "Cancel");
    if (aim.chooses_facing(fight.session_view().content())) {
        add(UiCommand::turn, "Turn");
    } else if (aim.holds(SlotKind::wand) && gamepad) {
        add(UiCommand::turn, "Zap or throw");
    } else if (aim.holds(SlotKind::wand)) {
        add(UiCommand::throw_wand, aim.action() == Action::throw_ ? "Zap instead" : "Throw it");
    }
    if (aimed) {
        add(UiCommand::next_target, "Next target");
        hints.push_back({shell.device == Device::mouse ? "" : movement_keys(shell), "Aim"});
    }
    return hints;
}

} // namespace carom::view
