// The name of every kind of event, as scenarios and the debugger spell it.
#pragma once

#include "game/model/events.hpp"

#include <array>

namespace carom {

inline constexpr std::array event_types = []<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
    return std::array<std::string_view, sizeof...(Kinds)>{Kinds::type...};
}(std::type_identity<Happening>{});

} // namespace carom
