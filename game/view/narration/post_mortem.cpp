#include "game/view/narration/post_mortem.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::view {
namespace {

constexpr std::size_t longest_chain = 7;

template <class Kind, class Test>
const Event* latest(std::span<const Event> events, Test test) {
    const auto found = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
        return event.as<Kind>() != nullptr && test(*event.as<Kind>());
    });
    return found == events.rend() ? nullptr : &*found;
}

const Event* the_fall(const Content& content, std::span<const Event> history) {
    return latest<event::Killed>(history, [&](const event::Killed& killed) {
        return killed.who.creature == content.hero || killed.who.creature == content.lantern;
    });
}

const Event* shots_last_turn(std::span<const Event> before, Entity shot) {
    const auto same = [shot](const auto& happening) { return happening.shot == shot; };
    const Event* turned = latest<event::Reflected>(before, same);
    return turned != nullptr ? turned : latest<event::Fired>(before, same);
}

// An event names its cause only within its tick. Across ticks the link is a shot, a wind-up or a status.
const Event* earlier_link(const Content& content, const Event& event, std::span<const Event> before) {
    const auto* wounded = event.as<event::Wounded>();
    if (wounded != nullptr && wounded->shot) {
        return shots_last_turn(before, wounded->shot);
    }
    if (const auto* turned = event.as<event::Reflected>()) {
        return shots_last_turn(before, turned->shot);
    }
    if (const auto named = std::ranges::find(before, event.cause, &Event::serial); named != before.end()) {
        return &*named;
    }
    if (wounded != nullptr && wounded->delivery == Delivery::status) {
        return latest<event::Afflicted>(before, [&](const event::Afflicted& afflicted) {
            return afflicted.who.entity == wounded->who.entity &&
                   content[afflicted.status].origin == wounded->source.origin;
        });
    }
    const auto* fired = event.as<event::Fired>();
    const auto* swung = event.as<event::Swung>();
    if (fired == nullptr && swung == nullptr) {
        return nullptr;
    }
    const Entity attacker = fired != nullptr ? fired->source.owner : swung->who.entity;
    return latest<event::WoundUp>(
        before, [&](const event::WoundUp& wound_up) { return wound_up.who.entity == attacker; });
}

std::string the(const Content& content, CreatureId creature) {
    return creature == content.hero ? "you" : "the " + content[creature].name;
}

std::string told(const Content& content, const Event& event) {
    if (const auto* killed = event.as<event::Killed>()) {
        return the(content, killed->who.creature) + " fell";
    }
    if (const auto* wounded = event.as<event::Wounded>()) {
        return fmt::format("{} hit {} for {}", name_of(content, wounded->source),
                           the(content, wounded->who.creature),
                           figure(wounded->wound.taken() + wounded->wound.overkill));
    }
    if (const auto* turned = event.as<event::Reflected>()) {
        return turned->surface == Surface::steer
                   ? "the shot swerved"
                   : fmt::format("a {} turned the shot", reflect::name_of(turned->surface));
    }
    if (const auto* fired = event.as<event::Fired>()) {
        return fired->source.creature ? the(content, fired->source.creature) + " let fly"
                                      : "a shot was loosed";
    }
    if (const auto* wound_up = event.as<event::WoundUp>()) {
        return the(content, wound_up->who.creature) + " took aim";
    }
    if (const auto* afflicted = event.as<event::Afflicted>()) {
        return fmt::format("{} took hold of {}", content[afflicted->status].name,
                           the(content, afflicted->who.creature));
    }
    if (const auto* sprung = event.as<event::Sprung>()) {
        return fmt::format("a {} went off", content[sprung->trap].name);
    }
    if (const auto* zapped = event.as<event::Zapped>()) {
        return "you zapped " + content[zapped->item].name;
    }
    if (const auto* thrown = event.as<event::Thrown>()) {
        return "you threw your " + content[thrown->item].name;
    }
    if (const auto* moved = event.as<event::Moved>()) {
        return the(content, moved->who.creature) +
               (moved->motion == Motion::walk ? " took a step" : " got moved");
    }
    return "";
}

std::string build_of(const ecs::World& world) {
    const Content& content = content_of(world);
    std::string text;
    for (const PieceName holder : socket_holders(world)) {
        const std::string runes = rune_names(world, holder);
        text += fmt::format("  {}{}{}\n", holder_label(world, holder), runes.empty() ? "" : ": ", runes);
    }
    for (const PackItem& item : world.resource<Pack>().items) {
        text += fmt::format("  {} ({})\n", content[item.id].name, reflect::name_of(content[item.id].kind));
    }
    for (const RelicId relic : world.resource<Run>().relics) {
        text += fmt::format("  {} (relic)\n", content.run->relics[relic].name);
    }
    return text;
}

} // namespace

