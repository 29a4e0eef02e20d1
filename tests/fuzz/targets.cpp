#include "tests/fuzz/targets.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/io/zip.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/students.h"
#include "core/levels/level_file.h"
#include "core/playtest/packing.h"
#include "core/playtest/results.h"
#include "core/rules/code.h"
#include "core/rules/working.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "core/sharing/bundle.h"
#include "tests/support/files.h"

#include <sstream>

namespace feelbench::fuzz {
namespace {

void require_runs(const Preset& preset, const World& world, const Input& input) {
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    for (int tick = 0; tick < 4; ++tick)
        step(preset, world, input, state, scratch);
    double sum = glm::length(state.player.position + state.camera.view.eye) + state.camera.view.yaw;
    for (const Agent& agent : state.crowd.agents)
        sum += glm::length(agent.position);
    require(std::isfinite(sum), "what was accepted runs without NaN");
}

const World& flat_world() {
    static const World world(flat_level());
    return world;
}

const Input busy{.move = {0.5, 1}, .look = {50, 20}, .jump = true, .target = {3, 4}};

/// Stands between the parts of a target that reads several files.
const std::string divider = "\n%%%%\n";

/// Takes all up to the next divider off `bytes`.
std::string_view next_part(std::string_view& bytes) {
    const std::string_view part = bytes.substr(0, bytes.find(divider));
    bytes.remove_prefix(std::min(part.size() + divider.size(), bytes.size()));
    return part;
}

/// Without its meshes, since a made-up path must not lead the fuzzer to real files.
World world_of(Level level) {
    std::erase_if(level.solids, [](const Solid& solid) { return solid.shape == Shape::mesh; });
    return World(level);
}

void feed_text(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    require(text.find('\r') == std::string::npos, "decoded text has LF line ends");
    require(text.find('\0') != std::string::npos || require_text("\n" + text, "text").ends_with(text),
            "decoded text is UTF-8");
}

void require_stays_inside(const std::string& name) {
    require(to_path(name).is_relative() && *to_path(name).lexically_normal().begin() != "..",
            "a zip's files stay under its folder");
}

/// As a class's work, in which one bad file spoils nothing, and then as a whole.
void feed_zip(std::string_view bytes) {
    find_students(handed_files_in_zip(bytes, "a.zip"), {});
    for (const ZipFile& file : read_zip(bytes, "a.zip", 1))
        require_stays_inside(file.name);
}

void feed_preset(std::string_view bytes) {
    Warnings warnings;
    Preset preset = parse_preset(JsonFile(decode_text(bytes), "preset.json"), {}, warnings);
    const std::string saved = preset_text(preset);
    try {
        require(preset_text(parse_preset(JsonFile(saved, "saved.json"), {}, warnings)) == saved, "a preset reads back");
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
    for (AgentGroup& group : preset.agents)
        group.count = std::min(group.count, 3);
    require_runs(preset, flat_world(), busy);
}

/// The first byte picks the kind of rule.
void feed_formula(std::string_view bytes) {
    const auto kind = static_cast<RuleKind>(bytes.empty() ? 0 : static_cast<unsigned char>(bytes[0]) % 3);
    Preset preset{{.agents = {{.count = 3, .behaviours = {{.kind = BehaviourKind::formula}}}}}};
    preset.camera.rig = Rig::formula;
    preset.camera.lag.law = preset.character.move.turn_smoothing.law = Law::formula;
    Rule& rule = kind == RuleKind::behaviour ? preset.agents[0].behaviours[0].formula
                 : kind == RuleKind::camera  ? preset.rules.camera
                                             : preset.rules.smoothing;
    throw_if(rule.assign(bytes.substr(bytes.empty() ? 0 : 1)));
    require_runs(preset, flat_world(), busy);
    const Symbols symbols = symbols_of(*rule.program());
    const SymbolValues values(symbols.size());
    require(!work_out(*rule.program(), symbols, &values).empty() && !time_orders(*rule.program()).empty(),
            "a rule is shown");
    for (const CodeLanguage language : {CodeLanguage::gdscript, CodeLanguage::csharp, CodeLanguage::javascript})
        require(rule_code(*rule.program(), language).find('$') == std::string::npos, "each phrase is filled in");
}

void feed_level(std::string_view bytes) {
    Warnings warnings;
    const Level level = parse_level(JsonFile(decode_text(bytes), "level.json"), {}, warnings);
    const std::string saved = level_text(level, {});
    try {
        require(level_text(parse_level(JsonFile(saved, "saved.json"), {}, warnings), {}) == saved,
                "a level reads back");
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
    const World world = world_of(level);
    for (const BodyKind kind : {BodyKind::kinematic, BodyKind::rigid})
        require_runs({{.character = {.body = {.kind = kind}}, .agents = {AgentGroup{}}}}, world, busy);
}

void feed_tape(std::string_view bytes) {
    Warnings warnings;
    const Tape tape = parse_tape(decode_text(bytes), "tape.csv", warnings);
    require(parse_tape(tape_text(tape), "saved.csv", warnings) == tape, "a tape reads back");
    require_runs({}, flat_world(), tape.input_at(tape.duration() / 2));
}

/// A lesson is fuzzed as a byte that picks the built-in one whose other files it has, then its Markdown and its JSON.
void feed_lesson(std::string_view bytes) {
    static const std::vector<Path> folders = built_in_lessons();
    if (bytes.empty())
        return;
    const Path& folder = folders[static_cast<unsigned char>(bytes[0]) % folders.size()];
    bytes.remove_prefix(1);
    const std::string_view markdown = next_part(bytes);
    const LessonFiles files = [&](const std::string& name) {
        if (name == "lesson.md")
            return decode_text(markdown);
        if (name == "lesson.json")
            return decode_text(bytes);
        return read_text(folder / to_path(name).filename(), 1);
    };
    Warnings warnings;
    parse_lesson(files, folder, warnings);
}

void feed_hand_in(std::string_view bytes) {
    const HandIn hand_in = parse_hand_in(bytes, "a.json", {});
    require(hand_in.preset.has_value() == hand_in.problem.empty(), "a hand-in has a preset or a problem");
    if (!hand_in.preset)
        throw Error(hand_in.problem);
    if (hand_in.record)
        require(parse_timestamp(timestamp_text(hand_in.record->saved)).has_value(), "its time can be shown");
}

/// A class is fuzzed as its list, and then the names in its zip file, one on each line.
void feed_class(std::string_view bytes) {
    const std::string_view listed = next_part(bytes);
    std::vector<ZipFile> entries;
    std::istringstream names(decode_text(bytes));
    for (std::string name; std::getline(names, name) && entries.size() < 100;)
        if (!name.empty())
            entries.push_back({name, name.ends_with('/') ? "" : "Name: " + name});
    const std::vector<HandedFile> files = handed_files_in_zip(zip_bytes(entries), "class.zip");
    const std::vector<ListedStudent> list =
        listed.empty() ? std::vector<ListedStudent>() : parse_class_list(decode_text(listed), "list.csv");
    const std::vector<StudentWork> students = find_students(files, list);
    require(list.empty() || std::ranges::count(students, false, &StudentWork::unlisted) == std::ssize(list),
            "each listed student has one row");
    std::set<const HandedFile*> owned;
    for (const StudentWork& student : students)
        for (const StudentWork::File& file : student.files)
            require(owned.insert(file.file).second, "no file is two students'");
}

/// A bundle is fuzzed as its files, each with its name on its first line, since the zip has a target of its own.
void feed_bundle(std::string_view bytes) {
    std::vector<ZipFile> files;
    while (!bytes.empty()) {
        const std::string_view part = next_part(bytes);
        const std::size_t end = std::min(part.find('\n'), part.size());
        files.push_back({std::string(part.substr(0, end)), std::string(part.substr(std::min(end + 1, part.size())))});
    }
    const std::string zip = zip_bytes(files);
    Warnings warnings;
    const Bundle bundle(zip, "sent.feelbench", warnings);
    for (const BundleTake& take : bundle.takes()) {
        Level level = flat_level();
        level.spawn = take.start.value_or(Spawn{});
        require_runs({}, World(level), take.tape.input_at(0));
    }
    for (const ZipFile& file : read_zip(zip, "sent.feelbench", bundle_limit_mb))
        require_stays_inside(file.name);
    const testing::TempFolder folder;
    const Path unpacked = bundle.unpack(folder.path(), "sent");
    require(bundle.unpack(folder.path(), "sent") == unpacked, "a bundle that was unpacked is found again");
}

std::string with_packed(std::string_view text, std::string_view word, std::string_view part) {
    std::string whole(text);
    const std::string replacement = packed(part);
    for (auto at = whole.find(word); at != std::string::npos; at = whole.find(word, at + replacement.size()))
        whole.replace(at, word.size(), replacement);
    return whole;
}

/// A results file, the tape that goes where it says TAPE, and its playtest. A take is replayed if that is quick.
void feed_results(std::string_view bytes) {
    const std::string_view file = next_part(bytes);
    const std::string_view tape = next_part(bytes);
    ResultsRow row{.response = parse_response(JsonFile(decode_text(with_packed(file, "TAPE", tape)), "results.json"))};
    Results results{unsealed(packed(bytes), {}).playtest};
    require_fits(row.response, results.playtest, "results.json");
    const World world = world_of(results.playtest.level);
    for (const PlayedTake& take : row.response.takes) {
        Preset preset = results.playtest.variants.at(take.variant).preset;
        for (AgentGroup& group : preset.agents)
            group.count = std::min(group.count, 3);
        std::optional<TakeReplay>& replay = row.replays.emplace_back();
        if (take.tape.tick_count(preset.tick_rate) <= 100)
            replay = replay_take(preset, world, take.tape);
    }
    results.rows.push_back(std::move(row));
    for (const TroubleSpot& spot : results.trouble_spots())
        require(std::isfinite(glm::length(spot.place)) && !spot.text().empty(), "a trouble spot can be shown");
    for (const std::string& text : {results_csv(results), results.figures(0), results.soundness(),
                                    results.verdict() + results.byline(results.rows[0])})
        require(!text.empty() || !results.playtest.is_blind(), "the results are summed up");
}

template <void (*feed)(std::string_view)>
bool accepts(std::string_view bytes) {
    try {
        feed(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::string> files_of(const BuiltIns& kind, std::initializer_list<const char*> names) {
    std::vector<std::string> texts;
    for (const char* name : names)
        texts.push_back(read_bytes(kind.file(name), 1));
    return texts;
}

std::vector<std::string> text_seeds() {
    using namespace std::string_literals;
    return {"\xEF\xBB\xBFh\xC3\xA9ros\r\n"s, "\xFF\xFEh\0\xE9\0\x3D\xD8\x00\xDE\r\0\n\0"s, "h\xE9ros \x80\r\x1A\x1A"s};
}

std::vector<std::string> zip_seeds() {
    const std::string zip =
        zip_bytes(std::vector<ZipFile>{{"Zoë_1/", ""}, {"Zoë_1/a.json", std::string(99, 'x')}, {"b2", "1"}});
    // Most changes move a zip's offsets and are refused at once, but for those in a comment at its end.
    return {zip, zip.substr(0, zip.size() - 2) + std::string("\x64\0", 2) + std::string(100, '7'),
            zip_bytes(std::vector<ZipFile>{{"Ann_2/in.zip", zip}, {"b.txt", "Name: Bo"}})};
}

std::vector<std::string> preset_seeds() {
    auto seeds = files_of(built_in_presets, {"patrol"});
    seeds.emplace_back(R"({"format": "feelbench-preset", "version": 1, /* a note */ "mine": {"a.b": [1, null]},
        "body": {"radius": 0.4, "kind": "rigid",}, "camera": {"lag": {"law": "spring", "amount": 1e-1}},
        "agents": [{"count": 2, "path": [[0, 1], [2, 3]], "behaviours": [{"kind": "follow_path", "x": "\u00e9"}]}]})");
    return seeds;
}

std::vector<std::string> formula_seeds() {
    const std::string padding = "# " + std::string(60, '7') + "\n";
    return {"0" + padding + "a = sum(other_position - position) / 2.5; b = b_old + a if first else (1, |a|); b",
            "1" + padding + "look_at = pivot; rotate(look, t^2) * 4 + cross(up, forward)",
            "2" + padding + "lerp(value, goal, 1 - exp(-amount * dt))",
            "0" + padding + "n = mod(id, 2) + floor(abs(-t)) * sign(gap); m = mean(other_velocity * other_radius)\n" +
                "limit(normalize(target - position) * clamp(n, 0, pi), max_speed) + transform(m, forward, (1, n))",
            "1" + padding + "a = atan2(look.y, wrap(yaw)) + asin(sin(pitch)) * sqrt(max(log(distance), 0))\n" +
                "pivot + (cos(a), tan(t), dot(up, look)) if a >= 1 and t < 2 or first else position",
            "2" + padding + "v = v_old + ((goal - value) / max(amount, dt) - v_old) * dt; value + v * dt"};
}

std::vector<std::string> level_seeds() {
    return {R"({"format": "feelbench-level", "version": 1, "spawn": {"position": [0, 0, 0], "yaw": 9, "x": 1},
        "agent_spawns": [[2, 0, 0]], "props": [{"center": [0, 1, -1], "size": [1, 1, 1], "mass": 2}], "solids": [
        {"shape": "box", "center": [0, -0.5, 0], "size": [9, 1, 9], "motion": {"offset": [0, 1, 0], "period": 4}},
        {"shape": "cylinder", "center": [1, 1, 0], "radius": 1, "height": 2, "ground": false, "color": "#336699"},
        {"shape": "stairs", "center": [0, 1, 2], "size": [3, 2, 4], "steps": 9, "rotation": [5, 90, 0]},
        {"shape": "ramp", "center": [-1, 0, 0], "size": [3, 2, 4], "label": "é"}]})"};
}

std::vector<std::string> tape_seeds() {
    auto seeds = files_of(built_in_tapes, {"jump", "circle"});
    seeds.emplace_back("Take 3\n\n\"Time (s)\"; Move X; JUMP; target_x\n0;0,5;TRUE;1e2\n;;\n1,5;-1;0;3\n");
    return seeds;
}

std::vector<std::string> bundle_seeds() {
    const auto in_folder = [](const std::string& folder) {
        const std::string next = divider + folder;
        return folder + R"(bundle.json
            {"format": "feelbench-bundle", "takes": [{"file": "takes/a.csv", "start": [1.5, 20, -300, 45]}], "version": 1})" +
               next + "takes/a.csv\ntime,jump\n0,1\n1,0\n" + next + "level.json\n{}" + next +
               "preset.json\n{\"format\": \"feelbench-preset\", \"version\": 1}" + next +
               "models/1/Zoë.obj\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n";
    };
    return {in_folder(""), in_folder("sent/") + divider + "sent/preset-b.json\n" +
                               R"({"format": "feelbench-preset", "version": 1, "jump": {"speed": 9}})"};
}

std::vector<std::string> results_seeds() {
    const std::string preset = R"("preset": "{\"format\": \"feelbench-preset\", \"version\": 1, \"tick_rate\": 10}")";
    return {R"({"format": "feelbench-results", "version": 1, "player": "a1", "saved": 12, "name": "Kim", "choice": 0,
        "comment": "the jump felt heavy", "playtest": "", "takes": [
        {"variant": 1, "falls": 1, "finished": true, "frame_rate": 60, "checksum": 7, "tape": "TAPE"},
        {"variant": 0, "falls": 0, "finished": false, "frame_rate": 20, "checksum": 8, "tape": "TAPE"}]})" +
            divider + "time,move_y,jump\n0,1,0\n0.4,1,1\n0.6,1,0\n0.7,1,1\n4,0,0\n" + divider +
            R"({"title": "Which one?", "task": "Reach the flag", "seconds": 45, "variants": [{"name": "Stiff", )" +
            preset + R"(}, {"name": "Loose", )" + preset + R"(}], "level": ")" +
            R"({\"format\": \"feelbench-level\", \"version\": 1, \"solids\": [{\"center\": [0, -0.5, 0]}], )" +
            R"(\"volumes\": [{\"kind\": \"goal\", \"center\": [0, 1, -9]}]}"})"};
}

