#include "engine/data/file_lock.hpp"
#include "engine/data/files.hpp"
#include "engine/data/os.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/system.hpp"

#include <doctest/doctest.h>

#include <array>
#include <optional>

namespace carom::data {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a link outlives the writing, setting aside and removal of its file" *
          doctest::skip(!test::has_links)) {
    const test::ScratchFolder folder;
    const std::string link = folder / "settings";
    fs::create_symlink("dotfiles/real", link);
    write_durably(link, "first", Backup::keep_previous);
    write_durably(link, "second", Backup::keep_previous);
    CHECK(read_file(folder / "dotfiles/real") == "second");
    CHECK(read_file(backup_path(link)) == "first");
    CHECK(read_file(set_aside(link, "old")) == "second");
    write_durably(link, "third");
    remove_file(link);
    CHECK_FALSE(fs::exists(folder / "dotfiles/real"));
    CHECK(fs::is_symlink(link));
}

TEST_CASE("a loop of links is a failed write" * doctest::skip(!test::has_links)) {
    const test::ScratchFolder folder;
    fs::create_symlink("loop", folder / "loop");
    CHECK_THROWS_AS(write_durably(folder / "loop", "text"), WriteFailed);
}

TEST_CASE("a temporary file is removed only when its writer has gone") {
    const test::ScratchFolder folder;
    // No system gives a process so large a number.
    const std::array<std::string, 2> stale{"save.2000000000.tmp", "other.2000000000.tmp"};
    const std::array<std::string, 3> others{"save.bak." + std::to_string(os::process_id()) + ".tmp",
                                            "save.notes.tmp", "save.tmp"};
    for (const std::string& name : {stale[0], stale[1], others[0], others[1], others[2]}) {
        folder.write(name, "");
    }
    write_durably(folder / "save", "text");
    CHECK_FALSE(fs::exists(folder / stale[0]));
    CHECK(fs::exists(folder / stale[1]));
    remove_stale_temporaries(folder.path());
    CHECK_FALSE(fs::exists(folder / stale[1]));
    for (const std::string& name : others) {
        CHECK(fs::exists(folder / name));
    }
}

TEST_CASE(
    "a file whose path has accents and CJK characters is written, backed up and listed under that name") {
    const test::ScratchFolder folder;
    const std::string path = folder / "Zoë 灯籠/partie é 保存𠮷.save";
    write_durably(path, "first", Backup::keep_previous);
    write_durably(path, "second", Backup::keep_previous);
    CHECK(read_file(path) == "second");
    remove_file(path);
    const fs::path left = fs::directory_iterator(folder / "Zoë 灯籠")->path();
    CHECK(left.filename().u16string() == u"partie é 保存𠮷.save.bak");
    CHECK(read_file(left.string()) == "first");
}

TEST_CASE("a lock is refused for as long as another holds it") {
    const test::ScratchFolder folder;
    std::optional<FileLock> first(std::in_place, folder / "locks/a", FileLock::Wait::no);
    REQUIRE_FALSE(first->refused());
    CHECK(FileLock(folder / "locks/a", FileLock::Wait::no).refused());
    CHECK_FALSE(FileLock(folder / "locks/b", FileLock::Wait::no).refused());
    first.reset();
    CHECK_FALSE(FileLock(folder / "locks/a", FileLock::Wait::no).refused());
}

} // namespace
} // namespace carom::data
