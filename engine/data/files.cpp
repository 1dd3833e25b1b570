#include "engine/data/files.hpp"

#include "engine/data/os.hpp"
#include "engine/data/problems.hpp"

#include <cerrno>
#include <charconv>
#include <memory>
#include <system_error>

namespace carom::data {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(last_error());
    }
}

void write_and_sync(const fs::path& path, std::string_view bytes, const DiskCalls& disk) {
    File file(os::open(path, "wb"), disk.close);
    require(file != nullptr);
    errno = 0;
    require(bytes.empty() || disk.write(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    require(std::fflush(file.get()) == 0);
    require(os::sync(file.get()));
    require(disk.close(file.release()) == 0);
}

// The file need not exist. A loop of links is left for the next call to report.
fs::path behind_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code unreadable;
    for (int links = 0; links < most_links && fs::is_symlink(path, unreadable); ++links) {
        path = path.parent_path() / fs::read_symlink(path, unreadable);
    }
    return path;
}

// A temporary file is named `FILE.PROCESS.tmp`.
bool is_stale_temporary(const fs::path& path) {
    const std::string number = path.stem().extension().string();
    if (path.extension() != ".tmp" || number.empty()) {
        return false;
    }
    int writer = 0;
    const char* end = number.data() + number.size();
    return std::from_chars(number.data() + 1, end, writer).ptr == end && writer > 0 && os::has_ended(writer);
}

// A file that is removed unless it has been renamed.
class Temporary {
public:
    explicit Temporary(fs::path beside) : path_(std::move(beside)) {
        path_ += "." + std::to_string(os::process_id()) + ".tmp";
    }
    Temporary(const Temporary&) = delete;
    Temporary(Temporary&&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    Temporary& operator=(Temporary&&) = delete;
    ~Temporary() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

// A copy rather than a rename, so that there is no moment without the file itself.
void back_up(const fs::path& path, const DiskCalls& disk) {
    const fs::path backup = behind_links(backup_path(path));
    const Temporary copy(backup);
    write_and_sync(copy.path(), read_file(path, fs::file_size(path)), disk);
    os::replace(copy.path(), backup);
}

} // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const Origin origin{path.string()};
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!error && !fs::is_regular_file(status)) {
        throw BadInput(origin,
                       fs::is_directory(status) ? "is a folder, not a file" : "is not a regular file");
    }
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw BadInput(origin, "cannot be read: " + error.message());
    }
    if (size > most_bytes) {
        throw BadInput(origin,
                       "is " + std::to_string(size) + " bytes; the limit is " + std::to_string(most_bytes));
    }
    const File file(os::open(path, "rb"), std::fclose);
    std::string bytes(size, '\0');
    if (file != nullptr) {
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    }
    if (file == nullptr || std::ferror(file.get()) != 0) {
        throw BadInput(origin, "cannot be read: " + last_error().message());
    }
    return bytes;
}

fs::path backup_path(const fs::path& path) {
    return path.string() + ".bak";
}

void write_durably(const fs::path& path, std::string_view bytes, Backup backup, const DiskCalls& disk) {
    try {
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            throw WriteFailed(path.string() + ": cannot be written: it is not a regular file");
        }
        const fs::path target = behind_links(path);
        const fs::path folder = fs::absolute(target).parent_path();
        fs::create_directories(folder);
        remove_stale_temporaries(folder, target.filename().string() + '.');
        const Temporary temporary(target);
        write_and_sync(temporary.path(), bytes, disk);
        if (backup == Backup::keep_previous && fs::exists(path)) {
            back_up(path, disk);
        }
        os::replace(temporary.path(), target);
        os::sync_folder(folder);
    } catch (const std::system_error& error) {
        throw WriteFailed(path.string() + ": cannot be written: " + error.code().message());
    } catch (const BadInput& unreadable) {
        throw WriteFailed(std::string(unreadable.what()) + ", so it cannot be backed up");
    }
}

fs::path set_aside(const fs::path& path, std::string_view suffix) {
    const fs::path target = behind_links(path);
    const std::string name = target.string() + '.' + std::string(suffix);
    std::error_code error;
    fs::path aside = name;
    for (int number = 2; fs::exists(aside, error); ++number) {
        aside = name + std::to_string(number);
    }
    fs::rename(target, aside, error);
    if (error) {
        throw WriteFailed(path.string() + ": cannot be set aside: " + error.message());
    }
    return aside;
}

void remove_file(const fs::path& path) {
    std::error_code absent;
    if (fs::is_regular_file(path, absent)) {
        fs::remove(behind_links(path), absent);
    }
}

void remove_stale_temporaries(const fs::path& folder, std::string_view prefix) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with(prefix) && is_stale_temporary(entry.path())) {
            fs::remove(entry.path(), ignored);
        }
    }
}

fs::path installed_assets() {
    return os::program_path().parent_path().parent_path() / "share" / "carom" / "assets";
}

} // namespace carom::data
