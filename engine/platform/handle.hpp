// Ownership of SDL's objects, without SDL's headers, and the error that this library throws.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): these are SDL's names.
struct Mix_Chunk;
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
// NOLINTEND(readability-identifier-naming)

namespace carom::platform {

// Something that the program cannot go on without. The message is fit to show to a person.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

namespace detail {

// Throws an Error that says "cannot `action`", and SDL's reason.
[[noreturn]] void fail_to(const std::string& action);

struct Release {
    void operator()(Mix_Chunk* chunk) const;
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class Object>
using Handle = std::unique_ptr<Object, Release>;

// Takes what SDL has just made, or throws if it made nothing.
template <class Object>
Handle<Object> own(Object* object, const std::string& action) {
    if (object == nullptr) {
        fail_to(action);
    }
    return Handle<Object>(object);
}

} // namespace detail

// Keeps some of SDL's subsystems (`SDL_INIT_...`) running for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flags);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem(Subsystem&&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    Subsystem& operator=(Subsystem&&) = delete;

    [[nodiscard]] bool started() const { return started_; }

private:
    std::uint32_t flags_;
    bool started_;
};

} // namespace carom::platform
