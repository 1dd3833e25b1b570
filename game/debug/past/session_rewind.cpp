#include "game/debug/past/session_rewind.hpp"

#include "game/debug/past/rerun.hpp"
#include "game/history/mid_tick.hpp"
#include "game/model/run.hpp"
#include "game/rules/arena.hpp"
#include "game/scenario/event_types.hpp"
#include "game/why/casebook.hpp"
#include "game/why/note_words.hpp"

#include <stdexcept>

namespace carom::debug {
namespace {

using inspect::Beat;

inspect::Mark mark_of(const Content& content, const Note& note) {
    inspect::Mark mark{{why::type_of(note)}, why::entities_of(note)};
    if (const auto* hook = note.as<HookTrace>(); hook != nullptr && hook->origin) {
        mark.words.insert(mark.words.end(), {content[hook->origin].id, reflect::name_of(hook->point),
                                             hook->ran() ? "ran" : "skipped"});
    }
    return mark;
}

// Turns the pieces of a rerun into beats.
class Narrator {
public:
    Narrator(Rerun& rerun, Instant to, const inspect::Rewind::Visit& visit)
        : rerun_(rerun), to_(to), visit_(visit) {}

    [[nodiscard]] bool going() const { return going_; }

    void tell(Beat::Kind kind, Instant at, std::string_view step, std::string words = {},
              const Note* stop = nullptr) {
        const Simulation& simulation = rerun_.simulation();
        const std::vector<Note>& notes = simulation.trace().notes;
        std::vector<inspect::Mark> marks;
        for (const Note& note : std::span(notes).subspan(told_)) {
            if (note.is<Event>()) {
                marks.push_back(mark_of(simulation.content(), note));
            }
        }
        told_ = stop != nullptr ? notes.size() : 0;
        if (stop != nullptr) {
            // A step of an Assault involves whoever the Assault does.
            marks.push_back(mark_of(simulation.content(), *stop));
            marks.back().entities = why::entities_of(
                stop->is<AssaultStepTrace>() ? notes[stop->parent - notes.front().id] : *stop);
        }
        going_ =
            going_ && at <= to_ &&
            visit_({kind, at, simulation.world(), step, next_step_name(simulation), std::move(words), marks});
    }

