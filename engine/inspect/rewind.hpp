// A game's past and future, as the debugger moves through them and looks at them.
//
// History is one for any World and Plan. A game that records itself implements this over its recording, and
// gets the same stepping, breakpoints, watches and panels.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/inspect/subject.hpp"
#include "schedule/profile.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom::inspect {

// Something that happened, in the words by which a breakpoint can name it.
struct Mark {
    std::vector<std::string_view> words;
    std::vector<ecs::Entity> entities; // all that it involves, its subject first
};

// One place in time, and the world there. Nothing in it outlasts the visit.
struct Beat {
    // The first beat of a replay; after an input or an edit; at a stop within a step; after a step.
    enum class Kind : std::uint8_t { start, input, stop, step };

    Kind kind = Kind::start;
    Instant at;
    const ecs::World& world;
    std::string_view step;       // that is running or has just run
    std::string_view next;       // the step that runs next
    std::string words;           // for an input or a stop, what has happened
    std::span<const Mark> marks; // since the last beat
};

struct Edit {
    enum class Kind : std::uint8_t { set, add, remove, destroy };

    Kind kind = Kind::set;
    Place place;
    std::string value;
};

// A change that cannot be made throws std::runtime_error, whose message is shown.
class Rewind {
public:
    // Returns whether to go on.
    using Visit = std::function<bool(const Beat&)>;
    enum class Detail : bool { steps, stops };

    virtual ~Rewind() = default;

    [[nodiscard]] virtual const ecs::World& world() const = 0;
    [[nodiscard]] virtual const schedule::Plan& plan() const = 0;
    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] virtual Moment first_moment() const = 0;
    [[nodiscard]] virtual Moment last_moment() const = 0;
    // The earliest moment since which handles and ids have meant what they do now.
    [[nodiscard]] virtual Moment horizon() const { return first_moment(); }
    // Rises whenever the past changes, or the world does other than by inputs and steps.
    [[nodiscard]] virtual std::uint64_t jumps() const = 0;
    [[nodiscard]] virtual const schedule::Profile& profile() const = 0;

    // Without turns, each tick counts as one.
    [[nodiscard]] virtual bool between_turns() const { return moment().step == 0; }
    // The start of the turn in progress or, between turns, of the last.
    [[nodiscard]] virtual Moment turn_start() const { return {before(moment()).tick}; }

    // Goes to the nearest moment that is kept. The future stays.
    virtual void seek(Moment target) = 0;
    // Runs one step. It follows the future for as long as one is kept.
    virtual void step() = 0;
    // These two replace the future.
    virtual void apply(const Edit& edit, const reflect::Names* names) = 0;
    virtual void reorder(schedule::Plan plan) = 0;

    // Shows each beat from `from` to `to`, on a copy. It may run on past the last moment.
    virtual void replay(Moment from, Instant to, Detail detail, const Visit& visit) const = 0;

    // The world as each tick of the past began, for the witness search.
    [[nodiscard]] std::vector<ecs::World> recording() const {
        std::vector<ecs::World> worlds;
        replay(horizon(), now(), Detail::steps, [&](const Beat& beat) {
            if (beat.at.moment.step == 0) {
                // What was done to the world between ticks belongs to the tick that follows.
                beat.kind == Beat::Kind::input && !worlds.empty() ? worlds.back() = beat.world
                                                                  : worlds.emplace_back(beat.world);
            }
            return true;
        });
        return worlds;
    }

    [[nodiscard]] Moment moment() const { return now().moment; }
    [[nodiscard]] Moment after(Moment moment) const {
        return moment.step + 1 < plan().order().size() ? Moment{moment.tick, moment.step + 1}
                                                       : Moment{moment.tick + Ticks{1}};
    }
    [[nodiscard]] Moment before(Moment moment) const {
        return moment.step > 0 ? Moment{moment.tick, moment.step - 1}
                               : Moment{moment.tick + Ticks{-1}, plan().order().size() - 1};
    }
};

} // namespace carom::inspect
