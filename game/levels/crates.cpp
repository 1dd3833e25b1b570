#include "game/levels/crates.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/rune_fit.hpp"
#include "game/levels/terms.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom {

std::vector<RuneOffer> roll_crate(const ecs::World& world) {
    const Content& content = *world.resource<Rulebook>().content;
    const Run& run = world.resource<Run>();
    Random random = Random::stream(run.seed, "crate", world.resource<Levels>().opened);

    std::vector<RuneId> runes = content.run->figures.runes;
    random.shuffle(runes);
    // Runes that fit nowhere go last, so that a full build is still offered its upgrades.
    std::ranges::stable_partition(runes, [&](RuneId rune) {
        return std::ranges::any_of(socket_holders(world),
                                   [&](CreatureId spirit) { return !check_socket(world, rune, spirit); });
    });
    // One is always a rune that the build has and can raise, so that a build can be steered.
    const auto raises = [&](RuneId rune) {
        return std::ranges::any_of(socket_holders(world), [&](CreatureId spirit) {
            return std::ranges::count(socketed(world, spirit), rune, &RuneOffer::rune) > 0 &&
                   !check_socket(world, rune, spirit);
        });
    };
    if (const auto held = std::ranges::find_if(runes, raises); held != runes.end()) {
        std::iter_swap(runes.begin(), held);
    }
    const int choices = std::max(terms_of(*content.run, run).crate_choices, 1);
    runes.resize(std::min(runes.size(), static_cast<std::size_t>(choices)));

    std::vector<RuneOffer> offer;
    for (const RuneId rune : runes) {
        const int tier = run.route.act ? random.pick(content.run->acts[run.route.act].rune_tiers) : 1;
        offer.push_back({rune, static_cast<std::uint8_t>(std::min(tier, content[rune].max_tier))});
    }
    return offer;
}

std::optional<Refusal> check_socket(const ecs::World& world, RuneId rune, CreatureId spirit) {
    const Content& content = *world.resource<Rulebook>().content;
    if (std::ranges::count(socket_holders(world), spirit) == 0) {
        return Refusal{"A rune goes into a kind of spirit that you can summon."};
    }
    if (content.rules.sockets_need_effect && !rune_has_effect(world, rune, spirit)) {
        return Refusal{
            fmt::format("The {} rune would do nothing in the {}.", content[rune].name, content[spirit].name)};
    }
    const std::vector<RuneOffer> held = socketed(world, spirit);
    const auto same = std::ranges::find(held, rune, &RuneOffer::rune);
    if (same != held.end() && same->tier >= content[rune].max_tier) {
        return Refusal{
            fmt::format("The {} has {} at its highest tier.", content[spirit].name, content[rune].name)};
    }
    if (same == held.end() && std::ssize(held) >= content.run->figures.sockets) {
        return Refusal{fmt::format("The {} has no socket free.", content[spirit].name)};
    }
    return std::nullopt;
}

} // namespace carom
