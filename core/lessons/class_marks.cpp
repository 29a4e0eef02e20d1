#include "core/lessons/class_marks.h"

#include "core/io/built_ins.h"
#include "core/io/names.h"
#include "core/io/text.h"
#include "core/lessons/copies.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"

#include <fmt/format.h>

#include <array>

namespace feelbench {
namespace {

constexpr std::size_t most_files_run = 10;

/// A download or a copy gives all files one date, which then says nothing of any student.
bool have_one_date(std::span<const HandedFile> files) {
    constexpr Timestamp longest_download = 120;
    std::multiset<Timestamp> dates;
    for (const HandedFile& file : files)
        if (file.hand_in.preset && file.modified)
            dates.insert(*file.modified);
    return dates.empty() || *dates.rbegin() - *dates.begin() <= longest_download;
}

/// A name of their choosing could give a student a friend's numbers. "Ann" for Ann Lee is not such a name, and without
/// a class list an ID cannot be checked.
bool is_other_name(const std::string& saved_as, const StudentWork& work, bool listed) {
    const std::vector<std::string> words = name_words(saved_as);
    const bool is_id = saved_as.find_first_of("0123456789@") != std::string::npos;
    if (words.empty() || (!listed && (is_id || work.id.empty())))
        return false;
    return std::ranges::none_of(words, [&](const std::string& word) {
        return std::ranges::any_of(work.known_as, [&](const std::string& key) {
            return is_id ? key == joined(words, "") : word.size() > 1 && key.find(word) != std::string::npos;
        });
    });
}

class ClassMarker {
public:
    ClassMarker(const Lesson& lesson, std::span<const HandedFile> files, const MarkingRules& rules)
        : rules_(rules), plain_(std::make_shared<Lesson>(lesson_for(lesson, ""))), one_date_(have_one_date(files)),
          may_predate_rules_(is_built_in(lesson.folder) && std::ranges::none_of(files, [](const HandedFile& file) {
                                 return file.hand_in.record.has_value();
                             })) {}

    /// `counted_file` becomes the file that counts, if any does.
    StudentMark mark(const StudentWork& work, const HandedFile*& counted_file) {
        std::vector<Candidate> candidates;
        for (const StudentWork::File& file : work.files)
            if (file.file->kind == HandedFile::Kind::file)
                candidates.push_back(candidate_of(file));
        StudentMark mark = candidates.empty() ? missing_mark(work) : best_mark(candidates, counted_file);
        mark.student = work.name;
        mark.id = work.id;
        // "Ann Lee" reads better than Canvas's "leeann" or a file's "answer".
        if (!mark.saved_as.empty() && (rules_.class_list.empty() || work.unlisted) &&
            (share_a_key(work.known_as, name_keys(mark.saved_as)) ? work.name.find(' ') == std::string::npos
                                                                  : work.id.empty() && work.place == mark.attempt.name))
            mark.student = mark.saved_as;
        if (work.unlisted)
            mark.flags.insert(MarkFlag::not_listed);
        if (is_other_name(mark.saved_as, work, !rules_.class_list.empty() && !work.unlisted)) {
            mark.flags.insert(MarkFlag::other_name);
            mark.notes.push_back(fmt::format("it was saved as \"{}\"", excerpt(mark.saved_as)));
        } else if (!plain_->numbers.empty() && !mark.saved_as.empty() && !work.id.empty() &&
                   !share_a_key(work.known_as, name_keys(mark.saved_as))) {
            mark.notes.push_back(
                fmt::format("its numbers are those of \"{}\", which is not exactly the student's name or ID",
                            excerpt(mark.saved_as)));
        }
        return mark;
    }

private:
    struct Candidate {
        const HandedFile* file = nullptr;
        std::string other_lesson; ///< the title of the one that it is for, if that is not ours
        std::optional<Timestamp> time;
        std::string lateness; ///< why it is late, if it is

        /// The greatest counts: for this lesson, saved as a hand-in, on time, and then the last.
        auto rank() const {
            const HandIn& hand_in = file->hand_in;
            return std::tuple(hand_in.preset.has_value(), other_lesson.empty(), hand_in.record.has_value(),
                              lowered(file->name).ends_with(".json"), lateness.empty(), time,
                              hand_in.record ? hand_in.record->saved : 0);
        }
    };

