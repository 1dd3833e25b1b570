#include "engine/data/toml_text.hpp"

#include <doctest/doctest.h>
#include <toml++/toml.h>

#include <algorithm>
#include <random>
#include <sstream>

namespace carom::data {
namespace {

std::string changed(const std::string& text, const std::string& before, const std::string& after) {
    return with_changes("f.toml", text, before, after);
}

std::string as_on_windows(const std::string& text) {
    std::string out(byte_order_mark);
    for (const char byte : text) {
        out += byte == '\n' ? "\r\n" : std::string{byte};
    }
    return out;
}

TEST_CASE("a change to TOML text touches nothing else, however the text is written") {
    struct Case {
        std::string text, before, after, wanted;
    };
    const std::vector<Case> cases{
        {"é = 1", "", "", ""},
        {"'é→' = { 'ü' = 0x10, b=2 } # ñ", "'é→'.b = 2", "'é→'.b = 3", "'é→' = { 'ü' = 0x10, b=3 } # ñ"},
        {"# top\nt.a = 1 # one\nz = 2\n", "", "[t]\nb = 2", "# top\nt.a = 1 # one\nt.b = 2\nz = 2\n"},
        {"[t]\n  a = 1\n\n# next\n[u]\n", "", "t.b = 2", "[t]\n  a = 1\n  b = 2\n\n# next\n[u]\n"},
        {"[t.x]\na = 1\n", "", "t.b = 2", "[t.x]\na = 1\n\n[t]\nb = 2\n"},
        {"t = { a.'x,y' = 1, b = 2 }\n", "t.a.'x,y' = 1\nt.c = 0", "t.c = 5", "t = { b = 2, c = 5 }\n"},
        {"a = 1 # why\nb = '''\n[t]\n'''\nc = 3\n", "a = 1\nb = ''", "", "# why\nc = 3\n"},
        {"a = 1\n\n[t]\nx = 1\n\n[u]\ny = 1\n", "[t]", "", "a = 1\n\n[u]\ny = 1\n"},
        {"l = [\n  'a', # first\n  'b', # second\n]\n", "l = ['a', 'b']", "l = ['b', 'c']",
         "l = [\n  # first\n  'b', # second\n  'c',\n]\n"},
        {"n = 1\n\n# old\n[[r]]\nx = 1\n\n[[r]]\nx = 2\n", "[[r]]\nx = 1\n[[r]]\nx = 2",
         "[[r]]\nx = 0\n[[r]]\nx = 1", "n = 1\n\n[[r]]\nx = 0\n\n# old\n[[r]]\nx = 1\n"},
        {"m = '''\n  ab\n\n  cd\n  ''' # map\n", "m = '''\nxx\ncd\n'''", "m = '''\nxx\nef\ngh\n'''",
         "m = '''\n  ab\n\n  ef\n  gh\n  ''' # map\n"},
        {"m = [\n 'ab', # top\n 'cd',\n]\n", "", "m = '''\nab\nef\n'''",
         "m = [\n 'ab', # top\n \"ef\",\n]\n"},
        {"t = { a = 1, b = 2 }\nu = 1\n", unknown_values({"t", "u"}), "t = { b = 2 }", "t = { b = 2 }\n"}};
    for (const Case& each : cases) {
        CAPTURE(each.text);
        if (each.wanted.empty()) {
            CHECK_THROWS_WITH(changed(each.text, each.before, each.after), doctest::Contains("f.toml:1"));
            continue;
        }
        CHECK(changed(each.text, each.before, each.after) == each.wanted);
        CHECK(
            changed(as_on_windows(each.text + '\n'), each.before, each.after).starts_with(as_on_windows("")));
        if (each.text.ends_with('\n')) {
            CHECK(changed(as_on_windows(each.text), each.before, each.after) == as_on_windows(each.wanted));
        }
    }
}

// Writes made-up trees in every style that TOML has, with a numbered comment wherever one may go.
class Scribbler {
public:
    explicit Scribbler(unsigned seed) : dice_(seed) {}

    std::string document() { return section("", 0); }
    int comments = 0;

private:
    bool chance(unsigned in) { return dice_() % in == 0; }
    std::string line_end() { return chance(2) ? " # «" + std::to_string(comments++) + "»\n" : "\n"; }

