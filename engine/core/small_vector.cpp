// The pool keeps returned blocks for reuse, so that a steady game allocates nothing. Threads are spread over
// shelves: with one lock between them, as in std::pmr::synchronized_pool_resource, two planners took a sixth
// longer.
#include "engine/core/small_vector.hpp"

#include <atomic>
#include <limits>
#include <mutex>
#include <utility>

namespace carom::detail {
namespace {

constexpr std::size_t most_spare_bytes_a_shelf = std::size_t{4} << 20U;
constexpr std::size_t cache_line = 64;

struct Spare {
    Spare* next = nullptr;
};

struct alignas(cache_line) Shelf {
    std::mutex lock;
    std::size_t spare_bytes = 0;
    std::array<Spare*, std::numeric_limits<std::size_t>::digits>
        spares{}; // by the power of two of their size
};

Shelf& this_threads_shelf() {
    // Never destroyed, because a list in a static may outlive any other static.
    static auto* const shelves = new std::array<Shelf, 16>;
    static std::atomic<std::size_t> threads = 0;
    thread_local Shelf* const shelf = &(*shelves)[threads++ % shelves->size()];
    return *shelf;
}

std::size_t block_size(std::size_t bytes) {
    return std::bit_ceil(std::max(bytes, sizeof(Spare)));
}

} // namespace

void* take_list_memory(std::size_t bytes) {
    const std::size_t size = block_size(bytes);
    Shelf& shelf = this_threads_shelf();
    const std::scoped_lock held(shelf.lock);
    Spare*& first = shelf.spares[std::countr_zero(size)];
    if (first == nullptr) {
        return ::operator new(size);
    }
    shelf.spare_bytes -= size;
    return std::exchange(first, first->next);
}

void return_list_memory(void* memory, std::size_t bytes) {
    const std::size_t size = block_size(bytes);
    Shelf& shelf = this_threads_shelf();
    const std::scoped_lock held(shelf.lock);
    if (shelf.spare_bytes >= most_spare_bytes_a_shelf) {
        ::operator delete(memory);
        return;
    }
    Spare*& first = shelf.spares[std::countr_zero(size)];
    first = new (memory) Spare{first};
    shelf.spare_bytes += size;
}

} // namespace carom::detail
