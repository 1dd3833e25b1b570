#include "game/debug/debug_state.hpp"

#include "engine/ecs/inspect.hpp"
#include "game/debug/units.hpp"
#include "game/model/resources.hpp"
#include "game/why/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace carom::debug {
namespace {

std::string tile_text(const ecs::World& world, Entity entity) {
    const std::optional<Tile> tile = tile_of(world, entity);
    return tile ? why::label_of(*tile) : "";
}

std::string hull_text(const ecs::World& world, Entity entity) {
    const auto* health = world.find<Health>(entity);
    return health != nullptr ? to_string(health->hull) : "";
}

// What happened between two beats that bears on an entity, or else the stop that ended them.
std::vector<NoteId> notes_behind(const why::Casebook& book, const inspect::Trip& trip) {
    std::vector<NoteId> happenings;
    std::vector<NoteId> stops;
    for (const Note& note : book.notes()) {
        if (book.when(note.id) <= trip.since || book.when(note.id) > trip.at) {
            continue;
        }
        const std::vector<Entity> involved = why::entities_of(note);
        if (!note.is<Event>() && !note.is<Input>()) {
            stops = book.when(note.id) == trip.at ? std::vector{note.id} : stops;
        } else if (!trip.entity || (!involved.empty() && involved.front() == trip.entity)) {
            happenings.push_back(note.id);
        }
    }
    return happenings.empty() ? stops : happenings;
}

} // namespace

DebugState::DebugState(Session& session, std::string trace_file)
    : inspector(rewind_, *standard_plan(), options_for(session, std::move(trace_file))) {}

inspect::Options DebugState::options_for(Session& session, std::string trace_file) {
    rewind_.look_at(session);
    name_content();
    return {.label = why::kind_of,
            .names = &*names_,
            .unit = unit_of,
            .trace_file = std::move(trace_file),
            .columns = {{"Tile", 3.2F, tile_text}, {"Hull", 3.2F, hull_text}},
            .add_words =
                [this](inspect::Vocabulary& words) {
                    words.cast.insert({{"hero", world().resource<Party>().hero},
                                       {"lantern", world().resource<Party>().lantern}});
                    words.marks = mark_words(content());
                },
            .explain = [this](const inspect::Place& field) { ask_why(field); },
            .stops = {"contact", "hook", "assault", "command"},
            .turns = true};
}

void DebugState::name_content() {
    named_content_ = session().simulation().shared_content();
    names_.emplace(*named_content_);
}

void DebugState::look_at(Session& session) {
    rewind_.look_at(session);
    if (named_content_ != session.simulation().shared_content()) {
        name_content();
        inspector.what_if.choose(inspector.what_if.edge());
        brush = {};
        tool = tool == Tool::place ? Tool::inspect : tool;
    }
    subject().follow();
    const std::uint64_t edition = chronicle.edition();
    chronicle.follow(session, subject().inside());
    if (chronicle.edition() != edition) {
        answer.reset();
        lit = 0;
    }
    lit = lit_at_ == subject().now() ? lit : 0;
}

std::vector<Event> DebugState::finish() {
    subject().finish();
    look_at(rewind_.session());
    return rewind_.take_events();
}

void DebugState::later(std::function<void(SessionRewind&)> change) {
    subject().tell("");
    subject().later([this, change = std::move(change)] { change(rewind_); });
}

void DebugState::go_to(NoteId note) {
    subject().go_to(chronicle.book().when(note));
    if (const std::vector<Entity> involved = why::entities_of(chronicle.book()[note]); !involved.empty()) {
        subject().select(involved.front());
    }
    subject().later([this, note] {
        lit = note;
        lit_at_ = subject().now();
    });
}

void DebugState::ask_why(NoteId note) {
    panel_to_show = "Why";
    answer = why::story_of(facts(), note);
}

void DebugState::ask_why(const inspect::Place& field) {
    using Tone = why::Cause::Tone;
    constexpr std::size_t most_changes = 8;
    const std::vector<inspect::Trip> trips = latest_trips(
        rewind_, std::array{inspect::Query::on_change(field)}, &*names_, subject().now(), most_changes);
    panel_to_show = "Why";
    answer = {fmt::format("{}{}{} of {} is {}", field.part, field.path.empty() ? "" : ".", field.path,
                          field.entity ? subject().label(field.entity) : "the world",
                          text_at(world(), field, &*names_)),
              Tone::heading, 0, subject().now()};
    for (const inspect::Trip& trip : std::views::reverse(trips)) {
        why::Cause change{fmt::format("It became {} {}", trip.value, trip.by),
                          Tone::chosen,
                          0,
                          trip.at,
                          true,
                          answer->parts.empty()};
        for (const NoteId note : notes_behind(chronicle.book(), trip)) {
            change.parts.push_back(why::story_of(facts(), note));
            answer->note = answer->note != 0 ? answer->note : note;
        }
        answer->parts.push_back(std::move(change));
    }
    answer->add(trips.size() == most_changes ? "For earlier changes, go to the last of these and ask again"
                                             : "Nothing else has changed it in this arena",
                Tone::aside);
}

why::Cause DebugState::why_not(NoteId hit, std::string_view about) const {
    // The world before the step, or the input, in which the hit landed.
    const Instant when = chronicle.book().when(hit);
    ecs::World then = world();
    rewind_.replay(when.moment, when, inspect::Rewind::Detail::steps, [&](const inspect::Beat& beat) {
        if (beat.at < when) {
            then = beat.world;
        }
        return true;
    });
    return why::why_not({chronicle.book(), then}, hit, about);
}

void DebugState::click(Tile tile) {
    if (tool == Tool::place) {
        brush.tile = tile;
        later([input = brush](SessionRewind& rewind) { rewind.submit(input); });
        return;
    }
    std::vector<Entity> here = ecs::entities(world());
    std::erase_if(here, [&](Entity entity) { return tile_of(world(), entity) != tile; });
    // A shot is drawn trailing behind its tile.
    world().each<Flight>([&](Entity shot, const Flight& flight) {
        if (flight.ray.tile + -offset_of(nearest_direction(flight.ray.direction)) == tile) {
            here.push_back(shot);
        }
    });
    std::ranges::stable_partition(here, [this](Entity entity) { return world().has<Creature>(entity); });
    const auto present = std::ranges::find(here, selected());
    const bool has_next = present != here.end() && present + 1 != here.end();
    const Entity first = here.empty() ? Entity{} : here.front();
    subject().select(has_next ? *(present + 1) : first);
    panel_to_show = "Inspector";
}

std::optional<Tile> tile_of(const ecs::World& world, Entity entity) {
    if (const auto* body = world.find<Body>(entity)) {
        return body->tile;
    }
    if (const auto* flight = world.find<Flight>(entity)) {
        return flight->ray.tile;
    }
    if (const auto* trap = world.find<Trap>(entity)) {
        return trap->tile;
    }
    if (const auto* pool = world.find<Pool>(entity)) {
        return pool->tile;
    }
    const auto* wreck = world.find<Wreck>(entity);
    return wreck != nullptr ? std::optional(wreck->tile) : std::nullopt;
}

} // namespace carom::debug
