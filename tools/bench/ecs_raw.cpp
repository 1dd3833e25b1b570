// The floor: parallel arrays, a generation for each index, and no bookkeeping. Its copy is plain memcpy.
#include "tools/bench/ecs_work.hpp"
#include "tools/bench/rows.hpp"

namespace carom::bench {

namespace {

class RawArrays {
public:
    struct Handle {
        std::uint32_t index = 0;
        std::uint32_t generation = 0;
    };

    Handle create(Position position, Velocity velocity) {
        if (!free_.empty()) {
            const std::uint32_t index = free_.back();
            free_.pop_back();
            positions_[index] = position;
            velocities_[index] = velocity;
            return {index, generations_[index]};
        }
        positions_.push_back(position);
        velocities_.push_back(velocity);
        generations_.push_back(0);
        return {static_cast<std::uint32_t>(positions_.size() - 1), 0};
    }
    void destroy(Handle handle) {
        ++generations_[handle.index];
        positions_[handle.index] = {};
        free_.push_back(handle.index);
    }

    void add(Handle handle, Mass mass) {
        masses_.resize(positions_.size());
        masses_[handle.index] = mass;
    }
    template <int Number>
    void add(Handle, Extra<Number>) {}
    void add(Handle handle, Burning burning) {
        heats_.resize(positions_.size());
        heats_[handle.index] = burning;
        ++burning_;
    }
    template <std::same_as<Burning>>
    void remove(Handle handle) {
        heats_[handle.index] = {};
        --burning_;
    }
    [[nodiscard]] std::size_t burning() const { return burning_; }

    [[nodiscard]] const Position* find(Handle handle) const {
        return generations_[handle.index] == handle.generation ? &positions_[handle.index] : nullptr;
    }
    void copy_from(const RawArrays& other) { *this = other; }

    template <class Visit>
    void each2(Visit visit) {
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            visit(positions_[index], velocities_[index]);
        }
    }
    template <class Visit>
    void each3(Visit visit) {
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            visit(positions_[index], velocities_[index], masses_[index]);
        }
    }

private:
    std::vector<Position> positions_;
    std::vector<Velocity> velocities_;
    std::vector<Mass> masses_;
    std::vector<Burning> heats_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
    std::size_t burning_ = 0;
};

} // namespace

void add_raw_ecs_rows() {
    add_ecs_rows<RawArrays>("raw");
}

} // namespace carom::bench
