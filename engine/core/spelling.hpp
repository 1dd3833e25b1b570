// Matching a typed name against the valid ones, and saying what was probably meant when none matches.
// Letter case never matters (ASCII only).
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace carom {

using NameList = std::span<const std::string_view>;

std::string lower_case(std::string_view text);

// True for the second and later bytes of a UTF-8 character.
bool continues_character(char byte);

// `text` in single quotes, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

std::optional<std::size_t> find_name(std::string_view typed, NameList names);

// The name fewest slips of the finger away, if any is near enough to be a slip.
std::optional<std::string_view> nearest_name(std::string_view typed, NameList names);

// "unknown `what` 'typed'; did you mean 'x'?", or with no near name, a list of the valid ones.
std::string unknown_name(std::string_view what, std::string_view typed, NameList names);

} // namespace carom
