#ifdef _WIN32

#include "engine/data/os.hpp"

#include <io.h>
#include <windows.h>

#include <string>
#include <system_error>

namespace carom::data::os {
namespace {

namespace fs = std::filesystem;

std::system_error last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

bool held_by_another() {
    return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace

std::FILE* open(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), fs::path(mode).c_str());
}

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void replace(const fs::path& from, const fs::path& to) {
    // A file that is open cannot be replaced, and virus scanners open every new file for a moment.
    constexpr int most_tries = 10;
    constexpr DWORD pause_milliseconds = 20;
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++tries) {
        if (tries == most_tries || !held_by_another()) {
            throw last_error();
        }
        Sleep(pause_milliseconds);
    }
}

// replace() has already written the rename through to the disk.
void sync_folder(const fs::path&) {}

bool lock(std::FILE* file, Locking locking) {
    const DWORD flags =
        LOCKFILE_EXCLUSIVE_LOCK | (locking == Locking::waiting ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    OVERLAPPED from_start{};
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    return LockFileEx(handle, flags, 0, 1, 0, &from_start) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool has_ended(int process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    const bool ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
    CloseHandle(handle);
    return ended;
}

fs::path program_path() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    if (path.empty()) {
        throw last_error();
    }
    return path;
}

} // namespace carom::data::os

#endif
