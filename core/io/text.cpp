#include "core/io/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <numeric>

namespace feelbench {
namespace {

/// Stands a zero, which no text holds, where the bad bytes were.
void write_zero(const void* /*context*/, UConverterToUnicodeArgs* output, const char* /*bytes*/, int32_t /*length*/,
                UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) // the converter is only being reset or closed
        return;
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(output, u"", 1, 0, status);
}

std::string to_utf8(std::string_view bytes, UConverterToUCallback on_bad_bytes) {
    if (bytes.empty())
        return {};
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), bytes.substr(0, 8).size(), nullptr, &status);
    const icu::LocalUConverterPointer from(ucnv_open(marked ? marked : "UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), on_bad_bytes, nullptr, nullptr, nullptr, &status);
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));

    std::string text;
    text.reserve(bytes.size());
    std::array<char, 4096> block;
    std::array<UChar, 1024> pivot;
    UChar* pivot_read = pivot.data();
    UChar* pivot_written = pivot.data();
    const char* next = bytes.data();
    do {
        char* end = block.data();
        status = U_ZERO_ERROR;
        ucnv_convertEx(to.getAlias(), from.getAlias(), &end, block.data() + block.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                       pivot.data() + pivot.size(), false, true, &status);
        text.append(block.data(), end);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    return text;
}

std::string with_plain_lines(std::string text) {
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

    const auto check_size = [&](std::uintmax_t count) {
        if (count > limit_mb << 20U)
            throw Error(fmt::format("{}: larger than the limit of {} MB", to_text(file), limit_mb));
    };
    const std::uintmax_t size =
        std::filesystem::is_regular_file(file, ignored) ? std::filesystem::file_size(file, ignored) : 0;
    check_size(size);
    std::string bytes;
    bytes.reserve(size);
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
    return with_plain_lines(to_utf8(bytes, UCNV_TO_U_CALLBACK_ESCAPE));
}

std::string require_text(std::string_view bytes, std::string_view source) {
    std::string text = with_plain_lines(to_utf8(bytes, write_zero));
    const std::string_view readable = std::string_view(text).substr(0, text.find('\0'));
    if (readable.size() < text.size())
        throw Error(fmt::format("{}, line {}: this is not UTF-8 text; save the file as UTF-8", source,
                                std::ranges::count(readable, '\n') + 1));
    return text;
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
    const auto [end, failure] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return negated ? -value : value;
}

} // namespace feelbench
