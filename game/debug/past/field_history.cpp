#include "game/debug/past/field_history.hpp"

#include "game/content/content_names.hpp"
#include "schedule/plan.hpp"

namespace carom::debug {

void FieldHistory::follow(const Session& session, Tick from) {
    if (!session.records()) {
        follower_.forget();
        changes_.reset();
        return;
    }
    if (Rerun* rerun = follower_.behind(session); rerun != nullptr && from == from_) {
        if (rerun->position() == Position::of(session.playhead())) {
            return;
        }
        catch_up(*rerun, session);
        if (follower_.matches(session)) {
            return;
        }
    }
    from_ = from;
    Rerun& rerun =
        follower_.start(session, watches_.empty() ? Rerun(session.playhead())
                                                  : Rerun(session, from, first_chapter_of_arena(session)));
    for (Watch& watch : watches_) {
        watch.samples.clear();
    }
    sample(rerun.simulation().world());
    catch_up(rerun, session);
}

const std::vector<StepChanges>& FieldHistory::changes(const Session& session) {
    if (changes_) {
        return *changes_;
    }
    changes_.emplace();
    if (!session.records()) {
        return *changes_;
    }
    const Position present = Position::of(session.playhead());
    const ContentNames names(session.content());
    const schedule::Plan& plan = *session.simulation().plan();
    Rerun rerun(session, present.moment.tick + Ticks{present.moment.step == 0 ? -1 : 0},
                present.cursor.chapter);
    ecs::World before = rerun.simulation().world();
    while (const std::optional<Rerun::Piece> piece = rerun.advance(session.recording(), present)) {
        const Moment after = rerun.position().moment;
        if (piece->input == nullptr || after.step != 0) {
            std::vector<ecs::Change> changes = ecs::diff(before, rerun.simulation().world(), &names);
            std::erase_if(changes, [](const ecs::Change& change) { return change.part == "Clock"; });
            // The rerun's own plan may not outlast it.
            changes_->push_back({after, piece->input == nullptr ? plan.name(plan.id(piece->step)) : "an edit",
                                 std::move(changes)});
        }
        before = rerun.simulation().world();
    }
    return *changes_;
}

void FieldHistory::watch(Watch wanted) {
    inspect::add_watch(watches_, std::move(wanted));
    follower_.forget();
}

void FieldHistory::catch_up(Rerun& rerun, const Session& session) {
    changes_.reset();
    while (const auto piece = rerun.advance(session.recording(), Position::of(session.playhead()))) {
        if (piece->input == nullptr && rerun.simulation().next_step() == 0) {
            sample(rerun.simulation().world());
        }
    }
}

void FieldHistory::sample(const ecs::World& world) {
    for (Watch& watch : watches_) {
        watch.sample(world);
    }
}

} // namespace carom::debug
