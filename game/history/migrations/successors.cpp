#include "game/history/migrations/successors.hpp"

#include "game/model/run_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace carom::migrations {
namespace {

// An id needs a line only where the fallback is not good enough. When a successor is cut in its turn, add a
// line for that too, further down. Weapons and abilities are taken afresh from their creatures, so those
// here matter only to shots in flight and to the meters.
constexpr auto succession_table = std::to_array<Succession>({
    {"creature", "rat_king", "rat_king_enthroned"},
    {"creature", "mirror_queen", "mirror_queen_veiled"},
    {"creature", "orrery", "orrery_wound"},
    {"rune", "momentum", "cushion"},
    {"rune", "ember_trail", "embers"},
    {"rune", "longshot", "slipstream"},
    {"rune", "hallowed", "halo"},
    {"rune", "heavy", "toll"},
    {"rune", "cushion", "bounce"},
    {"rune", "slipstream", "edge"},
    {"rune", "toll", "tripwire"},
    {"rune", "chain", "lance"},
    {"rune", "seeker", "bounce"},
    {"rune", "boomerang", "ricochet"},
    {"rune", "fork", "split"},
    {"rune", "backfire", "twin"},
    {"rune", "shrapnel", "burst"},
    {"rune", "harvest", "edge"},
    {"rune", "shatter", "edge"},
    {"rune", "fuse", "seed_mine"},
    {"rune", "reaper", "railshot"},
    {"weapon", "short_bow", "venom_bow"},
    {"weapon", "blaster_stream", "blaster"},
    {"status", "guttering", "starving"},
    {"weapon", "flask", "phial"},
    {"weapon", "needle", "sting"},
    {"weapon", "great_bolt", "siege_bolt"},
    {"ability", "refract", "disperse"},
});

constexpr int highest_figure = 1'000'000;

bool led_a_battle(const data::Value& act, std::string_view id) {
    return std::ranges::any_of(act["bosses"].items(),
                               [&](const data::Value& boss) { return boss.text() == id; }) ||
           std::ranges::any_of(act["battles"].items(),
                               [&](const data::Value& battle) { return battle["boss"].text() == id; });
}

} // namespace

std::span<const Succession> successions() {
    return succession_table;
}

std::string Successors::of(std::string_view domain, std::string_view id) {
    std::string_view latest = id;
    for (const Succession& line : succession_table) {
        if (line.domain == domain && line.was == latest && !names_.index_of(domain, latest)) {
            latest = line.now;
        }
    }
    if (names_.index_of(domain, latest)) {
        return std::string(latest);
    }
    if (domain == OriginDef::domain) {
        return of_origin(id);
    }
    if (domain == CreatureDef::domain) {
        return nearest_foe(id);
    }
    if (domain == DifficultyDef::domain) {
        return nearest_rung(id);
    }
    return domain == KitDef::domain ? today_->run->kits.entries.front().id : "";
}

// An origin is "DOMAIN:ID", and follows its entry. Some laws have become rules.
std::string Successors::of_origin(std::string_view origin) {
    const std::size_t colon = origin.find(':');
    const std::string_view domain = origin.substr(0, colon);
    if (colon == std::string_view::npos || domain == OriginDef::domain) {
        return {};
    }
    const std::string_view id = origin.substr(colon + 1);
    for (const std::string& name :
         {fmt::format("{}:{}", domain, of(domain, id)), fmt::format("rule:{}", id)}) {
        if (names_.index_of(OriginDef::domain, name)) {
            return name;
        }
    }
    return {};
}

// The boss of the act that it led, or the recruit of its act that is nearest in threat.
std::string Successors::nearest_foe(std::string_view id) {
    const Table<ActDef>& acts = today_->run->acts;
    for (const data::Value& old_act : old_content()["act"].entries()) {
        const ActId same = acts.find(old_act.key());
        const ActDef& act = same ? acts[same] : acts.entries.back();
        if (const CreatureId boss = act.battles.back().boss; boss && led_a_battle(old_act, id)) {
            return (*today_)[boss].id;
        }
        if (const data::Value recruit = old_act["foes"][id]) {
            const int threat = recruit["threat"].integer(1, highest_figure, 1);
            const auto gap = [threat](const Recruit& other) { return std::abs(other.threat - threat); };
            return (*today_)[std::ranges::min(act.foes, {}, gap).creature].id;
        }
    }
    return {};
}

std::string Successors::nearest_rung(std::string_view id) {
    const int rung = old_content()["difficulty"][id]["rung"].integer(0, highest_figure, 0);
    const auto gap = [rung](const DifficultyDef& other) { return std::abs(other.rung - rung); };
    return std::ranges::min_element(today_->run->difficulties, {}, gap)->id;
}

data::Value Successors::old_content() {
    if (!document_) {
        document_ = parse_sources(*played_with_);
    }
    return document_->root();
}

} // namespace carom::migrations
