// A handle to an entity. A slot's generation rises each time it is reused, so a stale handle stays dead.
#pragma once

#include <compare>
#include <cstdint>

namespace carom::ecs {

struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0; // never zero for a real entity

    // Whether this is anything but the null handle; ask the world whether it is still alive.
    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(Entity, Entity) = default;

    [[nodiscard]] constexpr std::uint64_t bits() const { return (std::uint64_t{index} << 32) | generation; }
    static constexpr Entity from_bits(std::uint64_t bits) {
        return {static_cast<std::uint32_t>(bits >> 32), static_cast<std::uint32_t>(bits)};
    }
};

} // namespace carom::ecs
