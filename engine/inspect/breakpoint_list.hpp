// The Breakpoints panel: queries to stop at, forwards or backwards.
#pragma once

#include "engine/inspect/inspected_world.hpp"

namespace carom::inspect {

class BreakpointList {
public:
    struct Example {
        std::string_view words;
        std::string_view meaning;
    };

    // The examples are shown beside the list, after the forms that every game has.
    void draw(InspectedWorld& subject, std::span<const Example> examples = {});

private:
    void draw_entry(InspectedWorld& subject);

    std::string words_;
    std::string problem_;
};

} // namespace carom::inspect
