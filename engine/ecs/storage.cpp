#include "engine/ecs/storage.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace carom::ecs::detail {

namespace {

// Capacities are multiples of this, which keeps every column aligned.
constexpr std::size_t row_step = 16;
// Columns of equal length would otherwise start in the same cache set.
constexpr std::size_t column_gap = 64;

std::byte* offset(void* column, std::size_t row, std::size_t size) {
    return static_cast<std::byte*>(column) + (row * size);
}

// A copy of a size that the compiler knows is one instruction, and any other is a call.
void move_cell(void* to, const void* from, std::size_t size) {
    if (size == sizeof(std::uint64_t)) {
        std::memcpy(to, from, sizeof(std::uint64_t));
    } else {
        std::memcpy(to, from, size);
    }
}

} // namespace

Table::Table(const Registry& registry, Mask mask) {
    reset(registry, mask);
}

Table::Table(const Table& other) {
    *this = other;
}

Table::Table(Table&& other) noexcept
    : mask_(std::exchange(other.mask_, 0)), size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)), maybe_pooled_(other.maybe_pooled_),
      block_(std::exchange(other.block_, nullptr)), block_bytes_(std::exchange(other.block_bytes_, 0)),
      shapes_(std::move(other.shapes_)), columns_(std::exchange(other.columns_, {})) {}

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
    if (capacity_ < other.size_) {
        reallocate(other.size_);
    }
    if (other.size_ == 0) {
        return *this;
    }
    std::memcpy(block_, other.block_, other.size_ * sizeof(Entity));
    for (const Shape& shape : shapes_) {
        void* to = columns_[shape.component];
        const void* from = other.columns_[shape.component];
        if (shape.copy != nullptr) {
            shape.copy(to, from, other.size_);
        } else {
            std::memcpy(to, from, std::size_t{other.size_} * shape.size);
        }
    }
    size_ = other.size_;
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
        const ComponentInfo& info = registry.components()[component];
        shapes_.push_back({component, static_cast<std::uint32_t>(info.type->size), info.copy, info.destroy});
    }
    place_columns();
}

void* Table::cell(TypeIndex component, std::uint32_t row) const {
    const int place = std::popcount(mask_ & (bit(component) - 1));
    return offset(columns_[component], row, shapes_[place].size);
}

Entity Table::take_row(Table& from, std::uint32_t from_row) {
    const std::uint32_t row = append(from.entities()[from_row]);
    maybe_pooled_ = maybe_pooled_ || from.maybe_pooled_;
    for (const Shape& shape : from.shapes_) {
        void* cell = offset(from.columns_[shape.component], from_row, shape.size);
        if ((mask_ & bit(shape.component)) != 0) {
            move_cell(offset(columns_[shape.component], row, shape.size), cell, shape.size);
        } else if (shape.destroy != nullptr) {
            shape.destroy(cell, 1);
        }
    }
    return from.close_gap(from_row);
}

Entity Table::remove(std::uint32_t row) {
    for (const Shape& shape : shapes_) {
        if (shape.destroy != nullptr) {
            shape.destroy(offset(columns_[shape.component], row, shape.size), 1);
        }
    }
    return close_gap(row);
}

Entity Table::close_gap(std::uint32_t row) {
    const std::uint32_t last = --size_;
    if (row != last) {
        for (const Shape& shape : shapes_) {
            void* column = columns_[shape.component];
            move_cell(offset(column, row, shape.size), offset(column, last, shape.size), shape.size);
        }
    }
    return static_cast<Entity*>(block_)[row] = entities()[last];
}

void Table::clear() {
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
        bytes += column_gap + (rows * shape.size);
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
        columns_[shape.component] = next + column_gap;
        next = offset(next + column_gap, capacity_, shape.size);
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
    // The rows move as bytes, so the old table must not destroy them.
    size_ = std::exchange(old.size_, 0);
    if (size_ == 0) {
        return;
    }
    std::memcpy(block_, old.block_, size_ * sizeof(Entity));
    for (const Shape& shape : shapes_) {
        std::memcpy(columns_[shape.component], old.columns_[shape.component],
                    std::size_t{size_} * shape.size);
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
    if (this == &other) {
        return *this;
    }
    if (info_ != other.info_) {
        info_->destroy(std::exchange(value_, other.info_->create()));
        info_ = other.info_;
    }
    info_->assign(value_, other.value_);
    return *this;
}

Resource::~Resource() {
    info_->destroy(value_);
}

} // namespace carom::ecs::detail
