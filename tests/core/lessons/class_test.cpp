#include "core/io/text.h"
#include "core/io/zip.h"
#include "core/lessons/assignment.h"
#include "core/lessons/marks_table.h"
#include "core/lessons/proofread.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"
#include "tests/core/lessons/sample_lesson.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

class MarkingAClass : public ::testing::Test {
protected:
    /// The student's hand-in, `off` metres a second from their answer.
    std::string saved_by(const std::string& student, double off = 0, const Lesson* other = nullptr) const {
        const Lesson own = lesson_for(other ? *other : lesson, student);
        Preset preset = own.start;
        preset.character.move.walk_speed = std::get<double>(own.answer.at(0).second) + off;
        write_hand_in(folder / "saved.json", own, preset);
        return read_bytes(folder / "saved.json", 1);
    }

    static std::string replaced(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }

    /// "student|result|points|flags" for each row, which must be the same from a zip file as from a folder.
    std::vector<std::string> rows_of(const std::vector<ZipFile>& files, const MarkingRules& rules = {}) {
        const TempFolder handed;
        for (const ZipFile& file : files) {
            make_folder((handed / "class" / to_path(file.name)).parent_path());
            if (!file.name.ends_with('/'))
                write_file(handed / "class" / to_path(file.name), file.bytes);
        }
        const auto rows_at = [&](const Path& path) {
            marks = mark_class(lesson, find_handed_files({&path, 1}), rules);
            std::vector<std::string> rows;
            rows.reserve(marks.size());
            for (const StudentMark& mark : marks)
                rows.push_back(fmt::format("{}|{}|{}|{}", mark.student, mark.result(), mark.points, flags_text(mark)));
            return rows;
        };
        std::vector<std::string> zipped = rows_at(handed.write("class.zip", zip_bytes(files)));
        EXPECT_EQ(rows_at(handed / "class"), zipped);
        return zipped;
    }

    TempFolder folder;
    SampleLesson sample = SampleLesson::with_numbers();
    Lesson lesson = sample.written_to(folder / "walking");
    std::vector<StudentMark> marks;
};

TEST_F(MarkingAClass, MoodleGivesAFolderToEachStudent) {
    const std::string inner = zip_bytes(std::vector<ZipFile>{{"work/start.json", sample.files["start.json"]},
                                                             {"work/lesson.json", sample.files["lesson.json"]},
                                                             {"work/mine.json", saved_by("Fay Wu")}});
    EXPECT_THAT(rows_of({{"Ann Lee_101_assignsubmission_file/a.json", saved_by("lee, ann")},
                         {"Ann Lee_101_assignsubmission_file/essay.pdf", "%PDF"},
                         {"Ann Lee_101_assignsubmission_onlinetext/onlinetext.html", "<p>"},
                         {"Ann Lee_102_assignsubmission_file/a.json", saved_by("Ann Lee", 1)},
                         {"Cy Ng_103_assignsubmission_file/", ""},
                         {"Di Oz_104_assignsubmission_file/notes.csv", "a,b"},
                         {"Émile Roy_105_assignsubmission_file_a.json", "{"},
                         {"Fay Wu_106_assignsubmission_file/work.zip", inner},
                         {"Gus Ho_107_assignsubmission_file/work.zip", inner.substr(0, 99)},
                         {"__MACOSX/Ann Lee_101_assignsubmission_file/._a.json", "x"},
                         {".DS_Store", "x"}}),
                UnorderedElementsAre("Ann Lee|pass|1|", "Ann Lee|fail|0|", "Cy Ng|missing|0|missing",
                                     "Di Oz|missing|0|missing", "Émile Roy|error|0|", "Fay Wu|pass|1|",
                                     "Gus Ho|error|0|"));
    rows_of({{"Ann Lee_101_assignsubmission_file/essay.pdf", "%PDF\xE2\xE3"}});
    EXPECT_THAT(marks.at(0).attempt.problem, HasSubstr("essay.pdf: not a hand-in"));
}

