#include "game/history/recording.hpp"

#include "game/content/load_content.hpp"
#include "game/history/archive.hpp"
#include "game/history/mid_tick.hpp"
#include "game/history/step_order.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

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
           chapter.checkpoints.covers(chapter.ends - chapter.begins) &&
           chapter.turns.lie_within(chapter.begins, chapter.ends);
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
    return restore(chapter, chapters()[chapter].snapshot, chapters()[chapter].begins);
}

std::optional<Simulation> Recording::at_turn(std::size_t chapter, std::size_t turn) const try {
    const Chapter& wanted = chapters()[chapter];
    return restore(chapter, wanted.turns.text(turn, wanted.snapshot), wanted.turns.taken[turn].tick);
} catch (const reflect::Error&) {
    return std::nullopt;
} catch (const data::BadInput&) {
    return std::nullopt;
}

Simulation Recording::restore(std::size_t chapter, std::string_view snapshot, Tick tick) const {
    const std::shared_ptr<const Content> rules = content(chapter);
    Simulation simulation(rules, restore_snapshot(snapshot, *rules), plan_in(chapters()[chapter].order));
    if (simulation.now() != tick) {
        throw reflect::Error(fmt::format("the chapter at tick {} has another tick's snapshot", tick.count));
    }
    return simulation;
}

void Recording::begin_chapter(const Sources& played_with, const Simulation& present) {
    const std::uint32_t content = replay_.carried.add(played_with);
    loaded_.resize(replay_.carried.versions.size());
    if (loaded_[content] == nullptr) {
        loaded_[content] = present.shared_content();
    }
    latest_snapshot_.clear();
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
    const std::vector<TurnSnapshot>& taken = chapter.turns.taken;
    const Tick latest = taken.empty() ? chapter.begins : taken.back().tick;
    if (present.hero_ready() && chapter.ends - latest >= chapter.turns.stride &&
        chapter.snapshot.size() <= TurnSnapshots::most_snapshot_bytes) {
        if (latest_snapshot_.empty()) {
            latest_snapshot_ =
                taken.empty() ? chapter.snapshot : chapter.turns.text(taken.size() - 1, chapter.snapshot);
        }
        chapter.turns.add(chapter.ends, take_snapshot(present.world()), latest_snapshot_);
        thin_turns();
    }
}

// The fullest chapter gives way, so that a long siege or stand-off costs the other arenas nothing.
void Recording::thin_turns() {
    const auto bytes = [](const Chapter& chapter) { return chapter.turns.bytes(); };
    if (std::transform_reduce(chapters().begin(), chapters().end(), std::size_t{0}, std::plus(), bytes) >
        most_bytes_of_turns) {
        Chapter& fullest = *std::ranges::max_element(replay_.chapters, {}, bytes);
        fullest.turns.thin(fullest.snapshot);
        latest_snapshot_.clear();
    }
}

void Recording::cut(Cursor cursor, Tick now) {
    replay_.chapters.resize(cursor.chapter + 1);
    Chapter& chapter = replay_.chapters.back();
    chapter.inputs.resize(cursor.input);
    chapter.ends = now;
    chapter.checkpoints.keep_until(now - chapter.begins);
    chapter.turns.keep_until(now);
    latest_snapshot_.clear();
}

} // namespace carom
