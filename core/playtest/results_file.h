#pragma once

#include "core/io/json.h"
#include "core/playtest/playtest.h"
#include "core/runs/tape.h"

namespace feelbench {

inline constexpr std::string_view results_format = "feelbench-results";
inline constexpr std::size_t results_take_limit = 8; ///< of each variant

/// One try at one variant, as the page reports it.
struct PlayedTake {
    std::size_t variant = 0;
    Tape tape;
    int falls = 0;
    bool finished = false;      ///< it ended at a goal
    double frame_rate = 0;      ///< its mean
    std::uint32_t checksum = 0; ///< see TakeReplay
};

/// What one player sent back.
struct Response {
    std::string playtest; ///< sealed
    std::string player;   ///< random, and the same each time that one player saves
    double saved = 0;     ///< milliseconds since 1970
    std::string name;
    std::string comment;
    std::optional<std::size_t> choice; ///< none for "no difference", or with one variant
    std::vector<PlayedTake> takes;     ///< in the order that they were played
};

/// By the format that its first lines name, or else by its own name, so that a damaged one is known too.
bool looks_like_results(const Path& file);
/// Whether it looks like results, or is a folder with a file that does.
bool holds_results(const Path& path);

Response parse_response(const JsonFile& json);

/// Throws, naming `source`, if it holds what a page of this playtest cannot have written.
void require_fits(const Response& response, const Playtest& playtest, std::string_view source);

} // namespace feelbench
