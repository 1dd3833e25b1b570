// The standard library's containers as fields: read, compared, edited and filled in by their tables alone.
#include "engine/reflect/compare.hpp"
#include "engine/reflect/reflect.hpp"
#include "engine/reflect/text.hpp"

#include <doctest/doctest.h>

#include <forward_list>
#include <list>
#include <map>
#include <set>
#include <unordered_set>

namespace carom::reflect::containers {
namespace {

struct Hoard {
    std::list<std::string> list;
    std::forward_list<int> chain;
    std::deque<int> deque;
    std::vector<bool> bits;
    std::map<std::string, std::set<int>> map;
    std::multimap<int, int> repeats;
    std::unordered_set<int> unordered;
    std::optional<std::string> maybe;
    std::tuple<int, std::string> tuple;
    std::variant<std::monostate, int, std::string> either;
    int pair[2] = {}; // NOLINT(modernize-avoid-c-arrays)
};
CAROM_REFLECT(Hoard, list, chain, deque, bits, map, repeats, unordered, maybe, tuple, either, pair)

Hoard full_hoard() {
    return {{"a", "b"},
            {1, 2},
            {3},
            {true, false, true},
            {{"x", {1, 2}}, {"y", {}}},
            {{1, 3}, {1, 2}},
            {7, 8, 9},
            "here",
            {4, "t"},
            std::string("text"),
            {5, 6}};
}

// As a loader does.
void fill_in(Value to, ConstValue from) {
    for (const Field& field : to.type->fields) {
        const auto same = std::ranges::find(from.type->fields, field.name, &Field::name);
        fill_in(to.field(field), from.field(*same));
    }
    if (to.type->kind == Kind::sequence) {
        to.edit_list([&](Value list) {
            list.resize(from.size());
            for (std::size_t index = 0; index < from.size(); ++index) {
                fill_in(list.element(index), from.element(index));
            }
        });
    } else if (to.type->kind != Kind::record) {
        from_text(to, to_text(from));
    }
}

TEST_CASE("standard containers are filled in from their tables alone") {
    const Hoard full = full_hoard();
    Hoard loaded;
    REQUIRE(diff(value_of(std::as_const(loaded)), value_of(full)).size() > type_of<Hoard>().fields.size());
    fill_in(value_of(loaded), value_of(full));
    const auto members = [](const Hoard& hoard) {
        return std::tie(hoard.list, hoard.chain, hoard.deque, hoard.bits, hoard.map, hoard.repeats,
                        hoard.unordered, hoard.maybe, hoard.tuple, hoard.either, hoard.pair[1]);
    };
    CHECK((members(loaded) == members(full)));
    CHECK(hash(value_of(loaded)) == hash(value_of(full)));
}

TEST_CASE("a path leads through maps and sets, and an edit that repeats a key changes nothing") {
    Hoard hoard = full_hoard();
    set(value_of(hoard), "map[0].second[1]", "0");
    set(value_of(hoard), "map[0].first", "z");
    CHECK(get(value_of(hoard), "map") == "[{first=y, second=[]}, {first=z, second=[0, 1]}]");
    CHECK_THROWS_WITH_AS(set(value_of(hoard), "map[0].first", "z"), "two elements would have the same key",
                         Error);
    CHECK(hoard.map.size() == 2);
    CHECK_THROWS_AS((void)value_of(hoard).at("map[0].first"), Error);
}

TEST_CASE("equal unordered containers have equal hashes, however they were filled") {
    const std::unordered_set<int> first{1, 2, 3, 40, 500};
    const std::unordered_set<int> second({500, 40, 3, 2, 1}, 97);
    REQUIRE_FALSE(std::ranges::equal(first, second));
    CHECK(hash(value_of(first)) == hash(value_of(second)));
    CHECK(equal(value_of(first), value_of(second)));
}

TEST_CASE("a pointer or a function is opaque") {
    CHECK(type_of<int*>().opaque);
    CHECK(type_of<std::function<void()>>().opaque);
    CHECK_FALSE(type_of<Hoard>().opaque);
}

} // namespace
} // namespace carom::reflect::containers
