#include "game/view/narration/log.hpp"

#include "game/english/describe.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::view {
namespace {

constexpr std::size_t most_reasons = 18;
constexpr int turns_between_overflows = 20;

// What brought about an event that does not carry a source of its own.
std::string cause_in_words(const Content& content, const Event& event, std::span<const Event> events) {
    const auto cause = std::ranges::find(events, event.cause, &Event::serial);
    if (cause == events.end()) {
        return "";
    }
    if (const auto* wounded = cause->as<event::Wounded>()) {
        return name_of(content, wounded->source);
    }
    if (const auto* zapped = cause->as<event::Zapped>()) {
        return "your " + content[zapped->item].name;
    }
    if (const auto* thrown = cause->as<event::Thrown>()) {
        return "your " + content[thrown->item].name;
    }
    if (const auto* sprung = cause->as<event::Sprung>()) {
        return content[sprung->trap].name;
    }
    return cause->cause < cause->serial ? cause_in_words(content, *cause, events) : "";
}

// A shot that has been turned finishes within the tick, so its last turn is among the same events.
int multiplier_of(const event::Wounded& wounded, const Event& event, std::span<const Event> events) {
    int multiplier = 1;
    for (const Event& earlier : events) {
        if (earlier.serial >= event.serial) {
            break;
        }
        if (const auto* fired = earlier.as<event::Fired>(); fired != nullptr && fired->shot == wounded.shot) {
            multiplier = fired->multiplier;
        } else if (const auto* turn = earlier.as<event::Reflected>();
                   turn != nullptr && turn->shot == wounded.shot) {
            multiplier = turn->multiplier;
        }
    }
    return multiplier;
}

std::string words_for(const event::Adjusted& adjusted) {
    if (!adjusted.planned) {
        return adjusted.what ? "a pane is twisted round" : "a mirror is twisted round";
    }
    if (adjusted.kind != AdjustKind::turn) {
        return adjusted.kind == AdjustKind::place ? "you place a pane" : "you move a pane";
    }
    return adjusted.what ? "you turn a part of your machine" : "you turn a mirror";
}

// The event names only a handle, and whoever it was has just stepped onto the pane's tile.
std::string words_for(const Content& content, const event::Smashed& smashed, std::span<const Event> events) {
    for (const Event& event : events) {
        if (const auto* moved = event.as<event::Moved>();
            moved != nullptr && moved->who.entity == smashed.by) {
            return moved->who.creature == content.hero
                       ? "you pick up a pane"
                       : content[moved->who.creature].name + " smashes a pane";
        }
    }
    return "a pane is smashed";
}

} // namespace

std::vector<Line> reasons_for(const Content& content, const Event& event) {
    std::vector<Line> lines;
    if (const auto* wounded = event.as<event::Wounded>()) {
        lines.push_back(
            {fmt::format("{} to {} from {}", to_string(wounded->wound.taken()),
                         name_of(content, wounded->who.creature), name_of(content, wounded->source)),
             wounded->who.side == content.hero_side ? Tone::threat : Tone::gold, true});
    } else if (const auto* blocked = event.as<event::Blocked>()) {
        lines.push_back({titled(name_of(content, blocked->source)) + " is blocked", Tone::ours, true});
    }
    if (!lines.empty() && event.breakdown) {
        for (std::string& reason : explain(content, *event.breakdown)) {
            lines.push_back({std::move(reason), Tone::dim});
        }
    }
    return lines;
}

std::string overflow_text(const event::Overflowed& overflow) {
    std::string limit(reflect::name_of(overflow.limit));
    std::ranges::replace(limit, '_', ' ');
    return fmt::format("Overflow: the limit on {} was passed, so no more were made", limit);
}

