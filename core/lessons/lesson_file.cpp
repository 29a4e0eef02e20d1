#include "core/lessons/lesson_file.h"

#include "core/io/built_ins.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/pictures.h"
#include "core/lessons/scenario.h"
#include "core/lessons/step_view_file.h"
#include "core/lessons/student_numbers.h"
#include "core/lessons/symbols_file.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"

#include <fmt/ranges.h>

#include <map>

namespace feelbench {
namespace {

std::vector<std::string> with_scene_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"level", "tape", "target", "agent", "camera", "span", "overlays", "graphs", "speed",
                             "focus", "player", "plane"});
    return keys;
}

bool is_file_name(std::string_view name) {
    return name.find_first_of("/\\.") != std::string_view::npos;
}

LessonControl read_control(const JsonField& field, const ParamTable& table) {
    const JsonField key = field.is_text() ? field : field["key"];
    LessonControl control{.key = key.text()};
    const Param* param = key.locate_errors([&] { return &table.at(control.key); });
    if (param->kind == Param::Kind::points || (param->kind == Param::Kind::text && !param->is_formula))
        key.fail("only a number, a switch, a choice or a formula can be given to a student");
    if (field.is_text())
        return control;
    field.allow_only({"key", "label", "unit", "min", "max"});
    control.label = field["label"].text_or("");
    if (field["unit"])
        control.unit = field["unit"].text();
    if (field["min"] || field["max"]) {
        if (!param->is_numeric())
            field.fail("only a number has a min and a max");
        control.range = {field["min"].number(param->valid), field["max"].number(param->valid)};
        if (control.range->min >= control.range->max)
            field["max"].fail("it must be above min");
    }
    return control;
}

class LessonReader {
public:
    LessonReader(const LessonFiles& files, const Path& folder, Warnings& warnings)
        : files_(files), warnings_(warnings), lesson_{.folder = folder} {}

    Lesson read(const Variant& variant) {
        JsonFile json = json_file("lesson.json");
        json.require_format(lesson_format, lesson_version);
        if (const JsonField challenge = JsonField(json)["challenge"])
            lesson_.numbers = read_student_numbers(challenge["numbers"], variant);
        if (!lesson_.numbers.empty())
            json = json_file("lesson.json");
        const JsonField root(json);
        root.allow_only(with_scene_keys(
            {"$schema", "format", "version", "number", "assignment_of", "symbols", "figures", "steps", "challenge"}));
        if (root["number"])
            lesson_.number = root["number"].integer({0, 1000});
        lesson_.is_assignment = bool(root["assignment_of"]);
        lesson_.id =
            root["assignment_of"].text_or(to_text(resolved(lesson_.folder / "lesson.json").parent_path().filename()));

        const JsonFile start = json_file("start.json");
        lesson_.start = parse_preset(start, lesson_.folder, warnings_);
        table_ = parameters(lesson_.start);
        lesson_.symbols = read_symbols(root["symbols"], table_, number_symbols(lesson_.numbers));

        LessonText text = parse_lesson_text(file_text("lesson.md"), source("lesson.md"), lesson_.symbols);
        lesson_.title = std::move(text.title);
        lesson_.summary = std::move(text.summary);
        lesson_.steps = std::move(text.steps);
        read_pictures([this](const std::string& name) { return file_as_stored(name); }, lesson_.steps);

        Scenario scenario = read_scenario(root, {});
        if (!scenario.level)
            scenario.level = JsonField(start)["level"].locate_errors([&] { return level(lesson_.start.level); });
        if (!scenario.tape)
            root["tape"].fail("missing; it names the input that the lesson plays, such as \"walk.csv\"");
        const StepView view = read_view(root, {});
        for (LessonStep& step : lesson_.steps) {
            step.scenario = scenario;
            step.view = view;
            step.still_view = usual_still_view(view);
        }
        figures_ = root["figures"];
        read_steps(root["steps"]);
        read_challenge(root["challenge"], text.places.back());
        lesson_.texts = std::make_shared<const std::map<std::string, std::string>>(std::move(texts_));
        return std::move(lesson_);
    }

private:
    std::string source(const std::string& name) const { return to_text(lesson_.folder / to_path(name)); }
    JsonFile json_file(const std::string& name) { return {file_text(name), source(name)}; }

