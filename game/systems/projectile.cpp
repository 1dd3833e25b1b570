#include "game/rules/glide.hpp"
#include "game/rules/sweep.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void projectile_system(ecs::Res<Contacts> contacts, CombatScope<Flight, Shot> combat) {
    const Arena& arena = combat.arena();
    const Trace::Appender tracer = combat.tracer();
    combat.each<Flight>([&](Entity shot, Flight& flight) {
        if (flight.ticking) {
            run_tick_hooks(combat, shot);
        }
        const Point from = tracer.on() ? flight.ray.position() : Point{};
        flight.allowance = std::min(flight.allowance, 0) + flight.speed;
        if (glide(flight, arena) != Contact::none) {
            contacts->shots.push_back(shot);
        }
        if (tracer.on()) {
            tracer.add(SweepTrace{combat.now(), shot, from, flight.ray.position(), {}});
        }
    });
}

} // namespace carom
