#include "game/history/recording.hpp"

#include "game/content/load_content.hpp"
#include "game/history/archive.hpp"
#include "game/history/mid_tick.hpp"
#include "game/history/step_order.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

std::vector<std::string> order_of(const schedule::Plan& plan) {
    return std::ranges::equal(plan.order(), standard_plan()->order()) ? std::vector<std::string>()
                                                                      : step_names(plan);
}

std::shared_ptr<const schedule::Plan> plan_in(const std::vector<std::string>& order) {
    return order.empty() ? standard_plan()
                         : std::make_shared<const schedule::Plan>(plan_in_order(*standard_plan(), order));
}

bool chapter_fits(const Chapter& chapter, const Chapter* previous, std::size_t contents) {
    const bool timely = Tick{} <= chapter.begins && chapter.begins <= chapter.ends && chapter.ends < never &&
                        (previous == nullptr || previous->ends == chapter.begins);
    const std::vector<RecordedInput>& inputs = chapter.inputs;
    const bool stamped =
        std::ranges::is_sorted(inputs, {}, &RecordedInput::tick) &&
        (inputs.empty() || (chapter.begins <= inputs.front().tick && inputs.back().tick <= chapter.ends));
    return timely && stamped && chapter.content < contents &&
           chapter.checkpoints.covers(chapter.ends - chapter.begins);
}

} // namespace

Recording::Recording(Replay replay) : replay_(std::move(replay)), loaded_(replay_.carried.versions.size()) {
    if (!replay_.carried.sound()) {
        throw reflect::Error("the files that the replay carries do not fit together");
    }
    if (chapters().empty()) {
        throw reflect::Error("the replay has no chapters");
    }
    const Chapter* previous = nullptr;
    for (const Chapter& chapter : chapters()) {
        if (!chapter_fits(chapter, previous, loaded_.size())) {
            throw reflect::Error(
                fmt::format("the parts of the chapter at tick {} do not fit together", chapter.begins.count));
        }
        previous = &chapter;
    }
}

Sources Recording::sources(std::size_t chapter) const {
    return replay_.carried.sources(chapters()[chapter].content);
}

std::shared_ptr<const Content> Recording::content(std::size_t chapter) const {
    std::shared_ptr<const Content>& loaded = loaded_[chapters()[chapter].content];
    if (loaded == nullptr) {
        loaded = load_content(sources(chapter));
    }
    return loaded;
}

Simulation Recording::opening(std::size_t chapter) const {
    const Chapter& wanted = chapters()[chapter];
    const std::shared_ptr<const Content> rules = content(chapter);
    Simulation simulation(rules, restore_snapshot(wanted.snapshot, *rules), plan_in(wanted.order));
    if (simulation.now() != wanted.begins) {
        throw reflect::Error(
            fmt::format("the chapter at tick {} has another tick's snapshot", wanted.begins.count));
    }
    return simulation;
}

void Recording::begin_chapter(const Sources& played_with, const Simulation& present) {
    const std::uint32_t content = replay_.carried.add(played_with);
    loaded_.resize(replay_.carried.versions.size());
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
    replay_.chapters.back().inputs.push_back({present.now(),
                                              stamped_with_step(to_words(input, present.content()), present),
                                              std::holds_alternative<Intent>(input)});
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
