#include "engine/inspect/watch.hpp"

#include "engine/core/fixed.hpp"
#include "engine/ecs/inspect.hpp"
#include "engine/inspect/widgets.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace carom::inspect {
namespace {

double magnitude(reflect::ConstValue value) {
    const std::int64_t number = value.number();
    switch (value.type->kind) {
    case reflect::Kind::real:
        return std::bit_cast<double>(number);
    case reflect::Kind::fixed:
        return static_cast<double>(number) / Fixed::scale;
    default:
        return value.type->scalar.unsigned_64 ? static_cast<double>(static_cast<std::uint64_t>(number))
                                              : static_cast<double>(number);
    }
}

std::optional<float> height_in(const Watch& watch, const ecs::World& world) {
    // ImGui takes the difference of two heights, which must itself be a float.
    constexpr double highest = FLT_MAX / 4;
    const std::optional<reflect::ConstValue> value = watch.in(world);
    if (!value || !std::isfinite(magnitude(*value))) {
        return std::nullopt;
    }
    return static_cast<float>(std::clamp(magnitude(*value), -highest, highest));
}

void draw_plot(const std::vector<float>& heights, std::size_t ticks) {
    if (heights.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(heights);
    const float margin = highest > lowest ? (highest - lowest) * 0.1F : std::max(std::abs(lowest), 1.F);
    ImGui::PlotLines("##plot", heights.data(), static_cast<int>(heights.size()), 0, nullptr, lowest - margin,
                     highest + margin, {ImGui::GetContentRegionAvail().x, em(3.5F)});
    text(fmt::format("{:g} to {:g}, over {} ticks", lowest, highest, ticks), ink::dim);
}

// False to remove it.
bool draw_watch(const Subject& subject, Watch& watch) {
    const std::optional<reflect::ConstValue> value = watch.in(subject.world());
    text(watch.entity ? subject.label(watch.entity) : "world", ink::gold);
    ImGui::SameLine();
    paragraph(fmt::format("{}.{} = {}", watch.part, watch.path,
                          value ? reflect::to_text(*value, subject.names()) : "absent"));
    draw_plot(watch.plot(subject.world(), subject.moment()),
              std::max<std::size_t>(watch.samples.size(), 1) - 1);
    ImGui::Checkbox("Break when it changes", &watch.breaks);
    ImGui::SameLine();
    return !ImGui::Button("Remove");
}

} // namespace

std::optional<reflect::ConstValue> Watch::in(const ecs::World& world) const {
    const std::optional<reflect::ConstValue> whole =
        entity ? ecs::find_component(world, entity, part) : ecs::find_resource(world, part);
    try {
        return whole ? std::optional(whole->at(path)) : std::nullopt;
    } catch (const reflect::Error&) {
        return std::nullopt; // an element that its list no longer has
    }
}

void Watch::sample(const ecs::World& world) {
    if (const std::optional<float> height = height_in(*this, world)) {
        samples.push_back(*height);
    }
}

std::vector<float> Watch::plot(const ecs::World& world, Moment now) const {
    std::vector<float> heights = samples;
    if (const std::optional<float> height = height_in(*this, world)) {
        if (now.step == 0 && !heights.empty()) {
            heights.pop_back();
        }
        heights.push_back(*height);
    }
    return heights;
}

void add_watch(std::vector<Watch>& watches, Watch wanted) {
    std::erase_if(watches, [&](const Watch& watch) {
        return watch.entity == wanted.entity && watch.part == wanted.part && watch.path == wanted.path;
    });
    watches.push_back(std::move(wanted));
}

void draw_watches(const Subject& subject, std::vector<Watch>& watches) {
    if (watches.empty()) {
        paragraph(
            "Press \"watch\" beside a field in the Inspector to plot its past, or to break when it changes.",
            ink::dim);
    }
    for (std::size_t index = 0; index < watches.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (!draw_watch(subject, watches[index])) {
            watches.erase(watches.begin() + static_cast<std::ptrdiff_t>(index));
        }
        ImGui::PopID();
        ImGui::Separator();
    }
}

} // namespace carom::inspect
