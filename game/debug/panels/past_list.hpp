// A list of some of the chronicle's notes, newest first. Those that lie after the present are dim.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

class PastList {
public:
    // Draws a filter, and under it the rows that pass. A click on a row goes there, and "why" asks about it.
    // With no `height` it fills the window. Returns whether a row was clicked.
    bool draw(DebugState& state, const std::vector<NoteId>& notes, float height = 0);
    // The row that time stands in or has last passed, if any.
    [[nodiscard]] NoteId present(const DebugState& state) const;

    std::string filter;
    bool only_selected = false;

private:
    struct Row {
        NoteId note = 0;
        std::string text;
        std::vector<Entity> entities;
    };

    void update(const DebugState& state, const std::vector<NoteId>& notes);

    std::vector<Row> rows_;
    std::vector<std::size_t> shown_;
    std::size_t filtered_ = 0;
    std::pair<std::string, std::optional<Entity>> filtered_by_;
    std::uint64_t edition_ = 0;
};

} // namespace carom::debug
