#include "tests/paths.hpp"

#include <doctest/doctest.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace carom {
namespace {

// Each layer may include itself and those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {"engine/core/",     "engine/reflect/", "engine/ecs/",     "engine/data/",  "engine/media/",
     "engine/platform/", "schedule/",       "engine/inspect/", "game/model/",   "game/rules/",
     "game/english/",    "game/hooks/",     "game/levels/",    "game/systems/", "game/turn_schedule.",
     "game/content/",    "game/sim/",       "game/words/",     "game/why/",     "game/history/",
     "game/scenario/",   "game/ordering/",  "game/stress/",    "game/bots/",    "game/workshop/",
     "game/view/",       "game/debug/",     "game/main."});

std::size_t layer_of(std::string_view path) {
    std::size_t layer = 0;
    while (layer < layers.size() && !path.starts_with(layers[layer])) {
        ++layer;
    }
    return layer;
}

bool draws(std::string_view path) {
    return path.starts_with("engine/platform/") || path.starts_with("engine/inspect/") ||
           path.starts_with("game/view/") || path.starts_with("game/debug/") ||
           path.starts_with("game/main.");
}

// `include` is written with its quotes or brackets.
bool may_include(std::string_view file, std::string_view include) {
    const std::string_view path = include.substr(1);
    if (include.starts_with('<')) {
        return draws(file) || file == "tools/bench/frame.cpp" ||
               !(path.starts_with("SDL") || path.starts_with("imgui"));
    }
    if (file.starts_with("tools/")) {
        // The one benchmark that times drawing has to draw.
        return (file == "tools/bench/frame.cpp" || !draws(path)) && !path.starts_with("tests/");
    }
    return layer_of(file) < layers.size() && layer_of(path) <= layer_of(file) &&
           (draws(file) || !draws(path));
}

std::vector<std::string> includes_of(const std::filesystem::path& file) {
    constexpr std::string_view directive = "#include ";
    std::vector<std::string> includes;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with(directive)) {
            includes.push_back(line.substr(directive.size()));
        }
    }
    return includes;
}

TEST_CASE("the include rule refuses what points the wrong way") {
    CHECK(may_include("game/hooks/a.cpp", "\"game/rules/b.hpp\""));
    CHECK_FALSE(may_include("game/rules/a.cpp", "\"game/hooks/b.hpp\""));
    CHECK_FALSE(may_include("engine/ecs/a.cpp", "\"game/model/b.hpp\""));
    CHECK_FALSE(may_include("game/sim/a.cpp", "\"engine/platform/b.hpp\""));
    CHECK_FALSE(may_include("game/sim/a.cpp", "\"../view/b.hpp\""));
    CHECK_FALSE(may_include("engine/inspect/a.cpp", "\"game/model/b.hpp\""));
    CHECK_FALSE(may_include("tools/lab/a.cpp", "<SDL.h>"));
}

TEST_CASE("includes run one way, and only the view sees SDL") {
    const std::filesystem::path root = test::source_dir();
    int checked = 0;
    for (const char* folder : {"engine", "schedule", "game", "tools"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
                continue;
            }
            const std::string file = entry.path().lexically_relative(root).generic_string();
            for (const std::string& include : includes_of(entry.path())) {
                CHECK_MESSAGE(may_include(file, include), file, " includes ", include);
                ++checked;
            }
        }
    }
    CHECK(checked > 100);
}

} // namespace
} // namespace carom
