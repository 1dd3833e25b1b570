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

} // namespace

Table::Table(const Registry& registry, Mask mask) {
    reset(registry, mask);
}

Table::Table(const Table& other) {
    *this = other;
}

Table::Table(Table&& other) noexcept
    : mask_(std::exchange(other.mask_, 0)), size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)), block_(std::exchange(other.block_, nullptr)),
      block_bytes_(std::exchange(other.block_bytes_, 0)), shapes_(std::move(other.shapes_)),
      columns_(std::exchange(other.columns_, {})) {}

Table& Table::operator=(const Table& other) {
    if (this == &other) {
        return *this;
    }
    size_ = 0;
    if (shapes_ != other.shapes_) {
        mask_ = other.mask_;
        shapes_ = other.shapes_;
        place_columns();
    }
    if (capacity_ < other.size_) {
        reallocate(other.size_);
    }
    copy_rows(other);
    return *this;
}

Table::~Table() {
    ::operator delete(block_);
}

void Table::reset(const Registry& registry, Mask mask) {
    mask_ = mask;
    size_ = 0;
    shapes_.clear();
    for (Mask left = mask; left != 0; left &= left - 1) {
        const auto component = static_cast<TypeIndex>(std::countr_zero(left));
        shapes_.push_back(
            {component, static_cast<std::uint32_t>(registry.components()[component].type->size)});
    }
    place_columns();
}

void* Table::cell(TypeIndex component, std::uint32_t row) const {
    const int place = std::popcount(mask_ & (bit(component) - 1));
    return offset(columns_[component], row, shapes_[place].size);
}

void Table::copy_row(std::uint32_t row, const Table& from, std::uint32_t from_row) {
    for (const auto [component, size] : shapes_) {
        if ((from.mask_ & bit(component)) != 0) {
            std::memcpy(offset(columns_[component], row, size),
                        offset(from.columns_[component], from_row, size), size);
        }
    }
}

Entity Table::remove(std::uint32_t row) {
    --size_;
    if (row != size_) {
        copy_row(row, *this, size_);
    }
    return static_cast<Entity*>(block_)[row] = entities()[size_];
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

void Table::copy_rows(const Table& from) {
    size_ = from.size_;
    if (size_ == 0) {
        return;
    }
    std::memcpy(block_, from.block_, size_ * sizeof(Entity));
    for (const Shape& shape : shapes_) {
        std::memcpy(columns_[shape.component], from.columns_[shape.component],
                    std::size_t{size_} * shape.size);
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
    const Table old(std::move(*this));
    mask_ = old.mask_;
    shapes_ = old.shapes_;
    reallocate(std::size_t{old.size_} * 2);
    copy_rows(old);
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
