// A list of some of the chronicle's entries, newest first, in rows that wrap. Those that lie after the
// present are dim. Its last line says how far back it goes, and offers to go farther.
#pragma once

#include "game/debug/debug_state.hpp"
#include "game/debug/widgets.hpp"

namespace carom::debug {

struct PastRow {
    Tick tick;
    Moment after;
    std::string text;
    std::vector<Entity> entities;
    std::string_view tag;      // a column of its own, if the rows have one
    ImU32 colour = ink::plain; // of the tag, or else of the text
    bool has_why = true;
};

class PastList {
public:
    struct Filter {
        std::string words; // each must be in a row, or with a leading `-` must not
        std::optional<Entity> entity;

        bool operator==(const Filter&) const = default;
    };

    // Each is an index among the entries.
    struct Clicks {
        std::optional<std::size_t> row;
        std::optional<std::size_t> why;
    };

    // `describe(index)` is asked once about each of `count` entries. With no `height` it fills the window.
    Clicks draw(DebugState& state, std::size_t count, const std::function<PastRow(std::size_t)>& describe,
                const Filter& filter, float height = 0);

    // The row last clicked, or else the newest that is shown and does not lie after `present`.
    [[nodiscard]] std::optional<std::size_t> chosen(Moment present) const;

private:
    struct Line {
        PastRow row;
        std::string searched;
        float height = 0; // none until it is laid out
    };

    void update(const DebugState& state, std::size_t count,
                const std::function<PastRow(std::size_t)>& describe, const Filter& filter);
    void draw_row(const DebugState& state, std::size_t index, Clicks& clicks);

    std::vector<Line> lines_;
    std::vector<std::size_t> shown_;
    std::size_t filtered_ = 0;
    Filter filter_;
    std::optional<std::size_t> clicked_;
    std::uint64_t edition_ = 0;
    float width_ = 0;
};

// The events and inputs that pass `filter`. A click goes to one, and "why" asks about it.
void draw_occurrences(DebugState& state, PastList& list, const PastList::Filter& filter);

// A field for the words of a filter.
void filter_box(std::string& words, float width);

} // namespace carom::debug
