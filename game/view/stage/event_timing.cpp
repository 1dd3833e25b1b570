#include "game/view/stage/event_timing.hpp"

#include "game/view/stage/shot_tally.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace carom::view::detail {
namespace {

constexpr float zap_seconds = 0.05F;
constexpr float landing_seconds = 0.13F;
constexpr float trap_link_seconds = 0.1F;
constexpr float longest_chain_seconds = 1;
constexpr float seconds_a_tile = 0.016F;
constexpr float seconds_a_foe = 0.06F;
constexpr int most_foes_in_turn = 8;
constexpr float boss_death_seconds = 0.9F;

// One turner is an everyday thing. Each further one is more of an event.
float rest_at_turner(int multiplier) {
    constexpr std::array rests{0.03F, 0.1F, 0.15F};
    return rests[static_cast<std::size_t>(std::clamp(multiplier - 2, 0, 2))];
}

template <class Kind>
const Actor* actor_in(const Kind& what) {
    if constexpr (requires { what.who; }) {
        return &what.who;
    } else {
        return nullptr;
    }
}

class Timer {
public:
    Timer(const Content& content, std::span<const Event> events, float shot_time)
        : content_(content), events_(events), shot_time_(shot_time) {
        for (const Event& event : events) {
            const auto* fired = event.as<event::Fired>();
            const auto* reflected = event.as<event::Reflected>();
            if ((fired != nullptr && fired->multiplier > 1) ||
                (reflected != nullptr && reflected->multiplier > 1)) {
                routed_.try_emplace(shot_named_by(event));
            }
        }
    }

    EventTiming run() && {
        std::string_view step;
        for (const Event& event : events_) {
            if (std::exchange(step, event.step) != event.step) {
                end_step();
            }
            timing_.due.push_back(time_of(event));
            timing_.lasts = std::max(timing_.lasts, timing_.due.back());
            allow_time_after(event);
        }
        end_step();
        return std::move(timing_);
    }

private:
    struct Progress {
        std::optional<Vec2> at;
        float time = 0;
        int multiplier = 1;
    };

    void end_step() {
        timing_.lasts += std::exchange(pause_after_step_, 0.0F);
        earliest_ = timing_.lasts;
        flying_ = {};
    }

    // The foe whose own step, blow or shot this is.
    [[nodiscard]] Entity acting_foe(const Event& event) const {
        Actor actor;
        if (const auto* moved = event.as<event::Moved>(); moved != nullptr && moved->motion == Motion::walk) {
            actor = moved->who;
        } else if (const auto* swung = event.as<event::Swung>()) {
            actor = swung->who;
        } else if (const auto* fired = event.as<event::Fired>(); fired != nullptr && event.cause == 0) {
            actor = {fired->source.owner, fired->source.creature};
        }
        return actor.creature && content_[actor.creature].role == Role::foe ? actor.entity : Entity{};
    }

    float time_of(const Event& event) {
        if (event.as<event::Sprung>() != nullptr && std::exchange(trap_sprung_, true) &&
            earliest_ < longest_chain_seconds) {
            earliest_ += trap_link_seconds;
        }
        // Foes act one at a time, until there are too many to wait for.
        if (const Entity foe = acting_foe(event);
            foe && shot_time_ > 0 && std::exchange(last_foe_, foe) != foe) {
            ++foes_seen_;
            earliest_ += foes_seen_ > 1 && foes_seen_ <= most_foes_in_turn ? seconds_a_foe : 0;
        }
        const std::optional<std::size_t> cause = cause_of(events_, event);
        const float caused = std::max(earliest_, cause ? timing_.due[*cause] : 0);
        float time = caused;
        if (const Entity shot = shot_named_by(event)) {
            const bool routed = routed_.contains(shot);
            time = routed ? arrival_at(event, caused) : caused;
            flying_ = routed && event.as<event::Expired>() == nullptr ? shot : Entity{};
        } else if (flying_ && !cause) {
            // A block or a status names no shot, so it waits for the next event of the one in flight.
            const std::span<const Event> later = events_.subspan(timing_.due.size());
            const auto next = std::ranges::find(later, flying_, shot_named_by);
            time = next != later.end() ? arrival_at(*next, caused) : caused;
        }
        // What befalls one creature keeps its order, so that nothing is wounded after it is seen to die.
        if (const Actor* who = std::visit([](const auto& what) { return actor_in(what); }, event.what)) {
            time = last_touched_[who->entity] = std::max(time, last_touched_[who->entity]);
        }
        return time;
    }

