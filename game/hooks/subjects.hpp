// The types that an effect's `run` or a condition's `holds` may take, and the hook points that can supply
// each.
//
// A hook is legal where all of its parameters can be supplied. Some points supply a shot only at times, as
// `on_hit` does not for a blow. Then an effect is not run, and a condition does not hold.
#pragma once

#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"

namespace carom {

namespace points {

using enum HookPoint;

inline constexpr HookPoints everywhere = HookPoints::all();
inline constexpr HookPoints attack{on_hit, on_kill, on_dealt};
inline constexpr HookPoints assault = attack | HookPoints{on_struck, on_hurt};
inline constexpr HookPoints contact{on_hit_creature, on_hit_wall};
inline constexpr HookPoints shot =
    attack | contact | HookPoints{on_fire, on_tick, on_turned, on_expire, on_routed, on_captured};
inline constexpr HookPoints bearer =
    assault | HookPoints{on_fire, on_death, on_shot, on_target, on_step, on_arrive, on_recall, on_signal};

} // namespace points

// The damage that was just dealt or, before that is known, that the attack carries. Zero outside an attack.
struct HitSize {
    Fixed amount;
};

// The multiplier of the shot or, for what came of a shot such as a burst or a poison, 1 and its turners.
struct Multiplier {
    int times = 1;
};

// The way that an attack on the bearer is travelling.
struct Approach {
    Offset direction;
};

// How many shots a new one would descend from.
struct Lineage {
    std::uint8_t generation = 0;
};

// `find` gives something to dereference, or something false.
template <class T>
struct Subject;

template <>
struct Subject<Occasion> {
    static constexpr HookPoints where = points::everywhere;
    static const Occasion* find(const Cue& cue) { return &cue; }
};

template <>
struct Subject<Assault> {
    static constexpr HookPoints where = points::assault;
    static Assault* find(const Cue& cue) { return cue.assault; }
};

template <>
struct Subject<Wound> {
    static constexpr HookPoints where{HookPoint::on_dealt, HookPoint::on_hurt};
    static const Wound* find(const Cue& cue) { return &cue.assault->wound; }
};

template <>
struct Subject<FlyingShot> {
    static constexpr HookPoints where = points::shot | HookPoints{HookPoint::on_struck, HookPoint::on_shot};
    static FlyingShot* find(const Cue& cue) { return cue.shot; }
};

template <>
struct Subject<Impact> {
    static constexpr HookPoints where = points::contact | HookPoints{HookPoint::on_shot};
    static Impact* find(const Cue& cue) { return cue.shot; }
};

template <>
struct Subject<Turning> {
    static constexpr HookPoints where{HookPoint::on_shot};
    static Turning* find(const Cue& cue) { return cue.shot; }
};

// Before step 4 of an Assault this is the damage of that one hit. Anywhere else it is the shot's, from then
// on.
template <>
struct Subject<Damage> {
    static constexpr HookPoints where = Subject<FlyingShot>::where;
    static Damage* find(const Cue& cue) {
        if (cue.point == HookPoint::on_hit || cue.point == HookPoint::on_struck) {
            return &cue.assault->damage;
        }
        return cue.shot != nullptr ? &cue.shot->shot.damage : nullptr;
    }
};

template <>
struct Subject<HitSize> {
    static constexpr HookPoints where = points::everywhere;
    static std::optional<HitSize> find(const Cue& cue) { return HitSize{hit_size(cue)}; }
};

template <>
struct Subject<Multiplier> {
    static constexpr HookPoints where = Subject<FlyingShot>::where | points::assault;
    static std::optional<Multiplier> find(const Cue& cue) {
        if (cue.shot != nullptr) {
            return Multiplier{cue.shot->shot.multiplier};
        }
        return Multiplier{1 + (cue.assault != nullptr ? cue.assault->source.turners : 0)};
    }
};

template <>
struct Subject<Approach> {
    static constexpr HookPoints where{HookPoint::on_shot, HookPoint::on_struck, HookPoint::on_hurt};
    static std::optional<Approach> find(const Cue& cue) {
        return Approach{cue.assault != nullptr ? cue.assault->direction : cue.direction};
    }
};

template <>
struct Subject<Lineage> {
    static constexpr HookPoints where = points::everywhere;
    static std::optional<Lineage> find(const Cue& cue) { return Lineage{next_generation(cue)}; }
};

// The signal that was heard.
template <>
struct Subject<SignalId> {
    static constexpr HookPoints where{HookPoint::on_signal};
    static const SignalId* find(const Cue& cue) { return &cue.signal; }
};

template <class Type, class Result, class... Parameters>
constexpr HookPoints points_for(Result (Type::* /*call*/)(Parameters...) const) {
    return (points::everywhere & ... & Subject<std::remove_cvref_t<Parameters>>::where);
}

// Calls a hook with the subjects that it asks for. Gives `Result()` if one of them is not there.
template <class Type, class Result, class... Parameters>
Result call_with_subjects(const Type& hook, Result (Type::*call)(Parameters...) const, const Cue& cue) {
    return [&](const auto&... found) {
        return (... && found) ? (hook.*call)(*found...) : Result();
    }(Subject<std::remove_cvref_t<Parameters>>::find(cue)...);
}

} // namespace carom