    std::vector<std::string> keys() {
        std::vector<std::string> some{"a", "b", "'ü.→'", "\"c, d\""};
        std::erase_if(some, [this](const std::string&) { return chance(3); });
        std::rotate(some.begin(), some.begin() + (some.size() > 1 && chance(2) ? 1 : 0), some.end());
        return some;
    }

    std::string value(int depth) {
        const std::array<std::string, 6> plain{"1",    "2.5", "true", "'é#]'", "\"\"\"\nx,\n [y]\"\"\"",
                                               "\"}\""};
        std::string text;
        if (depth < 3 && chance(4)) {
            for (const std::string& key : keys()) {
                text += (text.empty() ? " " : ", ") + key + (chance(4) ? ".a=" : " = ") + value(depth + 1);
            }
            return '{' + text + '}';
        }
        if (depth < 3 && chance(4)) {
            for (unsigned left = dice_() % 4; left > 0; --left) {
                text += value(depth + 1) + (chance(6) ? "\n" : "") + (left > 1 || chance(2) ? "," : "") +
                        (chance(2) ? "\n " : "");
            }
            return '[' + text + ']';
        }
        return plain[dice_() % plain.size()];
    }

    std::string section(const std::string& path, int depth) {
        std::string pairs;
        std::string sections;
        for (const std::string& key : keys()) {
            if (depth < 2 && chance(3)) {
                const std::string inner = section(path + key + '.', depth + 1);
                sections +=
                    inner.starts_with('[') && chance(2) ? inner : '[' + path + key + ']' + line_end() + inner;
            } else if (chance(4)) {
                for (const std::string& inner : keys()) {
                    pairs += key + " . " + inner + " = " + value(depth + 1);
                    pairs += line_end();
                }
            } else {
                pairs += (chance(3) ? "\t" : "") + key + " = " + value(depth);
                pairs += line_end();
            }
        }
        return pairs + sections;
    }

    std::mt19937 dice_;
};

// Each value that is not a table, with its whole key.
std::string leaves_of(const toml::table& table, const std::string& path = "") {
    std::ostringstream text;
    for (const auto& [key, value] : table) {
        const std::string whole = path + std::string(key.str()) + '/';
        if (value.is_table()) {
            text << leaves_of(*value.as_table(), whole);
        } else if (value.is_array()) {
            toml::table items;
            for (const toml::node& item : *value.as_array()) {
                items.insert(std::to_string(items.size()), item);
            }
            text << whole << items.size() << '\n' << leaves_of(items, whole);
        } else {
            text << whole << toml::node_view(value) << '\n';
        }
    }
    return text.str();
}

TEST_CASE("any TOML text can be made to mean what any other does, and keeps its comments and line ends") {
    for (unsigned seed = 0; seed < 400; ++seed) {
        Scribbler scribbler(seed);
        const std::string before = scribbler.document();
        const int comments = scribbler.comments;
        const std::string after = scribbler.document();
        const bool windows = seed % 2 == 0 && !before.empty();
        CAPTURE(before);
        CAPTURE(after);
        const std::string text = changed(windows ? as_on_windows(before) : before, before, after);
        CAPTURE(text);
        REQUIRE(leaves_of(toml::parse(text)) == leaves_of(toml::parse(after)));
        REQUIRE(std::ranges::count(text, '\r') == (windows ? std::ranges::count(text, '\n') : 0));
        for (int comment = 0; comment < comments; ++comment) {
            REQUIRE(text.find("# «" + std::to_string(comment) + "»") != std::string::npos);
        }
    }
}

TEST_CASE("a syntax error costs only its own line, which is put back as it was") {
    const std::string text = "a = flase # oops\r\nb = 2\r\nl = [1,\r\nc = 3\r\nb = 4\r\n# caf\xE9\r\nd = 5";
    const Salvage salvage("f.toml", text);
    std::vector<int> lines;
    lines.reserve(salvage.problems.size());
    for (const Problem& problem : salvage.problems) {
        lines.push_back(problem.origin.line);
    }
    CHECK(lines == std::vector{1, 3, 5, 6});
    const toml::table table = toml::parse(salvage.text);
    CHECK(table["b"].value_or(0) + table["c"].value_or(0) + table["d"].value_or(0) == 10);
    CHECK(salvage.restore(salvage.text) == text);
    CHECK(salvage.restore(changed(salvage.text, "", "a = false")) == "a = false" + text.substr(9));
    CHECK_THROWS_AS(Salvage("f.toml", std::string("a\0=\0", 4)), BadInput);
}

} // namespace
} // namespace carom::data
