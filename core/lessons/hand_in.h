#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// Seconds from the start of 1970.
using Timestamp = std::int64_t;

inline constexpr std::size_t hand_in_limit_mb = 16;

/// What a hand-in says of itself. Those of release 1 are plain presets, and have none.
struct HandInRecord {
    std::string lesson; ///< its ID
    std::string title;
    std::string student;
    std::string numbers; ///< as numbers_text() gave them
    Timestamp saved = 0;
    std::string stamp; ///< random for each saving, so only a copy shares it

    /// By its ID or its title, so that a teacher may change either.
    bool is_for(const Lesson& other) const { return lesson == other.id || title == other.title; }
};

struct HandIn {
    std::optional<Preset> preset;
    std::optional<HandInRecord> record;
    bool predates_rules = false; ///< it has no record and no written rule, as release 1 saved
    Warnings warnings;
    std::string problem; ///< why there is no preset
};

/// Whatever is wrong with it becomes its problem. `name` is for messages.
HandIn parse_hand_in(std::string_view bytes, const std::string& name, const Path& folder);
HandIn read_hand_in(const Path& file, const std::string& name);

/// The preset, with a record of the lesson, its student and the time.
void write_hand_in(const Path& file, const Lesson& lesson, const Preset& preset);

/// "2026-03-01 17:00", with or without seconds, in this computer's zone unless it ends with Z or an offset such as
/// +01:00. A date alone is the end of that day, and a time without seconds is the end of that minute.
std::optional<Timestamp> parse_timestamp(std::string_view text);
/// The same, but it throws.
Timestamp parse_due_time(std::string_view text);
/// "2026-03-01 17:00", in this computer's zone.
std::string timestamp_text(Timestamp time);

} // namespace feelbench