    float arrival_at(const Event& event, float caused) {
        if (!arrivals_.contains(&event)) {
            const Entity shot = shot_named_by(event);
            arrivals_[&event] = fly(shot, routed_[shot], event, caused);
        }
        return arrivals_[&event];
    }

    // Brings the shot to where the event happens, and returns when it gets there.
    float fly(Entity shot, Progress& progress, const Event& event, float caused) {
        const auto* fired = event.as<event::Fired>();
        const auto* reflected = event.as<event::Reflected>();
        const Vec2 place = place_on_path(event);
        if (fired != nullptr) {
            progress = {place, caused, fired->multiplier};
            // A copy leaves its turner together with the original.
            progress.time += fired->multiplier > 1 ? rest_at_turner(fired->multiplier) * shot_time_ : 0;
            return caused;
        }
        const Vec2 from = progress.at.value_or(place);
        const float leaves = std::max(progress.time, earliest_);
        const float arrives = leaves + ((place - from).length() / tile_size * seconds_a_tile * shot_time_);
        timing_.legs.push_back({shot, from, place, leaves, arrives});
        progress.at = place;
        progress.time = arrives;
        if (reflected != nullptr &&
            std::exchange(progress.multiplier, reflected->multiplier) < reflected->multiplier) {
            progress.time += rest_at_turner(reflected->multiplier) * shot_time_;
        }
        return arrives;
    }

    static Vec2 place_on_path(const Event& event) {
        const auto locate = []<class Kind>(const Kind& what) -> Vec2 {
            if constexpr (requires { what.who; }) {
                return art_of(what.who.tile);
            } else if constexpr (requires { what.at; }) {
                return art_of(what.at);
            } else {
                return {};
            }
        };
        return std::visit(locate, event.what);
    }

    // What the hero does is seen to land before anyone stirs.
    void allow_time_after(const Event& event) {
        const auto* thrown = event.as<event::Thrown>();
        const auto* fired = event.as<event::Fired>();
        const auto* killed = event.as<event::Killed>();
        if (thrown != nullptr || event.as<event::Zapped>() != nullptr) {
            earliest_ += thrown != nullptr ? toss_seconds(*thrown) : zap_seconds;
            timing_.lasts = std::max(timing_.lasts, earliest_);
            pause_after_step_ = landing_seconds;
        } else if (fired != nullptr && fired->source.creature == content_.hero &&
                   fired->style == WeaponStyle::instant) {
            pause_after_step_ = std::max(pause_after_step_, landing_seconds);
        } else if (killed != nullptr && content_[killed->who.creature].boss) {
            pause_after_step_ = boss_death_seconds;
        }
    }

    const Content& content_;
    std::span<const Event> events_;
    float shot_time_;
    EventTiming timing_;
    std::map<Entity, Progress> routed_;
    std::map<const Event*, float> arrivals_;
    Entity flying_; // the routed shot whose events are being read
    std::map<Entity, float> last_touched_;
    float earliest_ = 0;
    float pause_after_step_ = 0;
    bool trap_sprung_ = false;
    Entity last_foe_;
    int foes_seen_ = 0;
};

} // namespace

float toss_seconds(const event::Thrown& thrown) {
    return 0.07F + (0.018F * (art_of(thrown.at) - art_of(thrown.from)).length() / tile_size);
}

EventTiming time_events(const Content& content, std::span<const Event> events, ShotPace pace) {
    EventTiming timing = Timer(content, events, pace.slowness).run();
    const float flying = timing.legs.empty() ? 0 : timing.lasts - Timer(content, events, 0).run().lasts;
    if (flying > pace.most_seconds) {
        timing = Timer(content, events, pace.slowness * pace.most_seconds / flying).run();
    }
    return timing;
}

} // namespace carom::view::detail
