#include "engine/data/base64.hpp"

namespace carom::data {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

} // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned pool = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pool = (pool << 8U) | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) {
            text += base64_digits[(pool >> (bits - 6)) % 64];
        }
    }
    return bits > 0 ? text + base64_digits[(pool << (6 - bits)) % 64] : text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    std::size_t pool = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        const std::size_t value = base64_digits.find(digit);
        if (value == std::string_view::npos) {
            return std::nullopt;
        }
        pool = (pool << 6U) | value;
        for (bits += 6; bits >= 8; bits -= 8) {
            bytes += static_cast<char>((pool >> (bits - 8)) % 256);
        }
    }
    return bytes;
}

} // namespace carom::data
