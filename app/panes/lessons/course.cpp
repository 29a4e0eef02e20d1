#include "app/panes/lessons/course.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/lessons/assignment.h"
#include "core/lessons/lesson_file.h"

#include <QSettings>
#include <QStandardPaths>

namespace feelbench {
namespace {

constexpr auto folders_key = "lesson_folders";

Path true_folder(const Path& folder) {
    std::error_code failure;
    const Path resolved = std::filesystem::canonical(folder, failure);
    return failure ? folder : resolved;
}

} // namespace

const Course::Lessons& Course::lessons() {
    if (lessons_)
        return *lessons_;
    lessons_.emplace();
    const auto add = [this](const Path& folder) {
        try {
            Warnings ignored;
            lessons_->push_back(std::make_shared<Lesson>(read_lesson(true_folder(folder), ignored)));
        } catch (const Error& error) {
            problems_.emplace_back(error.what());
        }
    };
    std::ranges::for_each(built_in_lessons(), add);
    std::ranges::stable_sort(*lessons_, {}, &Lesson::number);
    for (const QString& folder : QSettings().value(folders_key).toStringList())
        if (std::error_code ignored; std::filesystem::exists(path_of(folder) / "lesson.json", ignored))
            add(path_of(folder));
    return *lessons_;
}

std::shared_ptr<const Lesson> Course::open(std::string_view path_or_id, Warnings& warnings) {
    const Path unpacked =
        path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "assignments";
    const Path given = to_path(path_or_id);
    const Path folder = true_folder(names_zip(given) ? unpack_lesson(given, unpacked) : find_lesson(path_or_id));
    auto lesson = std::make_shared<const Lesson>(read_lesson(folder, warnings));
    lessons();
    std::erase_if(problems_, [&](const std::string& problem) { return problem.starts_with(to_text(folder)); });
    if (const auto known = std::ranges::find(*lessons_, folder, &Lesson::folder); known != lessons_->end())
        *known = lesson;
    else
        lessons_->push_back(lesson);
    if (QStringList folders = QSettings().value(folders_key).toStringList();
        !is_built_in(folder) && !folders.contains(qt_path(folder)))
        QSettings().setValue(folders_key, folders << qt_path(folder));
    return lesson;
}

std::shared_ptr<const Lesson> Course::after(const Lesson& lesson) {
    const auto found = std::ranges::find(lessons(), lesson.folder, &Lesson::folder);
    return lessons().end() - found > 1 ? found[1] : nullptr;
}

std::string numbered_title(const Lesson& lesson) {
    return lesson.number > 0 ? std::to_string(lesson.number) + ". " + lesson.title : lesson.title;
}

} // namespace feelbench