TEST_F(MarkingAClass, CanvasAndBlackboardPutTheStudentInEachName) {
    EXPECT_THAT(rows_of({{"leeann_101_5001_answer.json", saved_by("Ann Lee")},
                         {"leeann_101_5002_photo.png", "x"},
                         {"ngcy_LATE_103_5003_answer.json", saved_by("s103")}}),
                ElementsAre("Ann Lee|pass|1|", "ngcy|pass|1|late"));
    EXPECT_THAT(
        rows_of({{"Week_3_a_lee_attempt_2026-03-01-09-00-00.txt", "Name: Ann Lee (a_lee)\r\nAssignment: Week 3"},
                 {"Week_3_a_lee_attempt_2026-03-01-09-00-00_a.json", saved_by("Ann Lee", 1)},
                 {"Week_3_a_lee_attempt_2026-03-01-17-00-30_a.json", saved_by("Ann Lee")},
                 {"Week_3_a_lee_attempt_2026-03-02-09-00-00_a.json", saved_by("Ann Lee", 2)},
                 {"Week_3_b_lee_attempt_2026-03-01-17-01-00_a.json", saved_by("b_lee")},
                 {"Week_3_cng_attempt_2026-03-01-09-00-00.txt", "Name: Cy Ng (cng)\n"}},
                {.due = parse_due_time("2026-03-01 17:00")}),
        ElementsAre("Ann Lee|pass|1|", "b_lee|pass|1|late", "Cy Ng|missing|0|missing"));
}

TEST_F(MarkingAClass, PlainFoldersAreStudentsOrGroupsOfThem) {
    const std::string old = sample.files["start.json"];
    EXPECT_THAT(rows_of({{"week/ann/v1.json", old},
                         {"week/ann/v2.json", sample.files["solution.json"]},
                         {"week/bo/", ""},
                         {"week/cy/deep/a.json", old}}),
                ElementsAre("ann|pass|1|no name", "cy|fail|0|no name", "bo|missing|0|missing"));
    EXPECT_EQ(rows_of({{"a/1.json", old}, {"a/2.json", old}, {"b/1.json", old}, {"b/2.json", old}}).size(), 4U);
    EXPECT_THAT(rows_of({{"Ann Lee.json", saved_by("Ann Lee")},
                         {"Ann Lee (1).json", saved_by("Ann Lee")},
                         {"bo.json", saved_by("Bo Li")},
                         {"bo.pdf", "%PDF"}}),
                ElementsAre("Ann Lee|pass|1|", "Bo Li|pass|1|"));
}

TEST_F(MarkingAClass, CopiesAndOtherLessonsAreFlagged) {
    ASSERT_NE(variant_for(lesson.numbers, "Cy"), variant_for(lesson.numbers, "Di"));
    const std::string anns = saved_by("Ann");
    const std::string cys = saved_by("Cy");
    const Lesson other = SampleLesson(sample).replace("lesson.md", "Walking", "Running").written_to(folder / "other");
    EXPECT_THAT(rows_of({{"ann/a.json", anns},
                         {"bo/a.json", anns},
                         {"cy/a.json", cys},
                         {"di/a.json", replaced(cys, "\"Cy\"", "\"Di\"")},
                         {"ed/a.json", saved_by("Fay")},
                         {"fay/a.json", saved_by("Fay")},
                         {"gus/a.json", saved_by("Gus", 0, &other)},
                         {"hal/a.json", read_bytes(find_lesson("seek") / "start.json", 1)},
                         {"ida/a.json", sample.files["solution.json"]},
                         {"jo/a.json", sample.files["solution.json"]}}),
                ElementsAre("Ann|pass|1|copied", "bo|pass|1|copied", "Cy|pass|1|copied", "Di|fail|0|copied",
                            "ed|pass|1|copied", "Fay|pass|1|copied", "Gus|error|0|wrong lesson",
                            HasSubstr("wrong lesson"), "ida|pass|1|perhaps copied, no name",
                            "jo|pass|1|perhaps copied, no name"));
}

