// Lets processes take turns over something that they share. A lock ends with its object or its process,
// however that dies, so none is ever stale. The empty file that stands for it is left in place.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace carom::data {

class FileLock {
public:
    enum class Wait : bool { no, yes };

    // Makes the file and its folders as needed.
    FileLock(const std::filesystem::path& path, Wait wait);

    // Whether another holds it. A lock that cannot be made is not refused: the write that it guards will
    // fail too, with the true cause.
    [[nodiscard]] bool refused() const { return refused_; }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
    bool refused_ = false;
};

} // namespace carom::data
