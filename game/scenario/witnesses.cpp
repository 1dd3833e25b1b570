#include "game/scenario/witnesses.hpp"

#include "game/scenario/scenario_run.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace carom {

Witnesses load_witnesses(const schedule::Plan& plan, const std::string& folder, const Sources& sources,
                         const std::shared_ptr<const Content>& content) {
    Witnesses witnesses;
    for (const std::string& file : scenario_files(folder)) {
        const std::string name = std::filesystem::path(file).stem().string();
        if (std::ranges::find(plan.edges(), name, &schedule::Edge::witness) == plan.edges().end()) {
            continue;
        }
        if (const auto [witness, added] = witnesses.emplace(name, load_scenario(file, sources, content));
            !added) {
            throw data::BadInput({file}, "this witness has the same name as " + witness->second.file);
        }
    }
    return witnesses;
}

std::vector<schedule::Proof> prove_edges(const schedule::Plan& plan, const Witnesses& witnesses) {
    return prove_edges(plan, witnesses, [](const schedule::Edge&) { return std::nullopt; });
}

std::vector<schedule::Proof> prove_edges(const schedule::Plan& plan, const Witnesses& witnesses,
                                         const schedule::Challenge& challenge) {
    const auto run = [&witnesses](const std::string& name, const schedule::Plan& order) {
        const auto witness = witnesses.find(name);
        if (witness == witnesses.end()) {
            return schedule::Outcome::other_failure;
        }
        try {
            return run_scenario(witness->second, std::make_shared<const schedule::Plan>(order)).outcome();
        } catch (const std::logic_error&) {
            // Out of order, a step may ask for a component that has gone.
            return schedule::Outcome::other_failure;
        }
    };
    std::vector<schedule::Proof> proofs = schedule::prove(plan, run, challenge);
    for (schedule::Proof& proof : proofs) {
        if (!proof.edge.witness.empty() && !witnesses.contains(proof.edge.witness)) {
            proof.cause = "there is no scenario called " + proof.edge.witness + ".toml";
        }
    }
    return proofs;
}

} // namespace carom
