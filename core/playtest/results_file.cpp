#include "core/playtest/results_file.h"

#include "core/io/text.h"
#include "core/lessons/json_fields.h"
#include "core/playtest/packing.h"

#include <fmt/format.h>

#include <fstream>
#include <utility>

namespace feelbench {
namespace {

constexpr Range any_variant{0, playtest_variant_limit - 1};
/// A row can pack into less than a byte, and takes a hundred once it is read.
constexpr std::ptrdiff_t results_row_limit = 2'000'000;

/// A character is at most four bytes.
std::string limited_text(const JsonField& field, std::size_t characters) {
    std::string text = field.text_or({});
    if (text.size() > 4 * characters)
        field.fail(fmt::format("is past the limit of {} characters", characters));
    return text;
}

/// Adds its lines to `rows`.
Tape parse_packed_tape(const JsonField& field, std::ptrdiff_t& rows) {
    const std::string tape = field.text();
    return field.locate_errors([&] {
        const std::string text = decode_text(unpacked(tape));
        rows += std::ranges::count(text, '\n');
        if (rows > results_row_limit)
            throw Error(fmt::format("with it, the takes pass the limit of {} rows", results_row_limit));
        Warnings unknown_columns;
        return parse_tape(text, "its rows", unknown_columns);
    });
}

PlayedTake parse_take(const JsonField& take, std::ptrdiff_t& rows) {
    const Value finished = take["finished"].value();
    if (!std::holds_alternative<bool>(finished))
        take["finished"].fail("must be true or false");
    return {.variant = static_cast<std::size_t>(take["variant"].integer(any_variant)),
            .tape = parse_packed_tape(take["tape"], rows),
            .falls = take["falls"].integer({0, 1e6}),
            .finished = std::get<bool>(finished),
            .frame_rate = take["frame_rate"].number({0, 1e6}),
            .checksum = static_cast<std::uint32_t>(take["checksum"].number({0, 0xffffffff}))};
}

} // namespace

bool looks_like_results(const Path& file) {
    std::error_code ignored;
    std::string start(256, ' ');
    if (is_regular_file(file, ignored))
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    start = decode_text(start);
    if (start.find("\"feelbench-") != std::string::npos)
        return start.find(fmt::format("\"{}\"", results_format)) != std::string::npos;
    return lowered(to_text(file.filename())).find(".results") != std::string::npos;
}

bool holds_results(const Path& path) {
    std::error_code not_a_folder;
    const std::filesystem::directory_iterator entries(path, not_a_folder);
    return not_a_folder ? looks_like_results(path) : std::any_of(begin(entries), end(entries), looks_like_results);
}

Response parse_response(const JsonFile& json) {
    json.require_format(results_format, 1);
    const JsonField root(json);
    Response response{.playtest = root["playtest"].text(),
                      .player = root["player"].text(),
                      .saved = root["saved"].number({0, 1e15}),
                      .name = limited_text(root["name"], 100),
                      .comment = limited_text(root["comment"], 2000)};
    if (root["choice"])
        response.choice = root["choice"].integer(any_variant);
    std::ptrdiff_t rows = 0;
    for (const JsonField& take : root["takes"].items()) {
        const std::size_t variant = response.takes.emplace_back(parse_take(take, rows)).variant;
        if (std::cmp_greater(std::ranges::count(response.takes, variant, &PlayedTake::variant), results_take_limit))
            take.fail(fmt::format("its variant has more than the limit of {} takes", results_take_limit));
    }
    return response;
}

void require_fits(const Response& response, const Playtest& playtest, std::string_view source) {
    const std::size_t count = playtest.variants.size();
    const auto require = [&](bool holds, std::string_view cause) {
        if (!holds)
            throw Error(fmt::format("{}: {}", source, cause));
    };
    require(response.choice.value_or(0) < count, "choice: the playtest has no such variant");
    for (const PlayedTake& take : response.takes) {
        require(take.variant < count, "takes: the playtest has no such variant");
        require(take.tape.duration() <= playtest.seconds + 1, "takes: one is past the playtest's time limit");
    }
    for (std::size_t variant = 0; variant < count; ++variant)
        require(std::ranges::count(response.takes, variant, &PlayedTake::variant) > 0,
                "takes: a variant was never played");
}

} // namespace feelbench
