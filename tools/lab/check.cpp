#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "game/content/reach.hpp"
#include "game/scenario/scenario.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

// Runs one loader, and keeps its problems rather than stopping at them.
template <class Load>
void attempt(data::Problems& problems, const Load& load) {
    try {
        load();
    } catch (const data::BadInput& error) {
        problems.add(error.problems());
    }
}

template <class... Definitions>
void warn_of_missing_sprites(const Media& media, std::vector<std::string>& warnings,
                             const Table<Definitions>&... tables) {
    const auto look_through = [&](const auto& table) {
        for (const Entry& entry : table) {
            if (!media.sprites.contains(entry.sprite)) {
                warnings.push_back(fmt::format(
                    "warning: '{}' has no picture: add [sprite.{}], or name another with 'sprite'", entry.id,
                    entry.sprite));
            }
        }
    };
    (look_through(tables), ...);
}

struct Findings {
    data::Problems errors;
    std::vector<std::string> warnings;
    int scenarios = 0;
};

void examine(const SourceFolders& folders, Findings& findings) {
    const Sources sources = read_sources(folders);
    std::shared_ptr<const Content> content;
    std::optional<Media> media;
    attempt(findings.errors, [&] { content = load_content(sources); });
    attempt(findings.errors, [&] { media = load_media(sources); });
    if (!content) {
        return;
    }
    for (const data::Problem& warning : unreachable_content(parse_sources(sources), *content)) {
        findings.warnings.push_back(to_string(warning.origin) + ": warning: " + warning.cause);
    }
    if (media) {
        warn_of_missing_sprites(*media, findings.warnings, content->creatures, content->items, content->runes,
                                content->statuses, content->traps, content->pools);
    }
    // A mod may rightly change what the base game's scenarios rely on, so it answers only for its own.
    std::vector<std::string> own;
    for (const std::string& mod : folders.mods) {
        std::ranges::copy(scenario_folders(mod), std::back_inserter(own));
    }
    for (const std::string& folder : folders.mods.empty() ? std::vector{folders.base + "/scenarios"} : own) {
        for (const std::string& file : scenario_files(folder)) {
            ++findings.scenarios;
            attempt(findings.errors, [&] {
                for (const data::Problem& warning : load_scenario(file, sources, content).warnings) {
                    findings.warnings.push_back(to_string(warning.origin) + ": warning: " + warning.cause);
                }
            });
        }
    }
}

} // namespace

Exit check_content(const CommonOptions& common, const std::string& mod) {
    std::vector<std::string> mods = common.mods;
    if (!mod.empty()) {
        mods.push_back(mod);
    }
    Findings findings;
    attempt(findings.errors, [&] { examine(source_folders(mods), findings); });
    for (const std::string& warning : findings.warnings) {
        print_error(warning);
    }
    if (common.json) {
        Json errors = Json::array();
        for (const data::Problem& error : findings.errors.list()) {
            errors.push_back(
                {{"file", error.origin.file}, {"line", error.origin.line}, {"cause", error.cause}});
        }
        print_json({{"passed", errors.empty()}, {"errors", errors}, {"warnings", findings.warnings}});
    } else if (findings.errors.empty()) {
        print_line(fmt::format("no errors in the content, sprites and sounds, or in {} scenarios",
                               findings.scenarios));
    }
    findings.errors.throw_if_any();
    return Exit::fine;
}

} // namespace carom::lab
