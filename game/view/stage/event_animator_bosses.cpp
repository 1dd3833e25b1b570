// A boss's entrance and death.
#include "game/view/stage/event_animator.hpp"

namespace carom::view::detail {

using namespace decoration;

void EventAnimator::introduce(const Actor& boss, std::string deed) {
    const CreatureDef& kind = content_[boss.creature];
    const Vec2 at = art_of(boss.tile) - Vec2{0, tile_size / 2};
    animations_.creatures.form(boss.entity);
    for (const float delay : {0.0F, 0.2F, 0.4F}) {
        animations_.decorations.add(0.7F, Ring{at, 10, 80, colours_.threat}, delay);
    }
    animations_.decorations.add(0.9F, Flash{at, 110, colours_.threat});
    animations_.decorations.add(2.8F, Banner{kind.name, std::move(deed), colours_.threat});
    puffs(at + Vec2{0, 12}, 10, 26, smoke);
    jolt(3.5F);
}

// It stands, white, while small blasts run over it, and then bursts.
void EventAnimator::fell(const Actor& boss) {
    constexpr float throes = 0.7F;
    constexpr int blasts = 7;
    const CreatureDef& kind = content_[boss.creature];
    const Vec2 feet = art_of(boss.tile);
    const Vec2 at = feet - Vec2{0, tile_size / 2};
    Decorations& decorations = animations_.decorations;
    decorations.add(2 * throes,
                    Afterimage{sprites_[kind.sprite].pose(0, true).silhouette, feet, media::white, &kind});
    for (int blast = 0; blast < blasts; ++blast) {
        decorations.add(0.3F, Blast{at + scatter(20), 12}, throes * static_cast<float>(blast) / blasts);
    }
    decorations.add(0.6F, Blast{at, 40}, throes);
    decorations.add(0.8F, Flash{at, 150, colours_.turned}, throes);
    decorations.add(0.9F, Ring{at, 8, 120, colours_.turned}, throes);
    for (int shard = 0; shard < 30; ++shard) {
        decorations.add(0.9F, Shard{at, scatter(60), sprites_[kind.sprite].glow}, throes);
    }
    decorations.add(2.4F, Banner{kind.name, "falls", colours_.turned}, throes);
    jolt(6);
}

} // namespace carom::view::detail
