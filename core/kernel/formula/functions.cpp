#include "core/kernel/formula/functions.h"

namespace feelbench {
namespace {

constexpr double no_answer = std::numeric_limits<double>::quiet_NaN();

template <double (*function)(double)>
Vec3 of_one(const Arguments& a) {
    return {function(a[0].number()), 0, 0};
}

template <double (*function)(double, double)>
Vec3 of_two(const Arguments& a) {
    return {function(a[0].number(), a[1].number()), 0, 0};
}

double square_root(double x) {
    return std::sqrt(x);
}
double logarithm(double x) {
    return x > 0 ? portable::log2(x) * std::numbers::ln2 : no_answer;
}
double sine(double angle) {
    return portable::sin(radians(angle));
}
double cosine(double angle) {
    return portable::cos(radians(angle));
}
double tangent(double angle) {
    return sine(angle) / cosine(angle);
}
double angle_to(double y, double x) {
    return degrees(portable::atan2(y, x));
}
/// The third side of a right-angled triangle whose longest is 1. Rounding may leave `side` a hair too long.
double third_side(double side) {
    return std::sqrt(std::max((1 - side) * (1 + side), 0.0));
}
double arc_sine(double x) {
    return angle_to(x, third_side(x));
}
double arc_cosine(double x) {
    return angle_to(third_side(x), x);
}
double arc_tangent(double x) {
    return angle_to(x, 1);
}
double magnitude(double x) {
    return std::abs(x);
}
double sign_of(double x) {
    return x > 0 ? 1 : x < 0 ? -1 : 0;
}
double whole_part(double x) {
    return std::floor(x);
}
double remainder_of(double x, double step) {
    return x - step * std::floor(x / step);
}
double smaller(double a, double b) {
    return std::min(a, b);
}
double larger(double a, double b) {
    return std::max(a, b);
}

Vec3 rotated(const Arguments& a) {
    const Vec3& v = a[0].parts;
    return a[0].size == 2 ? Vec3(rotate(Vec2(v), a[1].number()), 0) : to_3d(rotate(flat(v), a[1].number()), v.y);
}

constexpr std::array all_functions{
    MathFunction{"abs", "n", true, "abs(x)", "The number without its sign", of_one<magnitude>},
    MathFunction{"sign", "n", true, "sign(x)", "1, 0 or -1", of_one<sign_of>},
    MathFunction{"floor", "n", true, "floor(x)", "The whole number at or below it", of_one<whole_part>},
    MathFunction{"mod", "nn", true, "mod(x, step)", "The remainder, from 0 up to the step", of_two<remainder_of>},
    MathFunction{"min", "nn", true, "min(a, b)", "The smaller", of_two<smaller>},
    MathFunction{"max", "nn", true, "max(a, b)", "The larger", of_two<larger>},
    MathFunction{
        "clamp", "nnn", true, "clamp(x, low, high)", "The number, kept between two others",
        [](const Arguments& a) { return Vec3(smaller(larger(a[0].number(), a[1].number()), a[2].number()), 0, 0); }},
    MathFunction{"lerp", "aan", false, "lerp(a, b, share)", "That share of the way from a to b",
                 [](const Arguments& a) { return a[0].parts + (a[1].parts - a[0].parts) * a[2].number(); }},
    MathFunction{"sqrt", "n", true, "sqrt(x)", "The square root", of_one<square_root>},
    MathFunction{"exp", "n", true, "exp(x)", "e to the power of x", of_one<portable::exp>},
    MathFunction{"log", "n", true, "log(x)", "The natural logarithm", of_one<logarithm>},
    MathFunction{"sin", "n", true, "sin(angle)", "The sine, of degrees", of_one<sine>},
    MathFunction{"cos", "n", true, "cos(angle)", "The cosine, of degrees", of_one<cosine>},
    MathFunction{"tan", "n", true, "tan(angle)", "The tangent, of degrees", of_one<tangent>},
    MathFunction{"asin", "n", true, "asin(x)", "The angle with that sine", of_one<arc_sine>},
    MathFunction{"acos", "n", true, "acos(x)", "The angle with that cosine", of_one<arc_cosine>},
    MathFunction{"atan", "n", true, "atan(x)", "The angle with that tangent", of_one<arc_tangent>},
    MathFunction{"atan2", "nn", true, "atan2(y, x)", "The angle of the point (x, y), from -180 to 180",
                 of_two<angle_to>},
    MathFunction{"wrap", "n", true, "wrap(angle)", "The same direction, from -180 up to 180", of_one<wrap_degrees>},
    MathFunction{"radians", "n", true, "radians(angle)", "Degrees as radians", of_one<radians>},
    MathFunction{"degrees", "n", true, "degrees(angle)", "Radians as degrees", of_one<degrees>},
    MathFunction{"length", "a", true, "length(v)", "The same as |v|",
                 [](const Arguments& a) { return Vec3(glm::length(a[0].parts), 0, 0); }},
    MathFunction{"distance", "aa", true, "distance(a, b)", "The same as |b - a|",
                 [](const Arguments& a) { return Vec3(glm::distance(a[0].parts, a[1].parts), 0, 0); }},
    MathFunction{"normalize", "a", false, "normalize(v)", "The same direction with length 1; zero stays zero",
                 [](const Arguments& a) { return unit_or(a[0].parts); }},
    MathFunction{"limit", "an", false, "limit(v, longest)", "The vector, shortened if it is longer than that",
                 [](const Arguments& a) { return clamp_length(a[0].parts, a[1].number()); }},
    MathFunction{"dot", "vv", true, "dot(a, b)", "The dot product",
                 [](const Arguments& a) { return Vec3(glm::dot(a[0].parts, a[1].parts), 0, 0); }},
    MathFunction{"cross", "33", false, "cross(a, b)", "The cross product, in right-handed axes",
                 [](const Arguments& a) { return glm::cross(a[0].parts, a[1].parts); }},
    MathFunction{"rotate", "vn", false, "rotate(v, angle)", "The vector, turned left about the up axis", rotated},
    MathFunction{"transform", "vvv", false, "transform(a, b, v)", "The matrix with columns a and b, times v",
                 [](const Arguments& a) { return a[0].parts * a[2].parts.x + a[1].parts * a[2].parts.y; }},
    MathFunction{"transform", "3333", false, "transform(a, b, c, v)", "The same with three columns",
                 [](const Arguments& a) {
                     return a[0].parts * a[3].parts.x + a[1].parts * a[3].parts.y + a[2].parts * a[3].parts.z;
                 }},
};

} // namespace

std::span<const MathFunction> math_functions() {
    return all_functions;
}

double power_of(double base, double exponent) {
    if (exponent == std::floor(exponent) && std::abs(exponent) <= 16) {
        double product = 1;
        for (auto left = static_cast<int>(std::abs(exponent)); left > 0; --left)
            product *= base;
        return exponent < 0 ? 1 / product : product;
    }
    if (base == 0)
        return exponent > 0 ? 0 : no_answer;
    const double odd = remainder_of(exponent, 2);
    const double sign = base > 0 || odd == 0 ? 1 : odd == 1 ? -1 : no_answer;
    return sign * portable::pow(std::abs(base), exponent);
}

} // namespace feelbench
