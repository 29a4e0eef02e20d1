#include "core/kernel/params/words.h"

#include "core/kernel/params/json_library.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace feelbench {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\n", "\u00A0"}) {
            if (text.starts_with(blank))
                text.remove_prefix(blank.size());
            if (text.ends_with(blank))
                text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return result;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    std::string result(text.substr(0, length));
    std::ranges::replace_if(
        result, [](unsigned char letter) { return letter < ' '; }, ' ');
    return length < text.size() ? result + "..." : result;
}

std::string nearest_word(std::string_view word, std::span<const std::string> candidates) {
    const std::string wanted = lowered(word.substr(0, 100));
    const auto cost = [&](std::string_view candidate) {
        // "gravity" is nearer to "jump.gravity" than to any key of its own length.
        const std::string_view last_part = candidate.substr(candidate.rfind('.') + 1);
        return std::min(edit_distance(wanted, candidate), edit_distance(wanted, last_part) + 1);
    };
    const auto best = std::ranges::min_element(candidates, {}, cost);
    return best == candidates.end() ? std::string() : *best;
}

std::string number_text(double value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
    std::string text = nlohmann::ordered_json(value).dump();
    if (text.ends_with(".0"))
        text.resize(text.size() - 2);
    return text;
}

} // namespace feelbench
