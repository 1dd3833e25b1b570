#include "game/content/reach.hpp"

#include "game/model/run_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace carom {
namespace {

constexpr auto named_only = std::to_array<std::string_view>(
    {"creature", "spirit", "weapon", "ability", "rune", "status", "pool", "trap", "law", "goal"});
constexpr auto on_sale = std::to_array<std::string_view>({"spirit", "wand", "throwable", "relic"});

// Follows ids through the text of the content, so it needs no knowledge of any effect. An id that two kinds
// share counts for both, which can only hide a warning.
class Reach {
public:
    explicit Reach(const data::Value& root) : root_(root) {}

    void follow(const data::Value& value) {
        if (value.is_text()) {
            meet(lower_case(value.text()));
        } else if (value.is_list()) {
            std::ranges::for_each(value.items(), [this](const data::Value& item) { follow(item); });
        } else if (value.is_table()) {
            for (const data::Value& entry : value.entries()) {
                // To name a thing in these is not to bring it into play.
                constexpr auto idle =
                    std::to_array<std::string_view>({"extends", "name", "flavour", "card", "sprite", "map",
                                                     "when", "unless", "immune", "loses", "of", "do"});
                if (!find_name(entry.key(), idle)) {
                    follow(entry);
                }
            }
        }
    }

    void meet(const std::string& id) {
        if (!met_.insert(id).second) {
            return;
        }
        for (const std::string_view section : named_only) {
            follow(root_[section][id]);
        }
        follow(root_["wand"][id]);
        follow(root_["throwable"][id]);
    }

    [[nodiscard]] bool has_met(std::string_view id) const { return met_.contains(std::string(id)); }

private:
    data::Value root_;
    std::set<std::string> met_;
};

void start(Reach& reach, const data::Value& root, const Content& content) {
    for (const std::string_view section : {"rules", "run", "siege", "kit", "difficulty", "act"}) {
        reach.follow(root[section]);
    }
    for (const ActDef& act : content.run->acts) {
        for (const Recruit& recruit : act.foes) {
            if (recruit.from <= std::ssize(act.battles)) {
                reach.meet(content[recruit.creature].id);
            }
        }
    }
    for (const CreatureDef& kind : content.creatures) {
        if (kind.role == Role::hero || kind.role == Role::lantern) {
            reach.meet(kind.id);
        }
    }
    for (const std::string_view section : on_sale) {
        for (const data::Value& entry : root[section].entries()) {
            if (entry["sold"].flag(true)) {
                reach.meet(std::string(entry.key()));
                reach.follow(entry);
            }
        }
    }
    for (const data::Value& arena : root["arena"].entries()) {
        reach.follow(arena["traps"]);
    }
    for (const FusionDef& fusion : content.run->fusions) {
        if (reach.has_met(content[fusion.of[0]].id) && reach.has_met(content[fusion.of[1]].id)) {
            reach.meet(content[fusion.makes].id);
        }
    }
}

} // namespace

std::vector<data::Problem> unreachable_content(const data::Document& document, const Content& content) {
    const data::Value root = document.root();
    Reach reach(root);
    start(reach, root, content);
    std::vector<data::Problem> warnings;
    for (const ArenaDef& arena : content.run->arenas) {
        if (arena.boss && !reach.has_met(content[arena.boss].id)) {
            warnings.push_back(
                {root["arena"][arena.id].origin(),
                 fmt::format("no run can reach the arena '{}', because its boss never comes", arena.id)});
        }
    }
    // What is kept on purpose also excuses whatever it uses.
    for (const std::string_view section : {"creature", "spirit", "weapon", "ability", "rune", "status",
                                           "pool", "trap", "law", "goal", "wand", "throwable", "relic"}) {
        for (const data::Value& entry : root[section].entries()) {
            if (entry["unused"].flag() || (find_name(section, on_sale) && !entry["sold"].flag(true))) {
                reach.meet(std::string(entry.key()));
                reach.follow(entry);
            }
        }
    }
    for (const std::string_view section : named_only) {
        for (const data::Value& entry : root[section].entries()) {
            if (!reach.has_met(entry.key())) {
                warnings.push_back(
                    {entry.origin(),
                     fmt::format("no run can reach the {} '{}': use it somewhere, or give it unused = true",
                                 section, entry.key())});
            }
        }
    }
    return warnings;
}

} // namespace carom
