#include "engine/data/compression.hpp"

#include "engine/data/problems.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <memory>

namespace carom::data {
namespace {

constexpr std::string_view magic = "\x28\xB5\x2F\xFD";

// RFC 8878, 3.1.1.1.1: bit 2 of the byte after the magic number.
bool has_checksum(std::string_view frame) {
    return (static_cast<unsigned char>(frame[magic.size()]) & 4U) != 0;
}

} // namespace

std::string compress(std::string_view bytes, std::string_view reference) {
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_refPrefix(context.get(), reference.data(), reference.size());
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    frame.resize(size);
    return frame;
}

bool is_compressed(std::string_view bytes) {
    return bytes.starts_with(magic);
}

std::string decompress(std::string_view frame, std::size_t most_bytes, const std::string& file,
                       std::string_view reference) {
    if (frame.empty()) {
        throw BadInput({file}, "is empty");
    }
    if (!is_compressed(frame)) {
        throw BadInput({file}, "is damaged, or is another kind of file: it does not start as zstd data does");
    }
    if (ZSTD_findFrameCompressedSize(frame.data(), frame.size()) != frame.size()) {
        throw BadInput({file}, "is damaged: it is cut short, or its length is wrong");
    }
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (!has_checksum(frame) || size == ZSTD_CONTENTSIZE_UNKNOWN) {
        throw BadInput({file}, "is damaged: it does not state its checksum and size");
    }
    if (size > most_bytes) {
        throw BadInput({file}, fmt::format("would unpack to {} bytes; the limit is {}", size, most_bytes));
    }
    std::string bytes(size, '\0');
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(context.get(), reference.data(), reference.size());
    const std::size_t result =
        ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size());
    if (ZSTD_isError(result) != 0) {
        throw BadInput({file}, fmt::format("is damaged: {}", ZSTD_getErrorName(result)));
    }
    return bytes;
}

} // namespace carom::data
