// Plays a stretch in its own order and with two steps swapped, side by side, and says where they part.
#pragma once

#include "engine/ecs/compare.hpp"
#include "game/ordering/stretch.hpp"

namespace carom::ordering {

// Both plays are given the same inputs on the same ticks. `stretch` must outlive it.
class Lockstep {
public:
    // Throws schedule::Error for an unknown step.
    Lockstep(const Stretch& stretch, std::string_view first, std::string_view second);

    [[nodiscard]] const Simulation& kept() const { return kept_; }
    [[nodiscard]] const Simulation& swapped() const { return swapped_; }
    [[nodiscard]] bool over() const { return kept_.now() >= stretch_->ends; }
    // Whether a player would be looking: the hero is about to act, or the stretch is over.
    [[nodiscard]] bool at_rest() const;
    // The first input that only the swapped play refused, and why.
    [[nodiscard]] const std::string& upset() const { return upset_; }

    // Gives both the inputs that are due. `step` does so before a tick's first.
    void feed();
    // Each runs the next step of its own order.
    void step();
    void tick();
    void clear_events();

private:
    const Stretch* stretch_;
    Simulation kept_;
    Simulation swapped_;
    std::size_t next_input_ = 0;
    std::string upset_;
};

// The first tick at whose end the two worlds differ.
struct Parting {
    Tick tick;
    std::string step;   // the first that wrote the field differently
    std::string entity; // by its name or its handle; "world" for a resource
    std::string field;  // such as "Health.hull", or a whole component
    std::string kept;   // its value each way; "none" where the component is not there
    std::string swapped;
};

// The first difference that shows while the hero is at rest, in words.
struct Sighting {
    Tick tick;
    std::string words;
    bool minor = false; // nothing differs that a player would notice
};

struct Comparison {
    std::optional<Parting> parting;
    std::optional<Sighting> sighting;

    // For a person, in whole lines.
    [[nodiscard]] std::string text() const;
};

Comparison compare_orders(const Stretch& stretch, std::string_view first, std::string_view second);

// Every value that differs, with ids as their names.
std::vector<ecs::Change> changes_between(const Simulation& kept, const Simulation& swapped);
// "Health.hull".
std::string field_of(const ecs::Change& change);
// Its name in the cast, or else its handle; "world" for no entity.
std::string name_of(Entity entity, const ActorNames& cast);

} // namespace carom::ordering
