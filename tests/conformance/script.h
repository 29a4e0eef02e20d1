#pragma once

#include "core/kernel/math/random.h"
#include "core/kernel/math/vectors.h"

#include <nlohmann/json.hpp>

namespace feelbench::conformance {

/// The same draws on every platform. Numbers are multiples of 1/256, which 32 bits hold exactly.
class Dice {
public:
    Dice(std::string_view purpose, int number) : key_(number) {
        for (const char letter : purpose)
            key_ = random_key(key_, letter);
    }

    bool chance(double share) { return unit() < share; }
    int below(std::size_t count) { return static_cast<int>(unit() * static_cast<double>(count)); }
    double between(double low, double high) { return std::round(std::lerp(low, high, unit()) * 256) / 256; }
    Vec2 within(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    double unit() { return random_unit(key_, draws_++); }

    std::uint32_t key_;
    std::uint32_t draws_ = 0;
};

/// One of the choices that the script runtimes have for this key.
std::string draw_choice(std::string_view key, Dice& dice);

/// Answers are rounded, to keep the file small. Questions are exact.
inline double rounded(double value) {
    return std::round(value * 1e8) / 1e8 + 0.0;
}
inline nlohmann::ordered_json listed(const Vec2& v) {
    return nlohmann::ordered_json::array({rounded(v.x), rounded(v.y)});
}
inline nlohmann::ordered_json listed(const Vec3& v) {
    return nlohmann::ordered_json::array({rounded(v.x), rounded(v.y), rounded(v.z)});
}

template <class V>
V on_grid(const V& value) {
    return glm::round(value * 256.0) / 256.0;
}

} // namespace feelbench::conformance
