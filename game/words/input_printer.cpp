// The half of input_words.hpp that writes words.
#include "engine/core/spelling.hpp"
#include "engine/reflect/text.hpp"
#include "game/model/run_content.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

std::string words_of(Tile tile) {
    return fmt::format("{},{}", tile.x, tile.y);
}

class Printer {
public:
    Printer(const Content& content, const ActorNames& cast) : content_(&content), cast_(&cast) {}

    std::string operator()(const Intent& intent) const {
        const std::string_view verb = reflect::name_of(intent.action);
        switch (intent.action) {
        case Action::wait:
            break;
        case Action::move:
        case Action::spark:
            return fmt::format("{} {}", verb, reflect::name_of(intent.direction));
        case Action::zap:
        case Action::throw_:
            return fmt::format("{} {} {}", verb, id(intent.item), words_of(intent.tile));
        case Action::summon:
            return fmt::format("{} {} {} {}", verb, piece({intent.spirit, intent.number}),
                               words_of(intent.tile), reflect::name_of(intent.direction));
        case Action::recall:
            return fmt::format("{} {}", verb, words_of(intent.tile));
        }
        return std::string(verb);
    }

    std::string operator()(const Adjustment& adjustment) const {
        if (adjustment.kind == AdjustKind::undo) {
            return "adjust undo";
        }
        const std::string from = adjustment.kind == AdjustKind::move ? words_of(adjustment.from) + " " : "";
        const std::string pane =
            adjustment.number > 0 ? " " + piece({content_->run->figures.terms.pane, adjustment.number}) : "";
        return fmt::format("adjust {} {}{} {}{}", reflect::name_of(adjustment.kind), from,
                           words_of(adjustment.tile), reflect::name_of(adjustment.facing), pane);
    }

    std::string operator()(const Choice& choice) const {
        std::string words(reflect::name_of(choice.kind));
        const bool picks = choice.kind == ChoiceKind::take_rune || choice.kind == ChoiceKind::take_route ||
                           choice.kind == ChoiceKind::buy || choice.kind == ChoiceKind::fuse;
        if (picks || choice.index != 0 || choice.piece.kind) {
            words += fmt::format(" {}", choice.index);
        }
        return words + (choice.piece.kind ? " " + piece(choice.piece) : "") + optional(" ", choice.replaces);
    }

    std::string operator()(const HitInput& hit) const {
        std::string words = "hit " + who(hit.victim);
        for (const KindAmount& part : hit.damage) {
            words += fmt::format(" {}={}", id(part.kind), to_string(part.amount));
        }
        return hit.by ? words + " by=" + who(hit.by) : words;
    }

    std::string operator()(const AfflictInput& afflict) const {
        return fmt::format("afflict {} {} {}", who(afflict.victim), id(afflict.status), afflict.tier);
    }

    std::string operator()(const ShootInput& shoot) const {
        std::string words =
            fmt::format("shoot {} {} damage={} speed={} range={}{}", words_of(shoot.from),
                        words_of(shoot.toward), to_string(shoot.damage), to_string(shoot.speed),
                        to_string(shoot.range), optional(" faction=", shoot.side));
        std::string_view joint = " runes=";
        for (const RuneSlot& rune : shoot.runes) {
            words += optional(joint, rune.id) + (rune.tier == 1 ? "" : fmt::format(":{}", rune.tier));
            joint = ",";
        }
        return words;
    }

    std::string operator()(const PlaceInput& place) const {
        return "place " + words_of(place.tile) + optional(" creature=", place.creature) +
               optional(" trap=", place.trap) + optional(" pool=", place.pool);
    }

    std::string operator()(const GiveInput& gift) const {
        if (gift.rune) {
            return fmt::format("give rune {} {} {}", id(gift.rune), piece(gift.piece), gift.tier);
        }
        return "give" + optional(" item ", gift.item) + optional(" spirit ", gift.piece.kind) +
               (gift.relic ? " relic " + content_->run->relics[gift.relic].id : "");
    }

    std::string operator()(const JumpInput& jump) const {
        return jump.boss ? "jump boss " + id(jump.boss)
                         : "jump arena " + content_->run->arenas[jump.arena].id;
    }

    std::string operator()(const RefreshInput& order) const { return "refresh " + who(order.creature); }

    std::string operator()(const EditInput& edit) const {
        const std::string_view verb = reflect::name_of(edit.kind);
        if (edit.kind == EditKind::destroy) {
            return fmt::format("{} {}", verb, who(edit.entity));
        }
        if (edit.kind != EditKind::set) {
            return fmt::format("{} {} {}", verb, who(edit.entity), edit.component);
        }
        const bool plain = !edit.value.empty() && edit.value == lower_case(edit.value) &&
                           edit.value.find_first_of(" \t\r\n\"=") == std::string::npos;
        return fmt::format("{} {} {}.{} {}", verb, edit.entity ? who(edit.entity) : "world", edit.component,
                           edit.path, plain ? edit.value : '"' + edit.value + '"');
    }

private:
    template <class Definition>
    [[nodiscard]] std::string id(Id<Definition> entry) const {
        return entry ? (*content_)[entry].id : "none";
    }

    template <class Definition>
    [[nodiscard]] std::string optional(std::string_view prefix, Id<Definition> entry) const {
        return entry ? std::string(prefix) + id(entry) : "";
    }

    [[nodiscard]] std::string piece(PieceName name) const {
        return name.number > 0 ? fmt::format("{}:{}", id(name.kind), name.number) : id(name.kind);
    }

    [[nodiscard]] std::string who(Entity entity) const {
        const auto member = std::find_if(cast_->begin(), cast_->end(),
                                         [entity](const ActorName& known) { return known.entity == entity; });
        return member != cast_->end() ? member->name : reflect::to_text(reflect::value_of(entity));
    }

    const Content* content_;
    const ActorNames* cast_;
};

} // namespace

std::string to_words(const Input& input, const Content& content, const ActorNames& cast) {
    return std::visit(Printer(content, cast), input);
}

} // namespace carom
