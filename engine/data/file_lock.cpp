#include "engine/data/file_lock.hpp"

#include <sys/file.h>

#include <cerrno>

namespace carom::data {

FileLock::FileLock(const std::filesystem::path& path, Wait wait) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    file_.reset(std::fopen(path.c_str(), "a"));
    refused_ = file_ != nullptr &&
               flock(fileno(file_.get()), wait == Wait::yes ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 &&
               errno == EWOULDBLOCK;
}

} // namespace carom::data
