// The part of why.hpp that says what kept a relic, a rune or an ability out of a hit.
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/model/run_content.hpp"
#include "game/why/labels.hpp"
#include "game/why/why.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::why {
namespace {

using enum HookPoint;
using Tone = Cause::Tone;

constexpr HookPoints victims_points{on_struck, on_death, on_hurt};
constexpr HookPoints attackers_points{on_hit, on_kill, on_dealt};

const Content& content_in(const ecs::World& world) {
    return *world.resource<Rulebook>().content;
}

// The creatures that have this ability or rune.
std::vector<Entity> bearers_of(const ecs::World& world, OriginId origin) {
    std::vector<Entity> bearers;
    const auto look = [&](Entity creature, const auto& holder) {
        if (std::ranges::any_of(holder.slots, [&](const auto& slot) {
                return content_in(world)[slot.id].origin == origin;
            })) {
            bearers.push_back(creature);
        }
    };
    world.each<Abilities>(look);
    world.each<Runes>(look);
    return bearers;
}

bool is_in_force(const ecs::World& world, OriginId origin) {
    return std::ranges::any_of(world.resource<Laws>().in_force,
                               [&](LawId law) { return content_in(world)[law].origin == origin; });
}

class Inquest {
public:
    Inquest(const Case& facts, NoteId hit)
        : facts_(facts), content_(content_in(facts.world)), hit_(*facts.book[hit].as<AssaultTrace>()) {
        // The attack began with its shot, if it has one.
        const std::vector<NoteId> line = facts.book.ancestry(hit);
        const auto fired = std::ranges::find_if(line, [&](NoteId link) {
            const auto* shot = facts.book[link].as<event::Fired>();
            return shot != nullptr && shot->shot == hit_.shot;
        });
        for (auto link = fired != line.end() && fired != line.begin() ? fired - 1 : line.end() - 1;
             link != line.end(); ++link) {
            gather_hooks(*link);
        }
    }

    void add_relic(const RelicDef& relic, Cause& answer) const {
        if (std::ranges::count(facts_.world.resource<Run>().relics, content_.run->relics.id_of(relic)) == 0) {
            answer.add("You do not have it", Tone::stopped);
            return;
        }
        for (const LawId law : relic.terms.laws) {
            add_entry(content_[law].origin,
                      answer.add("It brings " + label_of(content_, content_[law].origin), Tone::heading));
        }
        for (const Boon& boon : relic.terms.boons) {
            for (const OriginId origin : {boon.ability ? content_[boon.ability].origin : OriginId{},
                                          boon.rune ? content_[boon.rune].origin : OriginId{}}) {
                if (origin) {
                    add_entry(origin,
                              answer.add(fmt::format("It gives {} to each {}", label_of(content_, origin),
                                                     boon.kind ? content_[boon.kind].name
                                                               : std::string(reflect::name_of(boon.role))),
                                         Tone::heading));
                }
            }
        }
        if (answer.parts.empty()) {
            answer.add("It has no hooks", Tone::stopped);
        }
    }

    void add_entry(OriginId origin, Cause& answer) const {
        for (const Reaction& reaction : content_.behaviour_of(origin)->reactions) {
            const std::size_t told = answer.parts.size();
            for (const NoteId hook : hooks_) {
                if (facts_.book[hook].as<HookTrace>()->reaction == &reaction) {
                    answer.parts.push_back(account_of(facts_, hook));
                }
            }
            if (answer.parts.size() == told) {
                answer.add(fmt::format("Its {} was never consulted: {}", reflect::name_of(reaction.on),
                                       obstacle_to(origin, reaction.on)),
                           Tone::stopped);
            }
        }
        if (answer.parts.empty()) {
            answer.add("It has no reactions", Tone::stopped);
        }
    }

private:
    // It leaves out what the commands went on to do, which is no part of this attack.
    void gather_hooks(NoteId id) {
        for (const NoteId part : facts_.book.parts_of(id)) {
            if (facts_.book[part].is<HookTrace>()) {
                hooks_.push_back(part);
            } else if (facts_.book[part].is<AssaultStepTrace>()) {
                gather_hooks(part);
            }
        }
    }

    [[nodiscard]] std::string names_of(const std::vector<Entity>& bearers) const {
        std::vector<std::string> names;
        names.reserve(bearers.size());
        for (const Entity bearer : bearers) {
            names.push_back(kind_of(facts_.world, bearer) + " " + handle_of(bearer));
        }
        return fmt::to_string(fmt::join(names, ", "));
    }

