#include "game/debug/past/rerun.hpp"

#include "game/history/mid_tick.hpp"
#include "game/model/resources.hpp"

#include <stdexcept>

namespace carom::debug {
namespace {

bool has_hero(const Recording& recording, std::size_t chapter, Entity hero) {
    try {
        return recording.opening(chapter).world().resource<Party>().hero == hero;
    } catch (const std::runtime_error&) {
        return false; // it was recorded by a version that this one cannot play
    }
}

} // namespace

std::size_t first_chapter_of_arena(const Session& session) {
    const std::vector<Chapter>& chapters = session.recording().chapters();
    std::size_t first = session.playhead().cursor.chapter;
    // Each arena has a new hero.
    while (first > 0 && chapters[first - 1].content == chapters[first].content &&
           chapters[first - 1].order == chapters[first].order &&
           has_hero(session.recording(), first - 1, session.world().resource<Party>().hero)) {
        --first;
    }
    return first;
}

Instant instant_of(const Recording& recording, const Playhead& playhead) {
    const std::span given =
        std::span(recording.chapters()[playhead.cursor.chapter].inputs).first(playhead.cursor.input);
    const auto is_earlier = [&](const RecordedInput& input) {
        return when_due(input, *playhead.simulation.plan()).moment < playhead.moment();
    };
    return {playhead.moment(), 0,
            static_cast<int>(std::find_if(given.rbegin(), given.rend(), is_earlier) - given.rbegin())};
}

Rerun::Rerun(const Session& session, Tick tick, std::size_t first_chapter)
    : playhead_(tick > session.recording().chapters()[first_chapter].begins
                    ? session.playhead_at({tick})
                    : Playhead::opening(session.recording(), first_chapter)) {}

std::optional<Rerun::Piece> Rerun::advance(const Recording& recording, Position goal) {
    playhead_.simulation.clear_events();
    while (playhead_.cursor < goal.cursor) {
        const auto [chapter, next] = playhead_.cursor;
        const std::vector<RecordedInput>& inputs = recording.chapters()[chapter].inputs;
        if (next < inputs.size() &&
            when_due(inputs[next], *simulation().plan()).moment <= playhead_.moment()) {
            playhead_.feed_until(recording, {chapter, next + 1});
            return Piece{.input = &inputs[next]};
        }
        if (chapter == goal.cursor.chapter ||
            playhead_.moment() < Moment{recording.chapters()[chapter].ends}) {
            break;
        }
        playhead_.move_to(Playhead::opening(recording, chapter + 1));
    }
    if (playhead_.moment() >= goal.moment) {
        return std::nullopt;
    }
    const std::string_view step = next_step_name(simulation());
    playhead_.simulation.trace().onlooker = onlooker_;
    playhead_.simulation.step();
    playhead_.simulation.trace().onlooker = nullptr;
    return Piece{.step = step};
}

} // namespace carom::debug
