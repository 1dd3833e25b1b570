// Where a world keeps its data: tables, sparse pools and resources. Each copies into storage that it
// already has, so that assigning one world to another stops allocating once the two are of a size.
#pragma once

#include "engine/ecs/entity.hpp"
#include "engine/ecs/registry.hpp"

#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace carom::ecs::detail {

inline constexpr int row_bits = 22;
inline constexpr std::uint32_t most_rows = 1U << row_bits;
inline constexpr std::uint32_t most_tables = 1U << (32 - row_bits);

constexpr Mask bit(TypeIndex component) {
    return Mask{1} << component;
}

// The entities that have exactly one set of components: a column for each, all in one block of memory.
class Table {
public:
    Table(const Registry& registry, Mask mask);
    Table(const Table& other);
    Table(Table&& other) noexcept;
    Table& operator=(const Table& other);
    ~Table();

    // Empties the table and gives it other columns, keeping its memory.
    void reset(const Registry& registry, Mask mask);

    [[nodiscard]] Mask mask() const { return mask_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] const Entity* entities() const { return static_cast<const Entity*>(block_); }
    // Null for a component that the table lacks.
    template <class T>
    [[nodiscard]] Cell<T>* column(TypeIndex component) const {
        return static_cast<Cell<T>*>(columns_[component]);
    }
    // The address of a row's cell, and that of the component, which differ if the cell is a box.
    [[nodiscard]] void* cell(TypeIndex component, std::uint32_t row) const;
    [[nodiscard]] void* value(TypeIndex component, std::uint32_t row) const;

    // False only if none of its entities has a sparse component, which spares `destroy` a look into every
    // pool.
    [[nodiscard]] bool maybe_pooled() const { return maybe_pooled_; }
    void note_pooled() {
        // Which table this is has often yet to come from memory, and later reads would wait for a write to
        // it.
        if (!maybe_pooled_) {
            maybe_pooled_ = true;
        }
    }

    // Returns the number of the next row. Appending it will not move the columns.
    std::uint32_t make_room() {
        if (size_ == capacity_) [[unlikely]] {
            grow();
        }
        return size_;
    }
    // Adds a row and returns its number. The caller fills in the components.
    std::uint32_t append(Entity entity) {
        const std::uint32_t row = make_room();
        ++size_;
        static_cast<Entity*>(block_)[row] = entity;
        return row;
    }
    // Gives an empty table these rows, with every component's default value.
    void fill_with_defaults(std::span<const Entity> entities);
    // Fills the gap with the last row, and returns that row's entity. The row is appended to `taker`, if
    // there is one, without any component that it lacks.
    Entity remove(std::uint32_t row, Table* taker = nullptr);
    // The same, quicker, for a table whose only column is of T.
    template <class T>
    Entity remove_only(TypeIndex component, std::uint32_t row) {
        const std::uint32_t last = --size_;
        const Entity moved = entities()[last];
        Cell<T>* cells = column<T>(component);
        if constexpr (std::is_trivially_copyable_v<Cell<T>>) {
            std::memmove(static_cast<void*>(cells + row), static_cast<const void*>(cells + last),
                         sizeof(*cells));
        } else {
            if (row != last) {
                std::destroy_at(cells + row);
                std::construct_at(cells + row, std::move(cells[last]));
            }
            std::destroy_at(cells + last);
        }
        static_cast<Entity*>(block_)[row] = moved;
        return moved;
    }

private:
    struct Shape : CellOperations {
        TypeIndex component = 0;

        friend bool operator==(const Shape&, const Shape&) = default;
    };

    Table() = default;

    [[nodiscard]] const Shape& shape_of(TypeIndex component) const;
    // Calls `fill_column(shape)` for each column of an empty table, which stays empty if that throws.
    template <class Fill>
    void fill(std::span<const Entity> entities, Fill fill_column);
    [[nodiscard]] std::size_t bytes_for(std::size_t rows) const;
    void place_columns();
    void clear();

    void reallocate(std::size_t rows);
    void grow();

    Mask mask_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    bool maybe_pooled_ = false;
    void* block_ = nullptr; // the entities, then each column
    std::size_t block_bytes_ = 0;
    std::vector<Shape> shapes_;
    std::array<void*, most_components> columns_{};
};

// One sparse component: a table of one column, and the row of each entity that has it.
struct Pool {
    static constexpr std::uint32_t absent = 0xFFFFFFFF;

    TypeIndex component = 0;
    Table table;
    std::vector<std::uint32_t> rows; // by entity index
    std::uint64_t revision = 0;      // counts additions and removals

    [[nodiscard]] std::uint32_t row_of(std::uint32_t index) const {
        return index < rows.size() ? rows[index] : absent;
    }
    // Absent for a stale handle too.
    [[nodiscard]] std::uint32_t row_of(Entity entity) const {
        const std::uint32_t row = row_of(entity.index);
        return row != absent && table.entities()[row].generation == entity.generation ? row : absent;
    }
    std::uint32_t append(Entity entity) {
        if (entity.index >= rows.size()) {
            cover(entity.index);
        }
        return rows[entity.index] = table.append(entity);
    }
    // After the table has put `moved` in the place of `gone`.
    void relink(std::uint32_t row, Entity gone, Entity moved) {
        rows[moved.index] = row;
        rows[gone.index] = absent;
    }
    void remove(Entity entity);
    void cover(std::uint32_t index);
};

// Owns one resource. Assignment, which is between two of one type, keeps the address of the value.
class Resource {
public:
    explicit Resource(const ResourceInfo& info);
    Resource(const Resource& other);
    Resource& operator=(const Resource& other);
    ~Resource();

    [[nodiscard]] void* get() const { return value_; }

private:
    const ResourceInfo* info_;
    void* value_;
};

} // namespace carom::ecs::detail
