#include "core/kernel/math/portable.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace feelbench::portable {
namespace {

/// A constant as the sum of two doubles.
struct Split {
    double high;
    double low;
};

constexpr Split quarter_turn{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};

/// The arc tangents of 0, 1/8, 2/8 and so on up to 1.
constexpr std::array<Split, 9> eighths{{{0, 0},
                                        {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                        {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                        {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                        {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                        {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                        {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                        {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                        {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};

/// `Count` coefficients of a series, from a function of their place.
template <std::size_t Count, class Term>
constexpr std::array<double, Count> series(Term term) {
    std::array<double, Count> terms{};
    for (std::size_t index = 0; index < Count; ++index)
        terms[index] = term(static_cast<int>(index));
    return terms;
}

constexpr double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
}

constexpr double alternating(int n) {
    return n % 2 == 0 ? 1 : -1;
}

// Taylor series, without the leading terms that the functions below add last for accuracy.
constexpr auto sine_terms = series<8>([](int n) { return -alternating(n) / factorial(2 * n + 3); });
constexpr auto cosine_terms = series<8>([](int n) { return alternating(n) / factorial(2 * n + 4); });
constexpr auto arc_tangent_terms = series<6>([](int n) { return -alternating(n) / (2 * n + 3); });
constexpr auto exponential_terms = series<12>([](int n) { return 1 / factorial(n + 2); });
constexpr auto logarithm_terms = series<10>([](int n) { return 1.0 / (2 * n + 3); });

/// The even and the odd powers are summed apart, so that the processor can work on both at once.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
    static_assert(Count % 2 == 0);
    const double squared = x * x;
    double even = terms[Count - 2];
    double odd = terms[Count - 1];
#pragma GCC unroll 8
    for (std::size_t index = Count - 2; index > 0; index -= 2) {
        even = even * squared + terms[index - 2];
        odd = odd * squared + terms[index - 1];
    }
    return even + odd * x;
}

int nearest_integer(double x) {
    return static_cast<int>(x + std::copysign(0.5, x));
}

/// e to the power of `x`, which is within 0.35 of 0, times 2 to the power of `doublings`.
double scaled_exponential(double x, int doublings) {
    const double near_one = 1 + (x + x * x * polynomial(exponential_terms, x));
    if (std::abs(doublings) > 1000)
        return std::ldexp(near_one, doublings);
    return near_one * std::bit_cast<double>(static_cast<std::uint64_t>(doublings + 1023) << 52U);
}

} // namespace

SinCos sin_cos(double radians) {
    if (!std::isfinite(radians))
        return {radians - radians, radians - radians};
    // A quarter turn is taken off in three parts, each short enough for its multiples to be exact up to here.
    const double angle = std::abs(radians) < 1e6 ? radians : std::fmod(radians, 2 * std::numbers::pi);
    const int quarters = nearest_integer(angle * (2 / std::numbers::pi));
    const double first = angle - quarters * 0x1.921fb544p0;
    const double second = quarters * 0x1.0b4611a6p-34;
    const double x = first - second;
    const double tail = ((first - x) - second) - quarters * 0x1.3198a2e037073p-69;

    const double squared = x * x;
    const double half = squared / 2;
    const double rough = 1 - half;
    const double sine = x + (x * squared * polynomial(sine_terms, squared) + tail * rough);
    const double cosine =
        rough + (((1 - rough) - half) + (squared * squared * polynomial(cosine_terms, squared) - x * tail));
    // Looked up, since a branch on the quarter would be mispredicted all through a crowd.
    const std::array sines{sine, cosine, -sine, -cosine};
    const auto quarter = static_cast<std::uint32_t>(quarters);
    return {sines[quarter % 4], sines[(quarter + 1) % 4]};
}

double atan2(double y, double x) {
    const bool steep = std::abs(y) > std::abs(x);
    const double ratio = y == 0 && x == 0 ? 0 : std::abs(steep ? x / y : y / x);
    if (std::isnan(ratio))
        return ratio;
    const int eighth = nearest_integer(ratio * 8);
    const double rest = (ratio - eighth / 8.0) / (1 + ratio * (eighth / 8.0));
    const double cubed = rest * rest * rest;
    double angle =
        eighths[eighth].high + (rest + (eighths[eighth].low + cubed * polynomial(arc_tangent_terms, rest * rest)));
    if (steep)
        angle = quarter_turn.high + (quarter_turn.low + (std::signbit(x) ? angle : -angle));
    else if (std::signbit(x))
        angle = 2 * quarter_turn.high + (2 * quarter_turn.low - angle);
    return std::copysign(angle, y);
}

double exp(double x) {
    if (std::isnan(x))
        return x;
    x = std::clamp(x, -800.0, 800.0);
    const int doublings = nearest_integer(x * std::numbers::log2e);
    return scaled_exponential((x - doublings * 0x1.62e42feep-1) - doublings * 0x1.a39ef35793c76p-33, doublings);
}

double exp2(double x) {
    if (std::isnan(x))
        return x;
    x = std::clamp(x, -1100.0, 1100.0);
    const int doublings = nearest_integer(x);
    return scaled_exponential((x - doublings) * std::numbers::ln2, doublings);
}

double log2(double x) {
    int doublings = 0;
    double near_one = std::frexp(x, &doublings);
    if (near_one < std::numbers::sqrt2 / 2) {
        near_one *= 2;
        --doublings;
    }
    const double s = (near_one - 1) / (near_one + 1);
    return doublings + (s + s * s * s * polynomial(logarithm_terms, s * s)) * (2 * std::numbers::log2e);
}

} // namespace feelbench::portable
