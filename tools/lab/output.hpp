// How carom-lab writes. Text is printed as it is, never as a format.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace carom::lab {

// Keeps its keys in the order given.
using Json = nlohmann::ordered_json;

void print_line(std::string_view text);
void print_json(const Json& object);
// To standard error, after whatever has been printed so far.
void print_error(std::string_view text);

// Sixteen hexadecimal digits, because many JSON readers cannot hold a 64-bit number.
std::string hash_text(std::uint64_t hash);

} // namespace carom::lab
