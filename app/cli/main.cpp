#include "app/cli/commands.h"
#include "core/io/console.h"
#include "core/io/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <csignal>

namespace feelbench::cli {
namespace {

constexpr std::string_view overview = R"(Examples:
  feelbench-cli run default --tape jump --out trace.csv
  feelbench-cli metrics default --set jump.gravity=30
  feelbench-cli solve default --want jump_height=2 --vary jump.speed --out hero.json
  feelbench-cli run --help

Exit status: 0 done; 1 a check was not met; 2 bad input or a failed write.)";

void add_option(CLI::App& parser, const Option& option) {
    const std::string name(option.name);
    const std::string help(option.help);
    if (option.takes == Option::Takes::nothing) {
        parser.add_flag(name, help)->disable_flag_override();
        return;
    }
    CLI::Option* added = parser.add_option(name, CLI::callback_t(), help)->required(option.required);
    added->type_name(std::string(option.value));
    if (option.takes == Option::Takes::repeated)
        added->take_all();
    if (option.takes == Option::Takes::many)
        added->expected(1, -1)->allow_extra_args()->take_all();
}

void add_command(CLI::App& program, const Command& command) {
    CLI::App& parser = *program.add_subcommand(std::string(command.name), std::string(command.summary));
    for (const Option& option : command.options)
        add_option(parser, option);
    std::string footer = "Examples:";
    for (const std::string_view example : command.examples)
        footer += fmt::format("\n  feelbench-cli {}", example);
    parser.footer(footer)->group("Commands");
}

Arguments arguments_of(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const CLI::Option& parsed = *parser.get_option(std::string(option.name));
        if (parsed.count() > 1 && option.takes == Option::Takes::one)
            throw Error(fmt::format("{} is given more than once", option.name));
        if (parsed.count() > 0)
            arguments.values[option.name] = parsed.results();
    }
    return arguments;
}

/// Throws if a word that should name a command, or one of its options, names none.
void check_spelling(const std::vector<Command>& commands, const std::vector<std::string>& words) {
    if (words.front().starts_with('-'))
        return;
    const auto unknown = [](std::string_view noun, std::string_view word, const auto& known) {
        std::vector<std::string> names;
        names.reserve(known.size());
        for (const auto& item : known)
            names.emplace_back(item.name);
        return Error(fmt::format("{}: unknown {}; did you mean {}?", excerpt(word), noun, nearest_word(word, names)));
    };
    const auto command = std::ranges::find(commands, words.front(), &Command::name);
    if (command == commands.end())
        throw unknown("command", words.front(), commands);
    for (const std::string_view word : words) {
        if (word == "--" || word == "--help")
            return;
        const std::string_view name = word.substr(0, word.find('='));
        if (name.starts_with("--") && std::ranges::count(command->options, name, &Option::name) == 0)
            throw unknown("option", name, command->options);
    }
}

Status dispatch(std::vector<std::string> words) {
    const std::vector<Command> commands = all_commands();
    CLI::App program("Feelbench without the window: simulates, measures and tunes presets.", "feelbench-cli");
    program.allow_windows_style_options(false); // which would take /a/path for an option
    program.set_version_flag("--version", "feelbench-cli " FEELBENCH_VERSION, "Prints the version");
    program.set_help_flag("-h,--help", "Prints this help");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const Command& command : commands)
        add_command(program, command);
    program.require_subcommand(1)->footer(std::string(overview));
    if (words.empty()) {
        print_to_stderr(program.help());
        return Status::bad_input;
    }
    check_spelling(commands, words);
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back
        program.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        program.exit(request, answer);
        print(answer.str());
        return Status::done;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see --help", error.what()));
    }
    const CLI::App& parser = *program.get_subcommands().front();
    const Command& command = *std::ranges::find(commands, parser.get_name(), &Command::name);
    return command.run(arguments_of(parser, command));
}

} // namespace
} // namespace feelbench::cli

int main(int argc, char** argv) {
    using namespace feelbench::cli;
    feelbench::prepare_console();
#ifdef SIGXFSZ
    // A cap on file size then fails the write, which is reported and leaves no draft behind.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return static_cast<int>(dispatch({argv + std::min(argc, 1), argv + argc}));
    } catch (const std::bad_alloc&) {
        print_to_stderr("error: the input needs more memory than this system's limit allows");
    } catch (const std::exception& error) {
        print_to_stderr(fmt::format("error: {}", error.what()));
    }
    return static_cast<int>(Status::bad_input);
}
