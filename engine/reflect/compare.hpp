// Hashing and comparing by fields. Padding and a list's unused capacity never count, so a hash is the same
// with every compiler.
#pragma once

#include "engine/reflect/names.hpp"
#include "engine/reflect/value.hpp"

namespace carom::reflect {

// Hashes a series of things, in order.
class Hasher {
public:
    void add_number(std::uint64_t number);
    void add_text(std::string_view text);
    void add(ConstValue value);

    [[nodiscard]] std::uint64_t digest() const;

private:
    void flush();

    std::array<std::uint64_t, 30> pending_{}; // as much as xxHash takes on its short path
    std::size_t count_ = 0;
    std::uint64_t state_ = 0;
};

std::uint64_t hash(ConstValue value);

// Both values have the same type, here and in `diff`.
bool equal(ConstValue a, ConstValue b);

struct Change {
    std::string path;
    std::string before; // empty for an element that was not there
    std::string after;  // empty for an element that has gone
};

// Every scalar, string or list element that differs, in field order.
std::vector<Change> diff(ConstValue before, ConstValue after, const Names* names = nullptr);

} // namespace carom::reflect
