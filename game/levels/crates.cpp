#include "game/levels/crates.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"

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
    // One is always a rune that the build can raise or fuse, so that a build can be steered.
    const auto raises = [&](RuneId rune) {
        return std::ranges::any_of(socket_holders(world), [&](CreatureId spirit) {
            return (std::ranges::count(socketed(world, spirit), rune, &RuneOffer::rune) > 0 ||
                    fusion_for(world, rune, spirit)) &&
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

} // namespace carom