std::string LogEntry::text(std::size_t most_outcomes) const {
    std::vector<std::string> parts;
    for (const Outcome& outcome : std::span(outcomes).first(std::min(outcomes.size(), most_outcomes))) {
        std::string part = outcome.name;
        if (outcome.damage > Fixed()) {
            part += " \u2212" + figure(outcome.damage);
        }
        parts.push_back(outcome.notes.empty() ? part
                                              : fmt::format("{} ({})", part, fmt::join(outcome.notes, ", ")));
    }
    if (outcomes.size() > most_outcomes) {
        parts.push_back(fmt::format("and {} more", outcomes.size() - most_outcomes));
    }
    return titled(
        fmt::format("{}{}{}", cause, cause.empty() || parts.empty() ? "" : ": ", fmt::join(parts, ", ")));
}

Card LogEntry::card() const {
    return {.title = fmt::format("Turn {}", turn),
            .lines = reasons.empty() ? std::vector{Line{text()}} : reasons};
}

void Log::add(const Content& content, std::span<const Event> events) {
    for (const Event& event : events) {
        add(content, event, events);
    }
    while (entries_.size() > most_entries) {
        entries_.pop_front();
    }
}

void Log::rewind_to(Tick now) {
    std::erase_if(entries_, [now](const LogEntry& entry) { return entry.turn >= turn_of(now); });
}

void Log::add(const Content& content, const Event& event, std::span<const Event> events) {
    const auto note = [&](std::string cause, const Actor& who, const std::string& text) {
        std::vector<std::string>& notes = outcome_for(content, entry_for(event, std::move(cause)), who).notes;
        if (std::ranges::count(notes, text) == 0) {
            notes.push_back(text);
        }
    };
    const auto give_reasons = [&](LogEntry& entry) {
        const std::vector<Line> lines = reasons_for(content, event);
        if (entry.reasons.empty() || entry.reasons.size() + lines.size() <= most_reasons) {
            entry.reasons.insert(entry.reasons.end(), lines.begin(), lines.end());
        }
    };
    if (const auto* wounded = event.as<event::Wounded>()) {
        LogEntry& entry = entry_for(event, name_of(content, wounded->source));
        outcome_for(content, entry, wounded->who).damage += wounded->wound.taken();
        if (const int multiplier = multiplier_of(*wounded, event, events); multiplier > 1) {
            note(entry.cause, wounded->who, fmt::format("\u00d7{}", multiplier));
        }
        if (wounded->source.captured) {
            note(entry.cause, wounded->who, "captured");
        }
        entry.tone = wounded->who.side == content.hero_side ? Tone::threat : entry.tone;
        give_reasons(entry);
    } else if (const auto* blocked = event.as<event::Blocked>()) {
        note(name_of(content, blocked->source), blocked->who, "blocked");
        give_reasons(entry_for(event, name_of(content, blocked->source)));
    } else if (const auto* killed = event.as<event::Killed>()) {
        note(name_of(content, killed->killer), killed->who, "slain");
        entry_for(event, name_of(content, killed->killer)).tone =
            killed->who.side == content.hero_side ? Tone::threat : Tone::gold;
    } else if (const auto* afflicted = event.as<event::Afflicted>()) {
        note(cause_in_words(content, event, events), afflicted->who, content[afflicted->status].name);
    } else if (const auto* changed = event.as<event::Polymorphed>()) {
        Actor before = changed->who;
        before.creature = changed->was;
        note(cause_in_words(content, event, events), before, "now " + content[changed->who.creature].name);
    } else if (const auto* sprung = event.as<event::Sprung>()) {
        entry_for(event, content[sprung->trap].name);
    } else if (const auto* adjusted = event.as<event::Adjusted>()) {
        entry_for(event, words_for(*adjusted)).tone = adjusted->planned ? Tone::ours : Tone::plain;
    } else if (const auto* smashed = event.as<event::Smashed>()) {
        entry_for(event, words_for(content, *smashed, events));
    } else if (const auto* wave = event.as<event::WaveArrived>()) {
        entry_for(event, fmt::format("wave {} arrives", wave->number)).tone = Tone::threat;
    } else if (const auto* level = event.as<event::LevelledUp>()) {
        entry_for(event, fmt::format("level {}: a crate is yours", level->level)).tone = Tone::ours;
    } else if (const auto* ended = event.as<event::ArenaEnded>()) {
        entry_for(event, ended->won ? "the arena is cleared" : "all is lost").tone = Tone::ours;
    } else if (const auto* granted = event.as<event::Granted>()) {
        add_coin(content, event, *granted);
    } else if (const auto* progressed = event.as<event::Progressed>()) {
        add_progress(event, *progressed);
    } else if (const auto* walled = event.as<event::Walled>()) {
        entry_for(event, walled->raised ? "a wall rises" : "a wall comes down");
    } else if (const auto* overflow = event.as<event::Overflowed>()) {
        add_overflow(content, event, *overflow);
    }
}

