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

template <class Entry>
void append(std::vector<Dated<Entry>>& kept, const std::vector<Entry>& fresh, Moment after) {
    for (const Entry& entry : fresh) {
        kept.push_back({entry, after});
    }
}

} // namespace

void Chronicle::follow(const Session& session) {
    if (!session.records()) {
        rerun_.reset();
        entries_ = {};
        whole_ = true;
        ++edition_;
        ++retractions_;
        return;
    }
    const Position present = Position::of(session.playhead());
    const Tick usual = present.moment.tick + (usual_reach * -1);
    if (!agrees_with(session)) {
        ++retractions_;
        const bool same_arena = rerun_ && hero_ == session.world().resource<Party>().hero;
        restart(session, same_arena ? std::min(begins_, usual) : usual, present);
    } else if (!whole_ && present.moment.tick < begins_ + one_turn) {
        restart(session, usual, rerun_->position());
    } else if (rerun_->position() < present) {
        run_to(session.recording(), present);
    }
}

void Chronicle::reach_back(const Session& session, Tick tick) {
    if (!whole_ && tick < begins_) {
        restart(session, tick, rerun_->position());
    }
}

ecs::World Chronicle::world_at(const Session& session, Moment moment) const {
    Rerun rerun(session, moment.tick + Ticks{-1}, first_chapter_);
    const Position end = rerun_->position();
    // The inputs of a moment between ticks are given too, since they may be what happened at it.
    while ((rerun.position().moment < moment || moment.step == 0) &&
           rerun.advance(session.recording(), {moment, end.cursor})) {
    }
    return rerun.simulation().world();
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
    return chapter.snapshot == snapshot_ && moment.tick <= chapter.ends && ours == given_.end() &&
           (next == chapter.inputs.end() || when_due(*next, *plan_).moment >= moment);
}

void Chronicle::restart(const Session& session, Tick from, Position goal) {
    ++edition_;
    entries_ = {};
    content_ = session.simulation().shared_content();
    plan_ = session.simulation().plan();
    hero_ = session.world().resource<Party>().hero;
    first_chapter_ = first_chapter_of_arena(session);
    whole_ = from <= session.recording().chapters()[first_chapter_].begins;
    rerun_.emplace(session, from, first_chapter_);
    rerun_->trace();
    begins_ = rerun_->simulation().now();
    rerun_->simulation().world().each<Trap>(
        [this](Entity entity, const Trap& trap) { entries_.traps[{trap.tile.x, trap.tile.y}] = entity; });
    run_to(session.recording(), goal);
}

void Chronicle::run_to(const Recording& recording, Position goal) {
    while (const std::optional<Rerun::Piece> piece = rerun_->advance(recording, goal)) {
        add_occurrences(piece->input);
        add_traces();
    }
    const Cursor cursor = rerun_->position().cursor;
    const Chapter& chapter = recording.chapters()[cursor.chapter];
    snapshot_ = chapter.snapshot;
    given_.assign(chapter.inputs.begin(), chapter.inputs.begin() + static_cast<std::ptrdiff_t>(cursor.input));
}

void Chronicle::add_occurrences(const RecordedInput* input) {
    const Simulation& simulation = rerun_->simulation();
    const Moment after = rerun_->position().moment;
    std::vector<Occurrence>& all = entries_.occurrences;
    std::optional<std::size_t> first_cause;
    // Once a replay has diverged, its inputs may be words that this version cannot read.
    if (input != nullptr && !rerun_->diverged()) {
        const std::string_view words = when_due(*input, *plan_).words;
        const Input parsed = parse_input(words, *content_).input;
        first_cause = all.size();
        all.push_back(
            {input->tick, after, GivenInput{parsed, std::string(words)}, entities_of(parsed, hero_)});
    }
    const std::size_t first = all.size();
    const std::span<const Event> events = simulation.events();
    for (Event event : events) {
        // The rerun's own plan does not outlast its chapter.
        event.step = input != nullptr ? "console" : plan_->name(plan_->id(event.step));
        const EventSerial base = events.front().serial;
        const std::optional<std::size_t> cause =
            event.cause >= base ? first + (event.cause - base) : first_cause;
        all.push_back({event.tick, after, event, entities_of(event), cause});
        add_ground_entity(all.back());
    }
}

void Chronicle::add_ground_entity(Occurrence& occurrence) {
    const ecs::World& world = rerun_->simulation().world();
    const auto& occupancy = world.resource<Occupancy>();
    const Map& map = world.resource<Map>();
    Entity entity;
    if (const auto* laid = occurrence.as<event::Laid>(); laid != nullptr && map.contains(laid->at)) {
        entity = entries_.traps[{laid->at.x, laid->at.y}] = occupancy.traps[map.index(laid->at)];
    } else if (const auto* sprung = occurrence.as<event::Sprung>()) {
        entity = entries_.traps[{sprung->at.x, sprung->at.y}];
    } else if (const auto* spilled = occurrence.as<event::Spilled>();
               spilled != nullptr && map.contains(spilled->at)) {
        entity = occupancy.pools[map.index(spilled->at)];
    }
    if (entity) {
        occurrence.entities.push_back(entity);
    }
}

void Chronicle::add_traces() {
    const Trace& trace = rerun_->simulation().trace();
    const Moment after = rerun_->position().moment;
    append(entries_.assaults, trace.assaults, after);
    append(entries_.hooks, trace.hooks, after);
    append(entries_.sweeps, trace.sweeps, after);
    std::vector<Search>& searches = entries_.searches;
    for (const SearchTrace& search : trace.searches) {
        const auto [latest, is_first] = entries_.latest_search.try_emplace(search.attacker.entity);
        if (!is_first && same_outcome(searches[latest->second], search)) {
            searches[latest->second].repeated_until = search.tick;
        } else {
            latest->second = searches.size();
            searches.push_back({{search, after}, search.tick});
        }
    }
}

} // namespace carom::debug
