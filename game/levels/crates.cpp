#include "game/levels/crates.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"

#include <algorithm>

namespace carom {

std::vector<TieredRune> roll_crate(const ecs::World& world) {
    const Content& content = *world.resource<Rulebook>().content;
    const Run& run = world.resource<Run>();
    Random random = Random::stream(run.seed, "crate", world.resource<Levels>().opened);

    std::vector<RuneId> runes = content.run->figures.runes;
    random.shuffle(runes);
    // Runes that fit nowhere go last, so that a full build is still offered its upgrades.
    std::ranges::stable_partition(runes, [&](RuneId rune) {
        return std::ranges::any_of(socket_holders(world),
                                   [&](PieceName spirit) { return !check_socket(world, rune, spirit); });
    });
    // Every other crate has a rune that the build can raise or fuse, so that a build can be steered.
    const auto raises = [&](RuneId rune) {
        return std::ranges::any_of(socket_holders(world), [&](PieceName piece) {
            return (std::ranges::count(socketed(world, piece), rune, &TieredRune::rune) > 0 ||
                    fusion_for(world, rune, piece)) &&
                   !check_socket(world, rune, piece);
        });
    };
    if (const auto held = std::ranges::find_if(runes, raises);
        held != runes.end() && world.resource<Levels>().opened % 2 == 0) {
        std::iter_swap(runes.begin(), held);
    }
    const int choices = std::max(terms_of(*content.run, run).crate_choices, 1);
    runes.resize(std::min(runes.size(), static_cast<std::size_t>(choices)));

    std::vector<TieredRune> offer;
    for (const RuneId rune : runes) {
        const int tier = run.route.act ? random.pick(content.run->acts[run.route.act].rune_tiers) : 1;
        offer.push_back({rune, static_cast<std::uint8_t>(std::min(tier, content[rune].max_tier))});
    }
    return offer;
}

CreatureId roll_piece(const ecs::World& world) {
    std::vector<CreatureId> kinds = run_content(world).figures.pieces;
    Random::stream(world.resource<Run>().seed, "piece", world.resource<Levels>().opened).shuffle(kinds);
    const auto found =
        std::ranges::find_if(kinds, [&](CreatureId kind) { return has_room_for(world, kind); });
    return found != kinds.end() ? *found : CreatureId{};
}

} // namespace carom
