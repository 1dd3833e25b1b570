// Whole files in and out. Reading is bounded; writing either replaces the file completely or leaves
// it as it was.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace carom::data {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t default_most_bytes = 4 * mebibyte;

// Throws BadInput (`path: cause`) if the file is missing, unreadable, not a regular file or too big.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = default_most_bytes);

// what() is `path: cause`. The file that was to be replaced is intact.
class WriteFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The two calls that a full disk makes fail, for tests to stand in for.
struct DiskCalls {
    std::size_t (*write)(const void*, std::size_t, std::size_t, std::FILE*) = std::fwrite;
    int (*close)(std::FILE*) = std::fclose;
};

enum class Backup : bool { none, keep_previous };

// Where Backup::keep_previous puts the file that is replaced: `path` + ".bak".
std::filesystem::path backup_path(const std::filesystem::path& path);

// Writes a temporary file, syncs it, checks its close and renames it over `path`, making folders as
// needed. A symbolic link stays, and the file that it leads to is replaced. Throws WriteFailed.
void write_durably(const std::filesystem::path& path, std::string_view bytes, Backup backup = Backup::none,
                   const DiskCalls& disk = {});

// Renames a file to end in `.suffix`, with a number if that is taken, and returns the new path. A link
// stays, and the file that it leads to is renamed. Throws WriteFailed.
std::filesystem::path set_aside(const std::filesystem::path& path, std::string_view suffix);

// Removes a file if it can. A link stays, and the file that it leads to goes.
void remove_file(const std::filesystem::path& path);

// Removes what write_durably() left in `folder` when a process was killed: the temporary files whose names
// begin with `prefix` and whose writers are no longer running.
void remove_stale_temporaries(const std::filesystem::path& folder, std::string_view prefix = {});

// `<folder of this executable>/../share/carom/assets`, in a build tree and an installation alike.
std::filesystem::path installed_assets();

} // namespace carom::data
