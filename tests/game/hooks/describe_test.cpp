#include "game/hooks/describe.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

std::string joined(const Description& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += (text.empty() ? "" : " ") + line;
    }
    return text;
}

template <class Definition, class... Tier>
void check_descriptions(const Content& content, const Table<Definition>& table, Tier... tier) {
    for (const Definition& entry : table) {
        const std::string text = joined(describe(content, table.id_of(entry), tier...));
        INFO(entry.id, ": ", text);
        CHECK((text.ends_with('.') && text.find_first_of("{}[]_") == std::string::npos &&
               text.find("  ") == std::string::npos));
    }
}

TEST_CASE("every shipped entry has a description in whole sentences") {
    const Content& content = *test::base_content();
    check_descriptions(content, content.runes, 1);
    check_descriptions(content, content.runes, 3);
    check_descriptions(content, content.abilities, 1);
    check_descriptions(content, content.statuses, 1);
    check_descriptions(content, content.items);
    check_descriptions(content, content.traps);
    check_descriptions(content, content.pools);
    check_descriptions(content, content.creatures);
}

} // namespace
} // namespace carom
