#include "engine/core/real_text.hpp"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace carom {
namespace {

template <class Real>
bool read_all_of(std::string_view text, Real& number) {
#ifdef __EMSCRIPTEN__
    // strtod also takes spaces, a plus sign and hexadecimal, which a file must not be allowed here alone.
    if (text.empty() || text.front() == '+' ||
        text.find_first_of("xX \t\n\v\f\r") != std::string_view::npos) {
        return false;
    }
    const std::string terminated(text);
    char* stop = nullptr;
    errno = 0;
    if constexpr (std::is_same_v<Real, float>) {
        number = std::strtof(terminated.c_str(), &stop);
    } else {
        number = std::strtod(terminated.c_str(), &stop);
    }
    const bool fits = errno != ERANGE || std::fpclassify(number) == FP_SUBNORMAL;
    return fits && stop == terminated.c_str() + terminated.size();
#else
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto parsed = std::from_chars(begin, end, number);
    return parsed.ec == std::errc() && parsed.ptr == end;
#endif
}

} // namespace

bool read_real(std::string_view text, float& number) {
    return read_all_of(text, number);
}

bool read_real(std::string_view text, double& number) {
    return read_all_of(text, number);
}

} // namespace carom
