// Mistakes in the sources that compile here, and would show only on another system.
#include "engine/data/files.hpp"
#include "tests/paths.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace carom {
namespace {

// The text of each C++ file under the folders, by its path from the root.
std::map<std::string, std::string> sources_in(std::initializer_list<const char*> folders) {
    const std::filesystem::path root = test::source_dir();
    std::map<std::string, std::string> sources;
    for (const char* folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
                sources[entry.path().lexically_relative(root).generic_string()] =
                    data::read_file(entry.path());
            }
        }
    }
    return sources;
}

// fmt 9 forgives all of these, and so does a precompiled header.
std::string fmt_mistake(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (has("fmt::") && !has("#include <fmt/format.h>")) {
        return "it must include <fmt/format.h>, because fmt 12 has no fmt::format in <fmt/core.h>";
    }
    if (has("fmt::join") && !has("#include <fmt/ranges.h>")) {
        return "it must include <fmt/ranges.h>, where fmt 11 has fmt::join";
    }
    return has("fmt::localtime") ? "fmt 12 has no fmt::localtime" : "";
}

TEST_CASE("a use of fmt that later versions refuse is noticed") {
    CHECK_FALSE(fmt_mistake("#include <fmt/core.h>\nfmt::format()").empty());
    CHECK_FALSE(fmt_mistake("#include <fmt/format.h>\nfmt::join()").empty());
    CHECK_FALSE(fmt_mistake("#include <fmt/format.h>\nfmt::localtime()").empty());
    CHECK(fmt_mistake("#include <fmt/format.h>\n#include <fmt/ranges.h>\nfmt::join()").empty());
}

TEST_CASE("every file includes the headers that later versions of fmt need") {
    auto sources = sources_in({"engine", "schedule", "game", "tools", "tests"});
    REQUIRE(sources.erase("tests/portability_test.cpp") == 1);
    for (const auto& source : sources) {
        const std::string mistake = fmt_mistake(source.second);
        CHECK_MESSAGE(mistake.empty(), source.first, ": ", mistake);
    }
}

TEST_CASE("the game and the schedule are the same code on every system") {
    const auto sources = sources_in({"schedule", "game"});
    REQUIRE(sources.size() > 100);
    for (const auto& source : sources) {
        const bool conditional = ('\n' + source.second).find("\n#if") != std::string::npos;
        CHECK_MESSAGE(!conditional, source.first, " has an #if, which belongs in the engine");
    }
}

} // namespace
} // namespace carom