    const std::string& file_as_stored(const std::string& name) {
        if (!texts_.contains(name))
            texts_.emplace(name, files_(name));
        return texts_.at(name);
    }

    std::string file_text(const std::string& name) {
        return with_numbers_filled_in(file_as_stored(name), lesson_.numbers);
    }

    std::shared_ptr<const Level> level(const std::string& name) {
        auto& level = levels_[name];
        if (!level)
            level = std::make_shared<Level>(
                is_file_name(name)
                    ? parse_level(json_file(name), (lesson_.folder / to_path(name)).parent_path(), warnings_)
                    : read_level(built_in_levels.find(name, lesson_.folder), warnings_));
        return level;
    }

    std::shared_ptr<const Tape> tape(const std::string& name) {
        auto& tape = tapes_[name];
        if (!tape)
            tape = std::make_shared<Tape>(is_file_name(name)
                                              ? parse_tape(file_text(name), source(name), warnings_)
                                              : read_tape(built_in_tapes.find(name, lesson_.folder), warnings_));
        return tape;
    }

    std::shared_ptr<const Tape> with_target(const std::shared_ptr<const Tape>& tape, const JsonField& field) {
        const std::vector<JsonField> parts = field.items();
        if (parts.size() != 2 || !tape)
            field.fail("a target is two numbers, [x, z], and goes with a take");
        Tape aimed = *tape;
        const Vec2 target{read_number_or_maths(parts[0], lesson_.numbers),
                          read_number_or_maths(parts[1], lesson_.numbers)};
        for (Tape::Row& row : aimed.rows)
            row.input.target = target;
        // Scenarios share a run when they share their tape.
        for (const auto& known : aimed_tapes_)
            if (*known == aimed)
                return known;
        return aimed_tapes_.emplace_back(std::make_shared<Tape>(std::move(aimed)));
    }

    Settings read_settings(const JsonField& field) const {
        Settings settings;
        Preset preset = lesson_.start;
        for (const JsonField& setting : field.members()) {
            const Param* param = setting.locate_errors([&] { return &table_.at(setting.name()); });
            const bool is_maths = param->is_numeric() && setting.is_text() && !lesson_.numbers.empty();
            const Value value = is_maths ? read_number_or_maths(setting, lesson_.numbers) : setting.value();
            setting.locate_errors([&] { set_value(preset, param->key, value); });
            settings.emplace_back(setting.name(), value);
        }
        return settings;
    }

    /// The level, the tape and the watched agent are inherited; the settings are not.
    Scenario read_scenario(const JsonField& field, Scenario scenario) {
        if (const std::string name = field["level"].text_or(""); field["level"])
            scenario.level = field["level"].locate_errors([&] { return level(name); });
        if (const std::string name = field["tape"].text_or(""); field["tape"])
            scenario.tape = field["tape"].locate_errors([&] { return tape(name); });
        if (field["target"])
            scenario.tape = with_target(scenario.tape, field["target"]);
        if (field["agent"])
            scenario.agent = field["agent"].integer({0, agent_limit});
        scenario.settings = read_settings(field["set"]);
        return scenario;
    }

    Expression read_number(const JsonField& field) const {
        Expression expression = read_expression(field, lesson_.symbols);
        if (expression.size != 1)
            field.fail("this is a vector, and a number is needed; its length is written |v|");
        return expression;
    }

