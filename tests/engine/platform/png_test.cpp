// Every colour type of PNG, at every depth, with and without a transparent colour.
#include "engine/platform/png.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace carom::platform::png_test {
namespace {

enum ColourType : std::uint8_t { grey = 0, colour = 2, indexed = 3, grey_alpha = 4, colour_alpha = 6 };

// Numbers of `bits` each, the most significant bit first.
std::string packed(const std::vector<std::uint32_t>& numbers, int bits) {
    std::string bytes(((numbers.size() * bits) + 7) / 8, '\0');
    for (std::size_t bit = 0; bit < numbers.size() * bits; ++bit) {
        const std::uint32_t set = (numbers[bit / bits] >> (bits - 1 - (bit % bits))) & 1U;
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | (set << (7 - (bit % 8))));
    }
    return bytes;
}

std::string chunk(const std::string& name, const std::string& body) {
    std::uint32_t crc = ~0U;
    for (const char byte : name + body) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    return packed({static_cast<std::uint32_t>(body.size())}, 32) + name + body + packed({~crc}, 32);
}

// One row of two pixels, stored without compression.
std::string png_of(ColourType type, int depth, const std::vector<std::uint32_t>& samples,
                   const std::string& other_chunks = "") {
    const std::string row = '\0' + packed(samples, depth);
    std::uint32_t sum = 1;
    std::uint32_t sums = 0;
    for (const char byte : row) {
        sums += sum += static_cast<unsigned char>(byte);
    }
    const auto size = static_cast<std::uint32_t>(row.size());
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR", packed({2, 1}, 32) + packed({static_cast<std::uint32_t>(depth), type, 0, 0, 0}, 8)) +
           other_chunks +
           chunk("IDAT", packed({0x78, 1, 1, size, 0, ~size, 0xFF}, 8) + row + packed({sums, sum}, 16)) +
           chunk("IEND", "");
}

// The first pixel is to be invisible if `clear`, and otherwise black.
void check_pixels(const std::string& png, bool clear, media::Colour second) {
    const media::Image image = decode_png(png);
    REQUIRE(image.width() == 2);
    CHECK((clear ? image.at(0, 0).alpha == 0 : image.at(0, 0) == media::rgb(0)));
    CHECK(image.at(1, 0) == second);
}

TEST_CASE("a PNG of any colour type and depth keeps its colours and its transparency") {
    for (const int depth : {1, 2, 4, 8, 16}) {
        CAPTURE(depth);
        const std::uint32_t full = (1U << depth) - 1;
        const std::uint32_t third = full / 3;
        check_pixels(png_of(grey, depth, {0, full}), false, media::white);
        check_pixels(png_of(grey, depth, {third, full}, chunk("tRNS", packed({third}, 16))), true,
                     media::white);
        check_pixels(png_of(grey, depth, {full, third}, chunk("tRNS", packed({full}, 16))), true,
                     media::rgb(depth == 1 ? 0 : 0x555555));
        if (depth <= 8) {
            const std::string palette = chunk("PLTE", packed({0, 0xFF5500}, 24));
            check_pixels(png_of(indexed, depth, {0, 1}, palette), false, media::rgb(0xFF5500));
            check_pixels(png_of(indexed, depth, {0, 1}, palette + chunk("tRNS", packed({0, 0x55}, 8))), true,
                         {0xFF, 0x55, 0, 0x55});
        }
        if (depth >= 8) {
            check_pixels(png_of(colour, depth, {0, 0, 0, full, third, 0}), false, media::rgb(0xFF5500));
            check_pixels(png_of(colour, depth, {full, 0, third, full, third, 0},
                                chunk("tRNS", packed({full, 0, third}, 16))),
                         true, media::rgb(0xFF5500));
            check_pixels(png_of(grey_alpha, depth, {full, 0, third, third}), true, {0x55, 0x55, 0x55, 0x55});
            check_pixels(png_of(colour_alpha, depth, {0, 0, 0, 0, full, third, 0, third}), true,
                         {0xFF, 0x55, 0, 0x55});
        }
    }
}

} // namespace
} // namespace carom::platform::png_test
