#include "schedule/prove.hpp"

#include "engine/reflect/describe.hpp"

namespace carom::schedule {

CAROM_REFLECT_ENUM(Verdict, proven, convention, unproven, owed)

namespace {

// Why the witness proves nothing with its steps brought together in this way; empty if it is a proof.
std::string_view flaw(const Plan& plan, const Edge& edge, Move move, const RunWitness& run) {
    const Plan together = plan.brought_together(edge.before, edge.after, move);
    if (run(edge.witness, together) != Outcome::passed) {
        return "the witness does not pass with the two steps adjacent";
    }
    const Outcome swapped = run(edge.witness, together.exchanged(edge.before, edge.after));
    if (swapped == Outcome::passed) {
        return "the witness still passes with the two steps swapped";
    }
    return swapped == Outcome::failed_expectation ? ""
                                                  : "swapped, the witness fails, but not on an expectation";
}

Proof prove_edge(const Plan& plan, const Edge& edge, const RunWitness& run, const Challenge& challenge) {
    if (edge.owed) {
        return {edge, Verdict::owed, "it was declared with no witness"};
    }
    if (edge.is_convention()) {
        const std::optional<std::string> difference = challenge(edge);
        return difference ? Proof{edge, Verdict::unproven, "the convention is false: " + *difference}
                          : Proof{edge, Verdict::convention};
    }
    if (run(edge.witness, plan) != Outcome::passed) {
        return {edge, Verdict::unproven, "the witness does not pass in the declared order"};
    }
    std::string_view cause = flaw(plan, edge, Move::first_later, run);
    if (!cause.empty() && !plan.adjacent(plan.name(edge.before), plan.name(edge.after))) {
        cause = flaw(plan, edge, Move::second_earlier, run);
    }
    return {edge, cause.empty() ? Verdict::proven : Verdict::unproven, std::string(cause)};
}

} // namespace

std::string_view name_of(Verdict verdict) {
    return reflect::name_of(verdict);
}

std::vector<Proof> prove(const Plan& plan, const Witnesses& witnesses) {
    return prove(plan, [&](const std::string& name, const Plan& order) {
        const auto witness = witnesses.find(name);
        if (witness == witnesses.end()) {
            throw Error("an edge names the witness '" + name + "', and there is none of that name");
        }
        return witness->second(order) ? Outcome::passed : Outcome::failed_expectation;
    });
}

std::vector<Proof> prove(const Plan& plan, const RunWitness& run) {
    return prove(plan, run, [](const Edge&) { return std::nullopt; });
}

std::vector<Proof> prove(const Plan& plan, const RunWitness& run, const Challenge& challenge) {
    std::vector<Proof> proofs;
    proofs.reserve(plan.edges().size());
    for (const Edge& edge : plan.edges()) {
        proofs.push_back(prove_edge(plan, edge, run, challenge));
    }
    return proofs;
}

} // namespace carom::schedule
