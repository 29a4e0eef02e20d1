#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// What the kernel needs to read names and to word its messages. All text is UTF-8.
namespace feelbench {

/// Why something was refused, for the user; or nothing, if it was not. The kernel throws no exceptions.
using Failure = std::optional<std::string>;

/// What a reader noticed and carried on past, worded like a failure.
using Warnings = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
/// ASCII letters in lower case.
std::string lowered(std::string_view text);
/// Short enough to quote in a message.
std::string excerpt(std::string_view text);

/// The candidate that is fewest edits from `word`, or nothing if there are none.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

/// In as few digits as read back exactly, whatever the locale.
std::string number_text(double value);

/// Texts and numbers, one after another.
template <class... Parts>
std::string message(const Parts&... parts) {
    std::string text;
    const auto append = [&](const auto& part) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(part)>>)
            text += number_text(static_cast<double>(part));
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
    std::string all;
    for (const auto& text : texts)
        all.append(&text == &*texts.begin() ? "" : separator).append(text);
    return all;
}

} // namespace feelbench
