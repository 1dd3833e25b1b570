#include "game/model/events.hpp"

#include "engine/reflect/compare.hpp"
#include "engine/reflect/type_of.hpp"
#include "game/model/content.hpp"

namespace carom {

std::string_view Event::type() const {
    return std::visit([](const auto& kind) { return kind.type; }, what);
}

bool same_event(const Event& a, const Event& b) {
    const auto same_fields = [&b]<class Kind>(const Kind& kind) {
        return reflect::equal(reflect::value_of(kind), reflect::value_of(*b.as<Kind>()));
    };
    return a.tick == b.tick && a.step == b.step && a.what.index() == b.what.index() &&
           std::visit(same_fields, a.what);
}

} // namespace carom
