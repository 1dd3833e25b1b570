// A random stream that is plain data, and gives the same numbers with every compiler and library.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace carom {

struct Random {
    std::uint64_t seed = 0;
    std::uint64_t draws = 0;

    // An independent stream for one purpose, such as ("arena", 3), of a run's seed.
    static Random stream(std::uint64_t seed, std::string_view purpose, int number = 0);

    // 0 to count - 1; count is positive.
    int below(int count);
    // low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    template <class List>
    auto& pick(List& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
    }

    template <class List>
    void shuffle(List& list) {
        for (std::size_t left = list.size(); left > 1; --left) {
            std::swap(list[left - 1], list[static_cast<std::size_t>(below(static_cast<int>(left)))]);
        }
    }
};

} // namespace carom
