// A list with a limit that is nearly always far shorter than that. Its first `InPlace` items need no memory
// but its own, so a component that holds one stays small. A longer list moves to a pool that all threads
// share.
//
// Changing its size invalidates references to its items. It holds no pointer to itself, so it may be moved as
// bytes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace carom {

namespace detail {

void* take_list_memory(std::size_t bytes);
void return_list_memory(void* memory, std::size_t bytes);

} // namespace detail

template <class T, std::size_t InPlace, std::size_t Capacity>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::int64_t));
    static_assert(InPlace > 0 && InPlace < Capacity && Capacity < 256);

public:
    static constexpr std::size_t capacity = Capacity;

    SmallVector() = default;
    SmallVector(const SmallVector& other) { copy(other); }
    SmallVector(SmallVector&& other) noexcept : storage_(other.storage_), count_(other.count_) {
        other.count_ = 0;
    }
    SmallVector& operator=(const SmallVector& other) {
        if (this != &other) {
            clear();
            copy(other);
        }
        return *this;
    }
    SmallVector& operator=(SmallVector&& other) noexcept {
        std::swap(storage_, other.storage_);
        std::swap(count_, other.count_);
        return *this;
    }
    ~SmallVector() { clear(); }

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool full() const { return count_ == Capacity; }
    T* begin() { return count_ <= InPlace ? storage_.items.data() : pooled(); }
    T* end() { return begin() + count_; }
    [[nodiscard]] const T* begin() const { return count_ <= InPlace ? storage_.items.data() : pooled(); }
    [[nodiscard]] const T* end() const { return begin() + count_; }
    T& operator[](std::size_t index) { return begin()[index]; }
    const T& operator[](std::size_t index) const { return begin()[index]; }

    // Returns false, and changes nothing, when the list is full.
    bool push_back(T item) {
        if (full()) {
            return false;
        }
        set_size(size() + 1);
        std::construct_at(end() - 1, item);
        return true;
    }

    // To at most the capacity.
    void resize(std::size_t size) {
        const std::size_t kept = std::min(size, this->size());
        set_size(std::min(size, Capacity));
        std::uninitialized_fill(begin() + kept, end(), T{});
    }

    void clear() {
        if (count_ > InPlace) [[unlikely]] {
            detail::return_list_memory(pooled(), room_for(count_) * sizeof(T));
        }
        count_ = 0;
    }

    // Keeps the order of what remains.
    template <class Predicate>
    void erase_if(Predicate unwanted) {
        set_size(static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin()));
    }

    // The first item whose `member` equals `value`, or null.
    template <class Member, class Owner>
    [[nodiscard]] const T* find(Member Owner::* member, const Member& value) const {
        const T* found = std::ranges::find(*this, value, member);
        return found == end() ? nullptr : found;
    }
    template <class Member, class Owner>
    [[nodiscard]] T* find(Member Owner::* member, const Member& value) {
        T* found = std::ranges::find(*this, value, member);
        return found == end() ? nullptr : found;
    }

    [[nodiscard]] bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

private:
    // As bytes, because a pointer's alignment would pad a list of smaller things.
    using Address = std::array<std::byte, sizeof(T*)>;

    union Storage {
        Storage() : items{} {}

        std::array<T, InPlace> items;
        Address address;
    };

    static std::size_t room_for(std::size_t size) { return size <= InPlace ? InPlace : std::bit_ceil(size); }
    [[nodiscard]] T* pooled() const { return std::bit_cast<T*>(storage_.address); }

    // Into an empty list.
    void copy(const SmallVector& other) {
        if (other.count_ <= InPlace) [[likely]] {
            storage_ = other.storage_;
            count_ = other.count_;
        } else {
            set_size(other.size());
            std::uninitialized_copy(other.begin(), other.end(), begin());
        }
    }

    // Keeps the items that fit. The caller fills in any new ones.
    void set_size(std::size_t size) {
        if (room_for(size) != room_for(count_)) [[unlikely]] {
            move_to_room_for(size);
        }
        count_ = static_cast<std::uint8_t>(size);
    }

    void move_to_room_for(std::size_t size) {
        Storage next;
        T* place = next.items.data();
        if (size > InPlace) {
            place = static_cast<T*>(detail::take_list_memory(room_for(size) * sizeof(T)));
            next.address = std::bit_cast<Address>(place);
        }
        std::uninitialized_copy_n(begin(), std::min(size, this->size()), place);
        clear();
        storage_ = next;
    }

    Storage storage_;
    std::uint8_t count_ = 0;
};

} // namespace carom
