#include "game/model/trace.hpp"

#include <optional>
#include <utility>

namespace carom {
namespace {

// The thread that will be taken up from this note, if any.
std::optional<Thread> thread_left_by(const Note& note) {
    using enum Thread::Kind;
    if (std::get_if<Intent>(note.as<Input>()) != nullptr) {
        return Thread{action};
    }
    if (std::get_if<Adjustment>(note.as<Input>()) != nullptr) {
        return Thread{adjustment};
    }
    if (const auto* contact = note.as<ContactTrace>()) {
        return Thread{flight, contact->shot.index};
    }
    if (const auto* hook = note.as<HookTrace>(); hook != nullptr && hook->ran() && hook->reaction->after) {
        return Thread{delay, hook->owner.entity.index, hook->origin.index};
    }
    if (const auto* fired = note.as<event::Fired>()) {
        return Thread{flight, fired->shot.index};
    }
    if (const auto* wound_up = note.as<event::WoundUp>()) {
        return Thread{wind_up, wound_up->who.entity.index};
    }
    if (const auto* moved = note.as<event::Moved>()) {
        return Thread{step, moved->who.entity.index};
    }
    if (const auto* afflicted = note.as<event::Afflicted>()) {
        return Thread{status, afflicted->who.entity.index, afflicted->status.index};
    }
    const auto* spilled = note.as<event::Spilled>();
    return spilled != nullptr ? std::optional(Thread::of_pool(spilled->at)) : std::nullopt;
}

} // namespace

NoteId Trace::add(Tick tick, Note::What what) {
    notes.push_back({++last_, position_.note, position_.sequel, tick, stops_ + 1, std::move(what)});
    if (const std::optional<Thread> thread = thread_left_by(notes.back())) {
        threads_[*thread] = last_;
    }
    return last_;
}

void Trace::clear() {
    notes.clear();
    sweeps.clear();
    stops_ = 0;
}

void Trace::stop_at(Note& note, bool arriving) {
    note.stop = ++stops_;
    if (onlooker != nullptr) {
        (*onlooker)(note, arriving);
    }
}

Traced::Traced(Trace& trace, Tick tick, Note::What what, NoteId* echo)
    : trace_(&trace), echo_(echo), outer_(trace.position_), begun_(trace.add(tick, std::move(what))) {
    move_to({begun_});
    if (Note& note = trace.at(begun_); note.is<ContactTrace>()) {
        trace.stop_at(note, true);
    }
}

Traced::Traced(Trace& trace, Thread thread, NoteId* echo)
    : trace_(&trace), echo_(echo), outer_(trace.position_) {
    const auto left = trace.threads_.find(thread);
    move_to({left != trace.threads_.end() ? left->second : 0, true});
}

Traced::Traced(Trace& trace, NoteId note, NoteId* echo)
    : trace_(&trace), echo_(echo), outer_(trace.position_) {
    move_to(note != 0 ? Trace::Position{note} : outer_);
}

void Traced::move_to(Trace::Position position) const {
    trace_->position_ = position;
    if (echo_ != nullptr) {
        *echo_ = position.sequel ? 0 : position.note;
    }
}

void Traced::end() const {
    move_to(outer_);
    if (begun_ == 0) {
        return;
    }
    Note& note = trace_->at(begun_);
    if (note.is<AssaultTrace>()) {
        note.stop = trace_->stops_;
    } else if (note.is<ContactTrace>() || note.is<HookTrace>() || note.is<AssaultStepTrace>() ||
               note.is<CommandTrace>()) {
        trace_->stop_at(note, false);
    }
}

} // namespace carom
