// Follows one run, event by event, and tells which feats it has achieved. It only reads the world, and knows
// nothing of the profile.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/content/feats.hpp"
#include "game/model/events.hpp"

#include <map>
#include <set>
#include <span>

namespace carom {
class Recording;
}

namespace carom::view {

class FeatTracker {
public:
    explicit FeatTracker(const Feats& feats);

    // Counts all that has been played so far, so that a resumed game stands where it was left.
    void catch_up(const Recording& recording);
    // After each input and each tick, with the events of that alone. Only a run counts.
    void observe(const ecs::World& world, std::span<const Event> events);

    // Their ids.
    [[nodiscard]] const std::set<std::string>& achieved() const { return achieved_; }

private:
    struct Attempt {
        FeatDef feat;
        std::map<FeatCount, int> counts;
        bool incomplete = false; // part of its span went unseen, so no upper bound can be trusted

        [[nodiscard]] bool succeeds(const ecs::World& world);
    };
    struct ShotSoFar {
        SideId side;
        int multiplier = 1;
    };

    void start_again(FeatSpan span);
    void count(const ecs::World& world, const Event& event);
    void count_wound(const Content& content, const event::Wounded& wounded);
    void count_kill(const Content& content, const event::Killed& killed);
    void count_win(const ecs::World& world);
    void count_kills_by_shot(const Content& content, std::span<const Event> events);
    void add(FeatCount what, std::string_view victim = {});
    void reach(FeatCount what, int value);

    std::vector<Attempt> attempts_;
    std::map<Entity, ShotSoFar> shots_;
    std::set<std::string> achieved_;
    int arena_ = 0;
    int turn_ = 0;
    bool missed_ = false; // something went unseen since the last observation
};

} // namespace carom::view
