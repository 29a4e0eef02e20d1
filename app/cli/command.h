#pragma once

#include "core/io/error.h"

#include <map>
#include <optional>
#include <string_view>

namespace feelbench::cli {

/// The exit status. A command reports bad input or a failed write by throwing an Error.
enum class Status { done = 0, not_met = 1, bad_input = 2 };

struct Option {
    enum class Takes {
        one,      ///< a value, once
        repeated, ///< a value each time: --set a=1 --set b=2
        many,     ///< values each time: --vary a b --vary c
        nothing,  ///< a flag
    };

    std::string_view name;  ///< "--tape", or "PRESET" for an argument without a name
    std::string_view value; ///< what the help calls its value: "HZ"
    std::string_view help;
    bool required = false;
    Takes takes = Takes::one;
};

inline Option required(Option option) {
    option.required = true;
    return option;
}

inline Option flag(std::string_view name, std::string_view help) {
    return {.name = name, .help = help, .takes = Option::Takes::nothing};
}

/// What was typed, by the options' names. An option that was left out has no values.
struct Arguments {
    std::map<std::string_view, std::vector<std::string>> values;

    bool has(std::string_view name) const { return values.contains(name); }
    const std::vector<std::string>& texts(std::string_view name) const;
    /// Empty if it was left out.
    std::string text(std::string_view name) const;
    Path path(std::string_view name) const;
    /// Throws unless it is a number of at least `least`.
    std::optional<double> number(std::string_view name, double least) const;
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::vector<Option> options;
    std::vector<std::string_view> examples; ///< each without the program's name
    Status (*run)(const Arguments&);
};

/// To the standard output. Throws if that fails.
void print(std::string_view text);
/// A line to the standard error.
void print_to_stderr(std::string_view text);
/// Prints each one, and clears them.
void warn(Warnings& warnings);

} // namespace feelbench::cli
