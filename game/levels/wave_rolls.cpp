#include "game/levels/wave_rolls.hpp"

#include "game/levels/terms.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

namespace carom {
namespace {

using Foes = std::vector<CreatureId>;

// Bounds a wave whatever its threat: more than this would not fit through the gates.
constexpr std::size_t largest_wave = 64;

bool attacks_by(const Content& content, WeaponStyle style, const Recruit& recruit) {
    const WeaponId weapon = content[recruit.creature].weapon;
    return weapon && content[weapon].style == style && !recruit.heavy;
}

// How many of each style every wave must have. A shot is the player's ammunition, and a lob makes the player
// move.
std::array<std::pair<WeaponStyle, int>, 2> quotas(const Content& content) {
    return {{{WeaponStyle::shot, content.run->figures.wave_shooters},
             {WeaponStyle::lob, content.run->figures.wave_lobbers}}};
}

std::vector<Recruit> recruits_of(const ActDef& act, const Foes& kinds) {
    std::vector<Recruit> recruits;
    for (const CreatureId kind : kinds) {
        const auto found = std::ranges::find(act.foes, kind, &Recruit::creature);
        recruits.push_back(found == act.foes.end() ? Recruit{.creature = kind, .most = 1} : *found);
    }
    return recruits;
}

// One of each of `featured`, the shooters and lobbers that every wave must have, then any of `pool` until the
// threat is spent.
Foes fill(const Content& content, std::span<const Recruit> featured, std::span<const Recruit> pool,
          int threat, Random& random) {
    Foes foes;
    const auto enlist = [&](const Recruit& recruit) {
        foes.push_back(recruit.creature);
        threat -= recruit.threat;
    };
    std::ranges::for_each(featured, enlist);
    for (const auto& [style, fewest] : quotas(content)) {
        const auto suits = std::bind_front(attacks_by, std::cref(content), style);
        std::vector<Recruit> suited;
        std::ranges::copy_if(pool, std::back_inserter(suited), suits);
        for (auto count = std::ranges::count_if(featured, suits); count < fewest && !suited.empty();
             ++count) {
            enlist(random.pick(suited));
        }
    }
    std::vector<Recruit> affordable(pool.begin(), pool.end());
    while (foes.size() < largest_wave) {
        std::erase_if(affordable, [&](const Recruit& recruit) {
            return recruit.threat > threat || std::ranges::count(foes, recruit.creature) >= recruit.most;
        });
        if (affordable.empty()) {
            break;
        }
        enlist(random.pick(affordable));
    }
    return foes;
}

// Deals the foes out among `count` gates. The gates are taken in turn from a shuffled ring, so they always
// change.
std::vector<Newcomer> deal(const Foes& foes, const std::vector<Tile>& ring, std::size_t first,
                           std::size_t count) {
    std::vector<Newcomer> newcomers;
    newcomers.reserve(foes.size());
    for (std::size_t index = 0; index < foes.size(); ++index) {
        newcomers.push_back({foes[index], ring[(first + (index % count)) % ring.size()]});
    }
    return newcomers;
}

Ticks delay_of(const RunContent& content, const Terms& terms, int wave_turns) {
    return std::max(one_turn * (wave_turns + terms.wave_turns), std::max(content.figures.lull, one_turn));
}

} // namespace

Posting posting_of(const RunContent& content, int arena) {
    Posting posting{.number = arena};
    for (const ActDef& act : content.acts) {
        posting.act = content.acts.id_of(act);
        if (posting.number <= std::ssize(act.battles)) {
            posting.battle = &act.battles[static_cast<std::size_t>(posting.number - 1)];
            break;
        }
        posting.number -= static_cast<int>(act.battles.size());
    }
    return posting;
}

Foes pick_foes(const Content& content, ActId act, int number, int count, int heavies, Random& random) {
    std::vector<Recruit> recruits = content.run->acts[act].foes;
    std::erase_if(recruits, [&](const Recruit& recruit) { return recruit.from > number; });
    random.shuffle(recruits);
    std::erase_if(recruits, [&](const Recruit& recruit) { return recruit.heavy && --heavies < 0; });
    // The first kinds open the arena, so those that every wave must have come first.
    std::ptrdiff_t leaders = 0;
    for (const auto& [style, fewest] : quotas(content)) {
        const auto found = std::find_if(recruits.begin() + leaders, recruits.end(),
                                        std::bind_front(attacks_by, std::cref(content), style));
        if (fewest > 0 && found != recruits.end() && leaders < count) {
            std::iter_swap(recruits.begin() + leaders++, found);
        }
    }
    recruits.resize(std::min(recruits.size(), static_cast<std::size_t>(count)));
    std::ranges::stable_sort(recruits.begin() + leaders, recruits.end(), {}, &Recruit::threat);
    Foes kinds;
    for (const Recruit& recruit : recruits) {
        kinds.push_back(recruit.creature);
    }
    return kinds;
}

std::vector<Wave> arena_waves(const Content& content, const Run& run, const std::vector<Tile>& gates) {
    const RunContent& tables = *content.run;
    const Battle& battle = *posting_of(tables, run.arena).battle;
    const Terms terms = terms_of(tables, run);
    const Fixed size =
        terms.wave_size + (run.route.perk == Perk::elite ? tables.figures.elite_wave_size : Fixed());
    std::vector<Recruit> recruits = recruits_of(tables.acts[run.route.act], run.route.foes);
    const auto found = std::ranges::find_if(recruits, &Recruit::heavy);
    const Recruit heavy = found != recruits.end() ? *found : Recruit{.threat = 0};
    std::erase_if(recruits, std::mem_fn(&Recruit::heavy));
    Random random = Random::stream(run.seed, "waves", run.arena);
    std::vector<Tile> ring = gates;
    random.shuffle(ring);

    std::vector<Wave> waves;
    std::size_t known = 0;
    std::size_t next_gate = 0;
    for (const int threat : battle.waves) {
        // Three kinds open the arena, and the rest join evenly.
        const std::size_t opening = std::min<std::size_t>(recruits.size(), 3);
        const std::size_t later = std::max<std::size_t>(battle.waves.size() - 1, 1);
        const std::size_t joined = battle.waves.size() == 1 ? later : waves.size();
        const std::size_t now_known =
            opening + ((((recruits.size() - opening) * joined) + later - 1) / later);
        const std::span<const Recruit> pool(recruits.data(), now_known);
        // A heavy comes with the first wave, and each wave pays for it.
        Foes foes = fill(content, pool.subspan(known), pool, increased(threat, size) - heavy.threat, random);
        known = now_known;
        if (heavy.creature && waves.empty()) {
            foes.insert(foes.begin(), heavy.creature);
        }
        if (run.route.boss && std::ssize(waves) + 1 == battle.boss_wave) {
            foes.insert(foes.begin(), run.route.boss);
        }
        const auto used = static_cast<std::size_t>(battle.gates);
        const Ticks delay =
            waves.empty() ? tables.figures.warning : delay_of(tables, terms, battle.wave_turns);
        waves.push_back({delay, deal(foes, ring, next_gate, used)});
        next_gate += used;
    }
    return waves;
}

CreatureId boss_of(const ActDef& act, const Battle& battle, std::uint64_t seed) {
    return battle.pooled_boss ? Random::stream(seed, "boss", act.number).pick(act.bosses) : battle.boss;
}

Wave encore(const Content& content, Wave wave, const std::vector<Tile>& gates) {
    std::erase_if(wave.newcomers, [&](const Newcomer& newcomer) { return content[newcomer.creature].boss; });
    for (Newcomer& newcomer : wave.newcomers) {
        if (const auto gate = std::ranges::find(gates, newcomer.gate); gate != gates.end()) {
            newcomer.gate = gate + 1 == gates.end() ? gates.front() : gate[1];
        }
    }
    wave.delay = std::max(wave.delay, content.run->figures.warning + one_turn);
    return wave;
}

ActId siege_act(const RunContent& content, int number) {
    const auto acts_passed = static_cast<std::size_t>((number - 1) / content.siege.waves_an_act);
    return {static_cast<std::uint16_t>(acts_passed % content.acts.size())};
}

Wave siege_wave(const Content& content, const Run& run, const std::vector<Tile>& gates, int number) {
    const RunContent& tables = *content.run;
    const SiegeFigures& siege = tables.siege;
    const ActId act_id = siege_act(tables, number);
    const ActDef& act = tables.acts[act_id];
    const Terms terms = terms_of(tables, run);
    const int place = ((number - 1) % siege.waves_an_act) + 1;
    Random random = Random::stream(run.seed, "siege", number);

    const std::vector<Recruit> pool =
        recruits_of(act, pick_foes(content, act_id, place, siege.kinds, 1, random));
    const Fixed threat = Fixed(siege.first_wave) + (Fixed(siege.wave_step) * (number - 1));
    Foes foes =
        fill(content, std::span(pool).first(1), pool, increased(threat.whole(), terms.wave_size), random);
    foes.resize(std::min(foes.size(), static_cast<std::size_t>(siege.most_foes)));
    if (place == siege.waves_an_act && act.battles.back().boss) {
        foes.resize(foes.size() / 2);
        foes.insert(foes.begin(), boss_of(act, act.battles.back(), run.seed));
    }

    std::vector<Tile> ring = gates;
    Random::stream(run.seed, "siege gates").shuffle(ring);
    const auto used = static_cast<std::size_t>(siege.gates);
    const Ticks delay = number == 1 ? tables.figures.warning : delay_of(tables, terms, siege.wave_turns);
    return {delay, deal(foes, ring, static_cast<std::size_t>(number), used)};
}

} // namespace carom