    Measure read_measure(const JsonField& field, const LessonStep& step) {
        static const std::vector<std::string> takes{"max", "min", "mean", "sum", "first", "last", "settled"};
        field.allow_only({"label", "unit", "decimals", "take", "of", "when", "set", "level", "tape", "target", "agent",
                          "at_least", "at_most", "too_low", "too_high", "never", "unseen", "points"});
        for (const char* key : {"unseen", "points"})
            if (field[key] && &step != &lesson_.challenge())
                field[key].fail("only a goal of the challenge has this key");
        Measure measure{.label = field["label"].text(),
                        .unit = field["unit"].text_or(""),
                        .decimals = field["decimals"] ? field["decimals"].integer({0, 6}) : 2,
                        .reduction = static_cast<Measure::Reduction>(field["take"].choice(takes)),
                        .of = read_number(field["of"]),
                        .scenario = read_scenario(field, step.scenario),
                        .too_low = field["too_low"].text_or(""),
                        .too_high = field["too_high"].text_or(""),
                        .never = field["never"].text_or(""),
                        .place = field.place()};
        if (field["when"])
            measure.when = read_number(field["when"]);
        const auto bound = [&](const JsonField& given) {
            const double number = read_number_or_maths(given, lesson_.numbers);
            return given.is_text() ? round_as_shown(measure, number) : number;
        };
        if (field["at_least"])
            measure.at_least = bound(field["at_least"]);
        if (field["at_most"])
            measure.at_most = bound(field["at_most"]);
        if (measure.at_most && measure.at_most < measure.at_least)
            field["at_most"].fail(fmt::format("expected a number from {} to {}", *measure.at_least, largest_value));
        if (field["points"])
            measure.points = field["points"].number({0, 1000});
        field.locate_errors([&] {
            require_within_limits(preset_for(preset_for(lesson_.start, step.scenario), measure.scenario),
                                  *measure.scenario.tape);
        });
        return measure;
    }

    void read_step(const JsonField& field, const JsonField& controls, const JsonField& measures, LessonStep& step) {
        step.scenario = read_scenario(field, step.scenario);
        step.ghost = read_settings(field["ghost"]);
        step.view = read_view(field, step.view);
        field.locate_errors(
            [&] { require_within_limits(preset_for(lesson_.start, step.scenario), *step.scenario.tape); });
        for (const JsonField& control : controls.items())
            if (&step == &lesson_.challenge() || !names_free_symbol(control, lesson_.symbols))
                step.controls.push_back(read_control(control, table_));
        read_step_figure(field, *figures_, lesson_, step);
        for (const JsonField& measure : measures.items())
            step.measures.push_back(read_measure(measure, step));
    }

    void read_steps(const JsonField& steps) {
        std::vector<std::string> titles(lesson_.steps.size());
        std::ranges::transform(lesson_.steps, titles.begin(), &LessonStep::title);
        std::vector<bool> seen(titles.size());
        for (const JsonField& field : steps.items()) {
            field.allow_only(with_scene_keys({"title", "former_title", "set", "ghost", "sliders", "measures", "figure",
                                              "values", "still", "before_answer"}));
            const std::string title = with_plain_spaces(field["title"].text());
            const auto index = static_cast<std::size_t>(std::ranges::find(titles, title) - titles.begin());
            if (index == titles.size())
                field["title"].fail(fmt::format("lesson.md has no heading \"## {}\"; the nearest is \"{}\"",
                                                excerpt(title), nearest_word(title, titles)));
            if (index + 1 == titles.size())
                field["title"].fail("the last heading in lesson.md is the challenge, which goes under \"challenge\"");
            if (seen[index])
                field["title"].fail("this step is described twice");
            seen[index] = true;
            lesson_.steps[index].former_title = field["former_title"].text_or("");
            read_step(field, field["sliders"], field["measures"], lesson_.steps[index]);
        }
    }

    void read_unseen(const JsonField& runs, Measure& goal) {
        constexpr std::size_t most_runs = 12;
        if (runs.items().size() > most_runs)
            runs.fail(fmt::format("more than the limit of {} unseen runs", most_runs));
        for (const JsonField& run : runs.items()) {
            run.allow_only({"set", "level", "tape", "target", "agent"});
            Scenario& scenario = goal.unseen.emplace_back(read_scenario(run, goal.scenario));
            const Settings& under = goal.scenario.settings;
            scenario.settings.insert(scenario.settings.begin(), under.begin(), under.end());
            run.locate_errors(
                [&] { require_within_limits(preset_for(challenge_start(lesson_), scenario), *scenario.tape); });
        }
    }

