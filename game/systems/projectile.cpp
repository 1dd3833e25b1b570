#include "game/rules/dispatch.hpp"
#include "game/rules/glide.hpp"
#include "game/rules/sweep.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void projectile_system(ecs::Res<Contacts> contacts, CombatScope<Flight, Shot> combat) {
    const bool tracing = combat.tracing();
    combat.each<Flight>([&](Entity shot, Flight& flight) {
        if (flight.ticking) [[unlikely]] {
            const Traced cause = combat.resume(Thread{Thread::Kind::flight, shot.index});
            run_tick_hooks(combat, flight, combat.get<Shot>(shot));
        }
        flight.allowance = std::min(flight.allowance, 0) + flight.speed;
        const Point from = tracing ? flight.ray.position() : Point{};
        if (glide(flight, combat.arena()) != Contact::none) {
            contacts->shots.push_back(shot);
        }
        if (tracing) [[unlikely]] {
            combat.note_sweep(from, flight.ray.position(), {});
        }
    });
}

} // namespace carom
