#include "game/why/why.hpp"

#include "game/english/describe.hpp"
#include "game/model/pieces.hpp"
#include "game/model/resources.hpp"
#include "game/why/givers.hpp"
#include "game/why/labels.hpp"
#include "game/why/note_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace carom::why {
namespace {

using Tone = Cause::Tone;

Tone tone_of(const Note& note) {
    if (const auto* hook = note.as<HookTrace>()) {
        return hook->ran() ? Tone::chosen : Tone::stopped;
    }
    if (note.is<event::Wounded>() || note.is<event::Killed>() || note.is<AssaultTrace>()) {
        return Tone::harm;
    }
    if (note.is<Input>()) {
        return Tone::input;
    }
    return note.is<Event>() || note.is<CommandTrace>() ? Tone::plain : Tone::heading;
}

class Teller {
public:
    // The notes of `told_apart` are left out of their parents' accounts.
    explicit Teller(const Case& facts, std::vector<NoteId> told_apart = {})
        : book_(facts.book), world_(facts.world), content_(*facts.world.resource<Rulebook>().content),
          told_apart_(std::move(told_apart)) {}

    [[nodiscard]] Cause headline(NoteId id) const {
        return {sentence_of(content_, book_[id]), tone_of(book_[id]), id, book_.when(id)};
    }

    [[nodiscard]] Cause account(NoteId id) const {
        const Note& note = book_[id];
        Cause cause = headline(id);
        if (const auto* hook = note.as<HookTrace>()) {
            cause.text += givers(hook->origin, {hook->owner.creature});
        } else if (const auto* search = note.as<SearchTrace>()) {
            add_verdicts(*search, cause);
        } else if (const auto* step = note.as<AssaultStepTrace>()) {
            add_working(*book_[note.parent].as<AssaultTrace>(), step->number, cause);
        }
        for (const NoteId part : book_.parts_of(id)) {
            if (std::ranges::count(told_apart_, part) == 0) {
                cause.parts.push_back(account(part));
            } else if (note.is<ContactTrace>()) {
                break; // The rest came after the next link of the story.
            }
        }
        if (const auto* contact = note.as<ContactTrace>()) {
            for (std::string& change : changes_at(content_, *contact)) {
                cause.add(std::move(change));
            }
        }
        cause.tone = note.is<AssaultStepTrace>() && cause.parts.empty() ? Tone::aside : cause.tone;
        return cause;
    }

private:
    // " (a law of the marshal kit)", or nothing.
    [[nodiscard]] std::string givers(OriginId origin, std::vector<CreatureId> bearers) const {
        // A shot may have taken a rune from any piece.
        if (label_of(content_, origin).starts_with("rune:")) {
            std::ranges::transform(world_.resource<Pieces>().owned, std::back_inserter(bearers),
                                   &Piece::kind);
        }
        const std::string names = givers_of(world_, origin, bearers);
        return names.empty() ? "" : " (" + names + ")";
    }

    void add_verdicts(const SearchTrace& search, Cause& cause) const {
        const WeaponDef& weapon = content_[search.weapon];
        cause.add(fmt::format("Its {} has range {}, and the hooks {}", weapon.name, to_string(weapon.range),
                              fmt::join(search.hooks, ", ")),
                  Tone::aside);
        for (const SearchTrace::Candidate& candidate : search.candidates) {
            const Tone lost = candidate.verdict == Verdict::not_an_enemy ? Tone::aside : Tone::plain;
            cause.add(sentence_of(content_, search, candidate),
                      candidate.verdict == Verdict::chosen ? Tone::chosen : lost);
        }
    }

    // What the rules note of a step is in the trace of its hit.
    void add_working(const AssaultTrace& hit, int step, Cause& cause) const {
        if (step == 1) {
            cause.add(fmt::format("A {} at x{}, against {} at {}", reflect::name_of(hit.delivery),
                                  hit.multiplier, label_of(content_, hit.victim), label_of(hit.victim.tile)));
            cause.add(fmt::format("Consulted for the attack: {}", fmt::join(consulted_for(hit), ", ")));
            cause.add(fmt::format("Consulted for the victim: {}", label_of(content_, hit.victim)));
        } else if (step == 4) {
            add_arithmetic(hit, cause);
        } else if (step == 5) {
            cause.text += hit.fatal ? ": it was fatal" : ": it lived";
        }
    }

