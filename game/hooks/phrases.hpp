// Filling in the phrases of the hook table.
#pragma once

#include "game/english/wording.hpp"
#include "game/model/content.hpp"

#include <string>
#include <vector>

namespace carom::hooks {

// Who carries the behaviour, which decides what to call `self` and `here`.
enum class Carrier : std::uint8_t { creature, attack, item, ground, status };

struct Telling {
    const Content& content;
    Carrier carrier = Carrier::creature;
    int tier = 1;
};

// Empty for an effect that changes nothing in the rules at this tier.
std::string phrase(const Telling& telling, HookPoint point, const Effect& effect);
// What follows "if" or "unless".
std::string phrase(const Telling& telling, HookPoint point, const Condition& condition);

// "6 physical and 4 fire".
std::string amounts_of(const Content& content, const std::vector<KindAmount>& amounts);

} // namespace carom::hooks
