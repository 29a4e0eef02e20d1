#include "core/playtest/results.h"

#include "core/io/memory.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

using RowStatus = ResultsRow::Status;

void reject(ResultsRow& row, RowStatus status, std::string problem) {
    row.status = status;
    row.problem = std::move(problem);
}

bool is_counted(const ResultsRow& row) {
    return row.status == RowStatus::counted;
}

bool is_json(const Path& file) {
    return lowered(to_text(file.extension())) == ".json";
}

/// By their sealed text, so that a class's files open theirs once.
using KnownPlaytests = std::map<std::string, Unsealed>;

ResultsRow read_row(const Path& file, KnownPlaytests& known) {
    ResultsRow row{file};
    const auto not_results = [&] {
        return ResultsRow{file, RowStatus::foreign, "this is not a playtest's results file"};
    };
    try {
        std::error_code ignored;
        if (is_regular_file(file, ignored) && !is_json(file) && !looks_like_results(file))
            return not_results();
        const std::string source = to_text(file.filename());
        const JsonFile json(read_text(file, json_limit_mb), source);
        if (json.format() != results_format)
            return not_results();
        row.response = read_within_memory(file.filename(), [&] { return parse_response(json); });
        const std::string& seal = row.response.playtest;
        try {
            if (!known.contains(seal))
                known.emplace(seal, unsealed(seal, file.parent_path()));
        } catch (const Error& error) {
            json.fail("playtest", error.what());
        }
        require_fits(row.response, known.at(seal).playtest, source);
    } catch (const Error& error) {
        reject(row, RowStatus::damaged, error.what());
    }
    return row;
}

/// Of one player's files, the last that was saved counts.
void reject_repeats(std::vector<ResultsRow>& rows) {
    std::map<std::pair<std::string_view, std::string_view>, const ResultsRow*> latest;
    for (const ResultsRow& row : rows) {
        if (!is_counted(row))
            continue;
        const ResultsRow*& kept = latest[{row.response.playtest, row.response.player}];
        if (!kept || row.response.saved > kept->response.saved)
            kept = &row;
    }
    for (ResultsRow& row : rows)
        if (const ResultsRow* kept = is_counted(row) ? latest.at({row.response.playtest, row.response.player}) : &row;
            kept != &row)
            reject(row, RowStatus::repeated,
                   fmt::format("the same player's {} is counted in its place", to_text(kept->file.filename())));
}

/// Returns the seal that most files have, or the earlier of two that are as common.
std::string reject_other_playtests(std::vector<ResultsRow>& rows, const KnownPlaytests& known) {
    std::map<std::string_view, int> counts;
    for (const ResultsRow& row : rows)
        counts[row.response.playtest] += is_counted(row) ? 1 : 0;
    const auto popularity = [&](const ResultsRow& row) { return is_counted(row) ? counts[row.response.playtest] : 0; };
    std::string seal = std::ranges::max_element(rows, {}, popularity)->response.playtest;
    for (ResultsRow& row : rows) {
        if (!is_counted(row) || row.response.playtest == seal)
            continue;
        std::vector<std::string> names;
        for (const PlaytestVariant& variant : known.at(row.response.playtest).playtest.variants)
            names.push_back(variant.name);
        reject(row, RowStatus::foreign, "it is from another playtest, of " + joined(names, ", "));
    }
    return seal;
}

void replay_row(const Results& results, const std::string& level_problem, ResultsRow& row) {
    for (const PlayedTake& take : row.response.takes) {
        std::optional<TakeReplay>& replay = row.replays.emplace_back();
        if (results.world)
            replay = replay_take(results.playtest.variants[take.variant].preset, *results.world, take.tape);
        if (replay && replay->checksum == take.checksum)
            continue;
        replay.reset();
        row.problem = results.world ? "a take does not replay as it was played: Feelbench, a mesh of the level or this "
                                      "file has changed since"
                                    : level_problem + "; put the level's meshes beside the results";
    }
}

} // namespace

std::vector<Path> results_files(const std::vector<Path>& paths) {
    std::vector<Path> files;
    for (const Path& path : paths) {
        std::error_code not_a_folder;
        const auto first = std::ssize(files);
        for (const auto& entry : std::filesystem::directory_iterator(path, not_a_folder))
            if (is_json(entry.path()) || looks_like_results(entry.path()))
                files.push_back(entry.path());
        std::sort(files.begin() + first, files.end());
        if (not_a_folder)
            files.push_back(path);
    }
    if (files.size() > results_file_limit)
        throw Error(fmt::format("{} files are past the limit of {}", files.size(), results_file_limit));
    return files;
}

Results gather_results(const std::vector<Path>& files, const ResultsProgress& progress) {
    Results results;
    KnownPlaytests known;
    for (const Path& file : files)
        results.rows.push_back(read_row(file, known));
    if (results.players() == 0)
        return results;
    reject_repeats(results.rows);
    auto [playtest, level_problem] = known.at(reject_other_playtests(results.rows, known));
    results.playtest = std::move(playtest);
    try {
        if (level_problem.empty())
            results.world = std::make_shared<const World>(results.playtest.level);
    } catch (const Error& error) {
        level_problem = error.what();
    }
    double done = 0;
    for (ResultsRow& row : results.rows) {
        if (progress && !progress(done++ / static_cast<double>(files.size())))
            break;
        if (is_counted(row))
            replay_row(results, level_problem, row);
    }
    return results;
}

int Results::players() const {
    return static_cast<int>(std::ranges::count_if(rows, is_counted));
}

} // namespace feelbench