TEST_F(MarkingAClass, ARuleIsFlaggedOnlyIfItIsSharedAndUnusual) {
    lesson = SampleLesson::with_rule().written_to(folder / "stopping");
    const std::string key = lesson.challenge().controls[0].key;
    const auto written = [&](const std::string& student, const std::string& rule) {
        write_hand_in(folder / "saved.json", lesson_for(lesson, student),
                      preset_for(lesson.start, {.settings = {{key, rule}}}));
        return ZipFile{student + ".json", read_bytes(folder / "saved.json", 1)};
    };
    const std::string expected = "# Write your rule here\nd = target - position\nw = d * 2\nsteering = w - velocity";
    const std::string odd = "d = target - position\nw = normalize(d) * min(max_speed, 2.2 * |d|)\nw - velocity";
    std::vector<ZipFile> files{
        written("A", expected),
        written("B", expected),
        written("C", odd),
        written(
            "D",
            "gap_2=target-position # mine\nunused = 3\ngo=min(max_speed,|gap_2|*2.20)*normalize(gap_2);go-velocity"),
        written("E", replaced(odd, "2.2", "2.1")),
        written("F", expected + " # it slows wen near"),
        written("G", "# It slows wen near!\n" + replaced(odd, "2.2", "1.9"))};
    EXPECT_THAT(rows_of(files),
                ElementsAre("A|pass|1|", "B|pass|1|", "C|pass|1|perhaps copied", "D|pass|1|perhaps copied", "E|pass|1|",
                            "F|pass|1|perhaps copied", "G|pass|1|perhaps copied"));
    EXPECT_EQ(marks[2].attempt.values[0].second, Value(odd));
    const std::string csv = marks_csv(lesson, marks);
    EXPECT_EQ(std::ranges::count(csv, '\n'), std::ssize(marks) + 1);
    EXPECT_THAT(csv, HasSubstr("\"d = target - position; w = d * 2; steering = w - velocity\""));
    files.insert(files.end(), {written("H", odd), written("I", odd)});
    EXPECT_EQ(rows_of(files)[2], "C|pass|1|") << "what many have written is no sign";

    lesson = SampleLesson::with_rule()
                 .replace("lesson.json", "\"goals\"",
                          R"("numbers": {"k": {"plain": 2, "from": 2.01, "to": 2.99, "step": 0.01}}, "goals")")
                 .written_to(folder / "stopping");
    const auto with_own_number = [&](const std::string& student) {
        return written(student, replaced(odd, "2.2", number_text(lesson_for(lesson, student).numbers[0].value)));
    };
    ASSERT_NE(variant_for(lesson.numbers, "A"), variant_for(lesson.numbers, "B"));
    EXPECT_THAT(rows_of({with_own_number("A"), with_own_number("B")}), ::testing::Each(HasSubstr("perhaps copied")));
}

TEST_F(MarkingAClass, ANameChosenForAFriendsNumbersIsFlagged) {
    std::string alias = "x";
    while (variant_for(lesson.numbers, alias) != variant_for(lesson.numbers, "Ann Lee"))
        alias += "x";
    EXPECT_THAT(
        rows_of({{"Ann Lee_1_assignsubmission_file/a.json", saved_by("Ann Lee")},
                 {"Bo Li_2_assignsubmission_file/a.json", saved_by(alias)},
                 {"Cy Marie Ng_3_assignsubmission_file/a.json", saved_by("Cy Ng", 0.01)}}),
        ElementsAre("Ann Lee|pass|1|perhaps copied", "Bo Li|pass|1|perhaps copied, other name", "Cy Marie Ng|pass|1|"));
}

