// One search for a foe, and the object that targeting hooks work on.
//
// The hooks are the weapon's targeter, then its filters, then those of the attacker's abilities and statuses,
// the aim of a spirit, and last the filters of the laws.
// Each may `prepare` the search, `judge` each candidate, and `choose` once all have been judged.
#pragma once

#include "game/model/trace.hpp"
#include "game/rules/arena.hpp"

#include <cstdint>

namespace carom {

class DryRunMemory;

// An enemy in range. The lowest rank wins; of equals the nearer, then the more northerly, then the more
// westerly.
struct Candidate {
    Entity body;
    Tile tile;
    Offset aim;
    Fixed rank;
    std::string_view rejection;
    std::string_view misplacement;

    // The FoeFinder panel shows `reason`, so it must outlive the search: use a literal.
    void reject(std::string_view reason) { rejection = rejection.empty() ? reason : rejection; }
    // The same, for a reason that the attacker could mend by standing elsewhere.
    void reject_from_here(std::string_view reason) {
        misplacement = misplacement.empty() ? reason : misplacement;
    }
};

// What must lie between the attacker and its foe. `clear` also means that no body would stop the shot.
enum class Line : std::uint8_t { clear, in_sight, any };

class FoeFinder {
public:
    // A search with no hooks, for the nearest enemy within `range`.
    FoeFinder(const Arena& arena, const Actor& attacker, Fixed range, Line line)
        : arena_(arena), attacker_(attacker), range_(range), line_(line) {}
    // A search for something to use `weapon` on, with all its hooks, prepared.
    FoeFinder(const Arena& arena, const Actor& attacker, WeaponId weapon);

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] const Actor& attacker() const { return attacker_; }
    // A search with hooks always has one.
    [[nodiscard]] const WeaponDef& weapon() const { return arena_.content()[weapon_]; }
    [[nodiscard]] WeaponId weapon_id() const { return weapon_; }
    [[nodiscard]] Fixed range() const { return range_; }
    [[nodiscard]] Line line() const { return line_; }
    [[nodiscard]] Entity foe() const { return foe_; }
    [[nodiscard]] Offset aim() const { return aim_; }

    [[nodiscard]] bool may_walk() const { return may_walk_; }
    // For a hook's DryRun. It may be null.
    [[nodiscard]] DryRunMemory* memory() const { return memory_; }

    // Before the search.
    void look_within(Fixed range) { range_ = range; }
    void require(Line line) { line_ = line; }
    // If `foe` is not none, no other will do.
    void insist_on(Entity foe) { only_ = foe; }
    // Rejects whoever is in none of the eight compass lanes, as the search of a level weapon always does.
    void keep_to_lanes() { in_lanes_ = true; }
    // For choosing whom to walk toward: one that is rejected only from here then ranks after the rest.
    void allow_walking() { may_walk_ = true; }
    void lend(DryRunMemory& memory) { memory_ = &memory; }
    // Keeps every candidate there with its verdict.
    void trace_into(SearchTrace& trace);

    // Returns the foe, or none.
    Entity search();
    // Whether the search would accept this body if the attacker stood on `from`.
    [[nodiscard]] bool would_accept(Entity body, Tile from) const;
    // The rank that the hooks give this body, wherever it stands. Nothing if one of them rejects it.
    [[nodiscard]] std::optional<Fixed> rank_of(Entity body) const;

    // For a hook's `choose`: overrules the ranking. `foe` may be none.
    void choose(Entity foe, Offset aim, std::string_view reason = {});

private:
    struct Judged {
        Candidate candidate;
        Verdict verdict = Verdict::chosen; // if nothing rules it out
    };

    void add_filters(const Behaviour& behaviour);
    [[nodiscard]] Verdict eligibility(Entity body) const;
    [[nodiscard]] Judged judge(Entity body, Tile tile) const;
    [[nodiscard]] bool has_line_to(Tile tile) const;

    const Arena& arena_;
    Actor attacker_;
    WeaponId weapon_;
    InlineVector<const Targeter*, 32> hooks_;
    Fixed range_;
    Line line_ = Line::clear;
    bool in_lanes_ = false;
    Entity only_;
    bool may_walk_ = false;
    SearchTrace* trace_ = nullptr;
    DryRunMemory* memory_ = nullptr;
    Entity foe_;
    Offset aim_;
};

} // namespace carom
