#include "game/view/hud/slot_faces.hpp"

#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/view/input/bindings.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom::view {
namespace {

struct Tool {
    UiCommand command;
    std::string_view sprite; // the bar draws its own sign for those with none
    std::string_view help;
};

constexpr std::array<Tool, 7> tools{{
    {UiCommand::recall, "icon_recall",
     "Frees a spirit's orb, and gives back soul for the hull that it has left."},
    {UiCommand::examine, "icon_examine", "Exact figures for any creature, trap or pool. It takes no time."},
    {UiCommand::wait, "icon_wait", "Stand still while everything else moves."},
    {UiCommand::crate, "icon_crate", "Choose a rune, and socket it into a kind of spirit. It takes no time."},
    {UiCommand::pause, "", "Stops the clock, or starts it again."},
    {UiCommand::speed, "", "One of three speeds."},
    {UiCommand::menu, "", "Settings, the codex, the log, and the way out."},
}};

const Tool& tool_of(UiCommand command) {
    return *std::ranges::find(tools, command, &Tool::command);
}

} // namespace

SlotFace face_of(const ecs::World& world, const Slot& slot) {
    const Content& content = content_of(world);
    if (slot.spirit) {
        const CreatureDef& spirit = content[slot.spirit];
        return {titled(spirit.name), spirit.sprite, std::to_string(spirit.soul_cost),
                free_orbs(world) > 0 && world.resource<Purse>()[Resource::soul] >= spirit.soul_cost};
    }
    if (const PackItem* held = world.resource<Pack>().find(slot.item)) {
        return {titled(content[slot.item].name), content[slot.item].sprite,
                slot.kind == SlotKind::wand ? fmt::format("{}/{}", held->charges, held->capacity)
                                            : fmt::format("\u00d7{}", held->charges),
                held->charges > 0};
    }
    const int crates = world.resource<Levels>().crates;
    return {std::string(command_name(slot.command)), std::string(tool_of(slot.command).sprite),
            slot.command == UiCommand::crate ? fmt::format("\u00d7{}", crates) : "",
            slot.kind != SlotKind::recall || free_orbs(world) < world.resource<Pack>().orbs};
}

Card card_of(const ecs::World& world, const Slot& slot) {
    if (slot.spirit) {
        return spirit_card(world, slot.spirit);
    }
    if (slot.item) {
        return item_card(content_of(world), slot.item);
    }
    Card card{.title = std::string(command_name(slot.command))};
    card.add(std::string(tool_of(slot.command).help));
    return card;
}

} // namespace carom::view
