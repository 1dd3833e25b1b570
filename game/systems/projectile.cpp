#include "game/rules/glide.hpp"
#include "game/rules/sweep.hpp"
#include "game/rules/volley.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void projectile_system(ecs::Res<Contacts> contacts, CombatScope<Flight, Shot> combat) {
    const Arena& arena = combat.arena();

    const auto begin_tick = [&](Entity shot, Flight& flight) {
        if (flight.ticking) {
            const Traced cause = combat.resume(Thread{Thread::Kind::flight, shot.index});
            run_tick_hooks(combat, flight, combat.get<Shot>(shot));
        }
        flight.allowance = std::min(flight.allowance, 0) + flight.speed;
    };
    // A trace wants to know where each shot went, so then they fly one at a time.
    if (combat.tracing()) {
        combat.each<Flight>([&](Entity shot, Flight& flight) {
            begin_tick(shot, flight);
            const Point from = flight.ray.position();
            if (glide(flight, arena) != Contact::none) {
                contacts->shots.push_back(shot);
            }
            combat.note_sweep(from, flight.ray.position(), {});
        });
        return;
    }
    Volley volley(arena);
    combat.each<Flight>([&](Entity shot, Flight& flight) {
        begin_tick(shot, flight);
        volley.add(shot, flight);
        if (volley.full()) {
            volley.glide_all(contacts->shots);
        }
    });
    volley.glide_all(contacts->shots);
}

} // namespace carom
