#pragma once

// Fusing a multiply and an add changes the last bit. GCC has no such pragma, and needs -ffp-contract=off.
#if defined(__clang__)
#pragma clang fp contract(off)
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif
#if defined(__FAST_MATH__)
#error "Compile the Feelbench kernel without fast maths, or its results will differ from the tool's."
#endif

// Every C library rounds these functions its own way. Here they are made of the operations that IEEE 754 fixes, so they
// give the same bits everywhere. The kernel calls no other inexact function of <cmath> than sqrt.
namespace feelbench::portable {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

SinCos sin_cos(double radians);
inline double sin(double radians) {
    return sin_cos(radians).sin;
}
inline double cos(double radians) {
    return sin_cos(radians).cos;
}
double atan2(double y, double x);
double exp(double x);
double exp2(double x);
/// For `x` above 0.
double log2(double x);
/// For a `base` above 0.
inline double pow(double base, double exponent) {
    return exp2(exponent * log2(base));
}

/// Exact at both ends.
template <class T>
constexpr T lerp(T from, T to, T share) {
    return share == 1 ? to : from + (to - from) * share;
}

} // namespace feelbench::portable
