// A fresh temporary folder, removed with everything in it when the test ends.
#pragma once

#include "engine/data/files.hpp"

#include <filesystem>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>

namespace carom::test {

class ScratchFolder {
public:
    ScratchFolder() : path_((std::filesystem::temp_directory_path() / "carom-test-").generic_string()) {
        path_ += std::to_string(std::random_device()());
        if (!std::filesystem::create_directory(path_)) {
            throw std::runtime_error("cannot make " + path_);
        }
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + "/" + name; }
    void write(const std::string& name, std::string_view bytes) const {
        data::write_durably(*this / name, bytes);
    }

private:
    std::string path_;
};

} // namespace carom::test
