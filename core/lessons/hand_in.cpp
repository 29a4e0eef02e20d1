#include "core/lessons/hand_in.h"

#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/lessons/student_numbers.h"
#include "core/runs/preset_file.h"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ctime>
#include <mutex>
#include <random>
#include <regex>

namespace feelbench {
namespace {

constexpr std::string_view record_key = "hand_in";
constexpr std::string_view record_format = "feelbench-hand-in";
constexpr int record_version = 1;

HandInRecord read_record(const JsonField& field) {
    field["format"].choice(std::array{std::string(record_format)});
    if (const int version = field["version"].integer({1, largest_value}); version > record_version)
        field["version"].fail(fmt::format("it is version {}, from a newer Feelbench; this one reads version {}",
                                          version, record_version));
    const std::optional<Timestamp> saved = parse_timestamp(field["saved"].text());
    if (!saved)
        field["saved"].fail("expected a time such as 2026-03-01T17:00:00Z");
    if (field["student"].text().size() > student_name_limit)
        field["student"].fail(fmt::format("longer than the limit of {} bytes", student_name_limit));
    return {.lesson = field["lesson"].text(),
            .title = field["title"].text(),
            .student = field["student"].text(),
            .numbers = field["numbers"].text(),
            .saved = *saved,
            .stamp = field["stamp"].text()};
}

bool holds_rule(const Json& value) {
    if (value.is_structured())
        for (const auto& item : value.items())
            if (item.key().ends_with("formula") || holds_rule(item.value()))
                return true;
    return false;
}

} // namespace

HandIn parse_hand_in(std::string_view bytes, const std::string& name, const Path& folder) {
    HandIn hand_in;
    try {
        const JsonFile json(require_text(bytes, name), name);
        if (json.root().is_object() && json.root().contains(std::string(record_key)))
            hand_in.record = read_record(JsonField(json)[record_key]);
        hand_in.preset = parse_preset(json, folder, hand_in.warnings);
        hand_in.predates_rules = !hand_in.record && !holds_rule(json.root());
        std::erase_if(hand_in.warnings,
                      [&](const std::string& warning) { return warning.starts_with(json.place(record_key) + ":"); });
    } catch (const Error& error) {
        hand_in.problem = error.what();
    }
    return hand_in;
}

HandIn read_hand_in(const Path& file, const std::string& name) {
    // Reading a pipe could wait for ever.
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        return {.problem = fmt::format("{}: not an ordinary file, or not one that can be opened", name)};
    try {
        return parse_hand_in(read_bytes(file, hand_in_limit_mb), name, file.parent_path());
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

void write_hand_in(const Path& file, const Lesson& lesson, const Preset& preset) {
    std::random_device random;
    Json json = preset_json(moved_to(preset, file.parent_path()));
    json[std::string(record_key)] = {{"format", record_format},
                                     {"version", record_version},
                                     {"lesson", lesson.id},
                                     {"title", lesson.title},
                                     {"student", lesson.student},
                                     {"numbers", numbers_text(lesson.numbers)},
                                     {"saved", fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)))},
                                     {"stamp", fmt::format("{:08x}{:08x}", random(), random())}};
    write_file(file, json_text(json));
}

std::optional<Timestamp> parse_timestamp(std::string_view text) {
    using namespace std::chrono;
    static const std::regex form(R"(((?:19[7-9]|2\d\d)\d)-(\d\d?)-(\d\d?))"
                                 R"((?:[ T-]([01]?\d|2[0-3])[:-]([0-5]\d)(?:[:-]([0-5]\d))?)"
                                 R"( ?(Z|([+-])([01]\d):([0-5]\d))?)?)");
    const std::string typed(trimmed(text.substr(0, 100)));
    std::smatch found;
    if (!std::regex_match(typed, found, form))
        return std::nullopt;
    const auto part = [&](int index, int absent = 0) {
        return found[index].matched ? std::stoi(found[index]) : absent;
    };
    const year_month_day date{year(part(1)), month(part(2)), day(part(3))};
    if (!date.ok())
        return std::nullopt;
    std::tm clock{.tm_sec = part(6, 59),
                  .tm_min = part(5, 59),
                  .tm_hour = part(4, 23),
                  .tm_mday = part(3),
                  .tm_mon = part(2) - 1,
                  .tm_year = part(1) - 1900,
                  .tm_isdst = -1};
    if (!found[7].matched)
        return std::mktime(&clock);
    const minutes offset = (hours(part(9)) + minutes(part(10))) * (found[8] == "-" ? -1 : 1);
    return (sys_days(date) + hours(clock.tm_hour) + minutes(clock.tm_min) + seconds(clock.tm_sec) - offset)
        .time_since_epoch()
        .count();
}

Timestamp parse_due_time(std::string_view text) {
    if (const std::optional<Timestamp> time = parse_timestamp(text))
        return *time;
    throw Error(fmt::format("the due time \"{}\" is not understood; write the year, month and day, and then perhaps a "
                            "time on the 24-hour clock: 2026-03-01 17:00",
                            excerpt(text)));
}

std::string timestamp_text(Timestamp time) {
    // Not every system has dates before 1970 or after 2999, in any zone.
    constexpr Timestamp day = 86'400;
    constexpr Timestamp year_3000 = 32'503'680'000;
    const std::time_t held = std::clamp(time, day, year_3000 - day);
    static std::mutex mutex; // every thread shares localtime()'s result
    const std::scoped_lock lock(mutex);
    return fmt::format("{:%Y-%m-%d %H:%M}", *std::localtime(&held));
}

} // namespace feelbench
