// libFuzzer's entry points. Every format here is text, where changing a byte nearly always gives a syntax
// error, so most mutations change a whole number, word or line instead.
#include "engine/core/random.hpp"
#include "engine/data/problems.hpp"
#include "tests/fuzz/harness.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace carom::fuzz {
namespace {

constexpr auto awkward_numbers = std::to_array<std::string_view>(
    {"0",         "1",          "2",           "3",      "-1",    "8",      "12",
     "15",        "32",         "64",          "100",    "255",   "256",    "512",
     "1000",      "1024",       "12000",       "50000",  "65535", "100000", "1000000",
     "999999999", "2147483647", "-2147483647", "0.0001", "0.1",   "0.9999", "1e99"});

struct Piece {
    std::size_t start = 0;
    std::size_t length = 0;
};

template <class Belongs>
std::vector<Piece> runs_of(const std::string& text, Belongs belongs) {
    std::vector<Piece> runs;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!belongs(static_cast<unsigned char>(text[index]))) {
            continue;
        }
        if (runs.empty() || runs.back().start + runs.back().length != index) {
            runs.push_back({index, 0});
        }
        ++runs.back().length;
    }
    return runs;
}

// Replaces a piece with another of the text, or with nothing.
void exchange(std::string& text, const std::vector<Piece>& pieces, Random& random) {
    if (!pieces.empty()) {
        const Piece old = random.pick(pieces);
        const Piece other = random.pick(pieces);
        text.replace(old.start, old.length,
                     random.below(8) == 0 ? "" : text.substr(other.start, other.length));
    }
}

void mutate(std::string& text, Random& random) {
    const std::vector<Piece> numbers = runs_of(text, [](int letter) { return std::isdigit(letter) != 0; });
    const int way = random.below(8);
    if (way < 5 && !numbers.empty()) {
        const Piece old = random.pick(numbers);
        text.replace(old.start, old.length, random.pick(awkward_numbers));
    } else if (way < 7) {
        exchange(text, runs_of(text, [](int letter) { return std::isalpha(letter) != 0 || letter == '_'; }),
                 random);
    } else {
        exchange(text, runs_of(text, [](int letter) { return letter != '\n'; }), random);
    }
}

} // namespace
} // namespace carom::fuzz

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
    carom::Random random{seed};
    if (random.below(4) == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    std::string text(bytes, bytes + size);
    carom::fuzz::mutate(text, random);
    text.resize(std::min(text.size(), most));
    std::copy(text.begin(), text.end(), bytes);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        carom::fuzz::try_input(std::string(bytes, bytes + size));
    } catch (const carom::data::BadInput& refusal) {
        carom::fuzz::require(!refusal.problems().empty(), "a refusal gives no cause");
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
