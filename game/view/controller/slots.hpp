// The entries of the action bar: the pane and the spark, what the hero can summon, zap and throw, and then
// the tools.
#pragma once

#include "game/model/input.hpp"
#include "game/view/input/press.hpp"

#include <vector>

namespace carom::ecs {
class World;
}

namespace carom::view {

// All but a `tool` are aimed. That just gives its command.
enum class SlotKind : std::uint8_t { pane, spark, summon, wand, throwable, recall, examine, tool };

struct Slot {
    SlotKind kind = SlotKind::tool;
    UiCommand command = UiCommand::none;
    CreatureId spirit;
    ItemId item;
    std::uint8_t number = 0; // of a pane or a spirit, as in PieceName

    friend bool operator==(const Slot&, const Slot&) = default;
};

// A slot keeps its key for the whole of a run. Each kind of piece has one, and so has each piece that its
// rune sets apart from others of its kind.
[[nodiscard]] std::vector<Slot> slots_of(const ecs::World& world, bool real_time);
// With empty hands, the keys that turn and confirm have nothing else to do, so they take these two.
inline constexpr Slot pane_slot{SlotKind::pane, UiCommand::turn};
inline constexpr Slot spark_slot{SlotKind::spark, UiCommand::confirm};

// The slot from which an intent is given, if it needs one.
[[nodiscard]] std::optional<Slot> slot_for(const ecs::World& world, const Intent& intent);
// The next of `slots` after `held`, or with a `step` of -1 the one before. Empty hands are part of the round.
[[nodiscard]] std::optional<Slot> slot_beside(std::vector<Slot> slots, const std::optional<Slot>& held,
                                              int step);
[[nodiscard]] std::optional<Slot> fullest_wand(const ecs::World& world);

} // namespace carom::view
