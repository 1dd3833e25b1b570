// Numbers, names and lists as they are written in a sentence.
#pragma once

#include "engine/core/fixed.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace carom::english {

std::string percent(Fixed fraction);
// "25% more" or "25% less".
std::string change(Fixed fraction, std::string_view gain, std::string_view loss);
// "1 tile", "2.5 tiles".
std::string counted(Fixed count, std::string_view noun);
// "2 tiles", or "about 2 tiles" for 2.5. A half rounds down, since it only takes in the corners.
std::string tiles(Fixed distance);
// "2 turns", "about 2 turns", or "a moment" for less than one.
std::string turns(Fixed time);
// With each number rounded, for a room in which wounds are.
std::string in_whole_numbers(std::string_view text);
// "a spike", "an acid rat", "3 spikes".
std::string some(Fixed count, std::string_view noun);
// "once", "twice", "3 times".
std::string times(Fixed count);
// "a, b and c".
std::string listed(const std::vector<std::string>& parts);
std::string capitalised(std::string text);

} // namespace carom::english
