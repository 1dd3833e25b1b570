#include "game/debug/inspected_session.hpp"

#include "game/debug/labels.hpp"
#include "game/sim/observed_writes.hpp"

namespace carom::debug {

const schedule::Plan& InspectedSession::plan() const {
    return *state_->session().simulation().plan();
}

std::string InspectedSession::label(Entity entity) const {
    return label_of(*state_, entity);
}

std::string InspectedSession::time_of(schedule::StepId step) const {
    return duration_text(state_->profile.microseconds(step)) + " a tick";
}

Moment InspectedSession::observable_from() const {
    const Session& session = state_->session();
    if (!session.records()) {
        return moment();
    }
    return {session.recording().chapters()[session.playhead().cursor.chapter].begins};
}

void InspectedSession::observe(schedule::StepId step, Moment from, Moment to,
                               schedule::ObservedWrites& writes) const {
    const Recording& recording = state_->session().recording();
    Playhead playhead = state_->session().playhead_at(from);
    Simulation& simulation = playhead.simulation;
    while (playhead.moment() < to) {
        playhead.feed(recording);
        if (simulation.plan()->order()[simulation.next_step()] == step) {
            observe_step(simulation, writes);
        } else {
            simulation.step();
        }
        simulation.clear_events();
    }
}

void InspectedSession::set(inspect::Place place, std::string value) {
    state_->submit(EditInput{EditKind::set, place.entity, std::move(place.part), std::move(place.path),
                             std::move(value)});
}

void InspectedSession::add_component(Entity entity, std::string name) {
    state_->submit(EditInput{.kind = EditKind::add, .entity = entity, .component = std::move(name)});
}

void InspectedSession::remove_component(Entity entity, std::string name) {
    state_->submit(EditInput{.kind = EditKind::remove, .entity = entity, .component = std::move(name)});
}

void InspectedSession::destroy(Entity entity) {
    state_->submit(EditInput{.kind = EditKind::destroy, .entity = entity});
}

void InspectedSession::watch(inspect::Place place) {
    state_->fields.watch(
        {.entity = place.entity, .part = std::move(place.part), .path = std::move(place.path)});
    state_->panel_to_show = "Watches";
}

void InspectedSession::reorder(schedule::Plan plan) {
    state_->later([shared = std::make_shared<const schedule::Plan>(std::move(plan))](Controls& controls) {
        return controls.session().reorder(shared);
    });
}

void InspectedSession::restore_order() {
    state_->later([](Controls& controls) { return controls.session().reorder(standard_plan()); });
}

} // namespace carom::debug
