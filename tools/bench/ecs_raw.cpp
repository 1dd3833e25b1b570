// The floor: parallel arrays, a generation for each index, and no bookkeeping. Its copy is plain memcpy.
#include "tools/bench/ecs_work.hpp"
#include "tools/bench/rows.hpp"

#include <tuple>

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

    template <int Number>
    void add(Handle, Extra<Number>) {}
    template <class T>
    void add(Handle handle, T component) {
        Column<T>& column = std::get<Column<T>>(optional_);
        column.values.resize(positions_.size());
        column.values[handle.index] = component;
        ++column.count;
    }
    template <class T>
    void remove(Handle handle) {
        Column<T>& column = std::get<Column<T>>(optional_);
        column.values[handle.index] = {};
        --column.count;
    }
    template <class T>
    [[nodiscard]] std::size_t count() const {
        return std::get<Column<T>>(optional_).count;
    }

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
        const std::vector<Mass>& masses = std::get<Column<Mass>>(optional_).values;
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            visit(positions_[index], velocities_[index], masses[index]);
        }
    }

private:
    template <class T>
    struct Column {
        std::vector<T> values;
        std::size_t count = 0;
    };

    std::vector<Position> positions_;
    std::vector<Velocity> velocities_;
    std::tuple<Column<Mass>, Column<Burning>> optional_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
};

} // namespace

void add_raw_ecs_rows() {
    add_ecs_rows<RawArrays>("raw");
}

} // namespace carom::bench
