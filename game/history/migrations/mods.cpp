#include "game/history/migrations/mods.hpp"

#include "game/content/load_content.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace carom::migrations {
namespace {

// Leaving out a key may spoil its entry, and that entry those that name it.
constexpr int most_rounds_of_pruning = 12;

using Lines = std::set<int>;

const toml::table* as_section(const toml::node& node) {
    const toml::table* table = node.as_table();
    return table != nullptr && !table->is_inline() ? table : nullptr;
}

Lines lines_of(const toml::node& node) {
    Lines lines{static_cast<int>(node.source().begin.line)};
    if (const toml::table* section = as_section(node)) {
        for (const auto& [key, value] : *section) {
            lines.merge(lines_of(value));
        }
    } else {
        for (auto line = node.source().begin.line; line <= node.source().end.line; ++line) {
            lines.insert(static_cast<int>(line));
        }
    }
    return lines;
}

// Of the innermost key or section that has this line.
Lines lines_around(const toml::table& section, int line) {
    for (const auto& [key, value] : section) {
        if (Lines lines = lines_of(value); lines.contains(line)) {
            const toml::table* inner = as_section(value);
            Lines within = inner != nullptr ? lines_around(*inner, line) : Lines();
            return within.empty() ? lines : within;
        }
    }
    return {};
}

// Empties the lines of each key or section that a problem blames. Returns whether there was one.
bool prune(SourceFile& file, const std::string& shown_name, const data::Problems& problems) {
    Lines blamed;
    for (const data::Problem& problem : problems.list()) {
        if (problem.origin.file == shown_name) {
            blamed.insert(problem.origin.line);
        }
    }
    if (blamed.empty() || !data::Document(shown_name, file.bytes).problems().empty()) {
        return false;
    }
    const toml::table root = toml::parse(file.bytes);
    Lines unwanted;
    for (const int line : blamed) {
        unwanted.merge(lines_around(root, line));
    }
    std::string kept;
    int line = 1;
    for (const char letter : file.bytes) {
        if (letter == '\n' || !unwanted.contains(line)) {
            kept += letter;
        }
        line += letter == '\n' ? 1 : 0;
    }
    return std::exchange(file.bytes, kept) != kept;
}

auto layer_named(Sources& sources, const std::string& name) {
    return std::ranges::find(sources.layers, name, &SourceLayer::name);
}

// Null if no pruning of that mod makes `sources` load.
std::shared_ptr<const Content> load_pruning(Sources& sources, SourceLayer& mod) {
    for (int round = 0; round < most_rounds_of_pruning; ++round) {
        try {
            return load_content(sources);
        } catch (const data::BadInput& error) {
            bool pruned = false;
            for (SourceFile& file : mod.files) {
                pruned |= prune(file, (std::filesystem::path(mod.folder) / file.path).generic_string(),
                                error.problems());
            }
            if (!pruned) {
                break;
            }
        }
    }
    return nullptr;
}

} // namespace

LoadedSources with_carried_mods(LoadedSources installed, const Sources& played_with,
                                std::vector<std::string>& conversions) {
    // Each goes straight after the layer that it followed.
    std::ptrdiff_t place = std::min<std::ptrdiff_t>(1, std::ssize(installed.sources.layers));
    for (std::size_t index = 1; index < played_with.layers.size(); ++index) {
        const SourceLayer& carried = played_with.layers[index];
        Sources sources = installed.sources;
        if (const auto present = layer_named(sources, carried.name); present != sources.layers.end()) {
            place = present - sources.layers.begin() + 1;
            continue;
        }
        SourceLayer& mod = *sources.layers.insert(sources.layers.begin() + place, carried);
        std::shared_ptr<const Content> content = load_pruning(sources, mod);
        if (content == nullptr) {
            conversions.push_back(fmt::format("The mod '{}' is not loaded, and the game's own copy of it no "
                                              "longer works. The game goes on without it.",
                                              carried.name));
            continue;
        }
        conversions.push_back(
            fmt::format("The mod '{}' is not loaded, so the game goes on with its own copy{}.", carried.name,
                        mod == carried ? "" : ", less the parts that no longer work"));
        installed = {std::move(sources), std::move(content)};
        ++place;
    }
    return installed;
}

} // namespace carom::migrations
