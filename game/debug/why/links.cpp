#include "game/debug/why/links.hpp"

#include <ranges>

namespace carom::debug {
namespace {

// Each call gives null if it knows no better than the cause that the rules named.
class LinkFinder {
public:
    LinkFinder(const Chronicle& chronicle, const Content& content, const Occurrence& effect)
        : chronicle_(chronicle), content_(content), effect_(effect), step_(effect.event()->step) {}

    const Occurrence* operator()(const event::Wounded& wound) const {
        return wound.shot ? last_leg(wound.shot) : lingering(wound.who, wound.source);
    }
    const Occurrence* operator()(const event::Blocked& block) const {
        if (step_ != "collision") {
            return lingering(block.who, block.source);
        }
        // A block does not name its shot, but that is the first to end or turn after it.
        const std::span<const Occurrence> step =
            between(chronicle_.occurrences(), effect_.after, effect_.after);
        for (const Occurrence& later : std::span(&effect_, step.data() + step.size())) {
            if (later.as<event::Expired>() != nullptr || later.as<event::Reflected>() != nullptr) {
                return last_leg(later.entities.front());
            }
        }
        return nullptr;
    }
    const Occurrence* operator()(const event::Reflected& turn) const { return last_leg(turn.shot); }
    const Occurrence* operator()(const event::Expired& end) const { return last_leg(end.shot); }
    const Occurrence* operator()(const event::Swung& blow) const { return wind_up(blow.who.entity); }
    const Occurrence* operator()(const event::Fired& shot) const {
        if (effect_.cause) {
            return nullptr;
        }
        return step_ == "fire" ? wind_up(shot.source.owner) : action_if(step_ == "item");
    }
    const Occurrence* operator()(const event::WoundUp& wound_up) const {
        return wound_up.who.creature == content_.hero ? action_if(true) : nullptr;
    }
    const Occurrence* operator()(const event::Zapped&) const { return action_if(true); }
    const Occurrence* operator()(const event::Thrown&) const { return action_if(true); }
    const Occurrence* operator()(const event::Vanished&) const { return action_if(step_ == "summon"); }
    const Occurrence* operator()(const event::Adjusted&) const {
        return step_ == "adjust" ? input<Adjustment>() : nullptr;
    }
    const Occurrence* operator()(const event::Moved& move) const {
        if (move.motion != Motion::walk || effect_.cause) {
            return nullptr;
        }
        if (step_ == "move") {
            return action_if(true);
        }
        // A change of mind is logged after the step that it brings, and then an earlier one is beside the
        // point.
        const auto of_walker = [&](const event::MindChanged& mind) {
            return mind.who.entity == move.who.entity;
        };
        for (const Occurrence& other : between(chronicle_.occurrences(), effect_.after, effect_.after)) {
            if (const auto* mind = other.as<event::MindChanged>(); mind != nullptr && of_walker(*mind)) {
                return nullptr;
            }
        }
        return latest<event::MindChanged>(of_walker);
    }
    const Occurrence* operator()(const event::Spawned&) const {
        if (step_ != "waves") {
            return action_if(step_ == "summon" && !effect_.cause);
        }
        const Occurrence* wave = latest<event::WaveArrived>([](const auto&) { return true; });
        return wave != nullptr && wave->after == effect_.after ? wave : nullptr;
    }
    const Occurrence* operator()(const event::Sprung& trap) const {
        return effect_.cause
                   ? nullptr
                   : latest<event::Moved>([&](const auto& move) { return move.who.tile == trap.at; });
    }
    const Occurrence* operator()(const event::Recovered& end) const {
        return effect_.cause ? nullptr : latest<event::Afflicted>([&](const auto& start) {
            return start.who.entity == end.who.entity && start.status == end.status;
        });
    }
    const Occurrence* operator()(const event::Wrecked& wreck) const {
        return latest<event::Killed>([&](const auto& kill) { return kill.who.tile == wreck.at; });
    }
    template <class Kind>
    const Occurrence* operator()(const Kind&) const {
        return nullptr;
    }

private:
    template <class Kind, class Matches>
    [[nodiscard]] const Occurrence* latest(Matches matches) const {
        return latest_before<Kind>(chronicle_, effect_, matches);
    }

