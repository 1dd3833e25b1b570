#include "game/english/reaction_words.hpp"

#include <algorithm>

namespace carom {
namespace {

using english::capitalised;
using english::counted;
using english::listed;

// By HookPoint.
constexpr std::array<std::string_view, 30> occasions{"On firing",
                                                     "In flight",
                                                     "On meeting a foe",
                                                     "On meeting a wall",
                                                     "At each bounce",
                                                     "Where the shot ends",
                                                     "On a hit",
                                                     "When struck",
                                                     "On a kill",
                                                     "On death",
                                                     "After a hit",
                                                     "When hurt",
                                                     "When a shot meets it",
                                                     "On taking aim",
                                                     "On appearing",
                                                     "Each turn",
                                                     "With each step",
                                                     "When recalled",
                                                     "On hearing a signal",
                                                     "At once",
                                                     "Each turn",
                                                     "When it ends",
                                                     "When entered",
                                                     "When set off",
                                                     "",
                                                     "When thrown",
                                                     "On reaching a tile",
                                                     "When renewed",
                                                     "Wherever it is turned",
                                                     "When taken from a foe"};
static_assert(occasions.size() == reflect::enum_names<HookPoint>().size());

bool grows_with_charges(const std::shared_ptr<const Effect>& effect) {
    return effect->facts(1).grows_from_nothing;
}

// When a reaction runs. Empty for the plain use of an item.
std::string occasion(const Phrasing& phrasing, const Reaction& reaction) {
    std::string text(occasions[static_cast<std::size_t>(reaction.on)]);
    if (reaction.on == HookPoint::on_turn && reaction.cooldown) {
        text = capitalised(how_often(turns(reaction.cooldown->at(phrasing.tier))));
    } else if (reaction.on == HookPoint::on_fire && phrasing.holder == Holder::creature) {
        text = "On attacking";
    } else if (reaction.on == HookPoint::on_shatter &&
               std::ranges::any_of(reaction.effects, grows_with_charges)) {
        text += ", for each charge";
    }
    std::optional<bool> last_wanted;
    for (const auto& [condition, wanted] : reaction.requirements) {
        if (wanted == last_wanted) {
            text += wanted ? " and " : " or ";
        } else {
            text += std::string(text.empty() ? "" : ", ") + (wanted ? "if " : "unless ");
        }
        text += condition->words(phrasing);
        last_wanted = wanted;
    }
    return text;
}

std::string rationing(const Reaction& reaction, int tier) {
    std::string text;
    if (reaction.limit) {
        const Fixed most = reaction.limit->at(tier);
        text = (most > Fixed(2) ? "up to " : "") + english::times(most);
    }
    if (reaction.cooldown && reaction.on != HookPoint::on_turn) {
        const Ticks rest = turns(reaction.cooldown->at(tier));
        text += (text.empty() ? "at most " : ", ") + how_often(rest);
    }
    if (reaction.once_a) {
        text += (text.empty() ? "once a " : ", once a ") + std::string(reflect::name_of(*reaction.once_a));
    }
    return text.empty() ? text : " (" + text + ")";
}

// What a reaction does. Empty if that is nothing that the rules would notice.
std::string outcome(const Phrasing& phrasing, const Reaction& reaction) {
    std::vector<std::string> effects;
    for (const auto& effect : reaction.effects) {
        if (std::string words = effect->words(phrasing); !words.empty()) {
            effects.push_back(std::move(words));
        }
    }
    return effects.empty() ? ""
                           : (reaction.after ? phrasing.turns(*reaction.after) + " later, " : "") +
                                 listed(effects) + rationing(reaction, phrasing.tier) + ".";
}

} // namespace

std::string how_often(Ticks period) {
    if (period < one_turn) {
        const Fixed often = Fixed::ratio(one_turn.count, std::max(1, period.count));
        return (rounded(often) == often ? "" : "about ") + english::times(rounded(often)) + " a turn";
    }
    const Fixed turns = Fixed::ratio(period.count, one_turn.count);
    return std::string(rounded(turns) == turns ? "" : "about ") + "every " +
           (rounded(turns) == Fixed(1) ? "turn" : counted(rounded(turns), "turn"));
}

Description sentences(Phrasing phrasing, const Behaviour& behaviour) {
    Description lines;
    for (const auto& filter : behaviour.filters) {
        lines.push_back("Aims at " + filter->words(phrasing) + ".");
    }
    for (const Reaction& reaction : behaviour.reactions) {
        phrasing.point = reaction.on;
        if (const std::string what = outcome(phrasing, reaction); !what.empty()) {
            const std::string when = occasion(phrasing, reaction);
            lines.push_back(english::in_whole_numbers(capitalised(when.empty() ? what : when + ": " + what)));
        }
    }
    return lines;
}

} // namespace carom
