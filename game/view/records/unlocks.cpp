#include "game/view/records/unlocks.hpp"

#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {

void earn_feats(Shell& shell, const std::set<std::string>& achieved, float after_seconds) {
    const Table<KitDef>& kits = shell.content().run->kits;
    std::vector<std::string> names;
    std::string unlocked;
    for (const FeatDef& feat : shell.library.feats) {
        if (!achieved.contains(feat.id) || shell.profile.feats.contains(feat.id)) {
            continue;
        }
        if (const KitId kit = kits.find(feat.unlocks); kit && lock_on(shell, kits[kit]) != nullptr) {
            unlocked += fmt::format(" The {} kit is yours.", titled(kits[kit].name));
        }
        names.push_back(titled(feat.name));
        shell.profile.feats.insert(feat.id);
    }
    if (!names.empty()) {
        shell.files.save(shell.profile);
        shell.notices.celebrate(fmt::format("{} earned: {}.{}", names.size() > 1 ? "Feats" : "Feat",
                                            fmt::join(names, ", "), unlocked),
                                after_seconds);
        shell.audio.play("crate");
    }
}

const FeatDef* lock_on(const Shell& shell, const KitDef& kit) {
    const FeatDef* lock = nullptr;
    for (const FeatDef& feat : shell.library.feats) {
        if (feat.unlocks != kit.id) {
            continue;
        }
        if (shell.settings.unlock_all || shell.profile.feats.contains(feat.id)) {
            return nullptr;
        }
        lock = lock != nullptr ? lock : &feat;
    }
    return lock;
}

std::string task_of(const Content& content, const FeatDef& feat) {
    std::string task = feat.task;
    if (const KitId kit = content.run->kits.find(feat.kit)) {
        task += fmt::format(" Use the {} kit.", titled(content.run->kits[kit].name));
    }
    const Table<DifficultyDef>& ladder = content.run->difficulties;
    const auto lowest =
        std::ranges::find_if(ladder, [&](const DifficultyDef& one) { return one.rung >= feat.rung; });
    if (lowest != ladder.begin() && lowest != ladder.end()) {
        task += fmt::format(" Play on {} or harder.", titled(lowest->name));
    }
    return task;
}

} // namespace carom::view
