#pragma once

#include <cstdint>
#include <string_view>

// Randomness without state: a value depends only on its keys, so neither order nor threads can change it.
// Only 32-bit arithmetic is used, which every engine's scripting language can reproduce.
namespace feelbench {

constexpr std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ (bits >> 16U)) * 0x45d9f3bU;
    bits = (bits ^ (bits >> 16U)) * 0x45d9f3bU;
    return bits ^ (bits >> 16U);
}

constexpr std::uint32_t random_key(std::uint32_t key, std::uint32_t part) {
    return scramble(scramble(key) + part + 0x9e3779b9U);
}

constexpr std::uint32_t hash_of(std::string_view bytes) {
    std::uint32_t hash = 0x811c9dc5U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193U;
    return hash;
}

/// From 0 up to 1.
constexpr double random_unit(std::uint32_t key, std::uint32_t draw) {
    return random_key(key, draw) / 4294967296.0;
}

/// A smooth curve from -1 to 1 that takes a new random value at each whole `time`.
double noise(std::uint32_t key, double time);

} // namespace feelbench
