#ifndef _WIN32

#include "engine/data/os.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <array>
#include <climits>
#endif

namespace carom::data::os {

namespace fs = std::filesystem;

std::FILE* open(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void replace(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
}

void sync_folder(const fs::path& folder) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> handle(open(folder, "r"), std::fclose);
    if (handle != nullptr) {
        fsync(fileno(handle.get()));
    }
}

bool lock(std::FILE* file, Locking locking) {
    return flock(fileno(file), locking == Locking::waiting ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

int process_id() {
    return getpid();
}

bool has_ended(int process) {
    return kill(process, 0) != 0 && errno == ESRCH;
}

fs::path program_path() {
#ifdef __EMSCRIPTEN__
    // This is the script under Node, and whatever the page has called the program in a browser.
    return std::getenv("_");
#elif defined(__APPLE__)
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::weakly_canonical(path.data());
#else
    // The link is read and not followed, since a rebuild or an upgrade removes the running program's file.
    return fs::read_symlink("/proc/self/exe");
#endif
}

} // namespace carom::data::os

#endif