TEST_F(MarkingAClass, AClassListGivesEachOfItsStudentsOneRow) {
    const std::vector<ZipFile> files{{"leeann_101_5001_a.json", saved_by("Ann Lee", 1)},
                                     {"mailed/Ann Lee.json", saved_by("Ann Lee", 1)},
                                     {"answer.json", saved_by("s102")},
                                     {"zed.json", saved_by("Zed")}};
    for (const char* list :
         {"Ann Lee\nBo Li, s102\n\nCy Ng\n", "Name\n\"Ann Lee\"\ns102;Bo Li\nCy Ng",
          "First name;Surname;Email address\nAnn;Lee;a@example.org\nBo;Li;s102@example.org\nCy;Ng;\n",
          "sep=;\nPhysics 101, autumn\n\nFirst name;Surname;ID\nAnn;Lee;\nBo;Li;s102\nCy;Ng;\n",
          "Student,ID,SIS User ID\n    Points Possible,,\nAnn Lee,101,\nBo Li,102,s102\nCy Ng,103,\n"})
        EXPECT_THAT(rows_of(files, {.class_list = parse_class_list(list, "list.csv")}),
                    UnorderedElementsAre("Ann Lee|fail|0|", "Bo Li|pass|1|", "Zed|pass|1|not listed",
                                         "Cy Ng|missing|0|missing"))
            << list;
    EXPECT_THAT(error_from([] { parse_class_list("Name\n", "list.csv"); }), HasSubstr("list.csv"));
}

TEST_F(MarkingAClass, LatenessGoesByAFilesDateUnlessAllHaveOne) {
    using namespace std::chrono_literals;
    make_folder(folder / "in");
    const Path ann = folder.write("in/ann.json", saved_by("Ann"));
    const Path bo = folder.write("in/bo.json", saved_by("Bo"));
    const auto late = [&] {
        const Path path = folder / "in";
        return flag_counts(mark_class(lesson, find_handed_files({&path, 1}), {.due = std::time(nullptr) + 3600}));
    };
    std::filesystem::last_write_time(ann, std::filesystem::last_write_time(ann) + 2h);
    EXPECT_EQ(late(), "1 late");
    std::filesystem::last_write_time(bo, std::filesystem::last_write_time(ann));
    EXPECT_EQ(late(), "");
    std::filesystem::last_write_time(folder.write("in/cy.json", "{"), std::filesystem::last_write_time(ann));
    EXPECT_EQ(late(), "") << "a download's date, with no time of saving to go by";

    EXPECT_EQ(parse_due_time("1970-01-02T01:00:00+01:00"), 24 * 3600);
    EXPECT_EQ(parse_due_time("2026-03-01") + 1, parse_due_time("2026-03-02 00:00:00"));
    for (const char* typed : {"01/03/2026", "2026-02-30", "2026-03-01 5:00 pm", ""})
        EXPECT_THAT(error_from([&] { parse_due_time(typed); }), HasSubstr("2026-03-01 17:00")) << typed;
}

TEST_F(MarkingAClass, AGoalThatTheStartMeetsEarnsPointsOnlyBesideAnother) {
    lesson = sample
                 .replace("lesson.json", "\"goals\": [",
                          R"("goals": [{"label": "Moves", "take": "max", "of": "v", "at_least": 1, "points": 0.5},
                                       {"label": "Slow", "take": "max", "of": "v", "at_most": 4.9, "points": 2}, )")
                 .written_to(folder / "walking");
    EXPECT_THAT(rows_of({{"A.json", saved_by("A")}, {"B.json", saved_by("B", 0.25)}, {"C.json", saved_by("C", 3.5)}}),
                ElementsAre("A|pass|3.5|", "B|fail|2.5|", "C|fail|0|"));
}

TEST_F(MarkingAClass, OneStudentsZipCannotSpoilTheOthers) {
    std::string nested = saved_by("Bo");
    for (const char* name : {"a.json", "a.zip", "a.zip", "a.zip"})
        nested = zip_bytes(std::vector<ZipFile>{{name, nested}});
    EXPECT_THAT(rows_of({{"Ann_1_assignsubmission_file/a.json", saved_by("Ann")},
                         {"Bo_2_assignsubmission_file/a.zip", nested},
                         {"Cy_3_assignsubmission_file/a.json", std::string((hand_in_limit_mb << 20U) + 1, ' ')}}),
                ElementsAre("Ann|pass|1|", "Bo|error|0|", "Cy|error|0|"));
    EXPECT_THAT(marks[1].attempt.problem, HasSubstr("limit"));
    EXPECT_THAT(marks[2].attempt.problem, HasSubstr("limit"));
}

