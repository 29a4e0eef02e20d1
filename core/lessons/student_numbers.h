#pragma once

#include "core/lessons/json_fields.h"
#include "core/lessons/lesson.h"

namespace feelbench {

inline constexpr std::size_t variant_limit = 500;
inline constexpr std::size_t student_name_limit = 200;

/// The challenge's "numbers", with the values of `variant`, or with their plain values if it is empty.
std::vector<StudentNumber> read_student_numbers(const JsonField& field, const Variant& variant);

/// The numbers as constants for a lesson's maths.
Symbols number_symbols(std::span<const StudentNumber> numbers);

/// A number, or maths of `numbers` in quotes.
double read_number_or_maths(const JsonField& field, std::span<const StudentNumber> numbers);

/// `text` with the value of each number in place of its name in braces.
std::string with_numbers_filled_in(std::string text, std::span<const StudentNumber> numbers);

/// All that a student can be given: every combination of the numbers' choices but the plain one.
std::vector<Variant> all_variants(std::span<const StudentNumber> numbers);

/// The same for any case, accents, punctuation and order of the name's words, and in every release.
/// It is empty, which is the plain one, for no name or no numbers.
Variant variant_for(std::span<const StudentNumber> numbers, std::string_view student);

/// "D = 6.5 m, T = 2 s", of those that are drawn.
std::string numbers_text(std::span<const StudentNumber> numbers);

} // namespace feelbench
