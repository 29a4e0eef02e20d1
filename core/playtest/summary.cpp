// What the results add up to.
#include "core/io/counted.h"
#include "core/io/csv.h"
#include "core/io/text.h"
#include "core/playtest/results.h"
#include "core/playtest/votes.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// Below this many frames a second, the machine hides how a preset feels.
constexpr double slow_frame_rate = 30;

void count_miss(const Mishap& mishap, Tally& tally) {
    tally.late += mishap.kind == Mishap::Kind::late ? 1 : 0;
    tally.early += mishap.kind == Mishap::Kind::early ? 1 : 0;
    tally.fell_short += mishap.kind == Mishap::Kind::fell_short ? 1 : 0;
}

std::string failures_text(const Tally& tally) {
    std::vector<std::string> parts;
    for (const auto& [count, noun] : {std::pair{tally.falls, "fall"},
                                      {tally.late, "late jump"},
                                      {tally.early, "early jump"},
                                      {tally.fell_short, "short jump"}})
        if (count > 0)
            parts.push_back(counted(count, noun));
    return !parts.empty() ? joined(parts, ", ") : tally.inexact > 0 ? "No falls" : "No falls or missed jumps";
}

/// The player knew each preset only by a letter, in the order of play.
std::string letters_text(const Playtest& playtest, const Response& response) {
    std::vector<std::size_t> seen;
    std::vector<std::string> parts;
    for (const PlayedTake& take : response.takes) {
        if (!playtest.is_blind() || std::ranges::count(seen, take.variant) > 0)
            continue;
        parts.push_back(
            fmt::format("{} was {}", static_cast<char>('A' + seen.size()), playtest.variants[take.variant].name));
        seen.push_back(take.variant);
    }
    return joined(parts, ", ");
}

std::string tally_cells(const ResultsRow& row, std::size_t variant) {
    Tally tally;
    tally.add(row, variant);
    double frames = 0;
    for (const PlayedTake& take : row.response.takes)
        frames += take.variant == variant ? take.frame_rate * take.tape.duration() : 0;
    const std::optional<double> time = tally.median_goal_time();
    const std::string misses =
        tally.inexact > 0 ? ",," : fmt::format("{},{},{}", tally.late, tally.early, tally.fell_short);
    return fmt::format(",{},{:.2f},{},{},{},{:.0f}", tally.takes, tally.seconds,
                       time ? fmt::format("{:.2f}", *time) : "", tally.falls, misses,
                       tally.seconds > 0 ? frames / tally.seconds : 0);
}

} // namespace

std::string_view ResultsRow::status_text() const {
    return std::array{"counted", "damaged", "repeated", "foreign"}[static_cast<std::size_t>(status)];
}

std::string ResultsRow::problem_text() const {
    const std::string name = to_text(file.filename());
    const std::size_t start =
        problem.starts_with(name + ": ") || problem.starts_with(name + ", ") ? name.size() + 2 : 0;
    return fmt::format("{} is {}: {}", name, status_text(), problem.substr(start));
}

std::string ResultsRow::player() const {
    return trimmed(response.name).empty() ? to_text(file.filename()) : response.name;
}

void Tally::add(const ResultsRow& row, std::size_t variant) {
    if (row.status != ResultsRow::Status::counted)
        return;
    votes += row.response.choice == variant ? 1 : 0;
    bool has_finished = false;
    for (std::size_t index = 0; index < row.replays.size(); ++index) {
        const PlayedTake& take = row.response.takes[index];
        const std::optional<TakeReplay>& replay = row.replays[index];
        if (take.variant != variant)
            continue;
        ++takes;
        slow_takes += take.tape.duration() > 0 && take.frame_rate < slow_frame_rate ? 1 : 0;
        seconds += take.tape.duration();
        falls += replay ? replay->falls : take.falls;
        if ((replay ? replay->finished : take.finished) && !std::exchange(has_finished, true))
            goal_times.push_back(take.tape.duration());
        inexact += replay ? 0 : 1;
        if (!replay)
            continue;
        for (const Mishap& mishap : replay->mishaps)
            count_miss(mishap, *this);
    }
}

