#include "game/history/checkpoints.hpp"

#include "engine/ecs/compare.hpp"
#include "engine/ecs/layout.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr std::size_t letters_a_part = 3;
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string row_for(const std::vector<std::string>& parts, const ecs::World& world) {
    const std::vector<ecs::PartHash> hashes = ecs::part_hashes(world);
    std::string row;
    for (const std::string& part : parts) {
        const auto found = std::ranges::find(hashes, part, &ecs::PartHash::name);
        std::uint64_t hash = found == hashes.end() ? 0 : found->hash;
        for (std::size_t letter = 0; letter < letters_a_part; ++letter) {
            row += alphabet[hash % alphabet.size()];
            hash /= alphabet.size();
        }
    }
    return row;
}

std::size_t width(const Checkpoints& checkpoints) {
    return checkpoints.parts.size() * letters_a_part;
}

std::size_t length_until(const Checkpoints& checkpoints, Ticks elapsed) {
    return static_cast<std::size_t>(elapsed.count / checkpoints.stride.count) * width(checkpoints);
}

void thin(Checkpoints& checkpoints) {
    const std::size_t row = width(checkpoints);
    std::string kept;
    for (std::size_t start = row; start < checkpoints.rows.size(); start += 2 * row) {
        kept.append(checkpoints.rows, start, row);
    }
    checkpoints.rows.assign(kept);
    checkpoints.stride = checkpoints.stride * 2;
}

} // namespace

Checkpoints Checkpoints::of(const ecs::Registry& registry) {
    Checkpoints checkpoints{.parts = {std::string(reflect::type_of<ecs::Layout>().name)}};
    for (const ecs::ComponentInfo& component : registry.components()) {
        checkpoints.parts.emplace_back(component.type->name);
    }
    for (const ecs::ResourceInfo& resource : registry.resources()) {
        if (resource.type != nullptr) {
            checkpoints.parts.emplace_back(resource.type->name);
        }
    }
    return checkpoints;
}

void Checkpoints::add(const ecs::World& world, Ticks elapsed) {
    if (elapsed.count % stride.count != 0) {
        return;
    }
    rows += row_for(parts, world);
    if (rows.size() >= most_rows * width(*this)) {
        thin(*this);
    }
}

void Checkpoints::keep_until(Ticks elapsed) {
    rows.resize(length_until(*this, elapsed));
}

void Checkpoints::keep_parts(const std::vector<std::string>& wanted) {
    const auto unwanted = [&](const std::string& part) { return std::ranges::count(wanted, part) == 0; };
    std::string kept;
    for (std::size_t cell = 0; cell < rows.size() / letters_a_part; ++cell) {
        if (!unwanted(parts[cell % parts.size()])) {
            kept.append(rows, cell * letters_a_part, letters_a_part);
        }
    }
    rows = std::move(kept);
    std::erase_if(parts, unwanted);
}

bool Checkpoints::covers(Ticks elapsed) const {
    const bool sensible = !parts.empty() && stride.count >= 1 && stride.count <= longest_stride.count;
    return sensible && elapsed.count >= 0 && rows.size() == length_until(*this, elapsed);
}

std::vector<std::string> Checkpoints::differences(const ecs::World& world, Ticks elapsed) const {
    const std::size_t end = length_until(*this, elapsed);
    if (elapsed.count % stride.count != 0 || end == 0 || end > rows.size()) {
        return {};
    }
    const std::string_view recorded = std::string_view(rows).substr(end - width(*this), width(*this));
    const std::string actual = row_for(parts, world);
    if (actual == recorded) {
        return {};
    }
    std::vector<std::string> names;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::size_t start = index * letters_a_part;
        if (actual.substr(start, letters_a_part) != recorded.substr(start, letters_a_part)) {
            names.push_back(parts[index]);
        }
    }
    return names;
}

} // namespace carom
