#include "game/why/note_words.hpp"

#include "game/english/phrasing.hpp"
#include "game/why/labels.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

namespace carom::why {
namespace {

std::string_view heading(Offset direction) {
    return reflect::name_of(nearest_direction(direction));
}

Phrasing phrasing_of(const Content& content, const HookTrace& hook) {
    const std::string origin = label_of(content, hook.origin);
    const Holder unless_an_ability = origin.starts_with("status:") ? Holder::status : Holder::attack;
    return {content, origin.starts_with("ability:") ? Holder::creature : unless_an_ability, hook.tier,
            hook.point};
}

class Sentence {
public:
    Sentence(const Content& content, const Note& note) : content_(content), note_(note) {}

    std::string operator()(const Input& input) const {
        return fmt::format("Your {}: {}", type_of(note_), to_words(input, content_));
    }
    std::string operator()(const Event& event) const { return std::visit(*this, event.what); }

    std::string operator()(const MindTrace& mind) const {
        return fmt::format("{} is {} and {}{}", name(mind.who), content_[mind.personality].name,
                           reflect::name_of(mind.state),
                           mind.target.entity ? ", with its eye on " + name(mind.target) : "");
    }
    std::string operator()(const SearchTrace& search) const {
        const auto found =
            std::ranges::find(search.candidates, Verdict::chosen, &SearchTrace::Candidate::verdict);
        return fmt::format("{} looked for a foe, and found {}", name(search.attacker),
                           found != search.candidates.end() ? name(found->who) : "nobody");
    }
    std::string operator()(const ContactTrace& contact) const {
        const std::string met =
            contact.met == "spent" ? "the end of its range" : fmt::format("the {}", contact.met);
        return fmt::format("Shot {} ({}) met {} at {}", handle_of(contact.shot),
                           content_[contact.weapon].name, contact.body.entity ? name(contact.body) : met,
                           label_of(contact.at));
    }
    std::string operator()(const HookTrace& hook) const {
        std::vector<std::string> effects;
        effects.reserve(hook.reaction->effects.size());
        for (const auto& effect : hook.reaction->effects) {
            // The name of a modifier says little by itself.
            const bool modifies =
                effect->name() == "more" || effect->name() == "flat" || effect->name() == "increased";
            effects.push_back(
                fmt::format("{}{}", effect->name(),
                            modifies ? ", so it " + effect->words(phrasing_of(content_, hook)) : ""));
        }
        return fmt::format("{} {} {}", name(hook.origin), reflect::name_of(hook.point),
                           hook.ran() ? fmt::format("ran {}{}", fmt::join(effects, ", "),
                                                    hook.reaction->after ? ", to take effect later" : "")
                                      : "did not run: " + reason_of(content_, hook));
    }
    std::string operator()(const AssaultTrace& hit) const {
        return fmt::format("{} hit {} for {}", name(hit.source), name(hit.victim),
                           to_string(hit.breakdown->wound.taken()));
    }
    std::string operator()(const AssaultStepTrace& step) const {
        constexpr std::array<std::string_view, 7> titles{
            "Tagged",   "The attack's on_hit",     "The victim's on_struck", "Damage",
            "The kill", "The attacker's on_dealt", "The victim's on_hurt"};
        return fmt::format("{}  {}", step.number, titles.at(static_cast<std::size_t>(step.number - 1)));
    }
    std::string operator()(const CommandTrace& command) const {
        return fmt::format("The command {} of {} was carried out, in wave {}", command.command,
                           name(command.origin), command.wave);
    }