int turn_reached(const ecs::World& world) {
    const Tick now = world.resource<Clock>().now;
    return turn_of(world.resource<Run>().over() ? now + Ticks{-1} : now);
}

std::vector<std::string> chain_of_causes(const Content& content, std::span<const Event> history) {
    std::vector<std::string> chain;
    for (const Event* link = the_fall(content, history); link != nullptr && chain.size() < longest_chain;
         link = earlier_link(content, *link, std::span(history.data(), link))) {
        if (const std::string words = told(content, *link); !words.empty()) {
            chain.push_back(fmt::format("Turn {}: {}", turn_of(link->tick), words));
        }
    }
    std::ranges::reverse(chain);
    return chain;
}

std::vector<std::string> hits_of_the_fatal_turn(const Content& content, std::span<const Event> history) {
    const Event* fall = the_fall(content, history);
    std::vector<std::string> hits;
    for (const Event& event : history) {
        const auto* hit = event.as<event::Wounded>();
        if (fall != nullptr && hit != nullptr && turn_of(event.tick) == turn_of(fall->tick) &&
            (hit->who.creature == content.hero || hit->who.creature == content.lantern)) {
            hits.push_back(titled(fmt::format("{}: {} to {}", name_of(content, hit->source),
                                              figure(hit->wound.taken() + hit->wound.overkill),
                                              the(content, hit->who.creature))));
        }
    }
    return hits;
}

std::vector<DamageTotal> damage_by_source(const ecs::World& world, bool ours) {
    const Content& content = content_of(world);
    std::vector<DamageTotal> totals;
    for (const Meter& row : world.resource<Meters>().rows) {
        if ((row.side == content.hero_side) == ours && row.hits + row.statuses > Fixed()) {
            // A wand and a shot of the same name are one line.
            const std::string name = name_of(content, Source{{}, row.creature, row.side, row.origin});
            auto total = std::ranges::find(totals, name, &DamageTotal::source);
            if (total == totals.end()) {
                total = totals.insert(total, {name, {}});
            }
            total->damage += row.hits + row.statuses;
        }
    }
    std::ranges::stable_sort(totals, std::greater(), &DamageTotal::damage);
    return totals;
}

PastRun record_of(const ecs::World& world, std::span<const Event> history) {
    const Content& content = content_of(world);
    const auto& run = world.resource<Run>();
    PastRun record{.siege = run.mode == Mode::siege,
                   .won = run.phase == Phase::won,
                   .seed = run.seed,
                   .kit = content.run->kits[run.kit].name,
                   .rung = content.run->difficulties[run.difficulty].rung,
                   .reached = run.mode == Mode::siege ? world.resource<Waves>().arrived : run.arena,
                   .turns = turn_reached(world),
                   .score = score(world),
                   .hints = run.hints,
                   .ending = run.phase == Phase::won ? "The lantern still burns" : "Defeated"};
    if (const Event* fall = the_fall(content, history); fall != nullptr && !record.won) {
        // A slow action runs on past the turn of the fall.
        record.turns = turn_of(fall->tick);
        const auto& killed = *fall->as<event::Killed>();
        record.ending =
            titled(the(content, killed.who.creature)) + " fell to " + name_of(content, killed.killer);
    }
    return record;
}

std::string summary_of(const Session& session, const PastRun& record, std::span<const Event> history) {
    std::string text =
        fmt::format("Carom {}, {}\n{} in {} {}, after {}.\n\nSeed {}\nKit {}\nDifficulty {}\nScore {}{}\n",
                    CAROM_VERSION, record.date, record.ending, record.siege ? "wave" : "arena",
                    record.reached, counted(record.turns, "turn"), record.seed, record.kit, record.rung,
                    record.score, session.marked() ? " (edited, rewound or reloaded: not recorded)" : "");
    text += fmt::format("Hints {}\n", record.hints);
    if (const std::vector<std::string> mods = mod_names(session.sources()); !mods.empty()) {
        text += fmt::format("Mods {}\n", fmt::join(mods, ", "));
    }
    if (const std::vector<std::string> chain = chain_of_causes(session.content(), history); !chain.empty()) {
        text += fmt::format("\nHow it ended\n  {}\n", fmt::join(chain, "\n  "));
    }
    text += "\nBuild\n" + build_of(session.world());
    for (const bool ours : {true, false}) {
        text += ours ? "\nDamage by your side\n" : "\nDamage by others\n";
        for (const auto& [source, damage] : damage_by_source(session.world(), ours)) {
            text += fmt::format("{:>10}  {}\n", figure(damage), source);
        }
    }
    return text;
}

} // namespace carom::view
