#include "engine/ecs/entity.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/reflect.hpp"
#include "engine/reflect/text.hpp"

#include <doctest/doctest.h>

#include <cstring>

namespace carom::reflect {
namespace {

struct Colour {
    static constexpr std::string_view domain = "colour";
};

class Colours : public Names {
public:
    [[nodiscard]] std::size_t count(std::string_view) const override { return 1; }
    [[nodiscard]] std::string_view name_of(std::string_view, std::size_t) const override { return "red"; }
    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view domain,
                                                      std::string_view name) const override {
        return domain == "colour" && name == "red" ? std::optional<std::size_t>(0) : std::nullopt;
    }
};

enum class Verb : std::uint8_t { walk, throw_ };
CAROM_REFLECT_ENUM(Verb, walk, throw_)

struct Stack {
    std::uint8_t tier = 1;
    Fixed amount;
};
CAROM_REFLECT(Stack, tier, amount)

struct Sample {
    bool flag = false;
    Verb verb = Verb::walk;
    Tick due;
    ecs::Entity owner;
    Id<Colour> colour;
    Random random;
    InlineVector<Stack, 2> stacks;
    std::array<std::int16_t, 2> pair{};
    std::vector<Sample> children;
    std::string label;
};
CAROM_REFLECT(Sample, flag, verb, due, owner, colour, random, stacks, pair, children, label)

TEST_CASE("an enumerator's name drops a trailing underscore") {
    CHECK(name_of(Verb::throw_) == "throw");
    CHECK(enum_named<Verb>("throw") == Verb::throw_);
    CHECK_FALSE(enum_named<Verb>("fly"));
}

TEST_CASE("every kind of field is set and read back as text, and changes the hash") {
    const Colours names;
    Sample sample;
    for (const auto& [path, text] :
         std::initializer_list<std::pair<std::string, std::string>>{{"flag", "true"},
                                                                    {"verb", "throw"},
                                                                    {"due", "-7"},
                                                                    {"owner", "12v3"},
                                                                    {"colour", "red"},
                                                                    {"random.seed", "18446744073709551615"},
                                                                    {"stacks.size", "2"},
                                                                    {"stacks[1].amount", "77.5"},
                                                                    {"pair[1]", "-300"},
                                                                    {"children.size", "1"},
                                                                    {"children[0].label", "%s {}"},
                                                                    {"colour", "none"}}) {
        INFO(path);
        const Sample before = sample;
        set(value_of(sample), path, text, &names);
        CHECK(get(value_of(sample), path, &names) == text);
        CHECK(hash(value_of(sample)) != hash(value_of(before)));
        CHECK_FALSE(equal(value_of(sample), value_of(before)));
    }
    CHECK(sample.owner == ecs::Entity{12, 3});
    CHECK(sample.stacks[1].amount == Fixed::ratio(155, 2));
    CHECK(get(value_of(sample), "stacks") == "[{tier=1, amount=0}, {tier=1, amount=77.5}]");
}

TEST_CASE("a refused edit says why and changes nothing") {
    const Colours names;
    Sample sample;
    sample.stacks.push_back({});
    const Sample before = sample;
    const auto refuses = [&](const char* path, const char* text, const char* message) {
        CHECK_THROWS_WITH_AS(set(value_of(sample), path, text, &names), message, Error);
    };
    refuses("stacks[0].tier", "256", "256 is outside 0 to 255");
    refuses("stacks[1].tier", "2", "no element [1] in a list of 1");
    refuses("stacks[0].teir", "2", "no field 'teir'; there is tier, amount");
    refuses("stacks[", "2", "no element [ in a list of 1");
    refuses("stacks.size", "3", "this list holds 0 to 2 items, not 3");
    refuses("stacks", "1", "this has several parts; name one of them");
    refuses("flag[0]", "1", "'[0]' follows something that is not a list");
    refuses("verb", "fly", "'fly' is not one of walk, throw");
    refuses("colour", "blue", "unknown colour 'blue'");
    refuses("due", "1x", "'1x' is not a whole number that fits");
    CHECK(equal(value_of(sample), value_of(before)));
}

TEST_CASE("padding and unused capacity do not reach the hash") {
    using Stacks = InlineVector<Stack, 2>;
    Stacks clean;
    clean.push_back({.tier = 3});
    Stacks dirty;
    std::memset(static_cast<void*>(&dirty), 0x5A, sizeof dirty);
    dirty.count = 1;
    dirty[0].tier = 3;
    dirty[0].amount = Fixed();
    REQUIRE(dirty.items[1].tier != clean.items[1].tier);
    CHECK(hash(value_of(dirty)) == hash(value_of(clean)));
    CHECK(equal(value_of(dirty), value_of(clean)));
}

TEST_CASE("a diff gives each path with its old and new text") {
    const Sample before;
    Sample after;
    after.verb = Verb::throw_;
    after.stacks.push_back({});
    std::string text;
    for (const Change& change : diff(value_of(before), value_of(after))) {
        text += change.path + ": " + change.before + " > " + change.after + "; ";
    }
    CHECK(text == "verb: walk > throw; stacks[0]:  > {tier=1, amount=0}; ");
}

struct Drift {
    float speed = 0;
    double heading = 0;
};
CAROM_REFLECT(Drift, speed, heading)

TEST_CASE("floats and doubles print briefly, read back exactly, and are compared and hashed") {
    const Drift drift{0.1F, -1.0 / 3};
    CHECK(get(value_of(drift), "speed") == "0.1");
    Drift copy;
    REQUIRE(hash(value_of(copy)) != hash(value_of(drift)));
    CHECK(diff(value_of(copy), value_of(drift)).size() == 2);
    for (const char* field : {"speed", "heading"}) {
        set(value_of(copy), field, get(value_of(drift), field));
    }
    CHECK(copy.speed == drift.speed);
    CHECK(copy.heading == drift.heading);
    CHECK(hash(value_of(copy)) == hash(value_of(drift)));
    CHECK_THROWS_AS(set(value_of(copy), "speed", "1e99"), Error);
    CHECK_THROWS_AS(set(value_of(copy), "heading", "1,5"), Error);
    CHECK(equal(value_of(copy), value_of(drift)));
}

} // namespace
} // namespace carom::reflect
