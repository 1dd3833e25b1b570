// What a hook needs in order to put itself into words: whose it is, where it runs, and at what tier.
#pragma once

#include "game/english/wording.hpp"
#include "game/model/content.hpp"

#include <string>
#include <vector>

namespace carom {

// What holds the behaviour, which decides what to call `self` and `here`.
enum class Holder : std::uint8_t { creature, attack, item, ground, status };

struct Phrasing {
    static constexpr std::string_view anyone_there = "whoever is there";

    const Content& content;
    Holder holder = Holder::creature;
    int tier = 1;
    HookPoint point = HookPoint::on_use;

    [[nodiscard]] Fixed value(const Formula& formula) const { return formula.at(tier); }
    [[nodiscard]] std::string tiles(const Formula& formula) const { return english::tiles(value(formula)); }
    [[nodiscard]] std::string turns(const Formula& formula) const { return english::turns(value(formula)); }
    // The name of a status, ability or rune, which has a capital to mark it as a term of the game.
    template <class Definition>
    [[nodiscard]] std::string keyword(Id<Definition> id) const {
        return english::capitalised(content[id].name);
    }

    // "itself", "you", "the victim".
    [[nodiscard]] std::string who(Target target) const;
    // "deals", "takes" or "gains": a modifier changes this one hit, or stays on the shot.
    [[nodiscard]] std::string modifier_verb() const;
    // The first thing that a status, pool or trap does, in brackets, so that its name need not be looked up.
    [[nodiscard]] std::string gist(const Behaviour& behaviour, int its_tier) const;
    // "6 physical and 4 fire".
    [[nodiscard]] std::string amounts(const std::vector<KindAmount>& parts) const;
};

} // namespace carom
