// Where the rules write what has happened and, while it is traced, why.
#pragma once

#include "game/model/trace.hpp"

namespace carom {

struct EventLog {
    // What `ecs::Appends<EventLog>` allows.
    class Appender {
    public:
        explicit Appender(EventLog& log) : log_(&log) {}

        // The serial that it returns is only for naming a later event's cause.
        template <class Kind>
        EventSerial add(const Kind& what, EventSerial cause = 0) const {
            return log_->add(what, cause);
        }

        [[nodiscard]] bool tracing() const { return log_->trace.on; }
        // Begins the note that `describe()` gives, which is called only while tracing. See Traced for `echo`.
        template <class Describe>
        [[nodiscard]] Traced note(Describe describe, NoteId* echo = nullptr) const {
            if (tracing()) [[unlikely]] {
                return {log_->trace, log_->tick, describe(), echo};
            }
            return {};
        }
        // Returns to a Thread, or to a NoteId.
        template <class Earlier>
        [[nodiscard]] Traced resume(Earlier earlier, NoteId* echo = nullptr) const {
            if (tracing()) [[unlikely]] {
                return {log_->trace, earlier, echo};
            }
            return {};
        }
        void note_sweep(Point from, Point to, Offset normal) const {
            log_->trace.sweeps.push_back({log_->tick, from, to, normal});
        }

    private:
        EventLog* log_;
    };

    std::vector<Event> events;
    EventSerial last_serial = 0;
    bool explains = false;
    // What each new event is stamped with.
    Tick tick;
    std::string_view step;
    Trace trace;

    template <class Kind>
    EventSerial add(const Kind& what, EventSerial cause = 0) {
        events.emplace_back(tick, step, ++last_serial, cause, what, nullptr);
        if (trace.on) [[unlikely]] {
            trace.add(tick, events.back());
        }
        return last_serial;
    }
};

} // namespace carom
