// Makes std::filesystem::path read a std::string as UTF-8, which is how it writes one.
//
// The libstdc++ of Debian 12's MinGW reads it with mbrtowc(), whose locale in msvcrt.dll cannot be UTF-8, so
// a path with an accent does not survive the round trip. The linker's --wrap sends those calls here.
#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    constexpr wchar_t replacement = 0xFFFD;
    std::array<wchar_t, 2> units{static_cast<wchar_t>(*state), 0};
    int used = 1;
    if (*state == 0) {
        const std::size_t length = std::max(1, std::countl_one(static_cast<unsigned char>(bytes[0])));
        used = static_cast<int>(std::min(length, size));
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, used, units.data(), 2) == 0) {
            units = {replacement, 0};
            used = 1;
        }
    }
    if (out != nullptr) {
        *out = units[0];
    }
    // The second half of a surrogate pair waits in the state, and the last byte is left for it to consume.
    *state = units[1];
    return units[1] == 0 ? used : used - 1;
}

#endif