    void tell_stop(const Note& note, bool arriving) {
        const Simulation& simulation = rerun_.simulation();
        std::string words = why::sentence_of(simulation.content(), note);
        if (note.is<AssaultStepTrace>()) {
            words = "Assault, step " + words;
        } else if (note.is<ContactTrace>() && !arriving) {
            words += ", and that is over";
        }
        tell(Beat::Kind::stop, {rerun_.position().moment, note.stop}, next_step_name(simulation),
             std::move(words), &note);
    }

private:
    Rerun& rerun_;
    Instant to_;
    const inspect::Rewind::Visit& visit_;
    std::size_t told_ = 0; // of the present step's notes
    bool going_ = true;
};

} // namespace

void SessionRewind::look_at(Session& session) {
    if (std::exchange(session_, &session) != &session) {
        earlier_jumps_ = latest_jumps_ + 1;
    }
    latest_jumps_ = jumps();
}

void SessionRewind::submit(const Input& input) {
    keep_events(session_->submit(input));
}

void SessionRewind::play(const Input& input) {
    keep_events(session_->play(input));
}

void SessionRewind::keep_events(const std::optional<Refusal>& refusal) {
    if (refusal) {
        throw std::runtime_error(refusal->reason);
    }
    events_.insert(events_.end(), session_->events().begin(), session_->events().end());
}

Instant SessionRewind::now() const {
    return session_->records() ? instant_of(session_->recording(), session_->playhead())
                               : Instant{session_->moment()};
}

std::size_t SessionRewind::first_chapter() const {
    if (const std::pair key(session_->playhead().cursor.chapter, jumps());
        std::exchange(found_for_, key) != key) {
        first_chapter_ = first_chapter_of_arena(*session_);
    }
    return first_chapter_;
}

Moment SessionRewind::horizon() const {
    return session_->records() ? Moment{session_->recording().chapters()[first_chapter()].begins}
                               : session_->moment();
}

bool SessionRewind::runs_by_the_clock() const {
    const Arena arena(world());
    return world().resource<Run>().mode == Mode::siege || !arena.living(arena.party().hero);
}

bool SessionRewind::between_turns() const {
    return runs_by_the_clock() ? moment().step == 0 && moment().tick.count % one_turn.count == 0
                               : session_->simulation().hero_ready();
}

Moment SessionRewind::turn_start() const {
    const std::int32_t last = before(moment()).tick.count;
    return runs_by_the_clock() ? Moment{Tick{last - (last % one_turn.count)}} : session_->previous_turn();
}

void SessionRewind::seek(Moment target) {
    if (!session_->records()) {
        throw std::runtime_error("this game is not recorded, so it has no past");
    }
    session_->seek(target);
    events_.clear();
}

void SessionRewind::step() {
    const bool over = world().resource<Run>().mode != Mode::sandbox && world().resource<Run>().over();
    if (session_->at_end() && session_->simulation().hero_ready() && (over || !runs_by_the_clock())) {
        submit(Intent::wait());
    }
    session_->step();
    keep_events();
}

void SessionRewind::apply(const inspect::Edit& edit, const reflect::Names* /*names*/) {
    // By inspect::Edit::Kind.
    constexpr std::array kinds{EditKind::set, EditKind::add, EditKind::remove, EditKind::destroy};
    submit(EditInput{kinds.at(static_cast<std::size_t>(edit.kind)), edit.place.entity, edit.place.part,
                     edit.place.path, edit.value});
}

void SessionRewind::reorder(schedule::Plan plan) {
    if (const std::optional<Refusal> refusal =
            session_->reorder(std::make_shared<const schedule::Plan>(std::move(plan)))) {
        throw std::runtime_error(refusal->reason);
    }
}

void SessionRewind::replay(Moment from, Instant to, Detail detail, const Visit& visit) const {
    if (!session_->records()) {
        return;
    }
    const Recording& recording = session_->recording();
    // Seeking gives some of a moment's inputs, so it starts early enough to see them all.
    Rerun rerun(*session_, from.tick + Ticks{-1}, first_chapter());
    const Position end{{never}, recording.end()};
    while (rerun.position().moment < from && rerun.advance(recording, end)) {
    }
    Narrator narrator(rerun, to, visit);
    const Trace::Onlooker onlooker = [&](const Note& note, bool arriving) {
        narrator.tell_stop(note, arriving);
    };
    rerun.trace(detail == Detail::stops, &onlooker);
    narrator.tell(Beat::Kind::start, {rerun.position().moment}, {});
    const Entity hero = world().resource<Party>().hero;
    const auto needs_an_input = [&] {
        return rerun.position().moment >= last_moment() && rerun.position().cursor == recording.end() &&
               rerun.simulation().hero_ready() && !runs_by_the_clock();
    };
    while (narrator.going() && !needs_an_input() &&
           rerun.simulation().world().resource<Party>().hero == hero) {
        const Rerun::Piece piece = *rerun.advance(recording, end);
        if (piece.input != nullptr) {
            narrator.tell(Beat::Kind::input, rerun.instant(recording), {},
                          std::string(when_due(*piece.input, plan()).words));
        } else {
            narrator.tell(Beat::Kind::step, {rerun.position().moment}, piece.step);
        }
    }
}

std::vector<std::string_view> mark_words(const Content& content) {
    std::vector<std::string_view> words{"contact", "hook", "assault", "command", "ran", "skipped"};
    words.insert(words.end(), event_types.begin(), event_types.end());
    std::ranges::copy(reflect::enum_names<HookPoint>(), std::back_inserter(words));
    for (const OriginDef& origin : content.origins) {
        words.emplace_back(origin.id);
    }
    return words;
}

} // namespace carom::debug
