#include "game/levels/sockets.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/rune_fit.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/world_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

// Those who are in the room keep only what they have of the rune from elsewhere.
void take_out(ecs::World& world, RuneId rune, CreatureId spirit) {
    std::erase_if(world.resource<Build>().boons,
                  [&](const Boon& boon) { return boon.kind == spirit && boon.rune == rune; });
    const std::vector<RuneSlot> left = as_built(world, spirit).kind.runes;
    world.each<const Creature, Runes>([&](Entity, const Creature& creature, Runes& runes) {
        if (creature.kind == spirit) {
            runes = {};
            std::ranges::for_each(left, [&](const RuneSlot& slot) { runes.slots.push_back(slot); });
        }
    });
}

} // namespace

std::optional<Refusal> check_socket(const ecs::World& world, RuneId rune, CreatureId spirit,
                                    RuneId replaces) {
    const Content& content = *world.resource<Rulebook>().content;
    if (std::ranges::count(socket_holders(world), spirit) == 0) {
        return Refusal{"A rune goes into a kind of spirit that you can summon."};
    }
    if (!rune_has_effect(world, rune, spirit)) {
        return Refusal{
            fmt::format("The {} rune would do nothing in the {}.", content[rune].name, content[spirit].name)};
    }
    const std::vector<RuneOffer> held = socketed(world, spirit);
    if (replaces && (replaces == rune || std::ranges::count(held, replaces, &RuneOffer::rune) == 0)) {
        return Refusal{fmt::format("The {} has no such rune to give up.", content[spirit].name)};
    }
    const auto same = std::ranges::find(held, rune, &RuneOffer::rune);
    if (same != held.end() && same->tier >= content[rune].max_tier) {
        return Refusal{
            fmt::format("The {} has {} at its highest tier.", content[spirit].name, content[rune].name)};
    }
    const bool needs_a_socket = same == held.end() && !replaces && !fusion_for(world, rune, spirit);
    if (needs_a_socket && std::ssize(held) >= content.run->figures.sockets) {
        return Refusal{fmt::format("The {} has no socket free.", content[spirit].name)};
    }
    return std::nullopt;
}

FusionId fusion_for(const ecs::World& world, RuneId rune, CreatureId spirit, RuneId replaces) {
    const Table<FusionDef>& fusions = run_content(world).fusions;
    const std::vector<RuneOffer> held = socketed(world, spirit);
    for (const FusionDef& fusion : fusions) {
        const RuneId partner = fusion.of[0] == rune ? fusion.of[1] : fusion.of[0];
        if (std::ranges::count(fusion.of, rune) > 0 && partner != replaces &&
            std::ranges::count(held, partner, &RuneOffer::rune) > 0) {
            return fusions.id_of(fusion);
        }
    }
    return {};
}

RuneOffer fused_rune(const ecs::World& world, FusionId id, RuneOffer offer, CreatureId spirit) {
    const Content& content = *world.resource<Rulebook>().content;
    const FusionDef& fusion = content.run->fusions[id];
    for (const RuneOffer& part : socketed(world, spirit)) {
        offer.tier =
            std::ranges::count(fusion.of, part.rune) > 0 ? std::max(offer.tier, part.tier) : offer.tier;
    }
    return {fusion.makes,
            static_cast<std::uint8_t>(std::min<int>(offer.tier, content[fusion.makes].max_tier))};
}

void socket(ecs::World& world, RuneOffer offer, CreatureId spirit, RuneId replaces) {
    const Content& content = *world.resource<Rulebook>().content;
    if (replaces) {
        take_out(world, replaces, spirit);
    }
    if (const FusionId id = fusion_for(world, offer.rune, spirit)) {
        offer = fused_rune(world, id, offer, spirit);
        for (const RuneId part : content.run->fusions[id].of) {
            take_out(world, part, spirit);
        }
    }
    grant_boon(world, {.role = content[spirit].role, .kind = spirit, .rune = offer.rune, .tier = offer.tier});
}

} // namespace carom
