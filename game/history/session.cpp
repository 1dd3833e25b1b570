#include "game/history/session.hpp"

#include "game/history/archive.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "schedule/plan.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

namespace carom {
namespace {

Entity hero_of(const ecs::World& world) {
    return world.resource<Party>().hero;
}

bool changes_without_events(const Input& input) {
    return std::holds_alternative<EditInput>(input) || std::holds_alternative<GiveInput>(input) ||
           std::holds_alternative<RefreshInput>(input);
}

} // namespace

Session::Session(Recording recording, Playhead playhead, const SessionOptions& options)
    : options_(options), recording_(std::move(recording)), playhead_(std::move(playhead)),
      keyframes_(options.rewind_bytes) {}

Session::Session(Sources sources, Simulation simulation, const SessionOptions& options)
    : Session(Recording{}, Playhead{std::move(simulation)}, options) {
    begin_chapter(std::move(sources));
}

Session Session::watching(Recording recording, const SessionOptions& options) {
    Playhead playhead = Playhead::opening(recording, 0);
    playhead.run_to(recording, playhead.moment());
    Session session(std::move(recording), std::move(playhead), {.rewind_bytes = options.rewind_bytes});
    session.watching_ = true;
    return session;
}

Session Session::continuing(Recording recording, Sources sources, Simulation simulation,
                            std::vector<std::string> conversions, const SessionOptions& options) {
    Session session(std::move(recording), Playhead{std::move(simulation)}, options);
    session.conversions_ = std::move(conversions);
    session.begin_chapter(std::move(sources));
    return session;
}

Sources Session::sources() const {
    if (!records()) {
        return unrecorded_sources_;
    }
    return recording_.sources(playhead_.cursor.chapter);
}

std::optional<Refusal> Session::submit(const Input& input) {
    if (std::optional<Refusal> refusal = refusal_within_tick();
        refusal && !std::holds_alternative<EditInput>(input)) {
        return refusal;
    }
    const Entity hero = hero_of(world());
    playhead_.simulation.clear_events();
    if (std::optional<Refusal> refusal = playhead_.simulation.submit(input)) {
        return refusal;
    }
    recording_.marks().edited |= !std::holds_alternative<Intent>(input) &&
                                 !std::holds_alternative<Choice>(input) &&
                                 !std::holds_alternative<Adjustment>(input);
    jumps_ += changes_without_events(input) ? 1 : 0;
    if (records()) {
        forget_future();
        recording_.add_input(simulation(), input);
        playhead_.cursor = recording_.end();
        begin_chapter_if_arena_changed(hero);
    }
    return std::nullopt;
}

void Session::step() {
    playhead_.simulation.clear_events();
    run_step();
}

void Session::tick() {
    playhead_.simulation.clear_events();
    run_tick();
}

std::optional<Refusal> Session::play(const Input& input) {
    std::optional<Refusal> refusal = submit(input);
    while (!refusal && std::holds_alternative<Intent>(input) && !simulation().hero_ready()) {
        run_tick();
    }
    return refusal;
}

std::optional<Refusal> Session::reload(Sources sources, std::shared_ptr<const Content> content) {
    if (std::optional<Refusal> refusal = refusal_within_tick()) {
        return refusal;
    }
    try {
        ecs::World moved = restore_snapshot(take_snapshot(world()), *content);
        forget_future();
        jump_to({Simulation(std::move(content), std::move(moved), simulation().plan())});
    } catch (const reflect::Error& error) {
        return Refusal{std::string("the game in progress does not fit the new content: ") + error.what()};
    }
    recording_.marks().reloaded = true;
    begin_chapter(std::move(sources));
    return std::nullopt;
}

std::optional<Refusal> Session::reorder(std::shared_ptr<const schedule::Plan> plan) {
    if (std::optional<Refusal> refusal = refusal_within_tick()) {
        return refusal;
    }
    forget_future();
    playhead_.simulation.set_plan(std::move(plan));
    recording_.marks().reordered = true;
    ++jumps_;
    begin_chapter(sources());
    return std::nullopt;
}

Moment Session::first_moment() const {
    return records() ? Moment{recording_.chapters().front().begins} : moment();
}

Moment Session::last_moment() const {
    return records() ? std::max(moment(), Moment{recording_.chapters().back().ends}) : moment();
}

bool Session::at_end() const {
    return !records() || playhead_.at_end(recording_);
}

void Session::seek(Moment target) {
    if (!records()) {
        return;
    }
    const Moment from = moment();
    jump_to(playhead_at(target));
    recording_.marks().rewound |= !watching_ && moment() < from;
}

Moment Session::previous_turn() const {
    if (!records()) {
        return first_moment();
    }
    for (const Chapter& chapter : std::views::reverse(recording_.chapters())) {
        for (const auto& input : std::views::reverse(chapter.inputs)) {
            if (Moment{input.tick} < moment() && input.takes_turn) {
                return {input.tick};
            }
        }
    }
    return first_moment();
}

Playhead Session::playhead_at(Moment target) const {
    // The tick after the last recorded one can be entered, since it may have been begun and left.
    const Moment farthest{last_moment().tick, target.tick == last_moment().tick
                                                  ? simulation().plan()->order().size() - 1
                                                  : last_moment().step};
    target = std::clamp(target, first_moment(), farthest);
    const std::vector<Chapter>& chapters = recording_.chapters();
    const auto later = std::ranges::upper_bound(chapters, target.tick, {}, &Chapter::begins);
    const auto chapter = static_cast<std::size_t>(later - chapters.begin()) - 1;
    const Playhead* start = keyframes_.before(chapter, target.tick);
    const bool present_is_nearer = playhead_.cursor.chapter == chapter && moment() < target &&
                                   (start == nullptr || start->moment() < moment());
    start = present_is_nearer ? &playhead_ : start;
    // A replay may diverge on the way from any earlier place, so it starts from the nearest turn.
    std::optional<Playhead> turn =
        watching_ || start == nullptr ? Playhead::at_turn(recording_, chapter, target.tick) : std::nullopt;
    if (turn && (start == nullptr || start->moment() < turn->moment())) {
        start = &*turn;
    }
    Playhead playhead = start != nullptr ? *start : Playhead::opening(recording_, chapter);
    playhead.run_to(recording_, target);
    return playhead;
}

std::optional<Refusal> Session::refusal_within_tick() const {
    if (simulation().next_step() == 0) {
        return std::nullopt;
    }
    return Refusal{"time is stopped in the middle of a tick; finish the tick first"};
}

void Session::run_step() {
    const Entity hero = hero_of(world());
    const std::size_t chapter = playhead_.cursor.chapter;
    if (simulation().next_step() == 0 && !at_end()) {
        playhead_.feed(recording_);
    }
    if (timing_) {
        run_timed_step();
    } else {
        playhead_.simulation.step();
    }
    if (simulation().next_step() != 0 && !at_end()) {
        playhead_.feed(recording_);
    }
    if (records() && simulation().next_step() == 0) {
        if (simulation().now() <= recording_.chapters().back().ends) {
            finish_recorded_tick();
        } else {
            recording_.add_tick(simulation());
            keyframes_.offer(playhead_);
            begin_chapter_if_arena_changed(hero);
            return;
        }
    }
    jumps_ += playhead_.cursor.chapter != chapter ? 1 : 0;
}

void Session::run_tick() {
    do {
        run_step();
    } while (simulation().next_step() != 0);
}

void Session::run_timed_step() {
    const schedule::StepId step = simulation().plan()->order()[simulation().next_step()];
    const auto began = schedule::Profile::Clock::now();
    playhead_.simulation.step();
    profile_.add(step, began, schedule::Profile::Clock::now());
    if (simulation().next_step() == 0) {
        profile_.end_tick();
    }
}

void Session::finish_recorded_tick() {
    playhead_.check(recording_);
    if (playhead_.divergence) {
        divergence_ = playhead_.divergence;
        jumps_ += playhead_.resume(recording_) ? 1 : 0;
        // With no snapshots of its turns, a fight that has ended too soon has nothing more to show.
        const Chapter& chapter = recording_.chapters()[playhead_.cursor.chapter];
        const std::size_t next = playhead_.cursor.chapter + 1;
        if (playhead_.divergence && chapter.turns.taken.empty() && next < recording_.chapters().size() &&
            world().resource<Run>().phase != Phase::fight) {
            playhead_.move_to(Playhead::opening(recording_, next));
        }
    } else {
        keyframes_.offer(playhead_);
    }
    playhead_.feed_until_intent(recording_);
}

void Session::forget_future() {
    if (!at_end()) {
        recording_.marks().rewound = true;
        recording_.cut(playhead_.cursor, simulation().now());
        keyframes_.drop_after(simulation().now());
    }
}

void Session::begin_chapter(Sources sources) {
    if (!records()) {
        unrecorded_sources_ = std::move(sources);
        return;
    }
    recording_.begin_chapter(sources, simulation());
    playhead_.cursor = recording_.end();
    playhead_.divergence.reset();
}

// Each arena has a new hero.
void Session::begin_chapter_if_arena_changed(Entity hero_before) {
    if (hero_of(world()) != hero_before) {
        begin_chapter(sources());
    }
}

void Session::jump_to(Playhead playhead) {
    playhead_.move_to(std::move(playhead));
    ++jumps_;
}

} // namespace carom
