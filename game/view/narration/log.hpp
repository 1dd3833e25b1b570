// What has happened, in words, grouped by cause: one entry for all that one weapon, wand or trap did in a
// turn.
#pragma once

#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/view/ui/card.hpp"

#include <deque>
#include <span>

namespace carom::view {

struct LogEntry {
    struct Outcome {
        Entity who;
        std::string name;
        Fixed damage;
        std::vector<std::string> notes;
    };

    int turn = 0;
    std::string cause;
    Tone tone = Tone::plain;
    std::vector<Outcome> outcomes;
    std::vector<Line> reasons; // for each damage number

    // The outcomes beyond so many are only counted.
    [[nodiscard]] std::string text(std::size_t most_outcomes = 4) const;
    [[nodiscard]] Card card() const;
};

class Log {
public:
    static constexpr std::size_t most_entries = 200;

    void add(const Content& content, std::span<const Event> events);
    // Drops what was to come after `now`, as a rewind does.
    void rewind_to(Tick now);

    // The oldest first.
    [[nodiscard]] const std::deque<LogEntry>& entries() const { return entries_; }

private:
    void add(const Content& content, const Event& event, std::span<const Event> events);
    void add_coin(const Content& content, const Event& event, const event::Granted& granted);
    void add_progress(const Event& event, const event::Progressed& progressed);
    void add_overflow(const Content& content, const Event& event, const event::Overflowed& overflow);
    LogEntry& entry_for(const Event& event, std::string cause);
    LogEntry::Outcome& outcome_for(const Content& content, LogEntry& entry, const Actor& who);

    std::deque<LogEntry> entries_;
};

// Which limit was passed.
[[nodiscard]] std::string overflow_text(const event::Overflowed& overflow);
// A wound or a block as a heading, then the reasons that made its number. Nothing for any other event.
[[nodiscard]] std::vector<Line> reasons_for(const Content& content, const Event& event);

} // namespace carom::view
