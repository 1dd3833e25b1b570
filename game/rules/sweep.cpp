#include "game/rules/sweep.hpp"

#include "game/rules/contact.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/ground.hpp"

#include <limits>

namespace carom {

void sweep_shot(const Combat& combat, Entity shot) {
    Trace* trace = combat.trace();
    while (Flight* flight = combat.find<Flight>(shot)) {
        if (flight->style == WeaponStyle::instant) {
            flight->allowance = std::numeric_limits<std::int32_t>::max();
        }
        const Point from = trace != nullptr ? flight->ray.position() : Point{};
        const Contact contact = glide(*flight, combat.arena());
        const Point to = trace != nullptr ? flight->ray.position() : Point{};
        const Encounter encounter =
            contact == Contact::none ? Encounter{} : meet(combat, shot, *flight, contact);
        if (trace != nullptr) {
            trace->sweeps.push_back({combat.now(), shot, from, to, encounter.normal});
        }
        if (contact == Contact::none) {
            return;
        }
        if (encounter.ended) {
            const Flight last = *flight;
            combat.destroy(shot);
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
