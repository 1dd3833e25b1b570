// The line above the action bar: what confirming would do, and which presses mean something just now.
#pragma once

#include "game/view/controller/fight_controller.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {

[[nodiscard]] std::string prompt_of(const FightController& fight);
// What is aimed and what to do next, in one sentence, where there is no room for hints.
[[nodiscard]] std::string phone_prompt(const Shell& shell, const FightController& fight);

// For the device last used, the most needed first. A click on one calls `give`.
[[nodiscard]] std::vector<KeyHint> hints_of(const Shell& shell, const FightController& fight,
                                            const std::function<void(UiCommand)>& give);

} // namespace carom::view