// Soul and experience come too often for a line each.
void Log::add_coin(const Content& content, const Event& event, const event::Granted& granted) {
    // By Earning.
    constexpr std::array<std::string_view, 13> reasons{"",
                                                       "for a capture",
                                                       "for a recall",
                                                       "to a thief",
                                                       "back from a thief",
                                                       "from a wreck",
                                                       "for the goal",
                                                       "for the side goal",
                                                       "for winning the room",
                                                       "for calling the wave",
                                                       "from the route",
                                                       "for passing a crate over",
                                                       "as a gift"};
    static_assert(reasons.size() == reflect::enum_names<Earning>().size());
    if (granted.resource == Resource::coin) {
        const std::string why = granted.why == Earning::effect
                                    ? "from " + name_of(content, Source{.origin = granted.origin})
                                    : std::string(reasons[static_cast<std::size_t>(granted.why)]);
        entries_.push_back(
            {.turn = turn_of(event.tick), .cause = fmt::format("{:+} coin {}", granted.amount, why)});
        entries_.back().tone = granted.amount > 0 ? Tone::gold : Tone::threat;
    }
}

// A goal that moves on turn after turn keeps one entry, and so does not crowd out the rest of the log.
void Log::add_progress(const Event& event, const event::Progressed& progressed) {
    const std::string subject = progressed.side ? "the side goal " : "the goal ";
    if (!entries_.empty() && entries_.back().cause.starts_with(subject)) {
        entries_.pop_back();
    }
    const std::string news =
        progressed.spoiled ? "is spoiled" : fmt::format("moves on to {}", progressed.done);
    entry_for(event, subject + news).tone = progressed.spoiled ? Tone::threat : Tone::good;
}

// Content that runs away does so on every tick, and must not crowd out the rest of the log.
void Log::add_overflow(const Content& content, const Event& event, const event::Overflowed& overflow) {
    const std::string words = overflow_text(overflow);
    const bool told = std::ranges::any_of(entries_, [&](const LogEntry& entry) {
        return entry.turn + turns_between_overflows > turn_of(event.tick) && entry.cause == words;
    });
    if (told) {
        return;
    }
    LogEntry& entry = entry_for(event, words);
    entry.tone = Tone::threat;
    entry.reasons.push_back({words, Tone::threat, true});
    for (const OriginId origin : overflow.chain) {
        entry.reasons.push_back({"By way of " + name_of(content, Source{.origin = origin}), Tone::dim});
    }
}

LogEntry& Log::entry_for(const Event& event, std::string cause) {
    const int turn = turn_of(event.tick);
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->turn == turn; ++entry) {
        if (entry->cause == cause) {
            return *entry;
        }
    }
    return entries_.emplace_back(LogEntry{.turn = turn, .cause = std::move(cause)});
}

LogEntry::Outcome& Log::outcome_for(const Content& content, LogEntry& entry, const Actor& who) {
    const auto known = std::ranges::find(entry.outcomes, who.entity, &LogEntry::Outcome::who);
    return known != entry.outcomes.end()
               ? *known
               : entry.outcomes.emplace_back(LogEntry::Outcome{who.entity, name_of(content, who.creature)});
}

} // namespace carom::view
