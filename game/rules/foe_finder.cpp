#include "game/rules/foe_finder.hpp"

#include "game/rules/lanes.hpp"

namespace carom {

FoeFinder::FoeFinder(const Arena& arena, const Actor& attacker, WeaponId weapon)
    : arena_(arena), attacker_(attacker), weapon_(weapon), range_(arena.content()[weapon].range),
      in_lanes_(arena.content()[weapon].flies_level()) {
    const Content& content = arena.content();
    hooks_.push_back(content[weapon].targeter.get());
    line_ = hooks_[0]->needs_line() ? Line::clear : Line::any;
    add_filters(content[weapon].behaviour);
    if (const Abilities* abilities = arena.find<Abilities>(attacker.entity)) {
        for (const AbilitySlot& slot : abilities->slots) {
            add_filters(content[slot.id].behaviour);
        }
    }
    if (const Statuses* statuses = arena.find<Statuses>(attacker.entity)) {
        for (const StatusStack& stack : statuses->stacks) {
            add_filters(content[stack.id].behaviour);
        }
    }
    if (content[attacker.creature].role == Role::spirit) {
        hooks_.push_back(content.rules.spirit_aim.get());
    }
    for (const LawId id : arena.laws().in_force) {
        if (const LawDef& law = content[id]; !law.role || law.role == content[attacker.creature].role) {
            add_filters(law.behaviour);
        }
    }
    for (const Targeter* hook : hooks_) {
        hook->prepare(*this);
    }
}

void FoeFinder::add_filters(const Behaviour& behaviour) {
    for (const auto& filter : behaviour.filters) {
        if (!hooks_.contains(filter.get())) {
            hooks_.push_back(filter.get());
        }
    }
}

void FoeFinder::trace_into(SearchTrace& trace) {
    trace_ = &trace;
    for (const Targeter* hook : hooks_) {
        trace.hooks.push_back(hook->name());
    }
}

Entity FoeFinder::search() {
    const bool by_distance = !may_walk_ && std::ranges::none_of(hooks_, &Targeter::judges);
    std::pair<Fixed, int> best;
    const auto consider = [&](Entity body, Tile tile) {
        const int distance = length_squared(tile - attacker_.tile);
        // Looking a body up costs more than all the rest, and only a trace wants to know about sure losers.
        const bool cannot_win =
            (by_distance && foe_ && distance >= best.second) ||
            (only_ ? body != only_
                   : arena_.content().relation(attacker_.side, arena_.side_at(tile)) != Relation::enemy);
        if ((cannot_win && trace_ == nullptr) || body == attacker_.entity) {
            return;
        }
        auto [candidate, verdict] = judge(body, tile);
        // The line is the costly test, so only a would-be winner takes it.
        if (verdict == Verdict::chosen && foe_ && std::pair(candidate.rank, distance) >= best) {
            verdict = Verdict::outranked;
        } else if (verdict == Verdict::chosen && !has_line_to(tile)) {
            verdict = Verdict::no_clear_line;
        }
        if (trace_ != nullptr) {
            trace_->candidates.push_back({arena_.actor(body), verdict, candidate.rejection});
        }
        if (verdict == Verdict::chosen) {
            best = {candidate.rank, distance};
            choose(body, candidate.aim);
        }
    };
    if (!only_ || trace_ != nullptr) {
        arena_.each_body_within(attacker_.tile, range_, consider);
    } else if (const Body* body = arena_.find<Body>(only_); body != nullptr &&
                                                            arena_.body_at(body->tile) == only_ &&
                                                            within(body->tile, attacker_.tile, range_)) {
        consider(only_, body->tile);
    }
    for (const Targeter* hook : hooks_) {
        hook->choose(*this);
        // An aim between two lanes would miss.
        if (foe_ && in_lanes_ && !is_lane(aim_)) {
            choose(foe_, arena_.tile_of(foe_) - attacker_.tile);
        }
    }
    return foe_;
}

bool FoeFinder::would_accept(Entity body, Tile from) const {
    const Tile tile = arena_.tile_of(body);
    if (!within(from, tile, range_)) {
        return false;
    }
    FoeFinder moved = *this;
    moved.attacker_.tile = from;
    return moved.judge(body, tile).verdict == Verdict::chosen && moved.has_line_to(tile);
}

std::optional<Fixed> FoeFinder::rank_of(Entity body) const {
    if (eligibility(body) != Verdict::chosen) {
        return std::nullopt;
    }
    const Tile tile = arena_.tile_of(body);
    Candidate candidate{.body = body, .tile = tile, .aim = tile - attacker_.tile};
    for (const Targeter* hook : hooks_) {
        hook->judge(candidate, *this);
    }
    return candidate.rejection.empty() ? std::optional(candidate.rank) : std::nullopt;
}

void FoeFinder::choose(Entity foe, Offset aim, std::string_view reason) {
    foe_ = foe;
    aim_ = aim;
    if (trace_ == nullptr) {
        return;
    }
    trace_->foe = foe;
    trace_->aim = aim;
    bool listed = !foe;
    for (SearchTrace::Candidate& candidate : trace_->candidates) {
        if (candidate.who.entity == foe) {
            candidate = {candidate.who, Verdict::chosen, reason};
            listed = true;
        } else if (candidate.verdict == Verdict::chosen) {
            candidate.verdict = Verdict::outranked;
        }
    }
    if (!listed) {
        trace_->candidates.push_back({arena_.actor(foe), Verdict::chosen, reason});
    }
}

Verdict FoeFinder::eligibility(Entity body) const {
    if (arena_.content().relation(attacker_.side, arena_.side_of(body)) != Relation::enemy) {
        // Only a blow ordered at one creature, such as the hero's staff, goes for a mere rival.
        const bool ordered = body == only_ && arena_.can_strike(attacker_.side, body);
        return ordered ? Verdict::chosen : Verdict::not_an_enemy;
    }
    if (arena_.is_pane(body)) {
        return Verdict::not_an_enemy;
    }
    if (only_ && body != only_) {
        return Verdict::not_the_quarry;
    }
    return arena_.has_trait(body, Trait::hidden) ? Verdict::hidden : Verdict::chosen;
}

FoeFinder::Judged FoeFinder::judge(Entity body, Tile tile) const {
    Judged judged{{.body = body, .tile = tile, .aim = tile - attacker_.tile}, eligibility(body)};
    if (judged.verdict != Verdict::chosen) {
        return judged;
    }
    Candidate& candidate = judged.candidate;
    if (in_lanes_ && !is_lane(candidate.aim)) {
        candidate.reject_from_here("not in a lane");
    }
    for (const Targeter* hook : hooks_) {
        hook->judge(candidate, *this);
    }
    if (!candidate.misplacement.empty() && may_walk_) {
        // More than any hull, by which `weakest` ranks.
        candidate.rank += Fixed(1'000'001);
    } else if (!candidate.misplacement.empty()) {
        candidate.reject(candidate.misplacement);
    }
    judged.verdict = candidate.rejection.empty() ? Verdict::chosen : Verdict::rejected;
    return judged;
}

bool FoeFinder::has_line_to(Tile tile) const {
    if (line_ == Line::clear) {
        return arena_.clear_line(attacker_.tile, tile, attacker_.side);
    }
    return line_ == Line::any || adjacent(attacker_.tile, tile) || arena_.in_sight(attacker_.tile, tile);
}

} // namespace carom
