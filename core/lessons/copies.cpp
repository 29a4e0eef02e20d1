#include "core/lessons/copies.h"

#include "core/lessons/rule_likeness.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// Values of the parameters that may change, parted into the written rules and the rest.
struct AnswerParts {
    Settings sliders;
    std::vector<RuleLikeness> rules;
};

AnswerParts parts_of(const Lesson& lesson, const Settings& values, std::span<const StudentNumber> numbers) {
    Preset preset = preset_for(lesson.start, {.settings = values});
    const ParamTable table = parameters(preset);
    AnswerParts parts;
    for (const auto& setting : values) {
        if (const Rule* rule = table.at(setting.first).rule())
            parts.rules.push_back(likeness_of(*rule, numbers));
        else
            parts.sliders.push_back(setting);
    }
    return parts;
}

/// What is compared of one student.
struct CopyEvidence {
    const StudentWork* student = nullptr;
    const StudentMark* mark = nullptr;
    std::set<std::string> stamps; ///< of all their files, since it may be a draft that was passed on
    NameKeys saved_as;
    bool under_own_name = false;
    bool has_record = false;
    std::string numbers;
    Settings sliders;                 ///< none if they are as they start
    std::set<std::string> rule_signs; ///< what is the student's own in their rules
};

/// Neither the start nor the teacher's answer is a sign of anything, since the lesson leads everybody to those.
std::set<std::string> rule_signs(const AnswerParts& own, const AnswerParts& start, const AnswerParts& expected) {
    constexpr int smallest_telling_rule = 12;
    std::set<std::string> signs;
    for (std::size_t index = 0; index < own.rules.size(); ++index) {
        const RuleLikeness& rule = own.rules[index];
        if (rule.size >= smallest_telling_rule && rule.maths != start.rules[index].maths &&
            rule.maths != expected.rules[index].maths)
            signs.insert(fmt::format("{} {} {}", index, rule.maths, rule.lines));
        for (const std::string& comment : rule.comments)
            if (!start.rules[index].comments.contains(comment))
                signs.insert("#" + comment);
    }
    return signs;
}

CopyEvidence evidence_of(const StudentWork& student, const HandedFile* file, const StudentMark& mark,
                         const std::optional<Preset>& solution) {
    const Lesson& lesson = *mark.lesson;
    CopyEvidence evidence{.student = &student, .mark = &mark, .saved_as = name_keys(mark.saved_as)};
    evidence.stamps = student.stamps();
    evidence.under_own_name = share_a_key(evidence.saved_as, student.known_as);
    evidence.has_record = file && file->hand_in.record;
    evidence.numbers = numbers_text(lesson.numbers);
    if (mark.attempt.measured.empty())
        return evidence;
    Settings expected = allowed_values(lesson, solution.value_or(lesson.start));
    for (const auto& [key, value] : lesson.answer)
        std::ranges::find(expected, key, &Settings::value_type::first)->second = value;
    // A rule may be copied as it is, or with the copier's own numbers put in.
    for (const auto numbers : {std::span<const StudentNumber>(), std::span(lesson.numbers)}) {
        const AnswerParts own = parts_of(lesson, mark.attempt.values, numbers);
        const AnswerParts start = parts_of(lesson, allowed_values(lesson, lesson.start), numbers);
        if (own.sliders != start.sliders)
            evidence.sliders = own.sliders;
        evidence.rule_signs.merge(rule_signs(own, start, parts_of(lesson, expected, numbers)));
    }
    return evidence;
}

/// Two students may have one name, but then each is known by it.
bool is_under_name_of(const CopyEvidence& a, const CopyEvidence& b) {
    return !a.under_own_name && (share_a_key(a.saved_as, b.student->known_as) || share_a_key(a.saved_as, b.saved_as));
}

/// What many share was probably shown in class, or is what anybody would write.
bool is_rare(std::ptrdiff_t holders, std::span<const CopyEvidence> all) {
    return holders <= std::max<std::ptrdiff_t>(3, std::ssize(all) / 5);
}

void drop_common_signs(std::span<CopyEvidence> all) {
    std::map<std::string, int> holders;
    for (const CopyEvidence& evidence : all)
        for (const std::string& sign : evidence.rule_signs)
            ++holders[sign];
    for (CopyEvidence& evidence : all)
        std::erase_if(evidence.rule_signs, [&](const std::string& sign) { return !is_rare(holders[sign], all); });
}

/// Honest students often reach the same values. So those count where they do not suit both students' numbers, and in
/// files that have nothing else to go by.
bool has_same_sliders(const CopyEvidence& a, const CopyEvidence& b, bool rare) {
    if (a.sliders.empty() || a.sliders != b.sliders)
        return false;
    if (a.numbers != b.numbers)
        return a.mark->attempt.passed() != b.mark->attempt.passed() || (rare && !a.mark->attempt.passed());
    return rare && (!a.has_record || !b.has_record || a.mark->flags.contains(MarkFlag::other_name) ||
                    b.mark->flags.contains(MarkFlag::other_name));
}

} // namespace

void flag_copies(const Lesson& lesson, std::span<const StudentWork> students, std::span<const HandedFile* const> files,
                 std::span<StudentMark> marks) {
    const std::optional<Preset> solution = read_hand_in(lesson.folder / "solution.json", "solution.json").preset;
    std::vector<CopyEvidence> all;
    all.reserve(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index)
        all.push_back(evidence_of(students[index], files[index], marks[index], solution));
    drop_common_signs(all);
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const CopyEvidence& own = all[index];
        const bool rare = is_rare(std::ranges::count(all, own.sliders, &CopyEvidence::sliders), all);
        std::vector<std::string> same_saving;
        std::vector<std::string> same_name;
        std::vector<std::string> same_rule;
        std::vector<std::string> same_sliders;
        for (const CopyEvidence& other : all) {
            if (&other == &own || !files[index])
                continue;
            // A loose file's row may be called by the name in it, which is the very thing that is shared.
            const std::string& who =
                other.mark->student == own.mark->student ? other.mark->attempt.name : other.mark->student;
            if (share_a_key(own.stamps, other.stamps))
                same_saving.push_back(who);
            else if (is_under_name_of(own, other) || is_under_name_of(other, own))
                same_name.push_back(who);
            else if (share_a_key(own.rule_signs, other.rule_signs))
                same_rule.push_back(who);
            else if (has_same_sliders(own, other, rare))
                same_sliders.push_back(who);
        }
        const auto flag = [&](MarkFlag kind, std::string_view what, const std::vector<std::string>& others) {
            if (others.empty())
                return;
            marks[index].flags.insert(kind);
            marks[index].notes.push_back(fmt::format("{} as {}", what, key_list(others)));
        };
        flag(MarkFlag::copied, "the same saved file", same_saving);
        flag(MarkFlag::copied, "under the same name", same_name);
        flag(MarkFlag::perhaps_copied, "the same unusual rule or comment", same_rule);
        flag(MarkFlag::perhaps_copied, "the same values", same_sliders);
        if (marks[index].flags.contains(MarkFlag::copied))
            marks[index].flags.erase(MarkFlag::perhaps_copied);
    }
}

} // namespace feelbench
