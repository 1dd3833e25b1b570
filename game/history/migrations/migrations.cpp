#include "game/history/migrations/migrations.hpp"

#include "game/content/load_content.hpp"
#include "game/history/migrations/mods.hpp"
#include "game/history/migrations/successors.hpp"
#include "game/history/migrations/world.hpp"
#include "game/history/step_order.hpp"
#include "game/words/input_words.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace carom::migrations {
namespace {

bool is_understood(const std::string& words, const Content& today) {
    try {
        std::ignore = parse_input(words, today);
        return true;
    } catch (const data::BadInput&) {
        return false;
    }
}

// What is still not understood is left, and playing it is a divergence that names it.
std::string words_of_today(const std::string& words, const Content& today) {
    if (is_understood(words, today)) {
        return words;
    }
    // It took a turn.
    if (words.starts_with("recharge ")) {
        return "wait";
    }
    std::istringstream stream(words);
    std::string renamed;
    for (std::string word; stream >> word;) {
        for (const Succession& line : successions()) {
            word = word == line.was ? line.now : word;
        }
        renamed += (renamed.empty() ? "" : " ") + word;
    }
    return is_understood(renamed, today) ? renamed : words;
}

void convert_chapter(Chapter& chapter, const Sources& played_with, const Content& today) {
    std::vector<std::string> untold;
    chapter.snapshot = take_snapshot(world_of_today(chapter.snapshot, played_with, today, untold));
    for (RecordedInput& recorded : chapter.inputs) {
        recorded.input = words_of_today(recorded.input, today);
    }
    const std::vector<std::string> steps = step_names(*standard_plan());
    std::erase_if(chapter.order,
                  [&](const std::string& step) { return std::ranges::count(steps, step) == 0; });
    // A hash knows an id by its place in a table, so other content changes most of them. These parts hold no
    // ids, and are what a watcher would notice.
    chapter.checkpoints.keep_parts({"Body", "Health", "Purse"});
}

} // namespace

Recording playable(Recording recording, std::int32_t format) {
    if (format == newest_format) {
        return recording;
    }
    const Sources base = read_sources(source_folders());
    const std::shared_ptr<const Content> base_content = load_content(base);
    Replay replay{.marks = recording.replay().marks, .chapters = recording.chapters()};
    std::map<std::uint32_t, LoadedSources> versions;
    for (std::size_t index = 0; index < replay.chapters.size(); ++index) {
        Chapter& chapter = replay.chapters[index];
        const Sources played_with = recording.sources(index);
        if (!versions.contains(chapter.content)) {
            std::vector<std::string> untold;
            versions[chapter.content] = with_carried_mods({base, base_content}, played_with, untold);
        }
        const LoadedSources& today = versions[chapter.content];
        convert_chapter(chapter, played_with, *today.content);
        chapter.content = replay.carried.add(today.sources);
    }
    return Recording(std::move(replay));
}

Resumed resume(std::string_view snapshot, const Sources& played_with, Sources installed,
               std::shared_ptr<const Content> content) {
    std::vector<std::string> conversions;
    LoadedSources today =
        with_carried_mods({std::move(installed), std::move(content)}, played_with, conversions);
    ecs::World world = world_of_today(snapshot, played_with, *today.content, conversions);
    return {std::move(today.sources), Simulation(today.content, std::move(world)), std::move(conversions)};
}

ecs::World restore_any_format(std::string_view snapshot, const Content& content) {
    std::vector<std::string> untold;
    return is_of_an_earlier_format(snapshot) ? world_of_today(snapshot, {}, content, untold)
                                             : restore_snapshot(snapshot, content);
}

} // namespace carom::migrations
