// Every panel, with pause and rewind, over any World and Plan.
//
//     inspect::Debugger debugger(world, plan);
//     debugger.tick(); // wherever the game would call plan.run(world)
//     debugger.draw(); // between ImGui::NewFrame and ImGui::Render
//
// The game keeps its window and its ImGui backend, and goes on reading and changing its world between these
// calls. Both calls may replace the world's contents, so no reference to a component lasts across them.
#pragma once

#include "engine/inspect/breakpoint_list.hpp"
#include "engine/inspect/schedule_view.hpp"
#include "engine/inspect/what_if.hpp"

namespace carom::inspect {

class Debugger {
public:
    // `world` or `rewind` must outlive it.
    Debugger(ecs::World& world, const schedule::Plan& plan, Options options = {})
        : subject_(world, plan, std::move(options)) {}
    Debugger(Rewind& rewind, const schedule::Plan& plan, Options options)
        : subject_(rewind, plan, std::move(options)) {}

    // One pass of the plan, unless it is paused. A breakpoint can stop it between two steps.
    void tick() { subject_.tick(); }
    // ImGui windows, round the edges of the display at first. What was asked in them is done on return.
    void draw();

    // For the game's own keys and clicks: to pause, to seek, or to select an entity.
    [[nodiscard]] InspectedWorld& subject() { return subject_; }
    [[nodiscard]] const InspectedWorld& subject() const { return subject_; }

private:
    InspectedWorld subject_;

public:
    // For a game that draws the panels where it likes, and then calls `subject().finish()`.
    EntityList entities{subject_.options().columns};
    ChangeList changes;
    BreakpointList breakpoints;
    ScheduleView schedule;
    WhatIf what_if;
};

} // namespace carom::inspect
