// How to start work with std::async so that it runs beside its caller wherever there are threads.
//
// A page has none unless its host sends special headers. There the work runs when its result is asked for,
// and until then `wait_for` answers `deferred`.
#pragma once

#include <future>

namespace carom::data {

#ifdef __EMSCRIPTEN__
inline constexpr std::launch in_background = std::launch::deferred;
#else
inline constexpr std::launch in_background = std::launch::async;
#endif

} // namespace carom::data
