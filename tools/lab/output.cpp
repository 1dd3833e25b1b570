#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace carom::lab {

void print_line(std::string_view text) {
    fmt::print("{}\n", text);
}

void print_json(const Json& object) {
    // A name taken from a file's path need not be UTF-8.
    print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void print_error(std::string_view text) {
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", text);
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace carom::lab