    template <class Kind>
    [[nodiscard]] const Occurrence* input() const {
        for (const Occurrence& earlier :
             std::views::reverse(std::span(chronicle_.occurrences().data(), &effect_))) {
            if (earlier.given() != nullptr && std::holds_alternative<Kind>(earlier.given()->input)) {
                return &earlier;
            }
        }
        return nullptr;
    }

    [[nodiscard]] const Occurrence* action_if(bool wanted) const {
        return wanted ? input<Intent>() : nullptr;
    }

    [[nodiscard]] const Occurrence* wind_up(Entity attacker) const {
        return latest<event::WoundUp>([&](const auto& wound_up) { return wound_up.who.entity == attacker; });
    }

    [[nodiscard]] const Occurrence* last_leg(Entity shot) const {
        for (const Occurrence& earlier :
             std::views::reverse(std::span(chronicle_.occurrences().data(), &effect_))) {
            const bool begins_a_leg =
                earlier.as<event::Fired>() != nullptr || earlier.as<event::Reflected>() != nullptr;
            if (begins_a_leg && earlier.entities.front() == shot) {
                return &earlier;
            }
        }
        return nullptr;
    }

    // The status or the pool that has been lying in wait.
    [[nodiscard]] const Occurrence* lingering(const Actor& victim, const Source& source) const {
        const Occurrence* status = latest<event::Afflicted>([&](const auto& start) {
            return start.who.entity == victim.entity && content_[start.status].origin == source.origin;
        });
        return status != nullptr ? status : latest<event::Spilled>([&](const auto& spill) {
            return spill.at == victim.tile && content_[spill.pool].origin == source.origin;
        });
    }

    const Chronicle& chronicle_;
    const Content& content_;
    const Occurrence& effect_;
    std::string_view step_;
};

bool could_do(const Content& content, const HookTrace& hook, const EffectFacts& facts,
              const Occurrence& effect) {
    if (const auto* wound = effect.as<event::Wounded>()) {
        return !wound->shot && hook.origin == wound->source.origin && hook.self == wound->source.master() &&
               facts.wound_kind;
    }
    if (const auto* shot = effect.as<event::Fired>()) {
        return hook.self == shot->source.master() && facts.shoots &&
               content[facts.shoots].origin == shot->source.origin;
    }
    if (const auto* status = effect.as<event::Afflicted>()) {
        return facts.gives_status == status->status;
    }
    if (const auto* move = effect.as<event::Moved>()) {
        return move->motion != Motion::walk && facts.moves_bodies;
    }
    return effect.as<event::Healed>() != nullptr && facts.heals;
}

} // namespace

const Occurrence* cause_of(const Chronicle& chronicle, const Content& content, const Occurrence& effect) {
    if (effect.event() == nullptr) {
        return nullptr;
    }
    const Occurrence* found = std::visit(LinkFinder(chronicle, content, effect), effect.event()->what);
    return found == nullptr && effect.cause ? &chronicle.occurrences()[*effect.cause] : found;
}

const Dated<HookTrace>* hook_behind(const Chronicle& chronicle, const Content& content,
                                    const Occurrence& effect) {
    // A delayed reaction ran earlier than its effects, which the `ability` step brings about.
    const bool may_be_delayed = effect.event() != nullptr && effect.event()->step == "ability";
    for (const Dated<HookTrace>& hook : std::views::reverse(up_to(chronicle.hooks(), effect.after))) {
        const bool in_this_step = hook.after == effect.after;
        if (!in_this_step && !may_be_delayed) {
            break;
        }
        const auto fits = [&](const auto& its) { return could_do(content, hook, its->facts(1), effect); };
        if (in_this_step != hook.reaction->after.has_value() &&
            std::ranges::any_of(hook.reaction->effects, fits)) {
            return &hook;
        }
    }
    return nullptr;
}

} // namespace carom::debug
