// A value that is being edited, with every earlier state of it for undo and redo. All the changes up to a
// call of `finish` are one step, so that a stroke of the mouse is taken back whole.
#pragma once

#include <utility>
#include <vector>

namespace carom {

template <class Value>
class Revisions {
public:
    explicit Revisions(Value first) : present_(std::move(first)) {}

    [[nodiscard]] const Value& present() const { return present_; }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

    // Calls `edit` with a copy of the present value. If it leaves that as it was, there is nothing to undo.
    template <class Edit>
    void change(Edit edit) {
        Value next = present_;
        edit(next);
        if (next == present_) {
            return;
        }
        if (!std::exchange(in_step_, true)) {
            past_.push_back(present_);
        }
        future_.clear();
        present_ = std::move(next);
    }
    void finish() { in_step_ = false; }

    // A change that is a step of its own.
    template <class Edit>
    void step(Edit edit) {
        finish();
        change(edit);
        finish();
    }

    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

private:
    void travel(std::vector<Value>& from, std::vector<Value>& to) {
        finish();
        if (!from.empty()) {
            to.push_back(std::exchange(present_, std::move(from.back())));
            from.pop_back();
        }
    }

    Value present_;
    std::vector<Value> past_;
    std::vector<Value> future_;
    bool in_step_ = false;
};

} // namespace carom
