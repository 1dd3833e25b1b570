#include "game/view/controller/slots.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/machine.hpp"
#include "game/model/resources.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/ui/widgets.hpp"
#include "game/view/world_lookups.hpp"

#include <algorithm>

namespace carom::view {
namespace {

// Whether the hero has had it since the run began. Outside a run, that is true of everything.
bool in_kit(const ecs::World& world, const Slot& slot) {
    const KitId kit = world.resource<Run>().kit;
    if (!kit) {
        return true;
    }
    const Terms& terms = run_content(world).kits[kit].terms;
    return std::ranges::count(terms.spirits, slot.spirit) + std::ranges::count(terms.items, slot.item) > 0;
}

// The kit takes the first keys. Later items take those that follow, and the last keys are kept for later
// spirits. The pack only ever grows at its ends, so nothing that is gained changes another slot's key.
std::vector<Slot> pack_slots(const ecs::World& world) {
    const auto& pack = world.resource<Pack>();
    std::vector<Slot> slots;
    std::vector<Slot> later_items;
    std::vector<Slot> later_spirits;
    for (const CreatureId spirit : spirit_kinds(Arena(world))) {
        const Slot slot{.kind = SlotKind::summon, .spirit = spirit};
        (in_kit(world, slot) ? slots : later_spirits).push_back(slot);
    }
    const std::ptrdiff_t spirits_to_come = run_content(world).shop.most_spirits - std::ssize(slots);
    for (const PackItem& item : pack.items) {
        const bool wand = content_of(world)[item.id].kind == ItemKind::wand;
        const Slot slot{.kind = wand ? SlotKind::wand : SlotKind::throwable, .item = item.id};
        (in_kit(world, slot) ? slots : later_items).push_back(slot);
    }
    std::ranges::stable_sort(slots, {}, &Slot::kind);
    const std::size_t kept =
        std::min<std::size_t>(std::max<std::ptrdiff_t>(spirits_to_come, 0), numbered_slots);
    const std::size_t first_kept = std::max(slots.size(), numbered_slots - kept);
    slots.insert(slots.end(), later_items.begin(), later_items.end());
    for (std::size_t index = 0; index < std::min(slots.size(), first_kept); ++index) {
        slots[index].command = slot_command(index);
    }
    for (std::size_t index = 0; index < later_spirits.size(); ++index) {
        slots.emplace_back(later_spirits[index]).command = slot_command(first_kept + index);
    }
    return slots;
}

} // namespace

std::vector<Slot> slots_of(const ecs::World& world, bool real_time) {
    std::vector<Slot> slots;
    if (world.resource<HeroGear>().adjustments > 0) {
        slots.push_back(pane_slot);
    }
    if (world.resource<HeroGear>().spark) {
        slots.push_back(spark_slot);
    }
    std::ranges::copy(pack_slots(world), std::back_inserter(slots));
    for (const PieceName piece : socket_holders(world)) {
        if (count_owned(world.resource<Pieces>(), piece.kind) > 1 && !socketed(world, piece).empty()) {
            const bool pane = content_of(world)[piece.kind].role == Role::pane;
            const Slot slot{.kind = pane ? SlotKind::pane : SlotKind::summon,
                            .spirit = pane ? CreatureId{} : piece.kind,
                            .number = piece.number};
            const auto is_alike = [&](const Slot& other) {
                return other.kind == slot.kind && other.spirit == slot.spirit;
            };
            slots.insert(std::ranges::find_if(slots.rbegin(), slots.rend(), is_alike).base(), slot);
        }
    }
    if (coin_for_calling(world) > 0) {
        slots.push_back({.command = UiCommand::call_wave});
    }
    if (!spirit_kinds(Arena(world)).empty()) {
        slots.push_back({SlotKind::recall, UiCommand::recall});
    }
    slots.push_back({SlotKind::examine, UiCommand::examine});
    if (!check_choice(world, {ChoiceKind::open_crate})) {
        slots.push_back({.command = UiCommand::crate});
    }
    if (real_time) {
        slots.push_back({.command = UiCommand::pause});
        slots.push_back({.command = UiCommand::speed});
    }
    if (!real_time || world.resource<Adjustments>().setting_up) {
        slots.push_back({.command = UiCommand::wait});
    }
    slots.push_back({.command = UiCommand::menu});
    return slots;
}

std::optional<Slot> slot_for(const ecs::World& world, const Intent& intent) {
    for (const Slot& slot : slots_of(world, false)) {
        if ((slot.item && slot.item == intent.item) || (slot.spirit && slot.spirit == intent.spirit) ||
            (slot.kind == SlotKind::spark && intent.action == Action::spark) ||
            (slot.kind == SlotKind::recall && intent.action == Action::recall)) {
            return slot;
        }
    }
    return std::nullopt;
}

std::optional<Slot> slot_beside(std::vector<Slot> slots, const std::optional<Slot>& held, int step) {
    std::erase_if(slots, [](const Slot& slot) { return slot.command == UiCommand::menu; });
    const auto present = static_cast<std::size_t>(std::ranges::find(slots, held) - slots.begin());
    // One place past the end stands for empty hands.
    const std::size_t next = cycled(present, step, slots.size() + 1);
    return next < slots.size() ? std::optional(slots[next]) : std::nullopt;
}

std::optional<Slot> fullest_wand(const ecs::World& world) {
    std::vector<Slot> wands = pack_slots(world);
    std::erase_if(wands, [](const Slot& slot) { return slot.kind != SlotKind::wand; });
    if (wands.empty()) {
        return std::nullopt;
    }
    const auto charges = [&](const Slot& slot) { return world.resource<Pack>().find(slot.item)->charges; };
    return std::ranges::max(wands, {}, charges);
}

} // namespace carom::view