    [[nodiscard]] std::vector<std::string> consulted_for(const AssaultTrace& hit) const {
        std::vector<std::string> names;
        if (hit.weapon) {
            names.push_back(label_of(content_, content_[hit.weapon].origin));
        }
        if (hit.shot) {
            names.emplace_back("the laws");
        }
        for (const RuneSlot& rune : hit.runes) {
            names.push_back(label_of(content_, content_[rune.id].origin));
        }
        for (const Actor& attacker : hit.attackers) {
            names.push_back(label_of(content_, attacker));
        }
        return names.empty() ? std::vector<std::string>{"nobody"} : names;
    }

    void add_arithmetic(const AssaultTrace& hit, Cause& cause) const {
        std::vector<CreatureId> bearers{hit.source.creature, hit.victim.creature};
        std::ranges::transform(hit.attackers, std::back_inserter(bearers), &Actor::creature);
        // The explanation begins with a line for each modifier.
        Description lines = explain(content_, *hit.breakdown);
        auto line = lines.begin();
        for (const Modifier& modifier : hit.breakdown->damage.modifiers) {
            const bool is_the_multiplier = modifier.operation == Operation::more && !modifier.kind &&
                                           modifier.value == Fixed(hit.multiplier - 1);
            *line = is_the_multiplier ? fmt::format("x{}, the shot's multiplier", hit.multiplier)
                                      : *line + givers(modifier.reason, bearers);
            ++line;
        }
        for (std::string& words : lines) {
            cause.add(std::move(words));
        }
    }

    const Casebook& book_;
    const ecs::World& world_;
    const Content& content_;
    std::vector<NoteId> told_apart_;
};

void add_earlier_wounds(const Case& facts, const Note& death, Cause& story) {
    Cause earlier{"Its earlier wounds, newest first", Tone::heading, death.id, story.at, false, false};
    const NoteId fatal = facts.book.hit_behind(death.id);
    for (const Note& note : std::views::reverse(std::span(facts.book.notes()).first(death.id))) {
        const auto* wound = note.as<event::Wounded>();
        if (wound != nullptr && wound->who.entity == death.as<event::Killed>()->who.entity &&
            facts.book.hit_behind(note.id) != fatal) {
            earlier.parts.emplace_back(story_of(facts, note.id)).open = false;
        }
    }
    if (!earlier.parts.empty()) {
        story.parts.push_back(std::move(earlier));
    }
}

} // namespace

Cause account_of(const Case& facts, NoteId id) {
    return Teller(facts).account(id);
}

Cause story_of(const Case& facts, NoteId id) {
    std::vector<NoteId> links = facts.book.ancestry(id);
    // The steps of a hit are told together, under the hit.
    std::erase_if(links, [&](NoteId link) { return facts.book[link].is<AssaultStepTrace>(); });
    const Teller teller(facts, links);
    Cause story = teller.headline(id);
    story.dated = true;
    for (const NoteId link : links) {
        Cause cause = teller.account(link);
        cause.dated = true;
        // The steps of a hit that is only a distant cause would bury the story.
        cause.open = !facts.book[link].is<AssaultTrace>() || link == facts.book.hit_behind(id);
        if (link != id || !cause.parts.empty()) {
            story.parts.push_back(std::move(cause));
        }
    }
    if (facts.book[id].is<event::Killed>()) {
        add_earlier_wounds(facts, facts.book[id], story);
    }
    return story;
}

std::string outline(const Cause& cause, const std::string& indent) {
    std::string lines = indent + cause.text + "\n";
    for (const Cause& part : cause.parts) {
        lines += outline(part, indent + "  ");
    }
    return lines;
}

} // namespace carom::why