    [[nodiscard]] std::string obstacle_to(OriginId origin, HookPoint point) const {
        const std::string id = label_of(content_, origin);
        const std::vector<Entity> bearers = bearers_of(facts_.world, origin);
        const auto is_it = [&](const RuneSlot& rune) { return content_[rune.id].origin == origin; };
        if (id.starts_with("law:") && !is_in_force(facts_.world, origin)) {
            return "the law is not in force";
        }
        if (!id.starts_with("ability:") && !hit_.shot) {
            return "laws and runes are consulted only for a shot, and this hit had none";
        }
        if (id.starts_with("rune:") && std::ranges::none_of(hit_.runes, is_it)) {
            return bearers.empty()
                       ? "nothing in the room has the rune"
                       : "the rune is on " + names_of(bearers) + ", which neither fired nor turned this shot";
        }
        const std::string absence = id.starts_with("ability:") ? absence_of(bearers, point) : "";
        return absence.empty() ? why_not_reached(point) : absence;
    }

    // Empty if a bearer had the part in the hit that this hook point needs.
    [[nodiscard]] std::string absence_of(const std::vector<Entity>& bearers, HookPoint point) const {
        const auto bears = [&](const Actor& actor) { return std::ranges::count(bearers, actor.entity) > 0; };
        if (bearers.empty()) {
            return "nobody in the room has the ability";
        }
        if (victims_points.has(point) && !bears(hit_.victim)) {
            return fmt::format("that is a victim's hook, and the ability is on {}, not on {}",
                               names_of(bearers), label_of(content_, hit_.victim));
        }
        if (attackers_points.has(point) && std::ranges::none_of(hit_.attackers, bears)) {
            return fmt::format("that is an attacker's hook, and the ability is on {}, which neither made "
                               "this attack nor turned it for its side",
                               names_of(bearers));
        }
        return point == on_shot ? fmt::format("no shot of this hit met {}", names_of(bearers)) : "";
    }

    [[nodiscard]] std::string why_not_reached(HookPoint point) const {
        switch (point) {
        case on_kill:
        case on_death:
            return "the victim lived";
        case on_hurt:
            return hit_.fatal ? "the victim died" : "the victim lost nothing";
        case on_hit:
            return fmt::format("a creature's on_hit is for its direct attacks, and this was a {}",
                               reflect::name_of(hit_.delivery));
        case on_routed:
            return "no turner changed the shot's direction while it had this hook";
        case on_captured:
            return "the shot was not captured while it had this hook";
        default:
            return "this hit and its shot did not come to that hook point";
        }
    }

    const Case& facts_;
    const Content& content_;
    const AssaultTrace& hit_;
    std::vector<NoteId> hooks_;
};

} // namespace

std::vector<std::string> suspects_in(const ecs::World& world) {
    const Content& content = content_in(world);
    std::vector<std::string> present;
    std::vector<std::string> absent;
    for (const RelicDef& relic : content.run->relics) {
        const bool held =
            std::ranges::count(world.resource<Run>().relics, content.run->relics.id_of(relic)) > 0;
        (held ? present : absent).push_back("relic:" + relic.id);
    }
    const auto add = [&](const auto& table) {
        for (const auto& entry : table) {
            (is_in_force(world, entry.origin) || !bearers_of(world, entry.origin).empty() ? present : absent)
                .push_back(content[entry.origin].id);
        }
    };
    add(content.runes);
    add(content.abilities);
    add(content.laws);
    present.insert(present.end(), absent.begin(), absent.end());
    return present;
}

Cause why_not(const Case& facts, NoteId hit, std::string_view suspect) {
    const Content& content = content_in(facts.world);
    const Inquest inquest(facts, hit);
    Cause answer{fmt::format("What {} did in this hit", suspect), Tone::heading, hit, facts.book.when(hit)};
    for (const RelicDef& relic : content.run->relics) {
        if ("relic:" + relic.id == suspect) {
            inquest.add_relic(relic, answer);
        }
    }
    for (const OriginDef& origin : content.origins) {
        if (origin.id == suspect && content.behaviour_of(content.origins.id_of(origin)) != nullptr) {
            inquest.add_entry(content.origins.id_of(origin), answer);
        }
    }
    return answer;
}

} // namespace carom::why
