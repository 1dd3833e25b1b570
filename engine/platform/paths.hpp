// Where a program keeps its user's files.
#pragma once

#include <string>

namespace carom::platform {

// The system's place for this user's saves and settings, ending in a separator. It is created if it is
// missing. Throws Error.
[[nodiscard]] std::string preference_folder(const std::string& program);

} // namespace carom::platform
