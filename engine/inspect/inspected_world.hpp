// The debugger without its panels: a pause, stepping both ways, breakpoints and watches, over a Rewind.
//
// What the panels ask for waits until `finish`, so that nothing moves under one that is still reading.
#pragma once

#include "engine/inspect/entity_list.hpp"
#include "engine/inspect/history.hpp"
#include "engine/inspect/timeline.hpp"
#include "engine/inspect/trips.hpp"
#include "engine/inspect/watch.hpp"

#include <memory>

namespace carom::inspect {

struct Options {
    // How far back time can go. Each tick holds a copy of the world.
    Ticks kept{600};
    // What to call a living entity. Without it, one is called by its components.
    std::function<std::string(const ecs::World&, ecs::Entity)> label{};
    // For fields that are ids. It must outlive the debugger.
    const reflect::Names* names = nullptr;
    // The unit of a field, such as "tiles a tick", or nothing.
    std::function<std::string_view(const Place&)> unit{};
    // Where the Profiler writes its trace.
    std::string trace_file = "trace.json";
    std::vector<EntityColumn> columns{};

    // The rest are for a game with a Rewind of its own.

    // Adds the game's names for entities, and the words of its marks.
    std::function<void(Vocabulary&)> add_words{};
    // With this, each field gets a "why" button.
    std::function<void(const Place&)> explain{};
    // The first word of the last mark at each kind of stop within a step.
    std::vector<std::string_view> stops{};
    bool turns = false;
};

enum class Stride : std::uint8_t { stop, step, tick, turn };

struct Breakpoint {
    Query query;
    bool on = true;
};

class InspectedWorld final : public Subject {
public:
    // `world` or `rewind` must outlive it.
    InspectedWorld(ecs::World& world, const schedule::Plan& plan, Options options = {});
    InspectedWorld(Rewind& rewind, schedule::Plan plan, Options options);

    // Runs the world that it was given to the end of the tick, unless paused. In the past, that replaces the
    // future. Then it calls `follow`.
    void tick();
    // If time has run on past a breakpoint, goes back to that and pauses.
    void follow();
    // The next `follow` breaks on nothing that has already happened.
    void overlook() { checked_.reset(); }
    // Does what was put off. What an action throws becomes the notice.
    void finish();
    void later(std::function<void()> action) { put_off_.push_back(std::move(action)); }

    [[nodiscard]] bool paused() const { return paused_; }
    void set_paused(bool paused);
    // These are put off, and pause. Going forwards follows the future that is kept, and then runs on.
    void seek(Moment target) { go_to({target}); }
    void go_to(Instant target);
    void forward(Stride stride);
    void back(Stride stride);
    void step_forward() { forward(Stride::step); }
    void tick_forward() { forward(Stride::tick); }
    // To the last trip of any of `queries` before the present.
    void run_back(std::vector<Query> queries);
    // Those of the breakpoints that are on, and of the watches that break.
    [[nodiscard]] std::vector<Query> break_queries() const;
    [[nodiscard]] Vocabulary vocabulary() const;

    [[nodiscard]] const Rewind& history() const { return *rewind_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] Instant now() const { return standing_ ? standing_->at : rewind_->now(); }
    // What has just happened, while time is stopped within a step; otherwise empty.
    [[nodiscard]] std::string_view stop() const { return inside() ? std::string_view(standing_->words) : ""; }
    [[nodiscard]] bool inside() const { return standing_ && standing_->world; }

    // Why time stopped or something was refused; empty if neither. It may be about a field.
    [[nodiscard]] const std::string& notice() const { return notice_; }
    [[nodiscard]] const std::optional<Place>& noticed_field() const { return noticed_field_; }
    void tell(std::string notice, std::optional<Place> field = {});

    // With their samples brought up to the present.
    std::vector<Watch>& watches();
    // What each step and input of the turn in progress has changed; between turns, of the one just finished.
    const std::vector<StepChanges>& changes();

    std::vector<Breakpoint> breakpoints;
    std::string_view stop_kind; // the only kind that Stride::stop goes to; empty for every kind

    // Within a step, this is a copy that cannot be edited.
    [[nodiscard]] const ecs::World& world() const override {
        return inside() ? *standing_->world : rewind_->world();
    }
    [[nodiscard]] const schedule::Plan& plan() const override { return rewind_->plan(); }
    [[nodiscard]] Moment moment() const override { return rewind_->moment(); }
    [[nodiscard]] std::string label(ecs::Entity entity) const override;
    [[nodiscard]] const reflect::Names* names() const override { return options_.names; }
    [[nodiscard]] std::string_view unit_of(const Place& field) const override {
        return options_.unit ? options_.unit(field) : "";
    }
    [[nodiscard]] std::string time_of(schedule::StepId step) const override;
    [[nodiscard]] bool explains() const override { return options_.explain != nullptr; }
    void explain(const Place& field) override { options_.explain(field); }
    [[nodiscard]] ecs::Entity selected() const override { return selected_; }
    void select(ecs::Entity entity) override { selected_ = entity; }
    [[nodiscard]] Moment observable_from() const override { return rewind_->horizon(); }
    [[nodiscard]] std::uint64_t jumps() const override { return rewind_->jumps(); }
    void observe(schedule::StepId step, Moment from, Moment to,
                 schedule::ObservedWrites& writes) const override;
    [[nodiscard]] bool editable() const override { return !inside(); }
    void set(Place place, std::string value) override {
        edit({Edit::Kind::set, std::move(place), std::move(value)});
    }
    void add_component(ecs::Entity entity, std::string name) override {
        edit({Edit::Kind::add, {entity, std::move(name)}});
    }
    void remove_component(ecs::Entity entity, std::string name) override {
        edit({Edit::Kind::remove, {entity, std::move(name)}});
    }
    void destroy(ecs::Entity entity) override { edit({Edit::Kind::destroy, {entity}}); }
    void watch(Place place) override;
    void reorder(schedule::Plan plan) override;
    void restore_order() override { reorder(first_plan_); }

private:
    // The rewind as it was at some time. If it has not jumped since, it has only run on.
    struct Seen {
        Instant at;
        std::uint64_t jumps = 0;

        friend bool operator==(const Seen&, const Seen&) = default;
    };

    // A finer place than the rewind can go to, for as long as the rewind stays at `base`.
    struct Standing {
        Seen base;
        Instant at;
        std::optional<ecs::World> world;
        std::string words;
    };

    [[nodiscard]] Seen present() const { return {rewind_->now(), rewind_->jumps()}; }
    [[nodiscard]] bool has_run_on_from(const std::optional<Seen>& seen) const;
    [[nodiscard]] bool is_wanted_stop(const Beat& beat) const;
    void pause_for(std::function<void()> action);
    void travel(Instant target);
    void stop_at(const Trip& trip);
    void next_stop();
    void previous_stop();
    void edit(Edit wanted);

    Options options_;
    schedule::Plan first_plan_;
    std::unique_ptr<History> own_history_;
    Rewind* rewind_;
    std::optional<Standing> standing_;
    ecs::Entity selected_;
    bool paused_ = false;
    std::string notice_;
    std::optional<Place> noticed_field_;
    std::vector<std::function<void()>> put_off_;

    // Each is kept with how far it has been worked out.
    std::optional<Seen> checked_;
    std::vector<Watch> watches_;
    std::optional<Seen> sampled_;
    std::vector<StepChanges> changes_;
    std::optional<Seen> compared_;
};

} // namespace carom::inspect
