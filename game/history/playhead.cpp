#include "game/history/playhead.hpp"

#include "engine/data/problems.hpp"
#include "game/history/mid_tick.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {
namespace {

enum class Until : bool { intent, none_is_due };

void note_refusal(Playhead& playhead, const RecordedInput& recorded, std::string_view reason) {
    if (!playhead.divergence) {
        playhead.divergence = {.chapter = playhead.cursor.chapter,
                               .tick = recorded.tick,
                               .refusal = fmt::format("'{}' was refused: {}", recorded.input, reason)};
    }
}

void give(Playhead& playhead, const RecordedInput& recorded) {
    try {
        const std::string_view words = when_due(recorded, *playhead.simulation.plan()).words;
        const Input input = parse_input(words, playhead.simulation.content()).input;
        if (const std::optional<Refusal> refusal = playhead.simulation.submit(input)) {
            note_refusal(playhead, recorded, refusal->reason);
        }
    } catch (const data::BadInput& unreadable) {
        note_refusal(playhead, recorded, unreadable.what());
    }
    ++playhead.cursor.input;
}

bool is_due(const RecordedInput& recorded, const Playhead& playhead) {
    return when_due(recorded, *playhead.simulation.plan()).moment <= playhead.moment();
}

// False if something is left that is due.
bool feed_chapter(Playhead& playhead, const Chapter& chapter, Until until) {
    const std::size_t& next = playhead.cursor.input;
    while (next < chapter.inputs.size() && is_due(chapter.inputs[next], playhead)) {
        if (until == Until::intent && chapter.inputs[next].takes_turn) {
            return false;
        }
        give(playhead, chapter.inputs[next]);
    }
    return true;
}

void feed_chapters(Playhead& playhead, const Recording& recording, Until until) {
    const std::vector<Chapter>& chapters = recording.chapters();
    while (feed_chapter(playhead, chapters[playhead.cursor.chapter], until)) {
        const std::size_t next = playhead.cursor.chapter + 1;
        if (next == chapters.size() || playhead.simulation.next_step() != 0 ||
            playhead.simulation.now() < chapters[next].begins) {
            return;
        }
        playhead.move_to(Playhead::opening(recording, next));
    }
}

} // namespace

std::string Divergence::text() const {
    const std::string when =
        doubt.count == 0 ? fmt::format("at tick {}", tick.count)
                         : fmt::format("between ticks {} and {}", tick.count - doubt.count, tick.count);
    return refusal.empty() ? fmt::format("diverges {}, in {}", when, fmt::join(parts, ", "))
                           : fmt::format("diverges {}: {}", when, refusal);
}

Playhead Playhead::opening(const Recording& recording, std::size_t chapter) {
    return {.simulation = recording.opening(chapter), .cursor = {.chapter = chapter}};
}

std::optional<Playhead> Playhead::at_turn(const Recording& recording, std::size_t chapter, Tick tick) {
    const Chapter& played = recording.chapters()[chapter];
    const std::vector<TurnSnapshot>& taken = played.turns.taken;
    const auto turns = std::ranges::upper_bound(taken, tick, {}, &TurnSnapshot::tick) - taken.begin();
    std::optional<Simulation> simulation =
        turns == 0 ? std::nullopt : recording.at_turn(chapter, static_cast<std::size_t>(turns - 1));
    if (!simulation) {
        return std::nullopt;
    }
    const auto next = std::ranges::lower_bound(played.inputs, simulation->now(), {}, &RecordedInput::tick);
    return Playhead{.simulation = std::move(*simulation),
                    .cursor = {chapter, static_cast<std::size_t>(next - played.inputs.begin())}};
}

void Playhead::move_to(Playhead other) {
    other.simulation.set_explaining(simulation.world().resource<EventLog>().explains);
    other.simulation.trace() = std::move(simulation.trace());
    other.simulation.clear_events();
    *this = std::move(other);
}

bool Playhead::at_end(const Recording& recording) const {
    return cursor == recording.end() && simulation.now() >= recording.chapters().back().ends;
}

void Playhead::feed_until_intent(const Recording& recording) {
    // An intent on the last tick has no turn after it to stop short of.
    const bool last = simulation.now() >= recording.chapters().back().ends;
    feed_chapters(*this, recording, last ? Until::none_is_due : Until::intent);
}

void Playhead::feed(const Recording& recording) {
    feed_chapters(*this, recording, Until::none_is_due);
}

void Playhead::feed_until(const Recording& recording, Cursor other) {
    while (cursor.chapter == other.chapter && cursor.input < other.input) {
        give(*this, recording.chapters()[cursor.chapter].inputs[cursor.input]);
    }
}

void Playhead::check(const Recording& recording) {
    if (divergence) {
        return;
    }
    const Chapter& chapter = recording.chapters()[cursor.chapter];
    std::vector<std::string> parts =
        chapter.checkpoints.differences(simulation.world(), simulation.now() - chapter.begins);
    if (!parts.empty()) {
        divergence = {.chapter = cursor.chapter,
                      .tick = simulation.now() + Ticks{-1},
                      .doubt = chapter.checkpoints.stride + Ticks{-1},
                      .parts = std::move(parts)};
    }
}

bool Playhead::resume(const Recording& recording) {
    const std::vector<TurnSnapshot>& taken = recording.chapters()[cursor.chapter].turns.taken;
    if (!divergence || !std::ranges::binary_search(taken, simulation.now(), {}, &TurnSnapshot::tick)) {
        return false;
    }
    std::optional<Playhead> recorded = at_turn(recording, cursor.chapter, simulation.now());
    if (recorded) {
        move_to(std::move(*recorded));
    }
    return recorded.has_value();
}

void Playhead::step(const Recording& recording) {
    feed(recording);
    simulation.step();
}

void Playhead::run_to(const Recording& recording, Moment target) {
    while (moment() < target) {
        step(recording);
        simulation.clear_events();
    }
    feed_until_intent(recording);
    simulation.clear_events();
}

Verification verify(const Recording& recording) {
    Verification result;
    for (std::size_t index = 0; index < recording.chapters().size(); ++index) {
        const Chapter& chapter = recording.chapters()[index];
        Playhead playhead = Playhead::opening(recording, index);
        feed_chapter(playhead, chapter, Until::none_is_due);
        while (playhead.simulation.now() < chapter.ends) {
            playhead.simulation.clear_events();
            do {
                feed_chapter(playhead, chapter, Until::none_is_due);
                playhead.simulation.step();
            } while (playhead.simulation.next_step() != 0);
            playhead.check(recording);
            if (const std::optional<Divergence> found = playhead.divergence;
                found && playhead.resume(recording)) {
                result.divergences.emplace_back(*found).resumed_at = playhead.simulation.now();
            }
            feed_chapter(playhead, chapter, Until::none_is_due);
        }
        if (playhead.divergence) {
            const bool last = index + 1 == recording.chapters().size();
            result.divergences.emplace_back(*playhead.divergence).resumed_at =
                last ? std::nullopt : std::optional(chapter.ends);
        }
        result.hash = playhead.simulation.hash();
    }
    return result;
}

} // namespace carom
