#include "engine/core/random.hpp"

#include <pcg_random.hpp>

namespace carom {

Random Random::stream(std::uint64_t seed, std::string_view purpose, int number) {
    const auto mix = [](std::uint64_t state, std::uint64_t with) {
        return pcg64_once_insecure(state, with)();
    };
    std::uint64_t mixed = mix(seed, static_cast<std::uint64_t>(number));
    for (const char letter : purpose) {
        mixed = mix(mixed, static_cast<unsigned char>(letter));
    }
    return {.seed = mixed};
}

int Random::below(int count) {
    // PCG skips ahead in logarithmic time, so a count of draws is all the state that needs saving.
    pcg32 engine(seed);
    engine.advance(draws++);
    return static_cast<int>((std::uint64_t{engine()} * static_cast<std::uint64_t>(count)) >> 32U);
}

} // namespace carom
