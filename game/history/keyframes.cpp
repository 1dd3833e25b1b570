#include "game/history/keyframes.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/ecs/layout.hpp"
#include "game/model/map.hpp"

#include <algorithm>

namespace carom {
namespace {

// Allowances for bookkeeping, on the generous side. A test compares the total with the allocator's.
constexpr std::size_t bytes_a_world = std::size_t{16} << 10U;
constexpr std::size_t bytes_a_table = std::size_t{2} << 10U;
constexpr std::size_t bytes_a_slot = 48;
constexpr std::size_t spare_rows = 16;
// The map, and the indexes that are built over it.
constexpr std::size_t bytes_a_tile = 32;

std::size_t bytes_beyond(reflect::ConstValue value) {
    std::size_t bytes = 0;
    for (const reflect::Field& field : value.type->fields) {
        bytes += bytes_beyond(value.field(field));
    }
    if (value.type->kind == reflect::Kind::sequence) {
        const reflect::Type& element = value.type->sequence.element();
        bytes += value.size() * element.size;
        for (std::size_t index = 0; index < value.size() && !element.is_scalar(); ++index) {
            bytes += bytes_beyond(value.element(index));
        }
    }
    return bytes;
}

std::size_t bytes_of_copy(const ecs::World& world) {
    const ecs::Registry& registry = world.registry();
    const auto column = [&registry](const std::string& component, std::size_t rows) {
        return registry.components()[*registry.component_named(component)].type->size * (rows + spare_rows);
    };
    const ecs::Layout layout = ecs::export_layout(world);
    std::size_t bytes = bytes_a_world + (layout.tables.size() * bytes_a_table) +
                        (layout.generations.size() * bytes_a_slot) +
                        (world.resource<Map>().cells.size() * bytes_a_tile);
    for (const ecs::TableLayout& table : layout.tables) {
        for (const std::string& component : table.components) {
            bytes += column(component, table.rows.size());
        }
    }
    for (const ecs::PoolLayout& pool : layout.pools) {
        bytes += column(pool.component, pool.rows.size());
    }
    // A short list is counted again here, which makes up for the spare room of a long one.
    for (const Entity entity : ecs::entities(world)) {
        for (const reflect::ConstValue component : ecs::components(world, entity)) {
            bytes += bytes_beyond(component);
        }
    }
    for (const reflect::ConstValue resource : ecs::resources(world)) {
        bytes += bytes_beyond(resource);
    }
    return bytes;
}

} // namespace

template <class Unwanted>
void Keyframes::drop_if(Unwanted unwanted) {
    std::erase_if(frames_, unwanted);
    bytes_ = 0;
    for (const Frame& frame : frames_) {
        bytes_ += frame.bytes;
    }
}

void Keyframes::offer(const Playhead& playhead) {
    const Tick now = playhead.simulation.now();
    const auto off_beat = [this](Tick tick) { return tick.count % spacing_.count != 0; };
    if (budget_ == 0 || off_beat(now) || std::ranges::binary_search(frames_, now, {}, &Frame::tick)) {
        return;
    }
    const std::size_t bytes = bytes_of_copy(playhead.simulation.world());
    if (bytes > budget_) {
        return;
    }
    while (bytes_ + bytes > budget_ && !off_beat(now)) {
        spacing_ = spacing_ * 2;
        drop_if([&](const Frame& frame) { return off_beat(frame.tick); });
    }
    if (off_beat(now)) {
        return;
    }
    // The second copy leaves behind the room that the first one's events took.
    Playhead cleared = playhead;
    cleared.simulation.clear_events();
    frames_.insert(std::ranges::upper_bound(frames_, now, {}, &Frame::tick),
                   {std::make_shared<const Playhead>(cleared), now, bytes});
    bytes_ += bytes;
}

const Playhead* Keyframes::before(std::size_t chapter, Tick tick) const {
    const auto later = std::ranges::upper_bound(frames_, tick, {}, &Frame::tick);
    const Playhead* latest = later == frames_.begin() ? nullptr : std::prev(later)->playhead.get();
    return latest != nullptr && latest->cursor.chapter == chapter ? latest : nullptr;
}

void Keyframes::drop_after(Tick tick) {
    drop_if([tick](const Frame& frame) { return frame.tick > tick; });
}

} // namespace carom
