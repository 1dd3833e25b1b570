#include "game/rules/glide.hpp"
#include "game/rules/sweep.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void projectile_system(ecs::Res<Contacts> contacts, Combat combat) {
    const Arena& arena = combat.arena();
    Trace* trace = combat.trace();
    combat.each<Flight>([&](Entity shot, Flight& flight) {
        if (flight.ticking) {
            run_tick_hooks(combat, shot);
        }
        const Point from = trace != nullptr ? flight.ray.position() : Point{};
        flight.allowance = std::min(flight.allowance, 0) + flight.speed;
        if (glide(flight, arena) != Contact::none) {
            contacts->shots.push_back(shot);
        }
        if (trace != nullptr) {
            trace->sweeps.push_back({combat.now(), shot, from, flight.ray.position(), {}});
        }
    });
    combat.settle();
}

} // namespace carom
