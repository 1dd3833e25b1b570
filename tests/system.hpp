// What the tests need to know of the system that they run on.
#pragma once

#include <malloc.h>

#include <cstddef>

namespace carom::test {

#ifdef _WIN32

// MinGW's std::filesystem neither makes nor recognises a symbolic link.
constexpr bool has_links = false;
constexpr bool has_full_device = false;

inline std::size_t heap_in_use() {
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return bytes;
}

#else

constexpr bool has_links = true;
constexpr bool has_full_device = true;

inline std::size_t heap_in_use() {
    return mallinfo2().uordblks;
}

#endif

} // namespace carom::test
