#include "core/export/godot3_source.h"

#include "core/export/runtime_files.h"
#include "core/io/json.h"

#include <nlohmann/json.hpp>

#include <regex>
#include <sstream>

namespace feelbench {
namespace {

class Godot3Rules {
public:
    explicit Godot3Rules(const Json& json) : words_(json.at("words").get<decltype(words_)>()) {
        for (const Json& rule : json.at("patterns"))
            patterns_.emplace_back(std::regex(rule.at(0).get<std::string>()), rule.at(1).get<std::string>());
    }

    std::string with_words_replaced(std::string_view text) const {
        constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
        std::string result;
        while (!text.empty()) {
            const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_not_of(letters), 1));
            const auto found = words_.find(word);
            result.append(found == words_.end() ? word : found->second);
            text.remove_prefix(word.size());
        }
        return result;
    }

    std::string translated(const std::string& text) const {
        std::string result;
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            for (const auto& [pattern, replacement] : patterns_)
                line = std::regex_replace(line, pattern, replacement);
            result.append(with_words_replaced(line)).push_back('\n');
        }
        return result;
    }

private:
    std::vector<std::pair<std::regex, std::string>> patterns_;
    std::map<std::string, std::string, std::less<>> words_;
};

/// A script that extends another inherits its constants, and may not declare them again.
void import_compat(std::string& script) {
    if (script.find("Compat.") == std::string::npos || script.find("extends \"") != std::string::npos)
        return;
    const auto constants = script.find("\nconst ");
    script.insert(constants == std::string::npos ? script.find("\n\n") + 1 : constants,
                  "\nconst Compat := preload(\"res://addons/feelbench/core/compat.gd\")" +
                      std::string(constants == std::string::npos ? "\n" : ""));
}

} // namespace

ExportFiles for_godot3(const ExportFiles& godot4) {
    const Godot3Rules rules(JsonFile::read(runtime_path("script/godot/godot3.json")).root());
    ExportFiles files;
    for (const auto& [name, text] : godot4)
        import_compat(files[rules.with_words_replaced(name)] = rules.translated(text));
    return files;
}

} // namespace feelbench
