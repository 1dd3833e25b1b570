#include "engine/ecs/storage.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace carom::ecs::detail {

namespace {

// Capacities are multiples of this.
constexpr std::size_t row_step = 16;
// Columns of equal length would otherwise start in the same cache set.
constexpr std::size_t column_gap = 64;

std::byte* offset(void* column, std::size_t row, std::size_t size) {
    return static_cast<std::byte*>(column) + (row * size);
}

std::byte* aligned(std::byte* address, std::size_t alignment) {
    return address + ((alignment - std::bit_cast<std::uintptr_t>(address)) & (alignment - 1));
}

void move_cells(const CellOperations& cell, void* to, void* from, std::size_t count) {
    if (cell.move != nullptr) {
        cell.move(to, from, count);
    } else {
        std::memcpy(to, from, count * cell.size);
    }
}

// A copy of a size that the compiler knows is one instruction, and any other is a call. Two that overlap
// cover every size up to twice theirs.
template <std::size_t Half>
void copy_ends(std::byte* to, const std::byte* from, std::size_t size) {
    std::memcpy(to, from, Half);
    std::memcpy(to + size - Half, from + size - Half, Half);
}

[[gnu::always_inline]] inline void move_cell(const CellOperations& cell, std::size_t size, std::byte* to,
                                             std::byte* from) {
    if (cell.move != nullptr || size < 4 || size > 32) {
        move_cells(cell, to, from, 1);
    } else if (size <= 8) {
        copy_ends<4>(to, from, size);
    } else if (size <= 16) {
        copy_ends<8>(to, from, size);
    } else {
        copy_ends<16>(to, from, size);
    }
}

} // namespace

Table::Table(const Registry& registry, Mask mask) {
    reset(registry, mask);
}

// It delegates, so that the destructor frees the block if a copy throws.
Table::Table(const Table& other) : Table() {
    *this = other;
}

Table::Table(Table&& other) noexcept
    : mask_(std::exchange(other.mask_, 0)), size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)), maybe_pooled_(other.maybe_pooled_),
      block_(std::exchange(other.block_, nullptr)), block_bytes_(std::exchange(other.block_bytes_, 0)),
      shapes_(std::move(other.shapes_)), columns_(std::exchange(other.columns_, {})) {}

template <class Fill>
void Table::fill(std::span<const Entity> entities, Fill fill_column) {
    if (entities.empty()) {
        return;
    }
    if (capacity_ < entities.size()) {
        reallocate(entities.size());
    }
    std::memcpy(block_, entities.data(), entities.size_bytes());
    std::size_t filled = 0;
    try {
        for (; filled < shapes_.size(); ++filled) {
            fill_column(shapes_[filled]);
        }
    } catch (...) {
        for (const Shape& shape : std::span(shapes_).first(filled)) {
            if (shape.destroy != nullptr) {
                shape.destroy(columns_[shape.component], entities.size());
            }
        }
        throw;
    }
    size_ = static_cast<std::uint32_t>(entities.size());
}

void Table::fill_with_defaults(std::span<const Entity> entities) {
    fill(entities, [&](const Shape& shape) { shape.construct(columns_[shape.component], entities.size()); });
}

Table& Table::operator=(const Table& other) {
    if (this == &other) {
        return *this;
    }
    clear();
    maybe_pooled_ = other.maybe_pooled_;
    if (shapes_ != other.shapes_) {
        mask_ = other.mask_;
        shapes_ = other.shapes_;
        place_columns();
    }
    fill({other.entities(), other.size_}, [&](const Shape& shape) {
        void* to = columns_[shape.component];
        const void* from = other.columns_[shape.component];
        if (shape.copy != nullptr) {
            shape.copy(to, from, other.size_);
        } else {
            std::memcpy(to, from, other.size_ * shape.size);
        }
    });
    return *this;
}

Table::~Table() {
    clear();
    ::operator delete(block_);
}

void Table::reset(const Registry& registry, Mask mask) {
    clear();
    mask_ = mask;
    maybe_pooled_ = false;
    shapes_.clear();
    for (Mask left = mask; left != 0; left &= left - 1) {
        const auto component = static_cast<TypeIndex>(std::countr_zero(left));
        shapes_.push_back({registry.components()[component].cell, component});
    }
    place_columns();
}

