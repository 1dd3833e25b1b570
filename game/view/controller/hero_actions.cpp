#include "game/view/controller/hero_actions.hpp"

#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {
namespace {

constexpr int longest_rest = 30;

bool disturbs_rest(const Content& content, const Event& event) {
    const auto* wounded = event.as<event::Wounded>();
    return (wounded != nullptr && wounded->who.side == content.hero_side) ||
           event.as<event::Killed>() != nullptr || event.as<event::Spawned>() != nullptr ||
           event.as<event::WoundUp>() != nullptr;
}

} // namespace

bool HeroActions::submit(const Input& input) {
    const std::optional<Refusal> refusal = view_->submit(input);
    if (refusal) {
        refuse(refusal->reason);
    } else {
        forget_refusal();
    }
    return !refusal;
}

bool HeroActions::commit(const AimedIntent& aimed) {
    queued_.reset();
    const std::optional<Intent> intent = aimed.in(view_->world());
    if (!intent) {
        refuse("your target is gone");
        return false;
    }
    if (!submit(*intent)) {
        return false;
    }
    last_ = aimed;
    if (const std::optional<Tile> hero = hero_tile(view_->world())) {
        shell_->stage.camera().keep_in_view(*hero);
    }
    return true;
}

void HeroActions::refuse(std::string reason) {
    refusal_ = titled(std::move(reason));
    rest_left_ = 0;
    shell_->audio.play("refuse");
}

bool HeroActions::cancel_queued() {
    return std::exchange(queued_, std::nullopt).has_value();
}

void HeroActions::begin_rest() {
    rest_left_ = longest_rest;
    rest_began_ = view_->world().resource<EventLog>().last_serial;
}

void HeroActions::interrupt() {
    rest_left_ = 0;
    refusal_.clear();
}

void HeroActions::advance() {
    if (!view_->simulation().hero_ready()) {
        return;
    }
    if (const std::optional<AimedIntent> waiting = queued_) {
        commit(*waiting);
    } else if (resting()) {
        rest();
    }
}

void HeroActions::rest() {
    const bool disturbed = std::ranges::any_of(view_->history(), [this](const Event& event) {
        return event.serial > rest_began_ && disturbs_rest(view_->content(), event);
    });
    if (disturbed || view_->world().resource<Run>().phase != Phase::fight || would_hurt(Intent::wait())) {
        rest_left_ = 0;
    } else if (--rest_left_ > 0) {
        commit({Intent::wait()});
    }
}

const Forecast* HeroActions::forecast(const Intent& intent, const std::optional<Adjustment>& tried) {
    return forecasts_.forecast(view_->simulation(), view_->revision(), intent, tried);
}

const Forecast* HeroActions::baseline() {
    return forecasts_.baseline(view_->simulation(), view_->revision());
}

const std::vector<TileSafety>* HeroActions::safety() {
    return forecasts_.safety(view_->simulation(), view_->revision());
}

bool HeroActions::would_hurt(const Intent& intent) {
    const Forecast* coming = forecast(intent);
    return coming == nullptr || coming->refusal || coming->hero_damage + coming->lantern_damage > Fixed();
}

} // namespace carom::view
