#include "app/cli/command.h"

#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench::cli {

const std::vector<std::string>& Arguments::texts(std::string_view name) const {
    static const std::vector<std::string> none;
    const auto found = values.find(name);
    return found == values.end() ? none : found->second;
}

std::string Arguments::text(std::string_view name) const {
    return texts(name).empty() ? "" : texts(name).back();
}

Path Arguments::path(std::string_view name) const {
    if (has(name) && text(name).empty())
        throw Error(fmt::format("{}: the path is empty", name));
    return to_path(text(name));
}

std::optional<double> Arguments::number(std::string_view name, double least) const {
    if (!has(name))
        return std::nullopt;
    const auto number = parse_number(text(name));
    if (!number || *number < least)
        throw Error(
            fmt::format("{}: expected a number of at least {}, but it is \"{}\"", name, least, excerpt(text(name))));
    return number;
}

void print(std::string_view text) {
    write_file("-", text);
}

void print_to_stderr(std::string_view text) {
    // There is nowhere left to report a failure of this write.
    std::fputs(fmt::format("{}\n", text).c_str(), stderr);
}

void warn(Warnings& warnings) {
    for (const std::string& warning : warnings)
        print_to_stderr("warning: " + warning);
    warnings.clear();
}

} // namespace feelbench::cli