const Table::Shape& Table::shape_of(TypeIndex component) const {
    return shapes_[std::popcount(mask_ & (bit(component) - 1))];
}

void* Table::cell(TypeIndex component, std::uint32_t row) const {
    return offset(columns_[component], row, shape_of(component).size);
}

void* Table::value(TypeIndex component, std::uint32_t row) const {
    void* found = cell(component, row);
    return shape_of(component).boxed ? *static_cast<void**>(found) : found;
}

// One pass over the columns both empties the row and fills it again.
Entity Table::remove(std::uint32_t row, Table* taker) {
    const std::uint32_t new_row = taker != nullptr ? taker->append(entities()[row]) : 0;
    const std::uint32_t last = --size_;
    for (const Shape& shape : shapes_) {
        const std::size_t size = shape.size;
        void* const column = columns_[shape.component];
        std::byte* const cell = offset(column, row, size);
        if (void* const taken = taker != nullptr ? taker->columns_[shape.component] : nullptr) {
            move_cell(shape, size, offset(taken, new_row, size), cell);
        } else if (shape.destroy != nullptr) {
            shape.destroy(cell, 1);
        }
        if (row != last) {
            move_cell(shape, size, cell, offset(column, last, size));
        }
    }
    if (taker != nullptr && maybe_pooled_) {
        taker->note_pooled();
    }
    return static_cast<Entity*>(block_)[row] = entities()[last];
}

void Table::clear() {
    if (size_ == 0) {
        return;
    }

    for (const Shape& shape : shapes_) {
        if (shape.destroy != nullptr) {
            shape.destroy(columns_[shape.component], size_);
        }
    }
    size_ = 0;
}

std::size_t Table::bytes_for(std::size_t rows) const {
    std::size_t bytes = rows * sizeof(Entity);
    for (const Shape& shape : shapes_) {
        bytes += column_gap + shape.alignment + (rows * shape.size);
    }
    return bytes;
}

// Divides the block among the columns.
void Table::place_columns() {
    columns_ = {};
    const std::size_t gaps = bytes_for(0);
    const std::size_t rows = block_bytes_ < gaps ? 0 : (block_bytes_ - gaps) / (bytes_for(1) - gaps);
    capacity_ = static_cast<std::uint32_t>(std::min<std::size_t>(rows - (rows % row_step), most_rows));
    if (capacity_ == 0) {
        return;
    }
    std::byte* next = offset(block_, capacity_, sizeof(Entity));
    for (const Shape& shape : shapes_) {
        columns_[shape.component] = aligned(next + column_gap, shape.alignment);
        next = offset(columns_[shape.component], capacity_, shape.size);
    }
}

// Replaces the block of an empty table.
void Table::reallocate(std::size_t rows) {
    const std::size_t bytes = bytes_for(((rows / row_step) + 1) * row_step);
    ::operator delete(std::exchange(block_, ::operator new(bytes)));
    block_bytes_ = bytes;
    place_columns();
}

void Table::grow() {
    if (size_ == most_rows) {
        throw std::length_error("too many entities have the same components");
    }
    Table old(std::move(*this));
    mask_ = old.mask_;
    shapes_ = old.shapes_;
    reallocate(std::size_t{old.size_} * 2);
    // Moving a cell ends its life there, so the old table must not destroy them.
    size_ = std::exchange(old.size_, 0);
    if (size_ == 0) {
        return;
    }
    std::memcpy(block_, old.block_, size_ * sizeof(Entity));
    for (const Shape& shape : shapes_) {
        move_cells(shape, columns_[shape.component], old.columns_[shape.component], size_);
    }
}

void Pool::remove(Entity entity) {
    const std::uint32_t row = rows[entity.index];
    relink(row, entity, table.remove(row));
}

void Pool::cover(std::uint32_t index) {
    rows.resize(std::bit_ceil(std::size_t{index} + 1), absent);
}

Resource::Resource(const ResourceInfo& info) : info_(&info), value_(info.create()) {}

Resource::Resource(const Resource& other) : Resource(*other.info_) {
    info_->assign(value_, other.value_);
}

Resource& Resource::operator=(const Resource& other) {
    if (this != &other) {
        info_->assign(value_, other.value_);
    }
    return *this;
}

Resource::~Resource() {
    info_->destroy(value_);
}

} // namespace carom::ecs::detail
