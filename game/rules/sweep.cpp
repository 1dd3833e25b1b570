#include "game/rules/sweep.hpp"

#include "game/rules/contact.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/ground.hpp"

#include <limits>

namespace carom {

void sweep_shot(const Combat& combat, Entity shot) {
    const bool tracing = combat.tracing();
    while (Flight* flight = combat.find<Flight>(shot)) {
        if (flight->style == WeaponStyle::instant) {
            flight->allowance = std::numeric_limits<std::int32_t>::max();
        }
        const Point from = tracing ? flight->ray.position() : Point{};
        const Contact contact = glide(*flight, combat.arena());
        const Point to = tracing ? flight->ray.position() : Point{};
        const Encounter encounter =
            contact == Contact::none ? Encounter{} : meet(combat, shot, *flight, contact);
        if (tracing) {
            combat.note_sweep(from, to, encounter.normal);
        }
        if (contact == Contact::none) {
            return;
        }
        if (encounter.ended) {
            const Flight last = *flight;
            combat.destroy(shot);
            const Traced cause = combat.resume(Thread{Thread::Kind::flight, shot.index});
            if (last.style == WeaponStyle::lob && contact == Contact::spent) {
                detonate_at(combat, last.ray.tile);
            }
        }
        combat.run_commands();
    }
}

void run_tick_hooks(const HookRunner& hooks, Flight& flight, Shot& shot) {
    Turning flying(flight, shot);
    Cue cue = cue_at(hooks, HookPoint::on_tick, shot.source, flight.ray.tile);
    cue.direction = flight.ray.direction;
    cue.shot = &flying;
    run_shot_hooks(hooks, cue);
}

} // namespace carom