    /// A preset with no record is told by having changed only what another lesson allows, or by its name.
    std::string other_lesson_of(const HandIn& hand_in) {
        if (hand_in.record)
            return hand_in.record->is_for(*plain_) ? "" : excerpt(hand_in.record->title);
        if (!hand_in.preset || hand_in.preset->name == plain_->start.name ||
            other_changes(*plain_, *hand_in.preset).empty())
            return "";
        if (course_.empty())
            for (Warnings ignored; const Path& folder : built_in_lessons())
                course_.push_back(read_lesson(folder, ignored));
        for (const Lesson& other : course_)
            if (other.id != plain_->id &&
                (other.start.name == hand_in.preset->name || other_changes(other, *hand_in.preset).empty()))
                return other.title;
        return "";
    }

    Candidate candidate_of(const StudentWork::File& given) {
        const HandIn& hand_in = given.file->hand_in;
        Candidate candidate{given.file, other_lesson_of(hand_in), one_date_ ? std::nullopt : given.file->modified};
        std::string_view source = "the file's date";
        if (given.site.received) {
            candidate.time = given.site.received;
            source = "the site's time";
        } else if (hand_in.record && !candidate.time) {
            candidate.time = hand_in.record->saved;
            source = "the time of saving";
        }
        if (given.site.late)
            candidate.lateness = "the site has it as late";
        else if (rules_.due && candidate.time > rules_.due)
            candidate.lateness = fmt::format("late by {}, {}", source, timestamp_text(*candidate.time));
        return candidate;
    }

    StudentMark missing_mark(const StudentWork& work) const {
        StudentMark mark{.attempt = {.name = work.place}, .lesson = plain_, .flags = {MarkFlag::missing}};
        mark.notes.push_back(work.files.empty() ? "nothing was handed in"
                                                : fmt::format("{} is not a hand-in", work.files[0].file->parts.back()));
        return mark;
    }

    StudentMark best_mark(std::vector<Candidate>& candidates, const HandedFile*& counted_file) {
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::rank);
        StudentMark mark = mark_of(candidates[0]);
        counted_file = candidates[0].file;
        // Where nothing tells which is the last, the best counts.
        for (const Candidate& tied :
             std::span(candidates).first(std::min(candidates.size(), most_files_run)).subspan(1)) {
            if (tied.rank() != candidates[0].rank())
                break;
            if (StudentMark other = mark_of(tied); other.points > mark.points) {
                mark = std::move(other);
                counted_file = tied.file;
            }
        }
        std::vector<std::string> others;
        for (const Candidate& other : candidates)
            if (other.file != counted_file)
                others.push_back(other.file->parts.back() + (other.lateness.empty() ? "" : " (late)"));
        if (!others.empty())
            mark.notes.push_back(fmt::format("not counted: {}", key_list(others)));
        return mark;
    }

    StudentMark mark_of(const Candidate& candidate) {
        const HandIn& hand_in = candidate.file->hand_in;
        StudentMark mark{.attempt = {.problem = hand_in.problem},
                         .lesson = plain_,
                         .handed_in = candidate.time,
                         .saved_as = hand_in.record ? hand_in.record->student : ""};
        if (!candidate.other_lesson.empty()) {
            mark.flags.insert(MarkFlag::wrong_lesson);
            if (hand_in.record)
                mark.attempt.problem = fmt::format("it was saved from the lesson \"{}\"", candidate.other_lesson);
            else
                mark.notes.push_back(fmt::format("it seems to be for the lesson \"{}\"", candidate.other_lesson));
        }
        if (hand_in.preset && mark.attempt.problem.empty())
            run(hand_in, mark);
        mark.attempt.file = candidate.file->on_disk;
        mark.attempt.name = candidate.file->name;
        mark.attempt.warnings = hand_in.warnings;
        if (!candidate.lateness.empty()) {
            mark.flags.insert(MarkFlag::late);
            mark.notes.push_back(candidate.lateness);
        }
        return mark;
    }

