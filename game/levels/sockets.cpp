#include "game/levels/sockets.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/rune_fit.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

// `piece` has a number, and is owned.
std::optional<Refusal> check_one(const ecs::World& world, RuneId rune, PieceName piece, RuneId replaces) {
    const Content& content = *world.resource<Rulebook>().content;
    const std::string holder = piece.kind == content.hero ? "spark" : content[piece.kind].name;
    const std::vector<TieredRune> held = socketed(world, piece);
    if (replaces && (replaces == rune || std::ranges::count(held, replaces, &TieredRune::rune) == 0)) {
        return Refusal{fmt::format("The {} has no such rune to give up.", holder)};
    }
    const auto same = std::ranges::find(held, rune, &TieredRune::rune);
    if (same != held.end() && same->tier >= content[rune].max_tier) {
        return Refusal{fmt::format("The {} has {} at its highest tier.", holder, content[rune].name)};
    }
    const bool needs_a_socket = same == held.end() && !replaces && !fusion_for(world, rune, piece);
    if (needs_a_socket && std::ssize(held) >= content.run->figures.sockets) {
        return Refusal{fmt::format("The {} has no socket free.", holder)};
    }
    if (!rune_has_effect(world, rune, piece.kind)) {
        return Refusal{fmt::format("The {} rune would do nothing in the {}.", content[rune].name, holder)};
    }
    return std::nullopt;
}

// The piece that a name means. If none of the kind can take the rune, the first is the one to say why.
PieceName taker(const ecs::World& world, RuneId rune, PieceName piece, RuneId replaces) {
    if (piece.number > 0) {
        return piece;
    }
    const std::vector<PieceName> holders = socket_holders(world);
    const auto found = std::ranges::find_if(holders, [&](PieceName holder) {
        return holder.kind == piece.kind && !check_one(world, rune, holder, replaces);
    });
    return found != holders.end() ? *found : PieceName(piece.kind, 1);
}

Piece& owned(ecs::World& world, PieceName piece) {
    Pieces& pieces = world.resource<Pieces>();
    return pieces.owned[find_piece(pieces, piece).value()];
}

// Its body keeps only what it has of the rune from elsewhere.
void take_out(ecs::World& world, RuneId rune, PieceName name) {
    Piece& piece = owned(world, name);
    piece.runes.erase_if([rune](const TieredRune& held) { return held.rune == rune; });
    if (Runes* runes = world.find<Runes>(piece.body)) {
        runes->slots.erase_if([rune](const RuneSlot& slot) { return slot.id == rune; });
        const BuiltKind built = as_built(world, name);
        if (const auto left = std::ranges::find(built.kind.runes, rune, &RuneSlot::id);
            left != built.kind.runes.end()) {
            add_rune(*world.resource<Rulebook>().content, runes->slots, rune, left->tier);
        }
    }
}

void put_in(ecs::World& world, TieredRune offer, PieceName name) {
    const Content& content = *world.resource<Rulebook>().content;
    Piece& piece = owned(world, name);
    offer.tier = static_cast<std::uint8_t>(std::min<int>(offer.tier, content[offer.rune].max_tier));
    if (TieredRune* same = piece.runes.find(&TieredRune::rune, offer.rune)) {
        same->tier =
            static_cast<std::uint8_t>(std::min(same->tier + offer.tier, content[offer.rune].max_tier));
    } else {
        piece.runes.push_back(offer);
    }
    if (Arena(world).living(piece.body)) {
        Runes runes = world.has<Runes>(piece.body) ? world.get<Runes>(piece.body) : Runes{};
        add_rune(content, runes.slots, offer.rune, offer.tier);
        world.add(piece.body, runes);
    }
}

} // namespace

std::vector<PieceName> socket_holders(const ecs::World& world) {
    const Pieces& pieces = world.resource<Pieces>();
    std::vector<PieceName> holders;
    std::vector<CreatureId> bare_kinds;
    for (std::size_t place = 0; place < pieces.owned.size(); ++place) {
        const Piece& piece = pieces.owned[place];
        if (piece.runes.empty() && std::ranges::count(bare_kinds, piece.kind) > 0) {
            continue;
        }
        if (piece.runes.empty()) {
            bare_kinds.push_back(piece.kind);
        }
        holders.push_back(name_of_piece(pieces, place));
    }
    return holders;
}

std::vector<TieredRune> socketed(const ecs::World& world, PieceName piece) {
    const Pieces& pieces = world.resource<Pieces>();
    const std::optional<std::size_t> place = find_piece(pieces, piece);
    return place ? std::vector(pieces.owned[*place].runes.begin(), pieces.owned[*place].runes.end())
                 : std::vector<TieredRune>{};
}

std::optional<Refusal> check_socket(const ecs::World& world, RuneId rune, PieceName piece, RuneId replaces) {
    if (!find_piece(world.resource<Pieces>(), piece)) {
        return Refusal{"A rune goes into the spark, or into a piece that you own."};
    }
    return check_one(world, rune, taker(world, rune, piece, replaces), replaces);
}

FusionId fusion_for(const ecs::World& world, RuneId rune, PieceName piece, RuneId replaces) {
    const Table<FusionDef>& fusions = run_content(world).fusions;
    const std::vector<TieredRune> held = socketed(world, taker(world, rune, piece, replaces));
    for (const FusionDef& fusion : fusions) {
        const RuneId partner = fusion.of[0] == rune ? fusion.of[1] : fusion.of[0];
        if (std::ranges::count(fusion.of, rune) > 0 && partner != replaces &&
            std::ranges::count(held, partner, &TieredRune::rune) > 0) {
            return fusions.id_of(fusion);
        }
    }
    return {};
}

TieredRune fused_rune(const ecs::World& world, FusionId id, TieredRune offer, PieceName piece) {
    const Content& content = *world.resource<Rulebook>().content;
    const FusionDef& fusion = content.run->fusions[id];
    for (const TieredRune& part : socketed(world, taker(world, offer.rune, piece, {}))) {
        offer.tier =
            std::ranges::count(fusion.of, part.rune) > 0 ? std::max(offer.tier, part.tier) : offer.tier;
    }
    return {fusion.makes,
            static_cast<std::uint8_t>(std::min<int>(offer.tier, content[fusion.makes].max_tier))};
}

void socket(ecs::World& world, TieredRune offer, PieceName piece, RuneId replaces) {
    piece = taker(world, offer.rune, piece, replaces);
    if (replaces) {
        take_out(world, replaces, piece);
    }
    if (const FusionId id = fusion_for(world, offer.rune, piece)) {
        offer = fused_rune(world, id, offer, piece);
        for (const RuneId part : run_content(world).fusions[id].of) {
            take_out(world, part, piece);
        }
    }
    put_in(world, offer, piece);
}

std::vector<Pairing> pairings(const ecs::World& world) {
    const std::vector<PieceName> holders = socket_holders(world);
    std::vector<Pairing> found;
    for (const PieceName keeper : holders) {
        for (const PieceName giver : holders) {
            for (const TieredRune& given : socketed(world, giver)) {
                const FusionId fusion = giver != keeper ? fusion_for(world, given.rune, keeper) : FusionId{};
                if (fusion && !check_one(world, given.rune, keeper, {})) {
                    found.push_back({fusion, keeper, giver, given});
                }
            }
        }
    }
    return found;
}

void fuse(ecs::World& world, const Pairing& pairing) {
    take_out(world, pairing.given.rune, pairing.giver);
    socket(world, pairing.given, pairing.keeper, {});
}

} // namespace carom
