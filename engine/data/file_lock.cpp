#include "engine/data/file_lock.hpp"

#include "engine/data/os.hpp"

namespace carom::data {

FileLock::FileLock(const std::filesystem::path& path, Wait wait) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    file_.reset(os::open(path, "a"));
    refused_ = file_ != nullptr &&
               !os::lock(file_.get(), wait == Wait::yes ? os::Locking::waiting : os::Locking::at_once);
}

} // namespace carom::data
