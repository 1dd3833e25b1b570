// The few calls on files and processes that differ between systems. os_posix.cpp and os_windows.cpp each
// define them all. A path that is held in a std::string is UTF-8 on every system.
#pragma once

#include <cstdio>
#include <filesystem>

namespace carom::data::os {

// As std::fopen.
[[nodiscard]] std::FILE* open(const std::filesystem::path& path, const char* mode);

// Waits until what has been flushed is on the disk. If it returns false, errno says why.
[[nodiscard]] bool sync(std::FILE* file);

// Renames `from` over `to` in one step. Throws std::system_error.
void replace(const std::filesystem::path& from, const std::filesystem::path& to);

// Makes the renames in a folder outlast a power cut. Some file systems cannot, and the files are whole either
// way.
void sync_folder(const std::filesystem::path& folder);

enum class Locking : bool { at_once, waiting };

// Locks a file until it is closed. Returns false only if another holds the lock.
[[nodiscard]] bool lock(std::FILE* file, Locking locking);

[[nodiscard]] int process_id();

// True only if it is certain that no process with this number is running.
[[nodiscard]] bool has_ended(int process);

// The file of the running program. It may have been removed since the program started.
[[nodiscard]] std::filesystem::path program_path();

} // namespace carom::data::os
