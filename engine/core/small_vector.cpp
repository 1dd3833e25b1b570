#include "engine/core/small_vector.hpp"

#include <memory_resource>

namespace carom::detail {
namespace {

// Never destroyed, because a list in a static may outlive any other static.
std::pmr::memory_resource& pool() {
    static auto* const resource = new std::pmr::synchronized_pool_resource;
    return *resource;
}

} // namespace

void* take_list_memory(std::size_t bytes) {
    return pool().allocate(bytes, alignof(std::int64_t));
}

void return_list_memory(void* memory, std::size_t bytes) {
    pool().deallocate(memory, bytes, alignof(std::int64_t));
}

} // namespace carom::detail
