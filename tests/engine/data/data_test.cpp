#include "engine/data/document.hpp"
#include "engine/data/files.hpp"
#include "tests/scratch_folder.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cerrno>

namespace carom::data {
namespace {

std::string problems_of(const Document& document) {
    document.root().report_unread();
    return document.problems().text();
}

std::string rows_of(const std::string& text) {
    const Document document("a.toml", text);
    std::string rows;
    for (const GridRow& row : document.root()["map"].grid(4, 3)) {
        for (const std::string_view cell : row.cells) {
            rows += cell;
        }
        rows += std::to_string(row.cells.size()) + "@" + std::to_string(row.origin.line) + " ";
    }
    return rows + problems_of(document);
}

std::size_t write_half(const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
    const std::size_t written = std::fwrite(bytes, size, count / 2, file);
    errno = ENOSPC;
    return written;
}

int close_badly(std::FILE* file) {
    std::fclose(file);
    errno = ENOSPC;
    return EOF;
}

TEST_CASE("numbers mean the same however they are spelt") {
    const Document document("a.toml", "a = 5\nb = 5.0\nc = 0.29\nd = 1e2\ne = 1_000");
    const Value root = document.root();
    CHECK(root["a"].fixed(0, 10) == Fixed(5));
    CHECK(root["b"].integer(0, 10) == 5);
    CHECK(root["c"].fixed(0, 1).raw() == 2900);
    CHECK(root["d"].integer(0, 100) == 100);
    CHECK(root["e"].real(0, 1000) == 1000.0);
    CHECK(root["absent"].integer(0, 10, 7) == 7);
    CHECK(problems_of(document).empty());
}

TEST_CASE("every bad value is listed in one go, with its line") {
    const Document document("a.toml",
                            "a = nan\nb = inf\nc = 1.5\nd = '5'\ne = 11\nf = 0.00001\ng = { x = 1 }");
    const Value root = document.root();
    CHECK(root["a"].fixed(0, 10, Fixed(3)) == Fixed(3));
    CHECK(root["b"].integer(0, 10) == 0);
    CHECK(root["c"].integer(0, 10) == 0);
    CHECK(root["d"].fixed(0, 10) == Fixed());
    CHECK(root["e"].integer(0, 10) == 0);
    CHECK(root["f"].fixed(0, 10) == Fixed());
    CHECK_FALSE(root["g"].flag());
    CHECK_FALSE(root["h"].required());
    CHECK(problems_of(document) == "a.toml:1: 'a' must be a number from 0 to 10, not nan\n"
                                   "a.toml:1: 'h' is missing\n"
                                   "a.toml:2: 'b' must be a whole number from 0 to 10, not inf\n"
                                   "a.toml:3: 'c' must be a whole number from 0 to 10, not 1.5\n"
                                   "a.toml:4: 'd' must be a number from 0 to 10, not the text '5'\n"
                                   "a.toml:5: 'e' must be a whole number from 0 to 10, not 11\n"
                                   "a.toml:6: 'f' must be 0 or at least 0.0001 in size, not 1e-05\n"
                                   "a.toml:7: 'g' must be true or false, not a table");
    CHECK_THROWS_AS(document.finish(), BadInput);
}

TEST_CASE("a misspelt key or name is reported with the nearest valid one") {
    const Document document("a.toml", "[box]\nwdith = 1\ncolour = 'gren'\nshade = 'RED'\n[other]\nx = 1");
    const std::array<std::string_view, 2> colours{"red", "green"};
    const Value box = document.root()["box"];
    CHECK_FALSE(box["width"]);
    CHECK_FALSE(box["colour"].choice("colour", colours));
    CHECK(box["shade"].choice("colour", colours) == std::optional<std::size_t>(0));
    document.root()["other"].skip();
    CHECK(problems_of(document) == "a.toml:2: unknown key 'wdith'; did you mean 'width'?\n"
                                   "a.toml:3: unknown colour 'gren'; did you mean 'green'?");
    CHECK(unknown_name("colour", "violet", colours) ==
          "unknown colour 'violet'; expected one of: red, green");
}

TEST_CASE("a later layer overrides single keys, and entries keep their file order") {
    Document document("base.toml", "[zebra]\nlegs = 4\nstripes = 9\n[ant]\nlegs = 6");
    document.add("mod.toml", "[moth]\nlegs = 6\n[zebra]\nstripes = 1", 1);
    std::string order;
    for (const Value& entry : document.root().entries()) {
        order += std::string(entry.key()) + std::to_string(entry["legs"].integer(0, 9));
    }
    CHECK(order == "zebra4ant6moth6");
    CHECK(document.root()["zebra"]["stripes"].origin() == Origin{"mod.toml", 4});
    CHECK(problems_of(document).empty());
}

TEST_CASE("a list that begins with a plus adds to the earlier one, if there is one") {
    Document document("base.toml", "a = [1, 2]\nb = 1\nc = [1]");
    document.add("mod.toml", "a = ['+', 3]\nb = ['+', 2]\nc = [2]\nd = ['+', 4]", 1);
    std::string lists;
    for (const Value& list : document.root().entries()) {
        lists += list.key();
        for (const Value& item : list.items()) {
            lists += std::to_string(item.integer(0, 9));
        }
    }
    CHECK(lists == "a123b12c2d4");
}

TEST_CASE("two files of one layer may not set the same key") {
    Document document("a.toml", "x = 1");
    document.add("b.toml", "\nx = 2");
    CHECK(document.problems().text() == "b.toml:2: 'x' is already set at a.toml:1");
}

TEST_CASE("a grid forgives a byte-order mark, CRLF, indentation, blank lines and trailing spaces") {
    CHECK(rows_of("map = '''\n#é\\\n#.#\n'''") == "#é\\3@2 #.#3@3 ");
    CHECK(rows_of("\xEF\xBB\xBFmap = '''\r\n\r\n  #é\\  \r\n\r\n\t#.#\r\n  '''\r\n") == "#é\\3@3 #.#3@5 ");
    CHECK(rows_of("map = '''#.\n         .#'''") == "#.2@1 .#2@2 ");
    CHECK(rows_of("map = [\n'#.',\n'.#']") == "#.2@2 .#2@3 ");
}

TEST_CASE("a ragged, empty or oversized grid is refused at the row at fault") {
    CHECK(rows_of("map = '''\n##\n###\n###\n'''") ==
          "a.toml:2: this row of 'map' is 2 wide, but the others are 3");
    CHECK(rows_of("map = ''") == "a.toml:1: 'map' must have from 1 to 3 rows");
    CHECK(rows_of("map = '''\n#\n#\n#\n#'''") == "a.toml:1: 'map' must have from 1 to 3 rows");
    CHECK(rows_of("map = '''\n#####'''") == "a.toml:2: a row of 'map' may be at most 4 wide");
}

TEST_CASE("a syntax error is the only problem reported for its file") {
    const Document document("a.toml", "x = 1\ny = ");
    CHECK_FALSE(document.root()["x"].required());
    REQUIRE(document.problems().list().size() == 1);
    CHECK(document.problems().list()[0].origin.line == 2);
}

TEST_CASE("deep nesting is refused rather than overflowing the stack") {
    std::string key = "a";
    for (int part = 0; part < 100'000; ++part) {
        key += ".a";
    }
    CHECK(Document("a.toml", key + " = 1").problems().text() == "a.toml:1: more than 2048 dots on one line");
    CHECK(Document("a.toml", key.substr(0, 99) + " = 1").problems().text() ==
          "a.toml:1: nested more than 32 deep");
}

TEST_CASE("reading names the cause when a file is missing, a folder or too big") {
    const test::ScratchFolder folder;
    folder.write("café", "12345");
    CHECK(read_file(folder / "café", 5) == "12345");
    CHECK_THROWS_WITH_AS(read_file(folder / "café", 4), doctest::Contains("the limit is 4"), BadInput);
    CHECK_THROWS_WITH_AS(read_file(folder / "none"), doctest::Contains("No such file"), BadInput);
    CHECK_THROWS_WITH_AS(read_file(folder.path()), doctest::Contains("is a folder"), BadInput);
}

TEST_CASE("a short write or a failed close keeps the old file and its backup") {
    const test::ScratchFolder folder;
    const std::string path = folder / "save";
    write_durably(path, "first", Backup::keep_previous);
    write_durably(path, "second", Backup::keep_previous);
    for (const DiskCalls& disk : {DiskCalls{.write = write_half}, DiskCalls{.close = close_badly}}) {
        CHECK_THROWS_WITH_AS(write_durably(path, "third", Backup::keep_previous, disk),
                             doctest::Contains("No space left"), WriteFailed);
        CHECK(read_file(path) == "second");
        CHECK(read_file(backup_path(path)) == "first");
        CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
    }
}

} // namespace
} // namespace carom::data
