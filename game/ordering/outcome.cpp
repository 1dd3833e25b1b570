#include "game/ordering/outcome.hpp"

#include "game/english/wording.hpp"
#include "game/model/resources.hpp"
#include "game/scenario/actor_report.hpp"
#include "game/scenario/event_types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace carom::ordering {
namespace {

struct ActorField {
    std::string_view key;
    std::string_view phrase; // of its value
    bool quoted = false;
    bool minor = false;
};

// The most telling first.
constexpr auto actor_fields = std::to_array<ActorField>({{"alive"},
                                                         {"creature", "ends as the {}", true},
                                                         {"statuses"},
                                                         {"hull", "has {} hull"},
                                                         {"at", "stands at {}"},
                                                         {"shield", "has {} shield"},
                                                         {"faction", "is on the side '{}'", true},
                                                         {"max_hull", "has at most {} hull"},
                                                         {"ai", "is {}", true, true},
                                                         {"facing", "faces {}", true, true}});

std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.emplace_back(part.begin(), part.end());
    }
    return parts;
}

// The ids in "[poison, slow]".
std::vector<std::string> statuses_in(std::string_view list) {
    return split(list.substr(1, list.size() - 2), ", ");
}

const ActorField& field_named(std::string_view key) {
    return *std::ranges::find(actor_fields, key, &ActorField::key);
}

// By its kind, and by its own name too if another is of that kind.
std::string noun_for(const Outset& outset, const std::string& name) {
    const auto kind_of = [&](const ActorName& member) {
        const auto* creature = outset.start->world().find<Creature>(member.entity);
        return creature != nullptr ? outset.start->content()[creature->kind].name : "creature";
    };
    const std::string kind = kind_of(find_member(*outset.cast, name));
    return std::ranges::count(*outset.cast, kind, kind_of) > 1 ? fmt::format("the {} '{}'", kind, name)
                                                               : "the " + kind;
}

std::string statuses_in_words(const schedule::Difference& difference) {
    const std::vector<std::string> kept = statuses_in(difference.kept);
    const std::vector<std::string> swapped = statuses_in(difference.swapped);
    std::vector<std::string> odd;
    std::ranges::set_symmetric_difference(kept, swapped, std::back_inserter(odd));
    return std::ranges::count(kept, odd.front()) > 0
               ? fmt::format("has the status '{}'; swapped, it does not", odd.front())
               : fmt::format("does not have the status '{}'; swapped, it does", odd.front());
}

std::string field_in_words(std::string_view key, const schedule::Difference& difference) {
    if (key == "alive") {
        return difference.kept == "true" ? "lives; swapped, it dies" : "dies; swapped, it lives";
    }
    if (key == "statuses") {
        return statuses_in_words(difference);
    }
    const auto phrase = fmt::runtime(field_named(key).phrase);
    return fmt::format(phrase, difference.kept) + "; swapped, it " + fmt::format(phrase, difference.swapped);
}

} // namespace

schedule::Observation Outset::outcome(const Simulation& now, std::span<const Event> events) const {
    std::vector<ActorReport> actors;
    for (const ActorName& member : *cast) {
        actors.push_back(report_actor(member, start->world(), now, events));
    }
    schedule::Observation facts;
    for (const ActorField& field : actor_fields) {
        for (const ActorReport& actor : actors) {
            facts.push_back(
                {fmt::format("actors.{}.{}", actor.name, field.key), actor.text_of(field.key), field.minor});
        }
    }
    for (const std::string_view name : reflect::enum_names<Resource>()) {
        const int amount = now.world().resource<Purse>()[reflect::enum_named<Resource>(name).value()];
        facts.push_back({fmt::format("resources.{}", name), std::to_string(amount)});
    }
    for (const std::string_view type : event_types) {
        facts.push_back({fmt::format("events.{}", type),
                         std::to_string(std::ranges::count(events, type, &Event::type)), true});
    }
    return facts;
}

std::string Outset::in_words(const schedule::Difference& difference) const {
    const std::vector<std::string> path = split(difference.name, ".");
    if (path[0] == "actors") {
        return noun_for(*this, path[1]) + " " + field_in_words(path[2], difference);
    }
    if (path[0] == "resources") {
        return fmt::format("you have {} {}; swapped, you have {}", difference.kept, path[1],
                           difference.swapped);
    }
    const auto happens = [](const std::string& count) {
        return count == "0" ? "never happens" : "happens " + english::times(Fixed(std::stoi(count)));
    };
    return fmt::format("the event '{}' {}; swapped, it {}", path[1], happens(difference.kept),
                       happens(difference.swapped));
}

std::string expectation_line(const schedule::Difference& difference) {
    const std::vector<std::string> path = split(difference.name, ".");
    if (path[0] != "actors") {
        return difference.name + " = " + difference.kept;
    }
    std::string value = field_named(path[2]).quoted ? '"' + difference.kept + '"' : difference.kept;
    if (path[2] == "statuses" && value != "[]") {
        value = fmt::format(R"(["{}"])", fmt::join(statuses_in(value), R"(", ")"));
    }
    return fmt::format("actors.{}.{} = {}", path[1] == "@" ? R"("@")" : path[1], path[2], value);
}

} // namespace carom::ordering
