// Names and numbers as the interface spells them.
#pragma once

#include "game/model/content.hpp"

#include <string>

namespace carom::view {

// With a capital first letter.
[[nodiscard]] std::string titled(std::string text);
// To one decimal place, for a glance. Examine uses `to_string`, which is exact.
[[nodiscard]] std::string figure(Fixed value);
// "1 turn", "3 turns".
[[nodiscard]] std::string counted(int count, std::string_view noun);
// The turn that a tick belongs to, as the player counts them: from 1.
[[nodiscard]] int turn_of(Tick tick);
// "pierce II"; the first tier goes without a numeral.
[[nodiscard]] std::string tiered(const std::string& name, int tier);
// "you", or the creature's name.
[[nodiscard]] std::string name_of(const Content& content, CreatureId creature);
// "your bolt", "slinger's sling", "mine".
[[nodiscard]] std::string name_of(const Content& content, const Source& source);
[[nodiscard]] float share_of(Fixed part, Fixed whole);

} // namespace carom::view
