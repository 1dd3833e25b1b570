#include "engine/core/ray.hpp"

namespace carom {

Ray Ray::from(Tile origin, Offset direction) {
    const Offset lowest = direction == Offset{} ? Offset{1, 0} : reduced(direction);
    return {.tile = origin, .direction = lowest, .length = length_in_units(lowest)};
}

Point Ray::position() const {
    const auto from_centre = [this](int part, int edges) {
        const std::int64_t along = std::int64_t{travelled} * part * units_per_tile / length;
        return static_cast<std::int32_t>(along - (std::int64_t{edges} * sign(part) * units_per_tile));
    };
    const Point centre = centre_of(tile);
    if (travelled == 0 && crossed == Offset{}) {
        return centre;
    }
    return {centre.x + from_centre(direction.x, crossed.x), centre.y + from_centre(direction.y, crossed.y)};
}

} // namespace carom
