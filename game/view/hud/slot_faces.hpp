// What the action bar shows and says of each slot.
#pragma once

#include "game/view/controller/slots.hpp"
#include "game/view/ui/card.hpp"

namespace carom::view {

struct SlotFace {
    std::string name;
    std::string sprite;
    std::string count; // its cost, its charges or how many are left
    bool usable = true;
    Tone tone = Tone::plain; // of the count
    std::string rune;        // the sprite of the one that its piece holds
};
[[nodiscard]] SlotFace face_of(const ecs::World& world, const Slot& slot);
[[nodiscard]] Card card_of(const ecs::World& world, const Slot& slot);

} // namespace carom::view