std::vector<std::string> lesson_seeds() {
    std::vector<std::string> seeds;
    for (const Path& folder : built_in_lessons())
        seeds.push_back(static_cast<char>(seeds.size()) + read_bytes(folder / "lesson.md", 1) + divider +
                        read_bytes(folder / "lesson.json", 1));
    return seeds;
}

std::vector<std::string> hand_in_seeds() {
    return {R"({"format": "feelbench-preset", "version": 1, "move": {"walk_speed": 3.25}, "hand_in": {
        "format": "feelbench-hand-in", "version": 1, "lesson": "week-3", "title": "Week 3", "student": "Zoë 2041",
        "numbers": "D = 6.5 m", "saved": "2026-03-01T16:59:00+01:00", "stamp": "00112233aabbccdd"}})"};
}

std::vector<std::string> class_seeds() {
    const std::string names = divider +
                              "Ann Lee_101_assignsubmission_file/a.json\nZoë_102_assignsubmission_file/\n"
                              "ngcy_LATE_103_5003_a.json\nW_3_di_attempt_2026-03-01-09-00-00.txt\n"
                              "W_3_di_attempt_2026-03-01-09-00-00_a.zip\nweek/ed/v1.json\nweek/fay.json\nmarks.csv\n";
    return {names, "Lee, Ann\nCy Ng;s103\n" + names,
            "First name,Surname,ID number,Email address\nAnn,Lee,101,a@example.org\n\"Di\",Oz,,di@example.org\n" +
                names};
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{Target{"formula", accepts<feed_formula>, formula_seeds},
                                    Target{"text", accepts<feed_text>, text_seeds},
                                    Target{"zip", accepts<feed_zip>, zip_seeds},
                                    Target{"preset", accepts<feed_preset>, preset_seeds},
                                    Target{"level", accepts<feed_level>, level_seeds},
                                    Target{"tape", accepts<feed_tape>, tape_seeds},
                                    Target{"bundle", accepts<feed_bundle>, bundle_seeds},
                                    Target{"lesson", accepts<feed_lesson>, lesson_seeds},
                                    Target{"hand-in", accepts<feed_hand_in>, hand_in_seeds},
                                    Target{"class", accepts<feed_class>, class_seeds},
                                    Target{"results", accepts<feed_results>, results_seeds},
                                    Target{"kernel", feed_kernel, kernel_seeds}};
    return all;
}

} // namespace feelbench::fuzz
