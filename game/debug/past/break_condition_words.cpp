// The half of break_condition.hpp that reads and writes words.
#include "engine/data/names.hpp"
#include "engine/data/problems.hpp"
#include "engine/ecs/registry.hpp"
#include "engine/reflect/text.hpp"
#include "game/debug/past/break_condition.hpp"
#include "game/rules/world_setup.hpp"
#include "game/scenario/event_types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace carom::debug {
namespace {

using Clause = BreakCondition::Clause;
using Test = BreakCondition::Test;

// By Test.
constexpr std::array<std::string_view, 7> test_words{"<", "<=", "==", "!=", ">=", ">", "changes"};

[[noreturn]] void fail(const std::string& cause) {
    throw data::BadInput({}, cause);
}

std::size_t index_among(std::string_view what, std::string_view typed, data::Names names) {
    const std::optional<std::size_t> index = data::find_name(typed, names);
    if (!index) {
        fail(data::unknown_name(what, typed, names));
    }
    return *index;
}

// A comparison needs no spaces round it.
std::vector<std::string> split(std::string_view words) {
    std::string spaced;
    bool in_sign = false;
    for (const char letter : words) {
        const bool is_sign = std::string_view("<>=!").find(letter) != std::string_view::npos;
        spaced += std::exchange(in_sign, is_sign) != is_sign ? std::string{' ', letter} : std::string{letter};
    }
    std::vector<std::string> parts;
    std::istringstream stream(spaced);
    for (std::string part; stream >> part;) {
        parts.push_back(part);
    }
    return parts;
}

struct Part {
    const reflect::Type* type = nullptr;
    bool is_resource = false;
};

std::vector<Part> all_parts() {
    std::vector<Part> parts;
    for (const ecs::ComponentInfo& component : game_registry().components()) {
        parts.push_back({component.type, false});
    }
    for (const ecs::ResourceInfo& resource : game_registry().resources()) {
        if (resource.type != nullptr) {
            parts.push_back({resource.type, true});
        }
    }
    return parts;
}

Part part_named(std::string_view typed) {
    const std::vector<Part> parts = all_parts();
    std::vector<std::string_view> names(parts.size());
    std::ranges::transform(parts, names.begin(), [](const Part& part) { return part.type->name; });
    return parts[index_among("component or resource", typed, names)];
}

// The type at the end of `path`, which goes into the clause. No entity need have the field yet.
const reflect::Type& follow(const reflect::Type& part, const std::string& path, Clause& clause) {
    const reflect::Type* type = &part;
    std::istringstream stream(data::lower_case(path));
    for (std::string name; std::getline(stream, name, '.');) {
        if (type->kind == reflect::Kind::sequence && name == "size" && stream.eof()) {
            clause.of_size = true;
            return reflect::type_of<std::int32_t>();
        }
        if (type->fields.empty()) {
            fail(fmt::format("{}.{} has no field {}", part.name, clause.path, data::in_quotes(name)));
        }
        const std::size_t bracket = std::min(name.find('['), name.size());
        std::vector<std::string_view> names(type->fields.size());
        std::ranges::transform(type->fields, names.begin(), &reflect::Field::name);
        type = type->fields[index_among("field", name.substr(0, bracket), names)].type;
        if (bracket < name.size()) {
            const bool numbered = name.size() > bracket + 2 && name.back() == ']' &&
                                  name.find_first_not_of("0123456789", bracket + 1) == name.size() - 1;
            if (type->kind != reflect::Kind::sequence || !numbered) {
                fail(data::in_quotes(name) + " is not an element of a list, such as stacks[0]");
            }
            type = &type->sequence.element();
        }
        clause.path += (clause.path.empty() ? "" : ".") + name;
    }
    return *type;
}

Clause read_clause(std::span<const std::string> words, const reflect::Names& names) {
    if (words.empty()) {
        fail("a field is missing, such as Health.hull");
    }
    const std::size_t dot = words[0].find('.');
    const reflect::Type& part = *part_named(words[0].substr(0, dot)).type;
    Clause clause{.part = std::string(part.name)};
    const reflect::Type& type =
        follow(part, dot == std::string::npos ? "" : words[0].substr(dot + 1), clause);
    if (words.size() > 1) {
        clause.test =
            static_cast<Test>(index_among("comparison", words[1] == "=" ? "==" : words[1], test_words));
    }
    if (clause.test == Test::changes ? words.size() > 2 : words.size() != 3) {
        fail("the form is 'FIELD changes' or 'FIELD < VALUE', with 'and' before the next");
    }
    if (clause.test == Test::changes) {
        return clause;
    }
    if (!type.is_scalar()) {
        fail(fmt::format("{} is not a single value: name one of its fields", data::in_quotes(words[0])));
    }
    clause.value = data::lower_case(words[2]);
    std::int64_t room = 0;
    reflect::from_text({&type, &room}, clause.value, &names);
    return clause;
}

// Nothing if the word is not a WHO.
std::optional<Entity> entity_named(const std::string& word, const ActorNames& cast) {
    const std::string name = data::lower_case(word);
    Entity entity;
    if (const auto member = std::ranges::find(cast, name, &ActorName::name); member != cast.end()) {
        if (!member->entity) {
            fail(data::in_quotes(name) + " is nobody just now");
        }
        return member->entity;
    }
    if (name.front() >= '0' && name.front() <= '9') {
        reflect::from_text(reflect::value_of(entity), name);
        return entity;
    }
    return name == "world" ? std::optional(entity) : std::nullopt;
}

} // namespace

BreakCondition BreakCondition::parse(std::string_view words, const reflect::Names& names,
                                     const ActorNames& cast) try {
    const std::vector<std::string> all = split(words);
    std::span<const std::string> rest = all;
    BreakCondition condition;
    condition.who_ = rest.empty() ? std::nullopt : entity_named(rest.front(), cast);
    rest = rest.subspan(condition.who_ ? 1 : 0);
    if (rest.size() == 1 && rest[0].find('.') == std::string::npos) {
        condition.event_type_ = event_types[index_among("event", rest[0], event_types)];
        condition.who_ = condition.who_ == Entity{} ? std::nullopt : condition.who_;
        return condition;
    }
    for (auto first = rest.begin();; ++first) {
        const auto last = std::find_if(
            first, rest.end(), [](const std::string& word) { return data::lower_case(word) == "and"; });
        condition.clauses_.push_back(read_clause({first, last}, names));
        if (first = last; last == rest.end()) {
            break;
        }
    }
    if (!condition.who_ && part_named(condition.clauses_.front().part).is_resource) {
        condition.who_ = Entity{};
    }
    for (const Clause& clause : condition.clauses_) {
        if (const bool of_world = condition.who_ == Entity{};
            part_named(clause.part).is_resource != of_world) {
            fail(clause.part + (of_world ? " belongs to an entity, not to the world"
                                         : " belongs to the world, not to an entity"));
        }
    }
    return condition;
} catch (const reflect::Error& error) {
    fail(error.what());
}

std::string BreakCondition::words() const {
    std::string text = who_ && *who_ ? reflect::to_text(reflect::value_of(*who_)) + " " : "";
    text += event_type_;
    for (const Clause& clause : clauses_) {
        text += fmt::format("{}{}{}{}{} {}{}{}", &clause == &clauses_.front() ? "" : " and ", clause.part,
                            clause.path.empty() ? "" : ".", clause.path, clause.of_size ? ".size" : "",
                            test_words[static_cast<std::size_t>(clause.test)],
                            clause.value.empty() ? "" : " ", clause.value);
    }
    return text;
}

} // namespace carom::debug
