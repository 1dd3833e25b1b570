// Occurrences as sentences.
#include "game/debug/labels.hpp"
#include "game/debug/why/inquiry.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

class Sentence {
public:
    Sentence(Inquiry& inquiry, const Occurrence& occurrence)
        : inquiry_(inquiry), content_(inquiry.content()), occurrence_(occurrence) {}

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
    std::string operator()(const event::Healed& heal) const {
        return fmt::format("{} regained {} hull and {} shield", name(heal.who), to_string(heal.hull),
                           to_string(heal.shield));
    }
    std::string operator()(const event::WoundUp& wound_up) const {
        return fmt::format("{} wound up its {} at {}, due on tick {}", name(wound_up.who),
                           content_[wound_up.weapon].name, name(wound_up.foe), wound_up.due.count);
    }
    std::string operator()(const event::Swung& blow) const {
        return fmt::format("{} swung its {} at {}", name(blow.who), content_[blow.weapon].name,
                           label_of(blow.at));
    }
    std::string operator()(const event::Fired& shot) const {
        return fmt::format("{} loosed shot {} ({}), heading {}",
                           shot.source.owner ? name(shot.source.owner) : "The room", handle_of(shot.shot),
                           content_[shot.weapon].name, heading(shot.direction));
    }
    std::string operator()(const event::Reflected& turn) const {
        const Body* body = inquiry_.world_at(occurrence_.after).find<Body>(turn.by);
        const std::string surface =
            turn.surface == Surface::steer ? "A rune" : fmt::format("A {}", reflect::name_of(turn.surface));
        return fmt::format("{} turned it to head {}, at {}", turn.by ? name(turn.by) : surface,
                           heading(turn.direction),
                           label_of(body != nullptr ? body->tile : tiles_of(*occurrence_.event()).front()));
    }
    std::string operator()(const event::Expired& end) const {
        return fmt::format("Shot {} ended: {}", handle_of(end.shot), reflect::name_of(end.reason));
    }
    std::string operator()(const event::Moved& move) const {
        constexpr std::array<std::string_view, 3> verbs{"walked", "was pushed", "was teleported"};
        return fmt::format("{} {} from {} to {}", name(move.who),
                           verbs[static_cast<std::size_t>(move.motion)], label_of(move.from),
                           label_of(move.who.tile));
    }
    std::string operator()(const event::MindChanged& mind) const {
        return fmt::format("{} became {}", name(mind.who), reflect::name_of(mind.state));
    }
    std::string operator()(const event::Spawned& spawn) const {
        return fmt::format("{} appeared at {}", name(spawn.who), label_of(spawn.who.tile));
    }
    std::string operator()(const event::Afflicted& status) const {
        return fmt::format("{} gained {} {}", name(status.who), content_[status.status].name, status.tier);
    }
    std::string operator()(const event::Zapped& zap) const {
        return fmt::format("The hero zapped {} at {}", content_[zap.item].name, label_of(zap.at));
    }
    std::string operator()(const event::Thrown& thrown) const {
        return fmt::format("The hero's {} landed at {}", content_[thrown.item].name, label_of(thrown.at));
    }
    std::string operator()(const event::Sprung& trap) const {
        return fmt::format("The {} at {} went off", content_[trap.trap].name, label_of(trap.at));
    }
    std::string operator()(const event::Spilled& pool) const {
        return fmt::format("A pool of {} was spilled at {}", content_[pool.pool].name, label_of(pool.at));
    }
    template <class Kind>
    std::string operator()(const Kind&) const {
        return fmt::format("{}: {}", Kind::type, label_of(inquiry_.state(), *occurrence_.event()));
    }

private:
    static std::string_view heading(Offset direction) {
        return reflect::name_of(nearest_direction(direction));
    }

    template <class Thing>
    [[nodiscard]] std::string name(const Thing& thing) const {
        return label_of(inquiry_.state(), thing);
    }
    [[nodiscard]] std::string name(Entity entity) const {
        return label_of(inquiry_.world_at(occurrence_.after), entity);
    }

    Inquiry& inquiry_;
    const Content& content_;
    const Occurrence& occurrence_;
};

} // namespace

std::string sentence_of(Inquiry& inquiry, const Occurrence& occurrence) {
    if (const GivenInput* given = occurrence.given()) {
        return fmt::format("Your {}: {}", occurrence.type() == "console" ? "command" : occurrence.type(),
                           given->words);
    }
    return std::visit(Sentence(inquiry, occurrence), occurrence.event()->what);
}

} // namespace carom::debug
