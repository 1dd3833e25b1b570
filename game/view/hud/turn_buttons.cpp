// The three buttons with which a finger finishes a turn.
#include "game/view/hud/hud.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

std::string verb_of(const FightController& fight) {
    const Aim& aim = fight.aim();
    if (aim.slot() && (aim.holds(SlotKind::pane) || aim.slot()->kind >= SlotKind::examine)) {
        return "Confirm";
    }
    // By Action.
    constexpr std::array verbs{"Wait", "Step", "Zap", "Throw", "Summon", "Recall", "Fire"};
    const Action action =
        (aim.slot() ? aim.intent(fight.simulation()) : aim.held()).value_or(Intent::wait()).action;
    return action == Action::wait && fight.simulation().setting_up()
               ? "Begin"
               : verbs.at(static_cast<std::size_t>(action));
}

} // namespace

void draw_turn_buttons(Ui& ui, const Rect& area, FightController& fight, bool live) {
    const auto when = [&](bool possible, std::function<void()> action) {
        return live && possible && fight.world().resource<Run>().phase == Phase::fight ? std::move(action)
                                                                                       : nullptr;
    };
    Rect room = area;
    const Rect last = cut_right(room, area.width * 0.36F, 4);
    const Rect first = cut_left(room, room.width * 0.42F, 4);
    const Aim& aim = fight.aim();
    button(ui, first,
           {.label = aim.holds(SlotKind::wand) ? (aim.action() == Action::zap ? "Throw" : "Zap") : "Turn",
            .action = when(fight.can_turn() || aim.holds(SlotKind::wand), [&fight] { fight.turn(1); }),
            .focusable = false,
            .name = "Turn"});
    button(ui, room,
           {.label = "Take back",
            .action = when(fight.has_plan() || aim.is_aimed(), [&fight] { fight.give(UiCommand::back); }),
            .focusable = false});
    button(ui, last,
           {.label = verb_of(fight),
            .action = when(true, [&fight] { fight.go_ahead(); }),
            .chosen = true,
            .focusable = false,
            .name = "Fire"});
}

} // namespace carom::view