    void read_challenge(const JsonField& field, const std::string& heading_place) {
        LessonStep& step = lesson_.steps.back();
        field.allow_only(with_scene_keys({"may_change", "goals", "set", "ghost", "unseen", "numbers", "answer",
                                          "goals_without_rule", "figure", "still"}));
        read_step(field, field["may_change"], field["goals"], step);
        if (step.prediction())
            throw Error(fmt::format("{}: the last step is the challenge, and has no prediction", heading_place));
        if (step.controls.empty())
            field["may_change"].fail("a challenge lists at least one parameter that may change");
        if (step.measures.empty())
            field["goals"].fail("a challenge has at least one goal");
        for (const Measure& goal : step.measures)
            if (!goal.at_least && !goal.at_most)
                throw Error(fmt::format("{}: a goal needs at_least, at_most or both", goal.place));
        auto goal = step.measures.begin();
        for (const JsonField& given : field["goals"].items())
            read_unseen(given["unseen"] ? given["unseen"] : field["unseen"], *goal++);

        const auto may_change = [&](const JsonField& setting) {
            return std::ranges::count(step.controls, setting.name(), &LessonControl::key) > 0;
        };
        for (const JsonField& setting : field["set"].members())
            if (may_change(setting))
                setting.fail("this is the student's to change; its first value belongs in start.json");
        for (const JsonField& setting : field["answer"].members())
            if (!may_change(setting))
                setting.fail("an answer has only parameters that are in may_change");
        lesson_.answer = read_settings(field["answer"]);
        if (const JsonField count = field["goals_without_rule"])
            lesson_.goals_without_rule = count.integer({1, static_cast<double>(step.measures.size())});
    }

    const LessonFiles& files_;
    Warnings& warnings_;
    Lesson lesson_;
    ParamTable table_;
    std::optional<JsonField> figures_;
    std::map<std::string, std::shared_ptr<const Level>> levels_;
    std::map<std::string, std::shared_ptr<const Tape>> tapes_;
    std::vector<std::shared_ptr<const Tape>> aimed_tapes_;
    std::map<std::string, std::string> texts_;
};

} // namespace

Lesson parse_lesson(const LessonFiles& files, const Path& folder, Warnings& warnings) {
    return LessonReader(files, folder, warnings).read({});
}

Lesson lesson_variant(const Lesson& lesson, const Variant& variant) {
    if (lesson.numbers.empty())
        return lesson;
    const LessonFiles files = [&](const std::string& name) {
        if (!lesson.texts->contains(name))
            throw Error(name + ": a file's name cannot depend on a student's numbers");
        return lesson.texts->at(name);
    };
    Warnings given_already;
    Lesson varied = LessonReader(files, lesson.folder, given_already).read(variant);
    varied.files = lesson.files;
    return varied;
}

Lesson lesson_for(const Lesson& lesson, std::string_view student) {
    if (student.size() > student_name_limit)
        throw Error(fmt::format("the student's name is longer than the limit of {} bytes", student_name_limit));
    Lesson own = lesson_variant(lesson, variant_for(lesson.numbers, student));
    own.student = trimmed(student);
    return own;
}

Lesson read_lesson(const Path& folder, Warnings& warnings) {
    constexpr std::size_t limit_mb = 16;
    std::vector<Path> files;
    const auto read = [&](const std::string& name) {
        const Path& file = files.emplace_back(folder / to_path(name));
        return is_picture_name(name) ? read_picture_file(folder, name) : read_text(file, limit_mb);
    };
    Lesson lesson = parse_lesson(read, folder, warnings);
    lesson.files = std::move(files);
    return lesson;
}

bool names_lesson(const Path& path) {
    std::error_code ignored;
    const bool is_file = path.filename() == "lesson.json" || path.filename() == "lesson.md";
    return std::filesystem::exists(is_file ? path : path / "lesson.json", ignored);
}

Path find_lesson(std::string_view path_or_id) {
    if (const Path path = to_path(path_or_id); names_lesson(path))
        return std::filesystem::is_directory(path) ? path : path.has_parent_path() ? path.parent_path() : ".";
    std::vector<std::string> ids;
    for (const Path& folder : built_in_lessons())
        if (ids.emplace_back(to_text(folder.filename())) == path_or_id)
            return folder;
    throw Error(fmt::format("{}: not a folder that holds a lesson.json, and not a built-in lesson; those are {}",
                            path_or_id, fmt::join(ids, ", ")));
}

std::vector<Path> built_in_lessons() {
    std::vector<Path> folders;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "resources/lessons", ignored))
        if (names_lesson(entry.path()))
            folders.push_back(entry.path());
    std::ranges::sort(folders);
    return folders;
}

} // namespace feelbench
