// The generator is Melissa O'Neill's PCG: a linear congruential state, and a permutation of it as the output.
// It is written out here so that the ECS and the schedule need no library for it.
#include "engine/core/random.hpp"

#include <bit>

namespace carom {
namespace {

constexpr std::uint64_t multiplier = 6364136223846793005U;

constexpr std::uint64_t first_state(std::uint64_t seed, std::uint64_t increment) {
    return ((seed + increment) * multiplier) + increment;
}

// The first output of the stream `with`, by the permutation RXS M XS.
std::uint64_t mix(std::uint64_t seed, std::uint64_t with) {
    const std::uint64_t state = first_state(seed, (with << 1U) | 1U);
    const std::uint64_t word = (state ^ (state >> ((state >> 59U) + 5U))) * 12605985483714917081U;
    return word ^ (word >> 43U);
}

// Each pass doubles the stride, so a count of draws is all the state that needs saving.
std::uint64_t state_after(std::uint64_t seed, std::uint64_t draws) {
    std::uint64_t plus = 1442695040888963407U;
    std::uint64_t state = first_state(seed, plus);
    for (std::uint64_t times = multiplier; draws != 0; draws >>= 1U) {
        state = (draws & 1U) != 0 ? (state * times) + plus : state;
        plus *= times + 1;
        times *= times;
    }
    return state;
}

} // namespace

Random Random::stream(std::uint64_t seed, std::string_view purpose, int number) {
    std::uint64_t mixed = mix(seed, static_cast<std::uint64_t>(number));
    for (const char letter : purpose) {
        mixed = mix(mixed, static_cast<unsigned char>(letter));
    }
    return {.seed = mixed};
}

int Random::below(int count) {
    // The permutation XSH RR.
    const std::uint64_t state = state_after(seed, draws++);
    const std::uint32_t bits = std::rotr(static_cast<std::uint32_t>((state ^ (state >> 18U)) >> 27U),
                                         static_cast<int>(state >> 59U));
    return static_cast<int>((std::uint64_t{bits} * static_cast<std::uint64_t>(count)) >> 32U);
}

} // namespace carom
