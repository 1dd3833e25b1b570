#include "schedule/variations.hpp"

#include "engine/ecs/inspect.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace carom::schedule {
namespace {

using reflect::Kind;

// A scalar or a string that can be changed in place.
struct Leaf {
    std::string field;
    reflect::Value value;
};

void add_leaves(const std::string& field, reflect::Value value, std::vector<Leaf>& leaves) {
    if (value.type->is_scalar() || value.type->kind == Kind::text) {
        leaves.push_back({field, value});
    }
    for (const reflect::Field& part : value.type->fields) {
        add_leaves(field + "." + std::string(part.name), value.field(part), leaves);
    }
    const bool is_open_list = value.type->kind == Kind::sequence && value.type->sequence.rebuild == nullptr;
    for (std::size_t index = 0; is_open_list && index < value.size(); ++index) {
        add_leaves(field, value.element(index), leaves);
    }
}

std::vector<Leaf> leaves_of(ecs::World& world) {
    std::vector<Leaf> leaves;
    for (const ecs::Entity entity : ecs::entities(world)) {
        for (const reflect::ConstValue part : ecs::components(world, entity)) {
            add_leaves(std::string(part.type->name), *ecs::find_component(world, entity, part.type->name),
                       leaves);
        }
    }
    for (const reflect::ConstValue part : ecs::resources(world)) {
        add_leaves(std::string(part.type->name), *ecs::find_resource(world, part.type->name), leaves);
    }
    return leaves;
}

double real_of(reflect::ConstValue value) {
    return std::bit_cast<double>(value.number());
}

// `other` is some other real of the world. Things happen where two are nearly equal.
double varied_real(double present, double seen, double other, Random& dice) {
    const double nudge = dice.between(-8, 8) / 4.0;
    const std::array choices{seen, present + nudge, other + nudge, -present, present * 2, present / 2};
    return dice.pick(choices);
}

std::int64_t varied_whole(const Leaf& leaf, std::span<const std::int64_t> seen, std::int64_t other,
                          Random& dice) {
    const std::int64_t lowest = std::min<std::int64_t>(seen.front(), 1);
    const std::int64_t present = reflect::ConstValue(leaf.value).number();
    const std::array choices{dice.pick(seen), other, lowest, present > lowest ? present - 1 : present,
                             present < seen.back() ? present + 1 : present};
    const std::int64_t chosen = std::clamp(dice.pick(choices), lowest, seen.back());
    return chosen == 0 && !std::ranges::binary_search(seen, 0) ? present : chosen;
}

} // namespace

Variations::Variations(std::span<const ecs::World> seen) {
    const auto insert = [](auto& sorted, const auto& value) {
        if (const auto place = std::ranges::lower_bound(sorted, value);
            place == sorted.end() || *place != value) {
            sorted.insert(place, value);
        }
    };
    for (ecs::World world : seen) {
        for (const Leaf& leaf : leaves_of(world)) {
            leaf.value.type->kind == Kind::text
                ? insert(texts_[leaf.field], leaf.value.text())
                : insert(numbers_[leaf.field], reflect::ConstValue(leaf.value).number());
        }
    }
}

void Variations::vary(ecs::World& world, Random& dice) const {
    const std::vector<Leaf> leaves = leaves_of(world);
    if (leaves.empty()) {
        return;
    }
    const Leaf& leaf = dice.pick(leaves);
    const reflect::Type& type = *leaf.value.type;
    if (type.kind == Kind::text) {
        leaf.value.text() = dice.pick(texts_.at(leaf.field));
        return;
    }
    const Leaf& picked = dice.pick(leaves);
    const reflect::ConstValue other = picked.value.type->kind == type.kind ? picked.value : leaf.value;
    const std::vector<std::int64_t>& seen = numbers_.at(leaf.field);
    if (type.kind == Kind::real) {
        const auto earlier = std::bit_cast<double>(dice.pick(seen));
        const double varied = varied_real(real_of(leaf.value), earlier, real_of(other), dice);
        // A real's sign is the sign of its bits, so the least of those says whether play has shown one.
        if (varied >= 0 || seen.front() < 0) {
            leaf.value.set_number(std::bit_cast<std::int64_t>(varied));
        }
    } else if (type.kind == Kind::boolean || type.kind == Kind::enumeration) {
        leaf.value.set_number(dice.between(0, static_cast<int>(type.scalar.highest)));
    } else if (type.scalar.unsigned_64 || type.kind == Kind::id) {
        leaf.value.set_number(dice.pick(seen));
    } else {
        leaf.value.set_number(varied_whole(leaf, seen, other.number(), dice));
    }
}

std::vector<ecs::World> simpler_worlds(const ecs::World& world) {
    // In a large world, single entities wait until whole groups of them can no longer go.
    constexpr std::size_t most_groups = 64;
    std::vector<ecs::World> simpler;
    const std::vector<ecs::Entity> entities = ecs::entities(world);
    for (std::size_t size = std::bit_floor(entities.size());
         size > 0 && entities.size() / size <= most_groups; size /= 2) {
        for (std::size_t first = 0; first < entities.size(); first += size) {
            ecs::World& fewer = simpler.emplace_back(world);
            for (const ecs::Entity entity :
                 std::span(entities).subspan(first, std::min(size, entities.size() - first))) {
                fewer.destroy(entity);
            }
        }
    }
    if (entities.size() > most_groups) {
        return simpler;
    }
    for (const ecs::Entity entity : entities) {
        for (const reflect::ConstValue part : ecs::components(world, entity)) {
            ecs::remove_component(simpler.emplace_back(world), entity, part.type->name);
        }
    }
    ecs::World rounded = world;
    for (const Leaf& leaf : leaves_of(rounded)) {
        const double exact = leaf.value.type->kind == Kind::real ? real_of(leaf.value) : 0;
        if (std::isfinite(exact) && std::round(exact) != exact) {
            leaf.value.set_number(std::bit_cast<std::int64_t>(std::round(exact)));
            simpler.push_back(rounded);
            leaf.value.set_number(std::bit_cast<std::int64_t>(exact));
        }
    }
    return simpler;
}

} // namespace carom::schedule
