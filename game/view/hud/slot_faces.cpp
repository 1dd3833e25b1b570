#include "game/view/hud/slot_faces.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/input/bindings.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

struct Tool {
    UiCommand command;
    std::string_view sprite; // the bar draws its own sign for those with none
    std::string_view help;
};

constexpr std::array<Tool, 10> tools{{
    {pane_slot.command, "icon_pane",
     "Place, move or turn a pane, or turn a spirit or a mirror. It is free, and you still act afterwards."},
    {spark_slot.command, "icon_spark", ""},
    {UiCommand::call_wave, "icon_battle",
     "The next wave comes as this turn ends, and you are paid for the turns that you gave up."},
    {UiCommand::recall, "icon_recall", "Takes a spirit back into your hand."},
    {UiCommand::examine, "icon_examine", "Exact figures for any creature, trap or pool. It takes no time."},
    {UiCommand::wait, "icon_wait", "Stand still while everything else moves."},
    {UiCommand::crate, "icon_crate", "Choose a rune or a piece. It takes no time."},
    {UiCommand::pause, "", "Stops the clock, or starts it again."},
    {UiCommand::speed, "", "One of three speeds."},
    {UiCommand::menu, "", "Settings, the codex, the log, and the way out."},
}};

PieceName piece_of(const ecs::World& world, const Slot& slot) {
    if (slot == spark_slot) {
        return content_of(world).hero;
    }
    return {slot.spirit ? slot.spirit : world.resource<HeroGear>().pane, slot.number};
}

SlotFace face_of_piece(const ecs::World& world, const Slot& slot) {
    const Arena arena(world);
    const PieceName piece = piece_of(world, slot);
    SlotFace face{"Pane", "icon_pane", "", adjustments_left(world) > 0, Tone::ours};
    if (slot == spark_slot) {
        face = {"Spark", "icon_spark"};
    } else if (slot.spirit) {
        const CreatureDef& spirit = arena.content()[slot.spirit];
        face = {titled(spirit.name), spirit.sprite, "",
                free_orbs(world) > 0 && piece_in_hand(arena, piece) &&
                    world.resource<Purse>()[Resource::soul] >= spirit.soul_cost,
                Tone::ours};
    }
    if (slot.spirit && arena.content()[slot.spirit].soul_cost > 0) {
        face.count = std::to_string(arena.content()[slot.spirit].soul_cost);
    } else if (slot != spark_slot && slot.number == 0) {
        const int in_hand = count_in_hand(arena, piece.kind);
        face.count = in_hand == 0 && !slot.spirit ? "move" : fmt::format("\u00d7{}", in_hand);
    }
    if (const std::vector<TieredRune> runes = socketed(world, piece);
        !runes.empty() && (slot.number > 0 || count_owned(arena.pieces(), piece.kind) == 1)) {
        face.rune = arena.content()[runes.front().rune].sprite;
    }
    return face;
}

const Tool& tool_of(UiCommand command) {
    return *std::ranges::find(tools, command, &Tool::command);
}

} // namespace

SlotFace face_of(const ecs::World& world, const Slot& slot) {
    const Content& content = content_of(world);
    if (slot.spirit || slot.kind == SlotKind::pane || slot == spark_slot) {
        return face_of_piece(world, slot);
    }
    if (const PackItem* held = world.resource<Pack>().find(slot.item)) {
        if (const ItemDef& wand = content[slot.item]; slot.kind == SlotKind::wand && held->charges == 0) {
            return {titled(wand.name), wand.sprite, std::to_string(wand.recharge),
                    world.resource<Purse>()[Resource::soul] >= wand.recharge, Tone::ours};
        }
        return {titled(content[slot.item].name), content[slot.item].sprite,
                slot.kind == SlotKind::wand ? fmt::format("{}/{}", held->charges, held->capacity)
                                            : fmt::format("\u00d7{}", held->charges),
                held->charges > 0};
    }
    const std::string sprite(tool_of(slot.command).sprite);
    if (slot.command == UiCommand::call_wave) {
        return {std::string(command_name(slot.command)), sprite, fmt::format("+{}", coin_for_calling(world)),
                true, Tone::gold};
    }
    const int crates = world.resource<Levels>().crates;
    return {std::string(command_name(slot.command)), sprite,
            slot.command == UiCommand::crate ? fmt::format("\u00d7{}", crates) : "",
            slot.kind != SlotKind::recall || free_orbs(world) < world.resource<Pack>().orbs};
}

Card card_of(const ecs::World& world, const Slot& slot) {
    if (slot.spirit || slot.number > 0) {
        return kind_card(world, piece_of(world, slot));
    }
    if (slot.item) {
        return item_card(world, slot.item);
    }
    if (slot == spark_slot) {
        return spark_card(world);
    }
    Card card{.title = face_of(world, slot).name};
    card.add(std::string(tool_of(slot.command).help));
    if (slot.command == UiCommand::call_wave) {
        card.add(fmt::format("Pays {} coin when the wave arrives.", coin_for_calling(world)), Tone::gold);
    }
    return card;
}

} // namespace carom::view
