#pragma once

#include "core/lessons/lesson.h"

#include <QString>

class QVariant;

namespace feelbench {

/// How far the user has got with one lesson. Every change is kept in the settings at once.
/// A replayed hand-in has none, so that marking leaves the teacher's own as it was.
class LessonProgress {
public:
    explicit LessonProgress(const Lesson& lesson);

    /// The step last shown, or -1 if the lesson was never opened.
    int step() const;
    void set_step(int step);
    /// The choice made in a step's prediction, or -1.
    int answer(const LessonStep& step) const;
    void set_answer(const LessonStep& step, int choice);
    int hints_shown() const;
    void set_hints_shown(int count);
    bool passed() const;
    void set_passed();
    std::string student() const;
    /// A pass does not carry over to other numbers.
    void set_student(const std::string& student);
    /// The lesson's start, with the values that the challenge's sliders were left at.
    Preset attempt() const;
    void set_attempt(const Preset& preset);
    /// What was left in the editor of a step's rule, if that is not what the step puts there.
    std::optional<QString> draft(const LessonStep& step, const std::string& key) const;
    void set_draft(const LessonStep& step, const std::string& key, const std::optional<QString>& text);
    void forget();
    /// Of every lesson, for the next class. Challenges and their passes are kept.
    static void forget_all_predictions();

private:
    QVariant read(const QString& key, const QVariant& fallback) const;
    void write(const QString& key, const QVariant& value);

    const Lesson* lesson_;
    QString group_;
};

} // namespace feelbench
