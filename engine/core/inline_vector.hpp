// A short list stored in place, so that a component holding one stays trivially copyable.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace carom {

template <class T, std::size_t Capacity>
struct InlineVector {
    static_assert(Capacity < 256);
    static constexpr std::size_t capacity = Capacity;

    std::uint8_t count = 0;
    std::array<T, Capacity> items{};

    [[nodiscard]] constexpr std::size_t size() const { return count; }
    [[nodiscard]] constexpr bool empty() const { return count == 0; }
    [[nodiscard]] constexpr bool full() const { return count == Capacity; }
    constexpr T* begin() { return items.data(); }
    constexpr T* end() { return items.data() + count; }
    [[nodiscard]] constexpr const T* begin() const { return items.data(); }
    [[nodiscard]] constexpr const T* end() const { return items.data() + count; }
    constexpr T& operator[](std::size_t index) { return items[index]; }
    constexpr const T& operator[](std::size_t index) const { return items[index]; }

    // Returns false, and changes nothing, when the list is full.
    constexpr bool push_back(const T& item) {
        if (full()) {
            return false;
        }
        items[count++] = item;
        return true;
    }

    constexpr void clear() { count = 0; }

    // Keeps the order of what remains.
    template <class Predicate>
    constexpr void erase_if(Predicate unwanted) {
        std::uint8_t kept = 0;
        for (const T& item : *this) {
            if (!unwanted(item)) {
                items[kept++] = item;
            }
        }
        count = kept;
    }

    // The first item whose `member` equals `value`, or null.
    template <class Member, class Owner>
    constexpr T* find(Member Owner::* member, const Member& value) {
        for (T& item : *this) {
            if (item.*member == value) {
                return &item;
            }
        }
        return nullptr;
    }
    template <class Member, class Owner>
    constexpr const T* find(Member Owner::* member, const Member& value) const {
        for (const T& item : *this) {
            if (item.*member == value) {
                return &item;
            }
        }
        return nullptr;
    }

    [[nodiscard]] constexpr bool contains(const T& value) const {
        bool found = false;
        for (const T& item : *this) {
            found = found || item == value;
        }
        return found;
    }
};

} // namespace carom