    void run(const HandIn& hand_in, StudentMark& mark) {
        try {
            if (!plain_->numbers.empty() && !mark.saved_as.empty())
                mark.lesson = std::make_shared<Lesson>(lesson_for(*plain_, mark.saved_as));
        } catch (const Error& error) {
            mark.attempt.problem = error.what();
            return;
        }
        const std::vector<std::string> ignored = other_changes(*mark.lesson, *hand_in.preset);
        if (may_predate_rules_ && hand_in.predates_rules && plain_->goals_without_rule > 0) {
            mark.lesson = std::make_shared<Lesson>(without_rule(*mark.lesson));
            mark.notes.emplace_back("it has no written rule, as in release 1, so only the other goals count");
        }
        const Lesson& lesson = *mark.lesson;
        mark.attempt = attempt_values(lesson, allowed_values(lesson, *hand_in.preset), worlds_);
        mark.attempt.other_changes = ignored;
        mark.points = points_for(lesson, mark.attempt);
        if (mark.points == 0 && mark.attempt.goals_met > 0)
            mark.notes.emplace_back("it meets no goal that the start does not");
        if (!lesson.numbers.empty() && variant_for(lesson.numbers, mark.saved_as).empty()) {
            mark.flags.insert(MarkFlag::no_name);
            mark.notes.emplace_back("it has no name in it, so it was marked on the plain numbers");
        } else if (hand_in.record && hand_in.record->numbers != numbers_text(lesson.numbers)) {
            mark.notes.push_back(
                fmt::format("it was saved with other numbers ({}), so its name or the lesson has changed",
                            excerpt(hand_in.record->numbers)));
        }
    }

    /// Many challenges have goals that doing nothing meets. Those earn their points only beside another.
    double points_for(const Lesson& lesson, const Attempt& attempt) {
        if (attempt.passed() || attempt.goals_met == 0)
            return attempt.passed() ? full_points(lesson) : 0;
        const std::vector<double> untouched =
            attempt_values(lesson, allowed_values(lesson, lesson.start), worlds_).measured;
        double points = 0;
        bool progressed = false;
        for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
            if (const Measure& goal = lesson.challenge().measures[index]; is_met(goal, attempt.measured[index])) {
                points += goal.points;
                progressed = progressed || untouched.empty() || !is_met(goal, untouched[index]);
            }
        }
        return progressed ? points : 0;
    }

    const MarkingRules& rules_;
    std::shared_ptr<const Lesson> plain_;
    bool one_date_;
    bool may_predate_rules_; ///< the class could have taken this lesson in release 1
    Worlds worlds_;
    std::vector<Lesson> course_; ///< read when first needed
};

} // namespace

std::string_view flag_name(MarkFlag flag) {
    constexpr std::array names{"missing",      "late",    "copied",     "perhaps copied",
                               "wrong lesson", "no name", "other name", "not listed"};
    return names.at(static_cast<std::size_t>(flag));
}

std::vector<StudentMark> mark_class(const Lesson& lesson, std::span<const HandedFile> files, const MarkingRules& rules,
                                    const std::function<bool(double)>& progress) {
    const std::vector<StudentWork> students = find_students(files, rules.class_list);
    ClassMarker marker(lesson, files, rules);
    std::vector<StudentMark> marks;
    std::vector<const HandedFile*> counted_files(students.size());
    for (const StudentWork& student : students) {
        if (progress && !progress(static_cast<double>(marks.size()) / static_cast<double>(students.size())))
            return {};
        marks.push_back(marker.mark(student, counted_files[marks.size()]));
    }
    flag_copies(lesson, students, counted_files, marks);
    return marks;
}

StudentMark mark_file(const Lesson& lesson, const Path& file) {
    const std::string name = to_text(file.filename());
    const HandedFile handed{.parts = {name}, .name = name, .on_disk = file, .hand_in = read_hand_in(file, name)};
    return mark_class(lesson, {&handed, 1}, {}).at(0);
}

double full_points(const Lesson& lesson) {
    double points = 0;
    for (const Measure& goal : lesson.challenge().measures)
        points += goal.points;
    return points;
}

} // namespace feelbench
