#pragma once

#include "core/kernel/api/feelbench/kernel.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string>
#include <string_view>

namespace feelbench::fuzz {

/// Turns bytes into arguments. Most are such as a game would pass, and some are at a limit, past it, or no number at
/// all.
class Choices {
public:
    explicit Choices(std::string_view bytes) : bytes_(bytes) {}

    bool done() const { return bytes_.empty(); }

    /// Zero once they have run out.
    std::uint8_t byte() {
        const std::uint8_t first = done() ? 0 : bytes_.front();
        bytes_.remove_prefix(done() ? 0 : 1);
        return first;
    }
    bool rarely() { return byte() >= 248; }
    std::uint32_t below(std::size_t count) {
        std::size_t value = byte();
        for (std::size_t left = count; left > 256; left >>= 8U)
            value = value << 8U | byte();
        return count == 0 ? 0 : static_cast<std::uint32_t>(value % count);
    }
    template <class Items>
    const auto& one_of(const Items& items) {
        return items[below(items.size())];
    }

    /// Below `count`, as a rule.
    std::int32_t index(std::size_t count) {
        using Limits = std::numeric_limits<std::int32_t>;
        const auto end = static_cast<std::int32_t>(count);
        return rarely() ? one_of(std::array{-1, end, Limits::min(), Limits::max()}) : below(count);
    }
    /// From `least` to `most`, as a rule.
    double number(double least, double most) {
        using Limits = std::numeric_limits<double>;
        static constexpr std::array odd{0.0,
                                        1e-320,
                                        1e-30,
                                        1e-9,
                                        1e-4,
                                        1e-3,
                                        0.1,
                                        1.0,
                                        90.0,
                                        1e3,
                                        1e5,
                                        1e6,
                                        1e7,
                                        1e9,
                                        1e300,
                                        Limits::infinity(),
                                        Limits::quiet_NaN()};
        const int chosen = byte();
        if (chosen <= 240)
            return least + (most - least) * chosen / 240;
        return one_of(odd) * (chosen % 4 == 0 ? -1 : 1);
    }
    double number(double largest) { return number(-largest, largest); }
    fb_vec3 vector(double largest) { return {number(largest), number(largest), number(largest)}; }
    fb_vec3 size() { return {number(0.1, 8), number(0.1, 8), number(0.1, 8)}; }
    fb_vec3 place() { return {number(6), number(0, 3), number(6)}; }
    fb_pose pose() { return {place(), byte() < 128 ? fb_quat{} : fb_quat{number(1), number(1), number(1), number(1)}}; }

    /// For a struct's member `size`: its own as a rule, or else an older header's, or none that there could be.
    template <class Struct>
    std::uint32_t size_of() {
        if (!rarely())
            return sizeof(Struct);
        return rarely() ? one_of(std::array{4U, 9U, 5000U}) : 8 * below(sizeof(Struct) / 8);
    }

    /// Never the same as `bytes`, which must not be empty.
    std::string cut_or_changed(std::string bytes) {
        const std::size_t place = below(bytes.size());
        const std::uint8_t change = byte();
        if (change < 32)
            bytes.resize(place);
        else
            bytes[place] = static_cast<char>(bytes[place] ^ (change - 31));
        return bytes;
    }
    /// Writes numbers over some of `bytes`.
    std::string overwritten(std::string bytes) {
        for (int left = 1 + byte() % 3; left > 0; --left) {
            char* place = &bytes[4 * below(bytes.size() / 4 - 1)];
            if (byte() < 192) {
                const double value = number(12);
                std::memcpy(place, &value, sizeof value);
            } else {
                const std::int32_t value = index(12);
                std::memcpy(place, &value, sizeof value);
            }
        }
        return bytes;
    }

private:
    std::string_view bytes_;
};

} // namespace feelbench::fuzz
