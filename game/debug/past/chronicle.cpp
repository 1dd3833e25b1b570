#include "game/debug/past/chronicle.hpp"

#include "game/history/mid_tick.hpp"
#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/words/input_words.hpp"
#include "schedule/plan.hpp"

namespace carom::debug {
namespace {

bool same_outcome(const SearchTrace& a, const SearchTrace& b) {
    return !a.foe && !b.foe &&
           std::ranges::equal(a.candidates, b.candidates, [](const auto& x, const auto& y) {
               return x.who.entity == y.who.entity && x.verdict == y.verdict;
           });
}

} // namespace

void Chronicle::follow(const Session& session, bool into_step) {
    if (!session.records()) {
        edition_ += rerun_ ? 1 : 0;
        rerun_.reset();
        entries_ = {};
        return;
    }
    if (!agrees_with(session)) {
        restart(session);
    }
    Position goal = Position::of(session.playhead());
    if (into_step) {
        // The inputs of this moment come before the step.
        const std::vector<RecordedInput>& inputs = session.recording().chapters()[goal.cursor.chapter].inputs;
        while (goal.cursor.input < inputs.size() &&
               when_due(inputs[goal.cursor.input], *plan_).moment <= goal.moment) {
            ++goal.cursor.input;
        }
        ++goal.moment.step;
    }
    if (rerun_->position() < goal) {
        run_to(session.recording(), goal);
    }
}

bool Chronicle::agrees_with(const Session& session) const {
    if (!rerun_ || content_ != session.simulation().shared_content() ||
        !std::ranges::equal(plan_->order(), session.simulation().plan()->order()) ||
        hero_ != session.world().resource<Party>().hero ||
        session.playhead().cursor.chapter < first_chapter_) {
        return false;
    }
    const auto [moment, cursor] = rerun_->position();
    const std::vector<Chapter>& chapters = session.recording().chapters();
    const bool overtaken = cursor.chapter < session.playhead().cursor.chapter;
    if (cursor.chapter >= chapters.size() ||
        (overtaken && first_chapter_of_arena(session) != first_chapter_)) {
        return false;
    }
    const Chapter& chapter = chapters[cursor.chapter];
    const auto same = [](const RecordedInput& a, const RecordedInput& b) {
        return a.tick == b.tick && a.input == b.input;
    };
    const auto [ours, next] = std::ranges::mismatch(given_, chapter.inputs, same);
    return chapter.snapshot == snapshot_ && moment <= Moment{chapter.ends + Ticks{1}} &&
           ours == given_.end() && (next == chapter.inputs.end() || when_due(*next, *plan_).moment >= moment);
}

void Chronicle::restart(const Session& session) {
    ++edition_;
    entries_ = {};
    content_ = session.simulation().shared_content();
    plan_ = session.simulation().plan();
    hero_ = session.world().resource<Party>().hero;
    first_chapter_ = first_chapter_of_arena(session);
    rerun_.emplace(Playhead::opening(session.recording(), first_chapter_));
    rerun_->trace(true);
    run_to(session.recording(), Position::of(session.playhead()));
}

void Chronicle::run_to(const Recording& recording, Position goal) {
    Moment before = rerun_->position().moment;
    while (const std::optional<Rerun::Piece> piece = rerun_->advance(recording, goal)) {
        const Trace& trace = rerun_->simulation().trace();
        piece->input != nullptr ? entries_.book.add_input(trace.notes, rerun_->instant(recording))
                                : entries_.book.add_step(trace.notes, before);
        for (const Note& note : trace.notes) {
            list(note);
        }
        entries_.sweeps.insert(entries_.sweeps.end(), trace.sweeps.begin(), trace.sweeps.end());
        before = rerun_->position().moment;
    }
    const Cursor cursor = rerun_->position().cursor;
    const Chapter& chapter = recording.chapters()[cursor.chapter];
    snapshot_ = chapter.snapshot;
    given_.assign(chapter.inputs.begin(), chapter.inputs.begin() + static_cast<std::ptrdiff_t>(cursor.input));
}

void Chronicle::list(const Note& note) {
    if (note.is<Event>() || note.is<Input>()) {
        entries_.occurrences.push_back(note.id);
    } else if (note.is<AssaultTrace>()) {
        entries_.hits.push_back(note.id);
    } else if (const auto* search = note.as<SearchTrace>()) {
        const NoteId last = std::exchange(entries_.latest_search[search->attacker.entity], note.id);
        if (last == 0 || !same_outcome(*entries_.book[last].as<SearchTrace>(), *search)) {
            entries_.searches.push_back(note.id);
        }
    }
}

} // namespace carom::debug
