// Reading the event log in a test, and printing the rules' values when an assertion fails.
#pragma once

#include "game/model/events.hpp"

#include <doctest/doctest.h>

#include <span>
#include <string>
#include <vector>

template <>
struct doctest::StringMaker<carom::Fixed> {
    static String convert(carom::Fixed value) { return to_string(value).c_str(); }
};

template <>
struct doctest::StringMaker<carom::Tile> {
    static String convert(carom::Tile tile) {
        return (std::to_string(tile.x) + "," + std::to_string(tile.y)).c_str();
    }
};

namespace carom::test {

// The events of one kind, in the order they happened.
template <class Kind>
std::vector<Kind> all_of_kind(std::span<const Event> events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const Kind* kind = event.as<Kind>()) {
            found.push_back(*kind);
        }
    }
    return found;
}

} // namespace carom::test