    std::string operator()(const event::Killed& kill) const {
        return fmt::format("{} was killed by {}", name(kill.who), name(kill.killer));
    }
    std::string operator()(const event::Wounded& wound) const {
        return fmt::format("{} took {} from {}", name(wound.who), to_string(wound.wound.taken()),
                           name(wound.source));
    }
    std::string operator()(const event::Blocked& block) const {
        return fmt::format("{} took nothing from {}", name(block.who), name(block.source));
    }
    std::string operator()(const event::WoundUp& wound_up) const {
        return fmt::format("{} wound up its {}, aiming {}, due on tick {}", name(wound_up.who),
                           content_[wound_up.weapon].name, heading(wound_up.aim), wound_up.due.count);
    }
    std::string operator()(const event::Fired& shot) const {
        return fmt::format("{} loosed shot {}, heading {}", name(shot.source), handle_of(shot.shot),
                           heading(shot.direction));
    }
    std::string operator()(const event::Reflected& turn) const {
        return fmt::format("Shot {} was turned to head {}, at x{}", handle_of(turn.shot),
                           heading(turn.direction), turn.multiplier);
    }
    std::string operator()(const event::Expired& end) const {
        return fmt::format("Shot {} ended: {}", handle_of(end.shot), reflect::name_of(end.reason));
    }
    std::string operator()(const event::Moved& move) const {
        constexpr std::array<std::string_view, 3> verbs{"walked", "was pushed", "was teleported"};
        return fmt::format("{} {} from {} to {}", name(move.who),
                           verbs.at(static_cast<std::size_t>(move.motion)), label_of(move.from),
                           label_of(move.who.tile));
    }
    std::string operator()(const event::Afflicted& status) const {
        return fmt::format("{} gained {} {}", name(status.who), content_[status.status].name, status.tier);
    }
    // Any other event goes by its fields.
    template <class Kind>
    std::string operator()(const Kind& /*event*/) const {
        return fmt::format("{}: {}", Kind::type, name(*note_.as<Event>()));
    }

private:
    template <class Thing>
    [[nodiscard]] std::string name(const Thing& thing) const {
        return label_of(content_, thing);
    }

    const Content& content_;
    const Note& note_;
};

} // namespace

std::string_view type_of(const Note& note) {
    if (const auto* event = note.as<Event>()) {
        return event->type();
    }
    const auto* input = note.as<Input>();
    if (input == nullptr) {
        // By the alternatives of Note::What.
        constexpr std::array<std::string_view, std::variant_size_v<Note::What>> types{
            "", "", "mind", "search", "contact", "hook", "hit", "assault", "command"};
        return types.at(note.what.index());
    }
    if (std::holds_alternative<Intent>(*input) || std::holds_alternative<Adjustment>(*input)) {
        return "action";
    }
    return std::holds_alternative<Choice>(*input) ? "choice" : "edit";
}

std::string sentence_of(const Content& content, const Note& note) {
    return std::visit(Sentence(content, note), note.what);
}

std::vector<std::string> changes_at(const Content& content, const ContactTrace& contact) {
    const auto& [before, after] = std::tie(contact.before, contact.after);
    std::vector<std::string> lines;
    if (after.side != before.side && after.side) {
        lines.push_back("It changed to the side " + content[after.side].name);
    }
    if (after.turners != before.turners) {
        lines.push_back(
            fmt::format("{} became its turner number {}", label_of(content, contact.body), after.turners));
    }
    for (const RuneSlot& rune : after.runes) {
        if (std::ranges::count(before.runes, rune.id, &RuneSlot::id) == 0) {
            lines.push_back(fmt::format("It gained the rune {} {}", content[rune.id].name, rune.tier));
        }
    }
    if (after.multiplier != before.multiplier) {
        lines.push_back(
            fmt::format("Its multiplier went from {} to {}", before.multiplier, after.multiplier));
    }
    return lines;
}

std::string reason_of(const Content& content, const HookTrace& hook) {
    switch (hook.outcome) {
    case HookTrace::Outcome::ran:
        break;
    case HookTrace::Outcome::condition:
        return fmt::format("{}.{} {} {}", hook.unmet->wanted ? "when" : "unless",
                           hook.unmet->condition->name(), hook.unmet->wanted ? "needs that" : "stops it if",
                           hook.unmet->condition->words(phrasing_of(content, hook)));
    case HookTrace::Outcome::once_a_shot:
        return "once_a shot, and it has run for this one";
    case HookTrace::Outcome::limit:
        return fmt::format("its limit of {} is used up", to_string(hook.reaction->limit->at(hook.tier)));
    case HookTrace::Outcome::cooldown:
        return fmt::format("{} lasts until tick {}",
                           hook.reaction->cooldown ? "its cooldown" : "its once_a turn",
                           hook.usage.ready_at.count);
    case HookTrace::Outcome::shared:
        return "another of the attackers has it too, and it runs once a hit";
    }
    return "";
}

std::string sentence_of(const Content& content, const SearchTrace& search,
                        const SearchTrace::Candidate& candidate) {
    // By Verdict.
    constexpr std::array<std::string_view, 7> verdicts{
        "chosen",        "not an enemy",         "hidden",  "not the AI's target",
        "no clear line", "another ranks higher", "rejected"};
    return fmt::format("{}, {:.1f} away: {}", label_of(content, candidate.who),
                       std::sqrt(length_squared(candidate.who.tile - search.attacker.tile)),
                       candidate.reason.empty() ? verdicts.at(static_cast<std::size_t>(candidate.verdict))
                                                : candidate.reason);
}

} // namespace carom::why
