// The half of query.hpp that reads and writes words.
#include "engine/core/spelling.hpp"
#include "engine/ecs/registry.hpp"
#include "engine/inspect/query.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace carom::inspect {
namespace {

using Clause = Query::Clause;
using Test = Query::Test;

// By Test.
constexpr std::array<std::string_view, 7> test_words{"<", "<=", "==", "!=", ">=", ">", "changes"};

[[noreturn]] void fail(const std::string& cause) {
    throw reflect::Error(cause);
}

std::size_t index_among(std::string_view what, std::string_view typed, NameList names) {
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        fail(unknown_name(what, typed, names));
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

std::vector<Part> all_parts(const ecs::Registry& registry) {
    std::vector<Part> parts;
    for (const ecs::ComponentInfo& component : registry.components()) {
        parts.push_back({component.type, false});
    }
    for (const ecs::ResourceInfo& resource : registry.resources()) {
        if (resource.type != nullptr) {
            parts.push_back({resource.type, true});
        }
    }
    return parts;
}

Part part_named(std::string_view typed, const ecs::Registry& registry) {
    const std::vector<Part> parts = all_parts(registry);
    std::vector<std::string_view> names(parts.size());
    std::ranges::transform(parts, names.begin(), [](const Part& part) { return part.type->name; });
    return parts[index_among("component or resource", typed, names)];
}

// The type at the end of `path`, which goes into the clause. No entity need have the field yet.
const reflect::Type& follow(const reflect::Type& part, const std::string& path, Clause& clause) {
    const reflect::Type* type = &part;
    std::istringstream stream(path);
    for (std::string name; std::getline(stream, name, '.');) {
        if (type->kind == reflect::Kind::sequence && name == "size" && stream.eof()) {
            clause.of_size = true;
            return reflect::type_of<std::int32_t>();
        }
        if (type->fields.empty()) {
            fail(fmt::format("{}.{} has no field {}", part.name, clause.path, in_quotes(name)));
        }
        const std::size_t bracket = std::min(name.find('['), name.size());
        std::vector<std::string_view> names(type->fields.size());
        std::ranges::transform(type->fields, names.begin(), &reflect::Field::name);
        const reflect::Field& field = type->fields[index_among("field", name.substr(0, bracket), names)];
        type = field.type;
        if (bracket < name.size()) {
            const bool numbered = name.size() > bracket + 2 && name.back() == ']' &&
                                  name.find_first_not_of("0123456789", bracket + 1) == name.size() - 1;
            if (type->kind != reflect::Kind::sequence || !numbered) {
                fail(in_quotes(name) + " is not an element of a list, such as stacks[0]");
            }
            type = &type->sequence.element();
        }
        clause.path += (clause.path.empty() ? "" : ".") + std::string(field.name) + name.substr(bracket);
    }
    return *type;
}

Clause read_clause(std::span<const std::string> words, const Vocabulary& vocabulary) {
    if (words.empty()) {
        fail("a field is missing, written as Component.field");
    }
    const std::size_t dot = words[0].find('.');
    const reflect::Type& part = *part_named(words[0].substr(0, dot), vocabulary.registry).type;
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
    if (type.kind == reflect::Kind::text) {
        clause.value = words[2];
        return clause;
    }
    if (!type.is_scalar()) {
        fail(fmt::format("{} is not a single value: name one of its fields", in_quotes(words[0])));
    }
    clause.value = type.kind == reflect::Kind::enumeration
                       ? std::string(type.enumerators[index_among("value", words[2], type.enumerators)])
                       : lower_case(words[2]);
    std::int64_t room = 0;
    reflect::from_text({&type, &room}, clause.value, vocabulary.names);
    return clause;
}

// Nothing if the word is not a WHO.
std::optional<ecs::Entity> entity_named(const std::string& word,
                                        const std::map<std::string, ecs::Entity>& cast) {
    const std::string name = lower_case(word);
    ecs::Entity entity;
    if (const auto member = cast.find(name); member != cast.end()) {
        if (!member->second) {
            fail(in_quotes(name) + " is nobody just now");
        }
        return member->second;
    }
    if (name.front() >= '0' && name.front() <= '9') {
        reflect::from_text(reflect::value_of(entity), name);
        return entity;
    }
    return name == "world" ? std::optional(entity) : std::nullopt;
}

} // namespace

Query Query::parse(std::string_view words, const Vocabulary& vocabulary) {
    const std::vector<std::string> all = split(words);
    std::span<const std::string> rest = all;
    Query query;
    query.who_ = rest.empty() ? std::nullopt : entity_named(rest.front(), vocabulary.cast);
    rest = rest.subspan(query.who_ ? 1 : 0);
    const auto is_field = [](const std::string& word) { return word.find('.') != std::string::npos; };
    if (!vocabulary.marks.empty() && !rest.empty() && std::ranges::none_of(rest, is_field)) {
        for (const std::string& word : rest) {
            query.marks_.emplace_back(vocabulary.marks[index_among("word", word, vocabulary.marks)]);
        }
        query.who_ = query.who_ == ecs::Entity{} ? std::nullopt : query.who_;
        return query;
    }
    for (auto first = rest.begin();; ++first) {
        const auto last = std::find_if(first, rest.end(),
                                       [](const std::string& word) { return lower_case(word) == "and"; });
        query.clauses_.push_back(read_clause({first, last}, vocabulary));
        if (first = last; last == rest.end()) {
            break;
        }
    }
    if (!query.who_ && part_named(query.clauses_.front().part, vocabulary.registry).is_resource) {
        query.who_ = ecs::Entity{};
    }
    for (const Clause& clause : query.clauses_) {
        if (const bool of_world = query.who_ == ecs::Entity{};
            part_named(clause.part, vocabulary.registry).is_resource != of_world) {
            fail(clause.part + (of_world ? " belongs to an entity, not to the world"
                                         : " belongs to the world, not to an entity"));
        }
    }
    return query;
}

std::string Query::words() const {
    std::string text = who_ && *who_ ? reflect::to_text(reflect::value_of(*who_)) + " " : "";
    text += fmt::to_string(fmt::join(marks_, " "));
    for (const Clause& clause : clauses_) {
        text += fmt::format("{}{}{}{}{} {}{}{}", &clause == &clauses_.front() ? "" : " and ", clause.part,
                            clause.path.empty() ? "" : ".", clause.path, clause.of_size ? ".size" : "",
                            test_words[static_cast<std::size_t>(clause.test)],
                            clause.value.empty() ? "" : " ", clause.value);
    }
    return text;
}

} // namespace carom::inspect
