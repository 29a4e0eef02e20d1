#include "core/lessons/copies.h"

#include "core/lessons/student_numbers.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// What is compared of one student.
struct CopyEvidence {
    const StudentWork* student = nullptr;
    const StudentMark* mark = nullptr;
    std::set<std::string> stamps; ///< of all their files, since it may be a draft that was passed on
    NameKeys saved_as;
    bool under_own_name = false;
    bool has_record = false;
    bool has_answer = false; ///< it was run, and is not the start
    std::string numbers;
};

CopyEvidence evidence_of(const StudentWork& student, const HandedFile* file, const StudentMark& mark) {
    CopyEvidence evidence{.student = &student, .mark = &mark, .saved_as = name_keys(mark.saved_as)};
    evidence.stamps = student.stamps();
    evidence.under_own_name = share_a_key(evidence.saved_as, student.known_as);
    evidence.has_record = file && file->hand_in.record;
    evidence.has_answer =
        !mark.attempt.measured.empty() && mark.attempt.values != allowed_values(*mark.lesson, mark.lesson->start);
    evidence.numbers = numbers_text(mark.lesson->numbers);
    return evidence;
}

/// Two students may have one name, but then each is known by it.
bool is_under_name_of(const CopyEvidence& a, const CopyEvidence& b) {
    return !a.under_own_name && (share_a_key(a.saved_as, b.student->known_as) || share_a_key(a.saved_as, b.saved_as));
}

/// Honest students often reach the same values, so those count only with different numbers or with nothing to go by.
bool has_same_answer(const CopyEvidence& a, const CopyEvidence& b) {
    return a.has_answer && b.has_answer && a.mark->attempt.values == b.mark->attempt.values &&
           (a.numbers != b.numbers || !a.has_record || !b.has_record);
}

} // namespace

void flag_copies(std::span<const StudentWork> students, std::span<const HandedFile* const> files,
                 std::span<StudentMark> marks) {
    std::vector<CopyEvidence> all;
    all.reserve(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index)
        all.push_back(evidence_of(students[index], files[index], marks[index]));
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const CopyEvidence& own = all[index];
        std::vector<std::string> same_saving;
        std::vector<std::string> same_name;
        std::vector<std::string> same_answer;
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
            else if (has_same_answer(own, other))
                same_answer.push_back(who);
        }
        const auto flag = [&](MarkFlag kind, std::string_view what, const std::vector<std::string>& others) {
            if (others.empty())
                return;
            marks[index].flags.insert(kind);
            marks[index].notes.push_back(fmt::format("{} as {}", what, key_list(others)));
        };
        flag(MarkFlag::copied, "the same saved file", same_saving);
        flag(MarkFlag::copied, "under the same name", same_name);
        flag(MarkFlag::perhaps_copied, "the same answer", same_answer);
        if (marks[index].flags.contains(MarkFlag::copied))
            marks[index].flags.erase(MarkFlag::perhaps_copied);
    }
}

} // namespace feelbench
