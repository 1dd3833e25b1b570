#include "game/rules/pieces.hpp"

#include "game/rules/creatures.hpp"

#include <algorithm>

namespace carom {
namespace {

template <class Suits>
std::optional<std::size_t> first_piece(const Pieces& pieces, PieceName name, Suits suits) {
    int number = 0;
    for (std::size_t place = 0; place < pieces.owned.size(); ++place) {
        const Piece& piece = pieces.owned[place];
        if (piece.kind == name.kind && (++number == name.number || name.number == 0) && suits(piece)) {
            return place;
        }
    }
    return std::nullopt;
}

bool is_in_hand(const Arena& arena, const Piece& piece) {
    return !arena.living(piece.body) && piece.back_at <= arena.now();
}

} // namespace

std::optional<std::size_t> find_piece(const Pieces& pieces, PieceName name) {
    return first_piece(pieces, name, [](const Piece&) { return true; });
}

std::optional<std::size_t> piece_in_hand(const Arena& arena, PieceName name) {
    return first_piece(arena.pieces(), name, [&](const Piece& piece) { return is_in_hand(arena, piece); });
}

std::optional<std::size_t> piece_with_body(const Pieces& pieces, Entity body) {
    const auto found = std::ranges::find(pieces.owned, body, &Piece::body);
    return body && found != pieces.owned.end() ? std::optional<std::size_t>(found - pieces.owned.begin())
                                               : std::nullopt;
}

PieceName name_of_piece(const Pieces& pieces, std::size_t place) {
    const CreatureId kind = pieces.owned[place].kind;
    return {kind, static_cast<int>(
                      std::ranges::count(std::span(pieces.owned).first(place + 1), kind, &Piece::kind))};
}

int count_owned(const Pieces& pieces, CreatureId kind) {
    return static_cast<int>(std::ranges::count(pieces.owned, kind, &Piece::kind));
}

int count_in_hand(const Arena& arena, CreatureId kind) {
    return static_cast<int>(std::ranges::count_if(arena.pieces().owned, [&](const Piece& piece) {
        return piece.kind == kind && is_in_hand(arena, piece);
    }));
}

int panes_in_hand(Arena::Scope::With<const HeroGear> scope) {
    return count_in_hand(Arena(scope), scope.resource<HeroGear>().pane);
}

std::vector<CreatureId> spirit_kinds(const Arena& arena) {
    std::vector<CreatureId> kinds;
    for (const Piece& piece : arena.pieces().owned) {
        if (arena.content()[piece.kind].role == Role::spirit && std::ranges::count(kinds, piece.kind) == 0) {
            kinds.push_back(piece.kind);
        }
    }
    return kinds;
}

void embody_piece(PieceScope scope, PieceName name, Entity body) {
    const Arena arena(scope);
    if (const std::optional<std::size_t> place =
            arena.living(body) ? piece_in_hand(arena, name) : std::nullopt) {
        Piece& piece = scope.resource<Pieces>().owned[*place];
        piece.body = body;
        piece.shots_turned = 0;
        wear_runes(scope, body);
    }
}

void wear_runes(Arena::Scope::With<ecs::Structure> scope, Entity body) {
    const Arena arena(scope);
    const std::optional<std::size_t> place = piece_with_body(arena.pieces(), body);
    if (!place || arena.pieces().owned[*place].runes.empty()) {
        return;
    }
    Runes runes = scope.has<Runes>(body) ? scope.get<Runes>(body) : Runes{};
    for (const auto& [rune, tier] : arena.pieces().owned[*place].runes) {
        add_rune(arena.content(), runes.slots, rune, tier);
    }
    scope.add(body, runes);
}

} // namespace carom
