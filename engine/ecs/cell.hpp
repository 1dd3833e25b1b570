// How a component lies in a column. Rows move in the middle of changes that cannot be taken back, so moving a
// cell never throws: a component whose own move might throw stays on the heap, and only its address moves.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace carom::ecs::detail {

template <class T>
concept Boxed = !std::is_nothrow_move_constructible_v<std::remove_const_t<T>>;

// Its only member is the address, which is how code that does not know T reads it.
template <class T>
class Box {
public:
    Box() : value_(new T()) {}
    explicit Box(T&& value) : value_(new T(std::move(value))) {}
    Box(const Box& other) : value_(new T(*other)) {}
    Box(Box&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}
    Box& operator=(const Box&) = delete;
    ~Box() { delete static_cast<T*>(value_); }

    T& operator*() const { return *static_cast<T*>(value_); }

private:
    void* value_;
};

template <class T>
using Cell = std::conditional_t<Boxed<T>, Box<std::remove_const_t<T>>, std::remove_const_t<T>>;

template <class T>
T& held_in(Cell<T>& cell) {
    if constexpr (Boxed<T>) {
        return *cell;
    } else {
        return cell;
    }
}

// Does all that can throw in making a cell of the value. A cell is then moved out of the result.
template <class T>
decltype(auto) to_cell(T& value) {
    if constexpr (Boxed<T>) {
        return Box<T>(std::move(value));
    } else {
        return std::move(value);
    }
}

// The component keeps its address, because a loop may be holding it. Only a boxed one that cannot be assigned
// to gets a new address.
template <class T>
T& overwrite(Cell<T>& cell, T& value) {
    if constexpr (Boxed<T> && std::is_move_assignable_v<T>) {
        *cell = std::move(value);
        return *cell;
    } else {
        auto&& next = to_cell(value);
        std::destroy_at(std::addressof(cell));
        return held_in<T>(*std::construct_at(std::addressof(cell), std::move(next)));
    }
}

// What a table does to a run of cells whose type it does not know. `to` is raw storage. Those that throw
// leave nothing half made.
struct CellOperations {
    std::size_t size = 0;
    std::size_t alignment = 0;
    bool boxed = false;
    // Null for a type with no default value.
    void (*construct)(void* to, std::size_t count) = nullptr;
    // Null where copying the bytes will do, or there is nothing to destroy. `move` destroys its source.
    void (*copy)(void* to, const void* from, std::size_t count) = nullptr;
    void (*move)(void* to, void* from, std::size_t count) = nullptr;
    void (*destroy)(void* first, std::size_t count) = nullptr;

    friend bool operator==(const CellOperations&, const CellOperations&) = default;
};

template <class T>
CellOperations operations_for(bool moves_as_bytes) {
    using C = Cell<T>;
    CellOperations operations{sizeof(C), alignof(C), Boxed<T>};
    if constexpr (std::is_default_constructible_v<T>) {
        operations.construct = [](void* to, std::size_t count) {
            std::uninitialized_value_construct_n(static_cast<C*>(to), count);
        };
    }
    if constexpr (!std::is_trivially_copyable_v<C>) {
        operations.copy = [](void* to, const void* from, std::size_t count) {
            std::uninitialized_copy_n(static_cast<const C*>(from), count, static_cast<C*>(to));
        };
        operations.destroy = [](void* first, std::size_t count) {
            std::destroy_n(static_cast<C*>(first), count);
        };
        if (!moves_as_bytes) {
            operations.move = [](void* to, void* from, std::size_t count) {
                std::uninitialized_move_n(static_cast<C*>(from), count, static_cast<C*>(to));
                std::destroy_n(static_cast<C*>(from), count);
            };
        }
    }
    return operations;
}

} // namespace carom::ecs::detail
