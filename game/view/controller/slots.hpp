// The entries of the action bar: what the hero can summon, zap and throw, and then the tools.
#pragma once

#include "game/model/input.hpp"
#include "game/view/input/press.hpp"
#include "game/view/ui/card.hpp"

namespace carom::ecs {
class World;
}

namespace carom::view {

// The first five are aimed. A `tool` just gives its command.
enum class SlotKind : std::uint8_t { summon, wand, throwable, recall, examine, tool };

struct Slot {
    SlotKind kind = SlotKind::tool;
    UiCommand command = UiCommand::none;
    CreatureId spirit;
    ItemId item;

    friend bool operator==(const Slot&, const Slot&) = default;
};

[[nodiscard]] std::vector<Slot> slots_of(const ecs::World& world, bool real_time);
// The slot from which an intent is given, if it needs one.
[[nodiscard]] std::optional<Slot> slot_for(const ecs::World& world, const Intent& intent);

struct SlotFace {
    std::string name;
    std::string sprite;
    std::string count; // its cost, its charges or how many are left
    bool usable = true;
};
[[nodiscard]] SlotFace face_of(const ecs::World& world, const Slot& slot);
[[nodiscard]] Card card_of(const ecs::World& world, const Slot& slot);

[[nodiscard]] int free_orbs(const ecs::World& world);

} // namespace carom::view
