#include "game/history/recording.hpp"

#include "game/content/load_content.hpp"
#include "game/history/archive.hpp"
#include "game/words/input_words.hpp"
#include "schedule/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace carom {
namespace {

std::vector<std::string> order_of(const schedule::Plan& plan) {
    std::vector<std::string> names;
    if (!std::ranges::equal(plan.order(), standard_plan()->order())) {
        for (const schedule::StepId step : plan.order()) {
            names.emplace_back(plan.name(step));
        }
    }
    return names;
}

std::shared_ptr<const schedule::Plan> plan_in(const std::vector<std::string>& order) {
    if (order.empty()) {
        return standard_plan();
    }
    schedule::Plan plan = *standard_plan();
    if (!std::ranges::is_permutation(order, plan.steps(), {}, {}, &schedule::Step::name)) {
        throw reflect::Error("it was played with steps that are not this version's");
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        plan = plan.exchanged(plan.order()[place], plan.id(order[place]));
    }
    return std::make_shared<const schedule::Plan>(plan);
}

bool fits(const Chapter& chapter, const Chapter* previous, std::size_t contents) {
    const bool timely = Tick{} <= chapter.begins && chapter.begins <= chapter.ends && chapter.ends < never &&
                        (previous == nullptr || previous->ends == chapter.begins);
    const std::vector<RecordedInput>& inputs = chapter.inputs;
    const bool stamped =
        std::ranges::is_sorted(inputs, {}, &RecordedInput::tick) &&
        (inputs.empty() || (chapter.begins <= inputs.front().tick && inputs.back().tick <= chapter.ends));
    return timely && stamped && chapter.content < contents &&
           chapter.checkpoints.covers(chapter.ends - chapter.begins);
}

// Replays are passed around, so they do not say where their player keeps files.
Sources without_folders(Sources sources) {
    for (SourceLayer& layer : sources.layers) {
        layer.folder = layer.name;
        for (SourceFile& file : layer.files) {
            if (!layer.only_table.empty()) {
                file.path = std::filesystem::path(file.path).filename().string();
            }
        }
    }
    return sources;
}

} // namespace

Recording::Recording(Replay replay) : replay_(std::move(replay)), loaded_(replay_.contents.size()) {
    if (chapters().empty()) {
        throw reflect::Error("the replay has no chapters");
    }
    const Chapter* previous = nullptr;
    for (const Chapter& chapter : chapters()) {
        if (!fits(chapter, previous, replay_.contents.size())) {
            throw reflect::Error(
                fmt::format("the parts of the chapter at tick {} do not fit together", chapter.begins.count));
        }
        previous = &chapter;
    }
}

Simulation Recording::opening(std::size_t chapter) const {
    const Chapter& wanted = chapters()[chapter];
    std::shared_ptr<const Content>& content = loaded_[wanted.content];
    if (content == nullptr) {
        content = load_content(replay_.contents[wanted.content]);
    }
    Simulation simulation(content, restore_snapshot(wanted.snapshot, *content), plan_in(wanted.order));
    if (simulation.now() != wanted.begins) {
        throw reflect::Error(
            fmt::format("the chapter at tick {} has another tick's snapshot", wanted.begins.count));
    }
    return simulation;
}

void Recording::begin_chapter(const Sources& played_with, const Simulation& present) {
    const Sources sources = without_folders(played_with);
    std::vector<Sources>& contents = replay_.contents;
    const auto content = static_cast<std::uint32_t>(std::ranges::find(contents, sources) - contents.begin());
    if (content == contents.size()) {
        contents.push_back(sources);
        loaded_.emplace_back();
    }
    if (loaded_[content] == nullptr) {
        loaded_[content] = present.shared_content();
    }
    replay_.chapters.push_back({.begins = present.now(),
                                .ends = present.now(),
                                .content = content,
                                .order = order_of(*present.plan()),
                                .snapshot = take_snapshot(present.world()),
                                .checkpoints = Checkpoints::of(present.world().registry())});
}

void Recording::add_input(const Simulation& present, const Input& input) {
    replay_.chapters.back().inputs.push_back(
        {present.now(), to_words(input, present.content()), std::holds_alternative<Intent>(input)});
}

void Recording::add_tick(const Simulation& present) {
    Chapter& chapter = replay_.chapters.back();
    chapter.ends = present.now();
    chapter.checkpoints.add(present.world(), chapter.ends - chapter.begins);
}

void Recording::cut(Cursor cursor, Tick now) {
    replay_.chapters.resize(cursor.chapter + 1);
    Chapter& chapter = replay_.chapters.back();
    chapter.inputs.resize(cursor.input);
    chapter.ends = now;
    chapter.checkpoints.keep_until(now - chapter.begins);
}

} // namespace carom
