#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <numeric>

namespace feelbench {
namespace {

void append_utf8(std::string& text, char32_t code) {
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[tail] | (code >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80U | ((code >> shift) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) << 8U |
               static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, (code & ~0x7FFU) == 0xD800 ? U'\uFFFD' : code);
    }
    return text;
}

/// The length of the well-formed UTF-8 sequence that starts `bytes`, or 0.
std::size_t utf8_length(std::string_view bytes) {
    const auto first = static_cast<unsigned char>(bytes[0]);
    if (first < 0x80)
        return 1;
    const std::size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC2 || first > 0xF4 || bytes.size() < length)
        return 0;
    char32_t code = first & (0xFFU >> (length + 1));
    for (const char next : bytes.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80)
            return 0;
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800 ? length : 0;
}

std::string from_bytes(std::string_view bytes) {
    constexpr std::u32string_view windows_1252 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t length = utf8_length(bytes);
        const auto byte = static_cast<unsigned char>(bytes[0]);
        if (length > 0)
            text += bytes.substr(0, length);
        else
            append_utf8(text, byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return from_utf16(bytes, bytes[0] == '\xFE');
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return from_utf16(bytes, bytes[0] == 0);
    return from_bytes(bytes);
}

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

std::string to_text(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Path to_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string read_bytes(const Path& file, std::size_t limit_mb) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
        throw Error(fmt::format("{}: this is a folder, not a file", to_text(file)));
    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw Error(fmt::format("{}: cannot be read: {}", to_text(file), std::generic_category().message(errno)));

    const auto check_size = [&](std::uintmax_t size) {
        if (size > limit_mb << 20U)
            throw Error(fmt::format("{}: larger than the limit of {} MB", to_text(file), limit_mb));
    };
    if (std::filesystem::is_regular_file(file, ignored))
        check_size(std::filesystem::file_size(file, ignored));
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        bytes.append(block.data(), stream.gcount());
        check_size(bytes.size());
    }
    if (stream.bad())
        throw Error(fmt::format("{}: reading failed: {}", to_text(file), std::generic_category().message(errno)));
    return bytes;
}

std::string decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    std::size_t read = 0;
    while (std::string_view(text).substr(read).starts_with("\xEF\xBB\xBF"))
        read += 3;
    std::size_t written = 0;
    for (; read < text.size(); ++read) {
        if (text[read] != '\r')
            text[written++] = text[read];
        else if (read + 1 == text.size() || text[read + 1] != '\n')
            text[written++] = '\n';
    }
    text.resize(written);
    // DOS programs end a file with Ctrl-Z, and some pad it with more.
    while (text.ends_with('\x1A'))
        text.pop_back();
    return text;
}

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

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    constexpr std::string_view minus_sign = "\u2212";
    const bool negated = text.starts_with(minus_sign);
    if (negated || text.starts_with('+')) {
        text.remove_prefix(negated ? minus_sign.size() : 1);
        if (text.starts_with('-'))
            return std::nullopt;
    }
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return negated ? -value : value;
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

} // namespace feelbench
