// Commands that a stored settings file may still bind keys to. Such a binding is passed over.
#pragma once

#include <array>
#include <string_view>

namespace carom {

inline constexpr std::array<std::string_view, 1> retired_commands{"recharge"};

} // namespace carom
