#include "game/debug/why/why.hpp"

#include "game/debug/labels.hpp"
#include "game/debug/why/inquiry.hpp"
#include "game/debug/why/links.hpp"

#include <fmt/format.h>

#include <ranges>

namespace carom::debug {
namespace {

using Tone = Cause::Tone;

Tone tone_of(const Occurrence& occurrence) {
    if (occurrence.given() != nullptr) {
        return Tone::input;
    }
    return occurrence.as<event::Wounded>() != nullptr || occurrence.as<event::Killed>() != nullptr
               ? Tone::harm
               : Tone::heading;
}

void add_mind(Inquiry& inquiry, const Occurrence& occurrence, Entity walker, Cause& cause) {
    const ecs::World& world = inquiry.world_at(occurrence.after);
    const Mind* mind = world.find<Mind>(walker);
    if (mind == nullptr) {
        return;
    }
    const std::string target = mind->target ? ", with its eye on " + label_of(world, mind->target) : "";
    Cause& line = cause.add(fmt::format("It is {} and {}{}", inquiry.content()[mind->personality].name,
                                        reflect::name_of(mind->state), target));
    if (const Body* body = world.find<Body>(mind->target)) {
        line.spot.path = {centre_of(world.get<Body>(walker).tile), centre_of(body->tile)};
    }
}

void add_details(Inquiry& inquiry, const Occurrence& occurrence, Cause& cause) {
    const Chronicle& chronicle = inquiry.chronicle();
    if (occurrence.as<event::Wounded>() != nullptr || occurrence.as<event::Blocked>() != nullptr) {
        for (const Dated<AssaultTrace>& assault :
             between(chronicle.assaults(), occurrence.after, occurrence.after)) {
            if (assault.victim.entity == occurrence.entities.front() &&
                report_of(chronicle, assault) == &occurrence) {
                add_steps(inquiry, assault, cause);
            }
        }
    } else if (occurrence.as<event::Reflected>() != nullptr || occurrence.as<event::Fired>() != nullptr) {
        add_turn(inquiry, occurrence, cause);
    } else if (const auto* move = occurrence.as<event::Moved>();
               move != nullptr && move->motion == Motion::walk) {
        add_mind(inquiry, occurrence, move->who.entity, cause);
    } else if (const auto* mind = occurrence.as<event::MindChanged>()) {
        add_mind(inquiry, occurrence, mind->who.entity, cause);
    }
}

Cause headline(Inquiry& inquiry, const Occurrence& occurrence) {
    Spot spot = spot_of(inquiry.chronicle(), occurrence);
    // A creature turns a shot at the edge of its tile, and the shot may be gone before the step is over.
    if (const auto* turn = occurrence.as<event::Reflected>()) {
        if (const std::optional<Tile> tile = tile_of(inquiry.world_at(occurrence.after), turn->by)) {
            spot.entity = turn->by;
            spot.tiles = {*tile};
        }
    }
    return {sentence_of(inquiry, occurrence), std::move(spot), tone_of(occurrence), occurrence.tick};
}

// The search or the hook that came just before an event, and is no event itself.
void add_prelude(Inquiry& inquiry, const Occurrence& occurrence, std::vector<Cause>& story) {
    const Chronicle& chronicle = inquiry.chronicle();
    if (const auto* wound_up = occurrence.as<event::WoundUp>()) {
        for (const Search& search : between(chronicle.searches(), occurrence.after, occurrence.after)) {
            if (search.attacker.entity == wound_up->who.entity) {
                story.push_back(verdicts_of(inquiry.state(), search));
                story.back().tone = Tone::heading;
            }
        }
    }
    if (const Dated<HookTrace>* hook = hook_behind(chronicle, inquiry.content(), occurrence)) {
        Spot spot = spot_of(chronicle, occurrence);
        spot.moment = hook->after;
        story.push_back({inquiry.hook_line(*hook, hook->after), std::move(spot), Tone::plain, hook->tick});
    }
}

Cause story_of(Inquiry& inquiry, const Occurrence& effect) {
    std::vector<const Occurrence*> chain;
    for (const Occurrence* link = &effect;
         (link = cause_of(inquiry.chronicle(), inquiry.content(), *link)) != nullptr;) {
        chain.push_back(link);
    }
    Cause story = headline(inquiry, effect);
    for (const Occurrence* link : std::views::reverse(chain)) {
        add_prelude(inquiry, *link, story.parts);
        Cause& cause = story.parts.emplace_back(headline(inquiry, *link));
        add_details(inquiry, *link, cause);
        // The steps of a hit that is only a distant cause would bury the story.
        cause.open = cause.tone != Tone::harm || link == chain.front();
    }
    add_prelude(inquiry, effect, story.parts);
    const bool is_hit = effect.as<event::Wounded>() != nullptr || effect.as<event::Blocked>() != nullptr;
    Cause details{is_hit ? "The hit's seven steps" : "Then", story.spot, Tone::heading, effect.tick};
    add_details(inquiry, effect, details);
    if (story.parts.empty()) {
        story.parts = std::move(details.parts);
    } else if (!details.parts.empty()) {
        story.parts.push_back(std::move(details));
    }
    return story;
}

void add_earlier_wounds(Inquiry& inquiry, const Occurrence& death, Cause& story) {
    const Chronicle& chronicle = inquiry.chronicle();
    const Occurrence* fatal = cause_of(chronicle, inquiry.content(), death);
    const auto of_victim = [&](const event::Wounded& wound) {
        return wound.who.entity == death.entities.front();
    };
    Cause earlier{.spot = story.spot, .tone = Tone::heading, .open = false};
    for (const Occurrence* wound = &death;
         (wound = latest_before<event::Wounded>(chronicle, *wound, of_victim)) != nullptr;) {
        if (wound != fatal) {
            earlier.parts.push_back(story_of(inquiry, *wound));
            earlier.parts.back().open = false;
        }
    }
    if (const std::size_t count = earlier.parts.size(); count > 0) {
        earlier.text =
            count == 1 ? "Its earlier wound" : fmt::format("Its {} earlier wounds, newest first", count);
        story.parts.push_back(std::move(earlier));
    }
}

// Whether it is of a sort that changes this part of this entity.
bool bears_on(const Occurrence& occurrence, const inspect::Place& field) {
    if (const GivenInput* given = occurrence.given()) {
        const auto* edit = std::get_if<EditInput>(&given->input);
        return edit != nullptr && edit->entity == field.entity &&
               (edit->component == field.part || edit->kind == EditKind::destroy);
    }
    const auto is_any = [&](std::initializer_list<std::string_view> types) {
        return std::ranges::count(types, occurrence.type()) > 0;
    };
    if (!field.entity) {
        return field.part != "Purse" || is_any({"reward", "grant", "spawn", "zap"});
    }
    if (occurrence.entities.empty() || occurrence.entities.front() != field.entity) {
        return field.part == "WeaponHand" && occurrence.as<event::Fired>() != nullptr &&
               occurrence.involves(field.entity);
    }
    if (field.part == "Health" || field.part == "Shield") {
        return is_any({"damage", "heal", "spawn", "polymorph", "smash"});
    }
    return field.part != "Statuses" || is_any({"status", "status_end"});
}

} // namespace

Cause why(const DebugState& state, const Occurrence& occurrence) {
    Inquiry inquiry(state);
    Cause story = story_of(inquiry, occurrence);
    if (story.parts.empty() && occurrence.event() != nullptr) {
        story.add(fmt::format("The step '{}' did this unprompted by any event", occurrence.event()->step),
                  Tone::aside);
    }
    if (occurrence.as<event::Killed>() != nullptr) {
        add_earlier_wounds(inquiry, occurrence, story);
    }
    return story;
}

Cause why(const DebugState& state, const inspect::Place& field) {
    constexpr std::size_t most_changes = 8;
    const Session& session = state.session();
    const std::vector<Trip> trips = latest_trips(session, std::array{BreakCondition::on_change(field)},
                                                 state.names(), session.moment(), most_changes + 1);
    Inquiry inquiry(state);
    const auto spot_at = [&](Moment moment) {
        const std::optional<Tile> tile = tile_of(inquiry.world_at(moment), field.entity);
        return Spot{moment, field.entity, tile ? std::vector{*tile} : std::vector<Tile>{}};
    };
    Cause answer{fmt::format("{}{}{} of {} is {}", field.part, field.path.empty() ? "" : ".", field.path,
                             field.entity ? label_of(state, field.entity) : "the world",
                             text_at(state.world(), field, state.names())),
                 spot_at(session.moment()), Tone::heading, state.now()};
    for (const Trip& trip : std::views::reverse(trips) | std::views::take(most_changes)) {
        Cause change{fmt::format("It became {} {}", trip.value, trip.by), spot_at(trip.after),
                     trip.by_input ? Tone::input : Tone::chosen, trip.tick};
        change.open = answer.parts.empty();
        for (const Occurrence& occurrence : between(state.chronicle.occurrences(), trip.after, trip.after)) {
            const bool of_input = occurrence.given() != nullptr || occurrence.event()->step == "console";
            if (of_input == trip.by_input && bears_on(occurrence, field)) {
                change.parts.push_back(story_of(inquiry, occurrence));
            }
        }
        answer.parts.push_back(std::move(change));
    }
    if (trips.size() > most_changes) {
        Cause& older = answer.add("It changed before that too: click here, and ask again", Tone::aside);
        older.spot = spot_at(trips.front().after);
    } else {
        answer.add(fmt::format("{} since tick {}, where this arena's record begins",
                               trips.empty() ? "It has not changed" : "Nothing else changed it",
                               state.chronicle.begins().count),
                   Tone::aside);
    }
    return answer;
}

Spot spot_of(const Chronicle& chronicle, const Occurrence& occurrence) {
    Spot spot{occurrence.after, occurrence.entities.empty() ? Entity{} : occurrence.entities.front()};
    if (occurrence.event() == nullptr) {
        return spot;
    }
    spot.tiles = tiles_of(*occurrence.event());
    if (const auto* move = occurrence.as<event::Moved>()) {
        spot.path = {centre_of(move->from), centre_of(move->who.tile)};
    } else if (const auto* wound_up = occurrence.as<event::WoundUp>()) {
        spot.path = {centre_of(wound_up->who.tile), centre_of(wound_up->who.tile + wound_up->aim)};
    }
    // Whatever befalls a shot, the whole of its flight is shown.
    const auto* wound = occurrence.as<event::Wounded>();
    const Entity shot = wound != nullptr ? wound->shot : spot.entity;
    for (const Occurrence& other : chronicle.occurrences()) {
        const auto add_point = [&](const auto* part) {
            if (part != nullptr && part->shot == shot) {
                spot.path.push_back(part->at);
            }
        };
        add_point(other.as<event::Fired>());
        add_point(other.as<event::Reflected>());
        add_point(other.as<event::Expired>());
    }
    return spot;
}

} // namespace carom::debug
