#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/ordering/witness_search.hpp"
#include "game/scenario/witnesses.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace carom::lab {
namespace {

using schedule::Proof;
using schedule::Verdict;

std::string evidence_for(const Proof& proof) {
    if (proof.verdict == Verdict::convention) {
        return fmt::format("no difference found in {} rooms", ordering::challenge_rooms);
    }
    if (proof.verdict == Verdict::owed) {
        return "it has no witness yet";
    }
    return proof.edge.is_convention() ? "declared a convention" : proof.edge.witness;
}

Json proofs_json(const schedule::Plan& plan, const std::vector<Proof>& proofs) {
    Json edges = Json::array();
    for (const Proof& proof : proofs) {
        edges.push_back({{"before", plan.name(proof.edge.before)},
                         {"after", plan.name(proof.edge.after)},
                         {"verdict", name_of(proof.verdict)}});
    }
    return {{"edges", edges}};
}

} // namespace

Exit prove_schedule(const CommonOptions& common) {
    const schedule::Plan plan = common.schedule.build();
    const Sources sources = read_sources(source_folders(common.mods));
    const std::shared_ptr<const Content> content = load_content(sources);
    const Witnesses witnesses =
        load_witnesses(plan, (data::installed_assets() / "scenarios").string(), sources, content);
    const std::vector<Proof> proofs =
        prove_edges(plan, witnesses, ordering::challenge_with({sources, content}, plan));
    const auto count = [&proofs](Verdict verdict) {
        return std::ranges::count(proofs, verdict, &Proof::verdict);
    };

    for (const Proof& proof : proofs) {
        const std::string edge =
            fmt::format("{} -> {}", plan.name(proof.edge.before), plan.name(proof.edge.after));
        if (!common.json) {
            print_line(fmt::format("{:11} {:25} {}", name_of(proof.verdict), edge, evidence_for(proof)));
        }
        if (proof.verdict == Verdict::unproven || proof.verdict == Verdict::owed) {
            const auto witness = witnesses.find(proof.edge.witness);
            print_error(fmt::format("{}: {} is unproven: {}",
                                    witness != witnesses.end() ? witness->second.file : "carom-lab", edge,
                                    proof.cause));
            print_error(fmt::format("Search for a witness with: carom-lab schedule witness {} {} --out FILE",
                                    plan.name(proof.edge.before), plan.name(proof.edge.after)));
        }
    }
    if (common.json) {
        print_json(proofs_json(plan, proofs));
    } else {
        print_line(fmt::format("{} proven, {} by convention, {} unproven", count(Verdict::proven),
                               count(Verdict::convention), count(Verdict::unproven) + count(Verdict::owed)));
    }
    return count(Verdict::unproven) + count(Verdict::owed) == 0 ? Exit::fine : Exit::check_failed;
}

} // namespace carom::lab
