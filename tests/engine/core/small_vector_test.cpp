#include "engine/core/random.hpp"
#include "engine/core/small_vector.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace carom {
namespace {

using List = SmallVector<int, 2, 11>;

static_assert(sizeof(List) == 3 * sizeof(int));

TEST_CASE("a SmallVector does what a vector with a limit would, in place and out of it") {
    Random dice = Random::stream(1, "small vector");
    std::array<List, 2> lists;
    std::array<std::vector<int>, 2> models;
    int refused = 0;
    for (int change = 0; change < 4000; ++change) {
        const auto side = static_cast<std::size_t>(dice.below(2));
        List& list = lists[side];
        std::vector<int>& model = models[side];
        const int value = dice.below(12);
        const auto unwanted = [value](int item) { return item % 3 == value % 3; };
        switch (dice.below(10)) {
        case 0:
            list.erase_if(unwanted);
            std::erase_if(model, unwanted);
            break;
        case 1:
            list.resize(value);
            model.resize(value);
            break;
        case 2:
            list = lists[1 - side];
            model = models[1 - side];
            break;
        case 3:
            list = List(lists[1 - side]);
            model = models[1 - side];
            break;
        default:
            REQUIRE(list.push_back(value) == (model.size() < List::capacity));
            refused += model.size() == List::capacity ? 1 : 0;
            model.push_back(value);
            model.resize(std::min(model.size(), List::capacity));
        }
        REQUIRE(std::ranges::equal(lists[0], models[0]));
        REQUIRE(std::ranges::equal(lists[1], models[1]));
        REQUIRE(list.contains(5) == (std::ranges::count(model, 5) > 0));
    }
    CHECK(refused > 20);
}

} // namespace
} // namespace carom
