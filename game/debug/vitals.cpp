#include "game/debug/vitals.hpp"

#include "game/debug/widgets.hpp"
#include "game/levels/progress.hpp"
#include "game/rules/intents.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

void draw_hull(const DebugState& state, Entity body, CreatureId kind, ImU32 colour) {
    const auto* health = state.world().find<Health>(body);
    const auto* shield = state.world().find<Shield>(body);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float share =
        health != nullptr ? static_cast<float>(health->hull.to_double() / health->max_hull.to_double()) : 0;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + width, corner.y + em(1.1F)}, ink::faded(colour, 25));
    list.AddRectFilled(corner, {corner.x + (width * share), corner.y + em(1.1F)}, ink::faded(colour, 80));
    const std::string hull =
        health != nullptr ? to_string(health->hull) + " / " + to_string(health->max_hull) : "fallen";
    text(fmt::format(" {}  {}{}", state.content()[kind].name, hull,
                     shield != nullptr ? " + " + to_string(shield->charge) : ""));
}

void draw_wave(const DebugState& state) {
    const std::optional<ComingWave> wave = coming_wave(state.world());
    if (!wave) {
        text("No more waves", ink::dim);
        return;
    }
    std::string words = fmt::format("Wave {}{} in {} turn{}", wave->number,
                                    wave->of > 0 ? fmt::format(" of {}", wave->of) : "", wave->turns,
                                    wave->turns == 1 ? "" : "s");
    text(words, wave->marked.empty() ? ink::plain : ink::orange);
    for (const auto& [creature, count] : wave->foes) {
        words += fmt::format("\n{} \u00d7{}", state.content()[creature].name, count);
    }
    tooltip(words);
}

} // namespace

void draw_vitals(const DebugState& state) {
    const ecs::World& world = state.world();
    const auto& party = world.resource<Party>();
    if (party.hero) {
        draw_hull(state, party.hero, state.content().hero, ink::cyan);
    }
    if (party.lantern) {
        draw_hull(state, party.lantern, state.content().lantern, ink::gold);
    }
    const auto& purse = world.resource<Purse>();
    text(fmt::format("Soul {}   Coin {}   Orbs in use {} of {}", purse[Resource::soul], purse[Resource::coin],
                     orbs_in_use(world), world.resource<Pack>().orbs));
    draw_wave(state);
}

} // namespace carom::debug
