#include "game/history/checkpoints.hpp"

#include "engine/ecs/compare.hpp"
#include "engine/ecs/layout.hpp"
#include "engine/reflect/compare.hpp"

#include <algorithm>
#include <set>

namespace carom {
namespace {

constexpr std::size_t letters_a_part = 3;
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void add_shape(reflect::Hasher& hasher, const reflect::Type& type) {
    for (const reflect::Field& field : type.fields) {
        hasher.add_text(field.name);
        add_shape(hasher, *field.type);
    }
    for (const std::string_view enumerator : type.enumerators) {
        hasher.add_text(enumerator);
    }
    if (type.kind == reflect::Kind::sequence) {
        add_shape(hasher, type.sequence.element());
    }
}

CheckedPart part_for(const reflect::Type& type) {
    reflect::Hasher hasher;
    add_shape(hasher, type);
    return {std::string(type.name), hasher.digest()};
}

bool is_among(const std::vector<CheckedPart>& parts, std::string_view name) {
    return std::ranges::find(parts, name, &CheckedPart::name) != parts.end();
}

// A sparse component that is newer than the recording moves no other, so the layout is compared without it.
void hide_newer_pools(std::vector<ecs::PartHash>& hashes, const std::vector<CheckedPart>& parts,
                      const ecs::World& world) {
    const auto recorded = [&](const ecs::PartHash& part) { return is_among(parts, part.name); };
    if (std::ranges::all_of(hashes, recorded)) {
        return;
    }
    ecs::Layout layout = ecs::export_layout(world);
    std::erase_if(layout.pools,
                  [&](const ecs::PoolLayout& pool) { return !is_among(parts, pool.component); });
    std::ranges::find(hashes, reflect::type_of<ecs::Layout>().name, &ecs::PartHash::name)->hash =
        reflect::hash(reflect::value_of(layout));
}

// A newer component in a table puts entities in other rows, and hashes follow the order of rows.
std::set<std::string> moved_by_newer_tables(const std::vector<CheckedPart>& parts, const ecs::World& world) {
    std::set<std::string> moved;
    const auto recorded = [&](const std::string& name) { return is_among(parts, name); };
    for (const ecs::TableLayout& table : ecs::export_layout(world).tables) {
        if (!std::ranges::all_of(table.components, recorded)) {
            moved.insert(table.components.begin(), table.components.end());
            moved.emplace(reflect::type_of<ecs::Layout>().name);
        }
    }
    return moved;
}

std::string row_for(const std::vector<CheckedPart>& parts, const ecs::World& world) {
    std::vector<ecs::PartHash> hashes = ecs::part_hashes(world);
    hide_newer_pools(hashes, parts, world);
    std::string row;
    for (const CheckedPart& part : parts) {
        const auto found = std::ranges::find(hashes, part.name, &ecs::PartHash::name);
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
    Checkpoints checkpoints{.parts = {part_for(reflect::type_of<ecs::Layout>())}};
    for (const ecs::ComponentInfo& component : registry.components()) {
        checkpoints.parts.push_back(part_for(*component.type));
    }
    for (const ecs::ResourceInfo& resource : registry.resources()) {
        if (resource.type != nullptr) {
            checkpoints.parts.push_back(part_for(*resource.type));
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
    const std::vector<CheckedPart> known = of(world.registry()).parts;
    const std::set<std::string> moved = moved_by_newer_tables(parts, world);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::size_t start = index * letters_a_part;
        const bool comparable =
            std::ranges::find(known, parts[index]) != known.end() && !moved.contains(parts[index].name);
        if (comparable && actual.substr(start, letters_a_part) != recorded.substr(start, letters_a_part)) {
            names.push_back(parts[index].name);
        }
    }
    return names;
}

} // namespace carom
