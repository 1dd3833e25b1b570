#include "game/view/storage/today.hpp"

#include "game/levels/start.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <random>

namespace carom::view {

std::uint64_t todays_seed() {
    const std::tm date = fmt::gmtime(std::time(nullptr));
    return daily_seed(date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

std::uint64_t fresh_seed() {
    return std::random_device()() % 10'000'000;
}

std::string timestamp() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", *std::localtime(&now));
}

} // namespace carom::view
