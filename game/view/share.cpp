#include "game/view/share.hpp"

#include "engine/data/document.hpp"
#include "engine/platform/page.hpp"
#include "engine/reflect/compare.hpp"
#include "game/content/listing.hpp"
#include "game/history/session.hpp"
#include "game/model/run.hpp"
#include "game/scenario/puzzle.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

// A mod of puzzles, pictures and sounds leaves every game as it is.
bool changes_rules(const SourceLayer& mod) {
    return mod.only_table.empty() && std::ranges::any_of(mod.files, [](const SourceFile& file) {
               const data::Document document(file.path, has_extension(file.path, ".toml") ? file.bytes : "");
               return std::ranges::any_of(document.root().entries(), [](const data::Value& table) {
                   return table.key() != "sprite" && table.key() != "sound" && table.key() != "music" &&
                          table.key() != "palette";
               });
           });
}

Link naming_mods(Link link, const Sources& sources) {
    for (const SourceLayer& mod : std::span(sources.layers).subspan(1)) {
        if (changes_rules(mod)) {
            link.mods.push_back(mod.name);
        }
    }
    link.check = check_of(sources);
    return link;
}

bool is_solved_without_mods(const Library& library, const std::string& text) try {
    const auto [sources, content] = library.with_mods({});
    return written_answer(parse_scenario("link", text, sources, content)).has_value();
} catch (const data::BadInput&) {
    return false;
}

} // namespace

std::string check_of(const Sources& sources) {
    std::string rules;
    for (const SourceLayer& mod : std::span(sources.layers).subspan(1)) {
        for (const SourceFile& file : changes_rules(mod) ? mod.files : std::vector<SourceFile>{}) {
            rules += has_extension(file.path, ".toml") ? file.bytes : "";
        }
    }
    std::erase(rules, '\r');
    return rules.empty() ? "" : fmt::format("{:06x}", reflect::hash(reflect::value_of(rules)) >> 40U);
}

Link link_to(const Session& session) {
    const Run& run = session.world().resource<Run>();
    const RunContent& content = *session.content().run;
    return naming_mods({.seed = run.seed,
                        .siege = run.mode == Mode::siege,
                        .kit = content.kits[run.kit].id,
                        .difficulty = content.difficulties[run.difficulty].rung},
                       session.sources());
}

void share(Shell& shell, const Link& link) {
    const std::string fragment = to_fragment(link);
    if (fragment.size() > most_link_bytes || link.scenario.size() > most_linked_scenario_bytes) {
        shell.notices.warn("This is too large for a link. Send its file.");
    } else if (!platform::copy_link(shell.settings.site, fragment)) {
        shell.notices.warn("The link could not be copied. It is " + shell.settings.site + "#" + fragment);
    } else if (!platform::in_a_page) {
        shell.notices.tell(
            shell.settings.site.empty()
                ? "Link copied. It can be pasted into Carom. For a web address, name a site in Settings."
                : "Link copied.");
    }
}

void share_puzzle(Shell& shell, const std::string& text, const Sources& sources) {
    const Link link{.scenario = text};
    share(shell, is_solved_without_mods(shell.library, text) ? link : naming_mods(link, sources));
}

void share_bug_report(Shell& shell, const std::string& text) {
    const Session* session = shell.screens.back()->session();
    share(shell, naming_mods({.scenario = text, .debug = true},
                             session != nullptr ? session->sources() : shell.library.sources));
}

} // namespace carom::view
