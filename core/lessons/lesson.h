#pragma once

#include "core/lessons/figure.h"
#include "core/levels/level.h"
#include "core/runs/settings.h"
#include "core/runs/tape.h"

#include <map>
#include <memory>

// docs/writing-lessons.md describes the files that these are read from.
namespace feelbench {

/// A parameter that a student may move.
struct LessonControl {
    std::string key;
    std::string label;               ///< empty for the parameter's own
    std::optional<Range> range;      ///< the slider's; in a challenge, a value outside it is refused
    std::optional<std::string> unit; ///< in place of the parameter's, where a written rule gives it another meaning
};

/// What is simulated, as changes to a preset.
struct Scenario {
    Settings settings;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Tape> tape;
    int agent = 0; ///< the watched one

    bool operator==(const Scenario&) const = default;
};

/// One number taken from a run.
struct Measure {
    /// `settled` is the value on the tick from which `when` holds until the end.
    enum class Reduction { max, min, mean, sum, first, last, settled };

    std::string label;
    std::string unit;
    int decimals = 2;
    Reduction reduction = Reduction::last;
    Expression of;
    std::optional<Expression> when;
    Scenario scenario; ///< its settings come on top of the step's
    std::optional<double> at_least;
    std::optional<double> at_most;
    std::string too_low; ///< advice
    std::string too_high;
    std::string never;
    std::string place; ///< its file and line
    /// A goal's other runs, which the student is not shown. The worst of all its runs counts.
    std::vector<Scenario> unseen;
    double points = 1;
};

/// A number in the challenge that differs from student to student.
struct StudentNumber {
    std::string name;
    std::string label;
    std::string unit;
    std::vector<double> choices; ///< none for one that is worked out from the others
    double plain = 0;
    double value = 0;
};

/// A value for each of a lesson's numbers that has choices.
using Variant = std::vector<double>;

struct Choice {
    std::string text;
    std::string reply; ///< to one who chose it
    bool correct = false;
};

/// A stretch of a step's page.
struct LessonPassage {
    enum class Kind { text, formula, prediction, picture };

    Kind kind = Kind::text;
    std::string text; ///< Markdown, with maths between dollar signs; a prediction's question; a picture's words
    Formula formula;
    std::vector<Choice> choices;
    std::string place;           ///< its file and line
    std::string picture;         ///< the bytes of a PNG or a JPEG
    std::string picture_problem; ///< why a picture in the text is not shown
};

/// How the window shows a step.
struct StepView {
    std::string camera = "game";
    double span = 12; ///< metres in view, for the cameras other than the game's
    std::vector<std::string> overlays;
    std::vector<std::vector<std::string>> graphs; ///< the channels of each
    bool shows_graphs = true;
    double speed = 1;
    std::optional<Vec3> focus; ///< where those cameras look, if they follow nobody
    bool player = true;        ///< whether the character is drawn
    FigurePlane plane;
};

struct LessonStep {
    std::string title;
    std::string former_title;            ///< if it was renamed, the title that students' answers are stored under
    std::vector<LessonPassage> passages; ///< those after a prediction wait for its answer
    std::vector<std::string> hints;
    Scenario scenario;
    Settings ghost; ///< changes to the student's preset, which then runs beside it
    StepView view;
    std::vector<LessonControl> controls; ///< in the challenge, all that may change
    std::vector<Measure> measures;       ///< in the challenge, the goals

    FigureShapes figure;
    SymbolSettings free_values;       ///< where its free symbols start, if not where the lesson's do
    std::vector<int> symbol_controls; ///< the free symbols, and any target or stick, that the student may move
    StepView still_view;              ///< until the prediction has its answer
    std::vector<int> hidden_symbols;  ///< whose values wait for that answer
    std::optional<double> still_time;

    const LessonPassage* prediction() const {
        const auto found = std::ranges::find(passages, LessonPassage::Kind::prediction, &LessonPassage::kind);
        return found == passages.end() ? nullptr : &*found;
    }
};

struct Lesson {
    Path folder;
    std::vector<Path> files; ///< those that it was read from
    std::string title;
    std::string summary; ///< Markdown
    int number = 0;      ///< its place in a course, or 0
    Preset start;
    Symbols symbols;
    std::vector<LessonStep> steps; ///< the last is the challenge

    std::string id;                     ///< its folder's name, or that of the lesson that it is an assignment of
    bool is_assignment = false;         ///< it was handed out, and has no solution
    std::string student;                ///< whose numbers it has; empty for the plain ones
    std::vector<StudentNumber> numbers; ///< first those that have choices
    Settings answer;                    ///< what passes with these numbers, where solution.json does not
    int goals_without_rule = 0;         ///< how many of the first goals mark a file that is older than written rules
    /// The values that `student` handed in, while a teacher watches them run.
    std::optional<Settings> replay;
    /// Its files by name, as they were before any numbers were filled in.
    std::shared_ptr<const std::map<std::string, std::string>> texts;

    const LessonStep& challenge() const { return steps.back(); }
};

} // namespace feelbench
