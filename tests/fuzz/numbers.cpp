// Changing bytes at random seldom turns one number into another that is far from it, and most of what can go wrong
// after parsing starts with such a number. So every other mutation rewrites a whole number.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <random>
#include <string>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace camber::test {
namespace {

std::string anotherNumber(double old, std::minstd_rand& random) {
    constexpr std::array<double, 16> kEdges = {0,  1,   2,   0.5,  0.01, 1e-7,       1e-320, 45,
                                               90, 180, 360, 1000, 1e5,  4294967296, 1e39,   1e308};
    constexpr std::array<double, 8> kFactors = {-1, 0.001, 0.1, 0.5, 0.999, 2, 10, 1000};
    if (random() % 2 == 0) {
        return fmt::format("{}", old * kFactors[random() % kFactors.size()]);
    }
    const double sign = random() % 4 == 0 ? -1.0 : 1.0;
    return fmt::format("{}", sign * kEdges[random() % kEdges.size()]);
}

/// False if the text has no number after the place that chance picks.
bool rewriteNumber(std::string& text, std::minstd_rand& random) {
    const std::size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
    if (digit == std::string::npos) {
        return false;
    }
    const std::size_t start = text.find_last_not_of("0123456789.-", digit) + 1;
    double old = 0.0;
    const char* const end = std::from_chars(&text[start], text.data() + text.size(), old).ptr;
    text.replace(start, static_cast<std::size_t>(end - &text[start]), anotherNumber(old, random));
    return true;
}

} // namespace
} // namespace camber::test

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned int seed) {
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    if (random() % 2 == 0 || !camber::test::rewriteNumber(text, random) || text.size() > maxSize) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    std::copy(text.begin(), text.end(), data);
    return text.size();
}
