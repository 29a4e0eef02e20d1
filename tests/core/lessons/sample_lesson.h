#pragma once

#include "core/io/output_file.h"
#include "core/lessons/lesson_file.h"

#include <gtest/gtest.h>

#include <map>

namespace feelbench::testing {

/// A small lesson in memory. Its challenge is to walk 6 m in 2 s.
struct SampleLesson {
    std::map<std::string, std::string> files{
        {"lesson.md", R"(# Walking

How far $k$ takes you.

## Speed

$$ v = k if t <= 2 $$

How fast?

- [ ] Slowly
  No.
- [x] At $k$

It costs \$5, or `$5`.

## Challenge

Go 6 m.

### Hints

1. Divide
   by two.
2. Three.
)"},
        {"lesson.json", R"({"format": "feelbench-lesson", "version": 1, "tape": "walk.csv",
"symbols": {
  "v": {"state": "speed"},
  "k": {"param": "move.walk_speed"},
  "p": {"state": "position"}},
"steps": [
  {"title": "Speed", "camera": "top", "set": {"move.walk_speed": 2}, "sliders": ["move.walk_speed"]}],
"challenge": {
  "may_change": [{"key": "move.walk_speed", "min": 1, "max": 8}],
  "goals": [{"label": "Distance", "unit": "m", "take": "last", "of": "|p|", "at_least": 5.9, "at_most": 6.1,
             "too_low": "Faster.", "too_high": "Slower."}]}})"},
        {"start.json", R"({"format": "feelbench-preset", "level": "flat"})"},
        {"solution.json", R"({"format": "feelbench-preset", "level": "flat", "move": {"walk_speed": 3}})"},
        {"walk.csv", "time,move_y\n0,1\n2,0\n3,0\n"}};

    SampleLesson& replace(const std::string& name, std::string_view from, std::string_view to) {
        std::string& text = files.at(name);
        text.replace(text.find(from), from.size(), to);
        return *this;
    }

    /// Each student walks a distance of their own, D.
    static SampleLesson with_numbers() {
        return SampleLesson()
            .replace("lesson.md", "Go 6 m", "Go {D} m")
            .replace("lesson.json", R"(5.9, "at_most": 6.1)", R"("D - 0.1", "at_most": "D + 0.1")")
            .replace("lesson.json", "\"may_change\"",
                     R"("numbers": {"D": {"plain": 6, "from": 3, "to": 9, "step": 0.5, "unit": "m"}},
                        "answer": {"move.walk_speed": "D / 2"}, "may_change")");
    }

    /// The student writes a rule that brings an agent to rest on its target.
    static SampleLesson with_rule() {
        SampleLesson sample;
        const auto preset = [](const std::string& rule) {
            return R"({"format": "feelbench-preset", "level": "flat", "agents": [{"count": 1, "max_speed": 5,
                       "behaviours": [{"kind": "formula", "formula": ")" +
                   rule + "\"}]}]}";
        };
        sample.files = {
            {"lesson.md", "# Stopping\n\nStop.\n\n## Challenge\n\nCome to rest on the target.\n"},
            {"lesson.json", R"({"format": "feelbench-lesson", "version": 1, "tape": "wait.csv", "camera": "top",
"symbols": {"p": {"state": "agent_position"}, "q": {"point": "agent.target"}, "v": {"state": "agent_velocity"}},
"challenge": {
  "may_change": [{"key": "agents.0.behaviours.0.formula", "label": "Your rule"}],
  "unseen": [{"target": [-5, 3]}, {"set": {"tick_rate": 20}}],
  "goals": [{"label": "Distance", "unit": "m", "take": "max", "of": "|q - p|", "when": "t > 3.5", "at_most": 0.05}]}})"},
            {"start.json", preset("# Write your rule here\\n(0, 0) - velocity")},
            {"solution.json", preset("offset = target - position\\n2 * offset - velocity")},
            {"wait.csv", "time,target_x,target_z\n0,6,0\n4,6,0\n"}};
        return sample;
    }

    Lesson written_to(const Path& folder) const {
        make_folder(folder);
        for (const auto& [name, text] : files)
            write_file(folder / name, text);
        Warnings warnings;
        return read_lesson(folder, warnings);
    }

    Lesson parse() const {
        Warnings warnings;
        const auto read = [&](const std::string& name) {
            if (!files.contains(name))
                throw Error(name + ": no such file");
            return files.at(name);
        };
        return parse_lesson(read, "", warnings);
    }
};

} // namespace feelbench::testing
