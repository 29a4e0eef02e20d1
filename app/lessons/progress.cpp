#include "app/lessons/progress.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"

#include <QSettings>
#include <QUrl>

namespace feelbench {
namespace {

/// A slash in a key would start a group.
QString one_key(const QString& text) {
    return QUrl::toPercentEncoding(text);
}

/// By title, so that a teacher who adds a step does not move the answers.
QString answer_key(const LessonStep& step) {
    return "answers/" + one_key(qt_text(step.title));
}

} // namespace

Progress::Progress(const Lesson& lesson)
    : lesson_(&lesson),
      group_("lessons/" + one_key(qt_path(is_built_in(lesson.folder) ? lesson.folder.filename() : lesson.folder))) {}

QVariant Progress::read(const QString& key, const QVariant& fallback) const {
    return QSettings().value(group_ + "/" + key, fallback);
}

void Progress::write(const QString& key, const QVariant& value) {
    QSettings().setValue(group_ + "/" + key, value);
}

int Progress::step() const {
    return std::clamp<int>(read("step", -1).toInt(), -1, std::ssize(lesson_->steps) - 1);
}

void Progress::set_step(int step) {
    write("step", step);
}

int Progress::answer(const LessonStep& step) const {
    const int choice = read(answer_key(step), -1).toInt();
    return step.prediction() && choice < std::ssize(step.prediction()->choices) ? choice : -1;
}

void Progress::set_answer(const LessonStep& step, int choice) {
    write(answer_key(step), choice);
}

int Progress::hints_shown() const {
    return std::clamp<int>(read("hints", 0).toInt(), 0, std::ssize(lesson_->challenge().hints));
}

void Progress::set_hints_shown(int count) {
    write("hints", count);
}

bool Progress::passed() const {
    return read("passed", false).toBool();
}

void Progress::set_passed() {
    write("passed", true);
}

Preset Progress::attempt() const {
    Preset preset = lesson_->start;
    try {
        for (const QString& setting : read("attempt", {}).toStringList())
            apply_setting(preset, setting.toStdString());
    } catch (const Error&) {
        return lesson_->start; // the lesson has been rewritten since
    }
    return preset;
}

void Progress::set_attempt(const Preset& preset) {
    const std::vector<std::string> changed = differing_keys(preset, lesson_->start);
    QStringList settings;
    for (const LessonControl& control : lesson_->challenge().controls)
        if (std::ranges::count(changed, control.key) > 0)
            settings << qt_text(control.key + "=" + value_text(get_value(preset, control.key)));
    write("attempt", settings);
}

void Progress::forget() {
    QSettings().remove(group_);
}

} // namespace feelbench
