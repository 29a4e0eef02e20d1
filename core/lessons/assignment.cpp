#include "core/lessons/assignment.h"

#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/io/json.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/io/zip.h"
#include "core/kernel/math/random.h"
#include "core/lessons/markdown_blocks.h"
#include "core/lessons/proofread.h"
#include "core/levels/mesh_files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

constexpr std::size_t assignment_limit_mb = 256;

std::string markdown_for_students(std::string_view markdown, Hints hints) {
    const std::vector<MarkdownBlock> blocks = markdown_blocks(markdown);
    auto steps_left = std::ranges::count(blocks, 2, &MarkdownBlock::level);
    bool in_hints = false;
    std::string text;
    for (const MarkdownBlock& block : blocks) {
        steps_left -= block.level == 2 ? 1 : 0;
        in_hints = in_hints && block.kind != MarkdownBlock::Kind::formula;
        if (block.follows_blank_line && !in_hints)
            text += '\n';
        for (const std::string_view line : block.lines) {
            const std::string_view words = trimmed(line);
            if (hints == Hints::left_out && steps_left == 0 && block.kind != MarkdownBlock::Kind::code &&
                words.starts_with("###") && lowered(trimmed(words.substr(3))) == "hints")
                in_hints = true;
            if (!in_hints && block.kind != MarkdownBlock::Kind::comment)
                text.append(line).append("\n");
        }
    }
    return text;
}

/// Writing JSON out again drops its comments.
std::string text_for_students(const Lesson& lesson, const std::string& name, Hints hints) {
    const std::string& text = lesson.texts->at(name);
    if (name == "lesson.md")
        return markdown_for_students(text, hints);
    if (name != "lesson.json" && name != "start.json")
        return text;
    Json json = JsonFile(text, name).root();
    if (name == "lesson.json") {
        Json& challenge = json["challenge"];
        challenge.erase("answer");
        // A reference that sets what the student is to find holds the answer.
        for (const LessonControl& control : lesson.challenge().controls)
            if (challenge.contains("ghost") && challenge["ghost"].contains(control.key))
                challenge.erase("ghost");
        json["assignment_of"] = lesson.id;
    }
    return json_text(json);
}

/// The lesson's own files, and the models that they name, with those models' parts.
std::set<Path> files_needed_by(const Lesson& lesson) {
    std::set<Path> models;
    const auto add_meshes = [&](const Scenario& scenario) {
        for (const Path& mesh : mesh_files(*scenario.level))
            models.insert(mesh);
    };
    for (const LessonStep& step : lesson.steps) {
        add_meshes(step.scenario);
        for (const Measure& measure : step.measures) {
            add_meshes(measure.scenario);
            std::ranges::for_each(measure.unseen, add_meshes);
        }
    }
    if (lesson.start.model.file.find_first_of("/\\.") != std::string::npos)
        models.insert(lesson.folder / to_path(lesson.start.model.file));
    for (const std::string& clips : lesson.start.model.clip_file_list())
        models.insert(lesson.folder / to_path(clips));

    std::set<Path> files(lesson.files.begin(), lesson.files.end());
    for (const Path& model : models) {
        if (is_built_in(model) && !is_built_in(lesson.folder))
            continue;
        files.insert(model);
        for (const std::string& source : load_model(model)->sources)
            files.insert(to_path(source));
    }
    return files;
}

std::vector<ZipFile> assignment_files(const Lesson& lesson, Hints hints) {
    const auto name_of = [&](const Path& file) {
        const auto plain = [](const Path& path) { return std::filesystem::absolute(path).lexically_normal(); };
        std::string name = to_text(plain(file).lexically_relative(plain(lesson.folder / "lesson.json").parent_path()));
        if (name.empty() || name.starts_with("../"))
            throw Error(fmt::format("{}: the lesson uses this file from outside its folder; move it in, so that it can "
                                    "be handed out",
                                    to_text(file)));
        return name;
    };
    std::map<std::string, std::string> contents;
    for (const auto& [name, text] : *lesson.texts)
        contents[name_of(lesson.folder / to_path(name))] = text_for_students(lesson, name, hints);
    for (const Path& file : files_needed_by(lesson))
        if (const std::string name = name_of(file); !contents.contains(name))
            contents[name] = read_bytes(file, assignment_limit_mb);
    contents.erase("solution.json");

    std::vector<ZipFile> files;
    std::size_t total = 0;
    for (auto& [name, bytes] : contents) {
        total += bytes.size();
        files.push_back({name, std::move(bytes)});
    }
    if (total > assignment_limit_mb << 20U)
        throw Error(fmt::format("{}: its files pass an assignment's limit of {} MB", to_text(lesson.folder),
                                assignment_limit_mb));
    return files;
}

} // namespace

Warnings write_assignment(const Lesson& lesson, Hints hints, const Path& out) {
    if (lesson.is_assignment)
        throw Error(fmt::format("{}: this is an assignment already; hand out the lesson that it was made from",
                                to_text(lesson.folder)));
    if (std::error_code ignored;
        !names_zip(out) && std::filesystem::exists(out, ignored) &&
        !(std::filesystem::is_directory(out, ignored) && std::filesystem::is_empty(out, ignored)))
        throw Error(fmt::format("{}: something is there already, and would be handed out too; choose a new folder, or "
                                "a name that ends with .zip",
                                to_text(out)));
    if (const Warnings mistakes = proofread(lesson); !mistakes.empty())
        throw Error(mistakes[0]);
    const std::vector<ZipFile> files = assignment_files(lesson, hints);
    if (names_zip(out))
        write_file(out, zip_bytes(files));
    else
        for (const ZipFile& file : files)
            write_under(out, file);

    Warnings warnings;
    if (is_built_in(lesson.folder))
        warnings.emplace_back("students have this lesson's hints and solution, which are installed with Feelbench; for "
                              "marks that count, copy its folder and change the challenge");
    return warnings;
}

bool names_zip(const Path& path) {
    std::error_code ignored;
    return lowered(to_text(path.extension())) == ".zip" && !std::filesystem::is_directory(path, ignored);
}

Path unpack_lesson(const Path& zip_file, const Path& parent) {
    const std::string bytes = read_bytes(zip_file, assignment_limit_mb);
    const std::vector<ZipFile> files = read_zip(bytes, to_text(zip_file), assignment_limit_mb);
    std::vector<Path> lessons;
    for (const ZipFile& file : files)
        if (const Path path = to_path(file.name); path.filename() == "lesson.json")
            lessons.push_back(path.parent_path());
    if (lessons.size() != 1)
        throw Error(fmt::format("{}: an assignment holds one lesson.json, and this zip file holds {}",
                                to_text(zip_file), lessons.size()));
    const Path folder = parent / fmt::format("{:08x}", hash_of(bytes));
    for (const ZipFile& file : files)
        write_under(folder, file);
    return folder / lessons[0];
}

} // namespace feelbench