std::optional<double> Tally::median_goal_time() const {
    if (goal_times.empty())
        return std::nullopt;
    std::vector<double> times = goal_times;
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::string TroubleSpot::text() const {
    Tally tally;
    for (const Case& item : cases) {
        tally.falls += item.mishap->fell ? 1 : 0;
        count_miss(*item.mishap, tally);
    }
    return failures_text(tally);
}

Tally Results::tally(std::size_t variant) const {
    Tally all;
    for (const ResultsRow& row : rows)
        all.add(row, variant);
    return all;
}

std::vector<TroubleSpot::Case> Results::mishaps(std::optional<std::size_t> variant) const {
    std::vector<TroubleSpot::Case> cases;
    for (const ResultsRow& row : rows)
        for (std::size_t take = 0; take < row.replays.size(); ++take)
            if (const auto& replay = row.replays[take];
                replay && (!variant || row.response.takes[take].variant == variant))
                for (const Mishap& mishap : replay->mishaps)
                    cases.push_back({&row, take, &mishap});
    return cases;
}

std::vector<TroubleSpot> Results::trouble_spots() const {
    constexpr double same_place = 2.5;
    std::vector<TroubleSpot> spots;
    for (const TroubleSpot::Case& item : mishaps()) {
        const Vec3& place = item.mishap->place();
        const auto distance = [&](const TroubleSpot& spot) { return glm::distance(spot.place, place); };
        auto spot = std::ranges::min_element(spots, {}, distance);
        if (spot == spots.end() || distance(*spot) > same_place)
            spot = spots.insert(spots.end(), {place});
        spot->cases.push_back(item);
        spot->place += (place - spot->place) / static_cast<double>(spot->cases.size());
    }
    std::ranges::stable_sort(spots, std::greater(), [](const TroubleSpot& spot) { return spot.cases.size(); });
    return spots;
}

std::string Results::verdict() const {
    if (!playtest.is_blind())
        return {};
    std::vector<std::string> names;
    std::vector<int> votes;
    int undecided = players();
    for (const PlaytestVariant& variant : playtest.variants) {
        undecided -= votes.emplace_back(tally(names.size()).votes);
        names.push_back(variant.name);
    }
    return votes_text(names, votes, undecided);
}

std::string Results::figures(std::size_t variant) const {
    const Tally all = tally(variant);
    std::string text = has_goal(playtest.level) ? "Nobody reached the goal. " : "";
    if (const auto time = all.median_goal_time())
        text = fmt::format("{} of {} reached the goal, in a median of {:.1f} s. ", all.goal_times.size(), players(),
                           *time);
    text += fmt::format("{} in {:.0f} s of play.", failures_text(all), all.seconds);
    if (all.inexact > 0)
        text += fmt::format(" Missed jumps are unknown for {} that did not replay.", counted(all.inexact, "take"));
    if (all.slow_takes > 0)
        text += fmt::format(" {} of {} ran at under {} frames a second.", all.slow_takes, counted(all.takes, "take"),
                            slow_frame_rate);
    return text;
}

std::string Results::byline(const ResultsRow& row) const {
    if (!playtest.is_blind())
        return row.player();
    const std::optional<std::size_t> choice = row.response.choice;
    return row.player() + (choice ? " chose " + playtest.variants[*choice].name : " felt no difference") + " (" +
           letters_text(playtest, row.response) + ")";
}

std::string Results::soundness() const {
    std::size_t takes = 0;
    std::ptrdiff_t exact = 0;
    for (const ResultsRow& row : rows) {
        takes += row.replays.size();
        exact += std::ranges::count_if(row.replays, [](const auto& replay) { return replay.has_value(); });
    }
    return fmt::format("Counted {} of {}. Replayed {} of {} exactly.", players(), counted(rows.size(), "file"), exact,
                       counted(takes, "take"));
}

std::string results_csv(const Results& results) {
    constexpr std::array columns{"takes",      "seconds",     "time_to_goal", "falls",
                                 "late_jumps", "early_jumps", "short_jumps",  "frame_rate"};
    const std::vector<PlaytestVariant>& variants = results.playtest.variants;
    std::string csv = "file,status,problem,player,letters,choice,comment";
    for (const PlaytestVariant& variant : variants)
        for (const char* column : columns)
            csv += ',' + csv_text(fmt::format("{}: {}", variant.name, column));
    for (const ResultsRow& row : results.rows) {
        const Response& response = row.response;
        csv += fmt::format("\n{},{},{},{},", csv_text(to_text(row.file)), row.status_text(), csv_text(row.problem),
                           csv_text(response.name));
        if (row.status != ResultsRow::Status::counted) {
            csv.append(2 + columns.size() * variants.size(), ',');
            continue;
        }
        const std::string no_choice = results.playtest.is_blind() ? "no difference" : "";
        csv += fmt::format("{},{},{}", csv_text(letters_text(results.playtest, response)),
                           csv_text(response.choice ? variants[*response.choice].name : no_choice),
                           csv_text(response.comment));
        for (std::size_t variant = 0; variant < variants.size(); ++variant)
            csv += tally_cells(row, variant);
    }
    return csv + '\n';
}

} // namespace feelbench