TEST(AStudentsZip, HoldsUpTo2000Files) {
    const auto last_problem = [](std::size_t count) {
        std::vector<ZipFile> files;
        while (files.size() < count)
            files.push_back({std::to_string(files.size()) + ".csv", ""});
        const std::vector<ZipFile> outer{{"Ann.zip", zip_bytes(files)}};
        return handed_files_in_zip(zip_bytes(outer), "class.zip").back().hand_in.problem;
    };
    EXPECT_EQ(last_problem(2000), "");
    EXPECT_THAT(last_problem(2001), HasSubstr("Ann.zip: it passes the limit of 2000 files"));
}

// The fixture is never edited: its student must keep these numbers in every later release.
TEST_F(MarkingAClass, AHandInOfVersionOneMarksAndANewerOneIsRefused) {
    const Path file = source_folder() / "tests/fixtures/hand-in-1.json";
    const StudentMark mark = mark_file(lesson, file);
    EXPECT_EQ(mark.result(), "pass");
    EXPECT_THAT(mark.notes, IsEmpty());
    EXPECT_THAT(mark.attempt.warnings, IsEmpty());
    const std::string newer = replaced(read_bytes(file, 1), "hand-in\", \"version\": 1", "hand-in\", \"version\": 2");
    EXPECT_THAT(parse_hand_in(newer, "a.json", {}).problem, HasSubstr("version 2"));
}

TEST_F(MarkingAClass, AnAssignmentLeavesOutAGhostThatHoldsTheRule) {
    lesson =
        SampleLesson::with_rule()
            .replace("lesson.json", "\"goals\"",
                     R"("ghost": {"agents.0.behaviours.0.formula": "2 * (target - position) - velocity"}, "goals")")
            .written_to(folder / "stopping");
    write_assignment(lesson, Hints::kept, folder / "week.zip");
    for (const ZipFile& file : read_zip(read_bytes(folder / "week.zip", 1), "week.zip", 1))
        EXPECT_THAT(file.bytes, Not(HasSubstr("target - position"))) << file.name;
}

TEST_F(MarkingAClass, AnAssignmentHasNoAnswerAndItsHandInsMarkAgainstTheLesson) {
    sample.files["notes.txt"] = "secret";
    sample.replace("lesson.md", "Go {D}", "<!-- secret -->\n\nGo {D}")
        .replace("lesson.json", "\"goals\"", "/* secret */ \"goals\"");
    lesson = sample.written_to(folder / "walking");
    write_assignment(lesson, Hints::left_out, folder / "week.zip");
    for (const ZipFile& file : read_zip(read_bytes(folder / "week.zip", 1), "week.zip", 1))
        EXPECT_THAT(file.name + file.bytes, AllOf(Not(HasSubstr("solution")), Not(HasSubstr("secret")),
                                                  Not(HasSubstr("D / 2")), Not(HasSubstr("Divide"))));
    Warnings warnings;
    const Lesson given = read_lesson(unpack_lesson(folder / "week.zip", folder / "unpacked"), warnings);
    EXPECT_TRUE(given.is_assignment);
    EXPECT_EQ(given.id, "walking");
    EXPECT_THAT(proofread(given), IsEmpty());

    const Lesson own = lesson_for(given, "Ann");
    write_hand_in(folder / "ann.json", own, preset_for(own.start, {.settings = lesson_for(lesson, "Ann").answer}));
    EXPECT_EQ(mark_file(own, folder / "ann.json").result(), "pass");
    EXPECT_EQ(mark_file(lesson, folder / "ann.json").result(), "pass");

    write_assignment(lesson, Hints::kept, folder / "week");
    EXPECT_EQ(read_lesson(folder / "week", warnings).challenge().hints, lesson.challenge().hints);
    EXPECT_THAT(error_from([&] { write_assignment(lesson, Hints::kept, lesson.folder); }), HasSubstr("there already"));
    folder.write("walking/solution.json", sample.files["start.json"]);
    EXPECT_THAT(error_from([&] { write_assignment(lesson, Hints::kept, folder / "b.zip"); }), HasSubstr("solution"));
}

} // namespace
} // namespace feelbench::testing
