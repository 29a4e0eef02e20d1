#include "app/panes/lessons/progress.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"

#include <QSettings>
#include <QUrl>

namespace feelbench {
namespace {

/// A slash in a key would start a group.
QString one_key(const QString& text) {
    return QUrl::toPercentEncoding(text);
}

/// By title, so that a teacher who adds a step does not move the answers.
QString step_key(const LessonStep& step) {
    return one_key(qt_text(step.former_title.empty() ? step.title : step.former_title));
}

QString answer_key(const LessonStep& step) {
    return "answers/" + step_key(step);
}

QString draft_key(const LessonStep& step, const std::string& key) {
    return "drafts/" + step_key(step) + "/" + qt_text(key);
}

} // namespace

LessonProgress::LessonProgress(const Lesson& lesson)
    : lesson_(&lesson),
      group_("lessons/" + one_key(qt_path(is_built_in(lesson.folder) ? lesson.folder.filename() : lesson.folder))) {}

QVariant LessonProgress::read(const QString& key, const QVariant& fallback) const {
    return lesson_->replay ? fallback : QSettings().value(group_ + "/" + key, fallback);
}

void LessonProgress::write(const QString& key, const QVariant& value) {
    if (!lesson_->replay)
        QSettings().setValue(group_ + "/" + key, value);
}

int LessonProgress::step() const {
    return std::clamp<int>(read("step", -1).toInt(), -1, std::ssize(lesson_->steps) - 1);
}

void LessonProgress::set_step(int step) {
    write("step", step);
}

int LessonProgress::answer(const LessonStep& step) const {
    const int choice = read(answer_key(step), -1).toInt();
    return step.prediction() && choice < std::ssize(step.prediction()->choices) ? choice : -1;
}

void LessonProgress::set_answer(const LessonStep& step, int choice) {
    write(answer_key(step), choice);
}

int LessonProgress::hints_shown() const {
    return std::clamp<int>(read("hints", 0).toInt(), 0, std::ssize(lesson_->challenge().hints));
}

void LessonProgress::set_hints_shown(int count) {
    write("hints", count);
}

bool LessonProgress::passed() const {
    return read("passed", false).toBool();
}

void LessonProgress::set_passed() {
    write("passed", true);
}

std::string LessonProgress::student() const {
    return read("student", {}).toString().toStdString();
}

void LessonProgress::set_student(const std::string& student) {
    if (variant_for(lesson_->numbers, student) != variant_for(lesson_->numbers, this->student()))
        write("passed", false);
    write("student", qt_text(student));
}

Preset LessonProgress::attempt() const {
    if (lesson_->replay)
        return preset_for(challenge_start(*lesson_), {.settings = *lesson_->replay});
    Preset preset = challenge_start(*lesson_);
    try {
        for (const QString& setting : read("attempt", {}).toStringList())
            apply_setting(preset, setting.toStdString());
    } catch (const Error&) {
        return challenge_start(*lesson_); // the lesson has been rewritten since
    }
    return preset;
}

void LessonProgress::set_attempt(const Preset& preset) {
    const std::vector<std::string> changed = differing_keys(preset, lesson_->start);
    QStringList settings;
    for (const LessonControl& control : lesson_->challenge().controls)
        if (std::ranges::count(changed, control.key) > 0)
            settings << qt_text(control.key + "=" + value_text(get_value(preset, control.key)));
    write("attempt", settings);
}

std::optional<QString> LessonProgress::draft(const LessonStep& step, const std::string& key) const {
    const QVariant text = read(draft_key(step, key), {});
    return text.isValid() ? std::optional(text.toString()) : std::nullopt;
}

void LessonProgress::set_draft(const LessonStep& step, const std::string& key, const std::optional<QString>& text) {
    if (text)
        write(draft_key(step, key), *text);
    else if (draft(step, key))
        QSettings().remove(group_ + "/" + draft_key(step, key));
}

void LessonProgress::forget_all_predictions() {
    QSettings settings;
    settings.beginGroup("lessons");
    for (const QString& lesson : settings.childGroups()) {
        settings.remove(lesson + "/answers");
        settings.remove(lesson + "/drafts");
        settings.remove(lesson + "/step");
    }
}

void LessonProgress::forget() {
    if (lesson_->replay)
        return;
    QSettings().remove(group_);
    if (!lesson_->student.empty())
        write("student", qt_text(lesson_->student));
}

} // namespace feelbench
