// The condition that docs/combat.md walks through.
#pragma once

#include "game/hooks/hook_types.hpp"

namespace carom::example {

struct Diagonal {
    static constexpr std::string_view name = "diagonal";
    static constexpr std::string_view manual = "the shot is flying diagonally";

    [[nodiscard]] bool holds(const FlyingShot& shot) const {
        const Offset way = shot.flight.ray.direction;
        return std::abs(way.x) == std::abs(way.y);
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it flies diagonally"; }
};

} // namespace carom::example
