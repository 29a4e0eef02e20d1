#include "core/io/text.h"
#include "core/lessons/handles.h"
#include "core/lessons/still.h"
#include "tests/core/lessons/figure_sample.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct DrawnStep {
    explicit DrawnStep(const std::string& shapes, bool answered = true, const std::string& more = "")
        : lesson(sample_with(more + R"("figure": [)" + shapes + "]").parse()), step(lesson.steps[0]),
          moment(find_still(lesson, step, answered).moment), drawing(draw_figure(step.figure, moment)) {}

    std::vector<std::string> labels() const {
        std::vector<std::string> texts;
        for (const Drawing::Label& label : drawing.labels)
            if (!label.minor)
                texts.push_back(plain_text(label.text));
        return texts;
    }

    SymbolSettings drag_to(const Vec2& ground) const {
        std::vector<Range> ranges;
        Preset preset = lesson.start;
        for (const int symbol : step.figure[0].dragged)
            ranges.push_back(drag_range(lesson.symbols[symbol], step, parameters(preset)));
        return drag_handle(step.figure[0], lesson.symbols, ranges, moment, from_above, *from_above(to_3d(ground)));
    }

    static std::optional<Vec2> from_above(const Vec3& point) { return flat(point) * 40.0 + 300.0; }

    Lesson lesson;
    const LessonStep& step;
    FigureMoment moment;
    Drawing drawing;
};

Warnings figure_mistakes(const SampleLesson& sample) {
    const Lesson lesson = sample.parse();
    Warnings mistakes;
    proofread_figure(lesson, lesson.steps[0], mistakes);
    return mistakes;
}

TEST(Figures, ShapesAreLabelledWithTheirValues) {
    EXPECT_THAT(DrawnStep(R"({"arrow": "P"}, {"components": "P"})").labels(),
                ElementsAre("|P| = 5.00 m", "P_x = 3.00 m", "P_z = −4.00 m"));
    EXPECT_THAT(DrawnStep(R"j({"triangle": ["(0, 0)", "(P.x, 0)", "P"]})j").labels(),
                ElementsAre("3.00 m", "4.00 m", "5.00 m"));
    EXPECT_THAT(DrawnStep(R"j({"angle": ["(1, 0)", "P"]}, {"angle": "theta"})j").labels(),
                ElementsAre(fmt::format("{:.1f}°", degrees(std::atan2(4, 3))), "θ = 30°"));
    EXPECT_THAT(DrawnStep(R"({"point": "P", "label": "at {}, $2 * r$ is {2 * r}", "decimals": 0})").labels(),
                ElementsAre("at (3, −4) m, 2 r is 4"));
    EXPECT_THAT(DrawnStep(R"j({"plot": "sin(u)", "over": {"u": [0, 360]}, "mark": "theta"})j").labels(),
                ElementsAre("0.50"));
    EXPECT_THAT(DrawnStep(R"j({"text": "(i, j)", "label": "{i + j}", "repeat": {"i": [0, 1], "j": [2, 3]}})j").labels(),
                ElementsAre("2", "3", "3", "4"));
}

TEST(Figures, ARightAngleIsMarkedAndAnotherIsNot) {
    EXPECT_EQ(DrawnStep(R"j({"triangle": ["(0, 0)", "(3, 0)", "P"]})j").drawing.strokes.size(), 4);
    EXPECT_EQ(DrawnStep(R"j({"triangle": ["(0, 0)", "(2, 0)", "P"]})j").drawing.strokes.size(), 3);
}

TEST(Figures, AnArcTurnsInItsPlaneOrAboutItsNormal) {
    const auto end_of = [](const std::string& keys) {
        return DrawnStep(R"({"angle": 90, "radius": 1, )" + keys + "}").drawing.strokes.at(0).points.back();
    };
    EXPECT_LT(glm::distance(end_of(R"("plane": "ground")"), Vec3(0, 0, 1)), 1e-9);
    EXPECT_LT(glm::distance(end_of(R"("plane": "paper")"), Vec3(0, 0, -1)), 1e-9);
    EXPECT_LT(glm::distance(end_of(R"("plane": "side")"), up), 1e-9);
    EXPECT_LT(glm::distance(end_of(R"j("start": "(0, 1, 0)", "normal": "(1, 0, 0)")j"), Vec3(0, 0, 1)), 1e-9);
}

TEST(Figures, TheNearPlaneIsThatOfASixteenToNinePicture) {
    const DrawnStep drawn(R"({"near_plane": true})");
    const std::vector<Vec3>& corners = drawn.drawing.strokes.back().points;
    const double height = 0.2 * std::tan(radians(drawn.moment.camera.fov / 2));
    EXPECT_NEAR(glm::distance(corners[1], corners[2]), height, 1e-9);
    EXPECT_NEAR(glm::distance(corners[0], corners[1]), height * 16 / 9, 1e-9);
    EXPECT_NEAR(glm::distance((corners[0] + corners[2]) / 2.0, drawn.moment.camera.eye), 0.1, 1e-9);
}

TEST(Figures, BeforeTheAnswerShapesWaitValuesHideAndNothingDrags) {
    const std::string shapes = R"({"arrow": "Q", "drag": "r"}, {"point": "P", "show": "after"})";
    const std::string hide = R"("before_answer": {"hide": ["r"]}, )";
    const DrawnStep before(shapes, false, hide);
    EXPECT_THAT(before.labels(), ElementsAre("|Q| = ?"));
    EXPECT_THAT(before.drawing.handles, IsEmpty());
    const DrawnStep after(shapes, true, hide);
    EXPECT_THAT(after.labels(), ElementsAre("|Q| = 2.00 m", "P"));
    EXPECT_EQ(after.drawing.handles.size(), 1);
    EXPECT_THAT(DrawnStep(R"({"arrow": "p"})", false, R"("still": 1.5, )").labels(), ElementsAre("|p| = 3.00"));
}

TEST(Figures, AHandleFollowsThePointer) {
    const DrawnStep polar(R"({"point": "Q", "drag": ["r", "theta"]})");
    const SymbolSettings both = polar.drag_to({0, 3});
    EXPECT_NEAR(both[0].second.number(), 3, 1e-3);
    EXPECT_NEAR(both[1].second.number(), 90, 1e-2);
    // From 30°, the short way to 350° passes the end of the range.
    EXPECT_NEAR(DrawnStep(R"({"angle": "theta", "drag": "theta"})").drag_to(rotate(Vec2(5, 0), 10))[0].second.number(),
                350, 0.1);
    const DrawnStep point(R"({"arrow": "P", "scale": 0.5, "drag": "P"})");
    const auto [symbol, value] = point.drag_to({-1.1, 40})[0];
    EXPECT_EQ(snapped(value, point.lesson.symbols[symbol]).parts, Vec3(-2, 6, 0));
    EXPECT_THAT(point.step.symbol_controls, ElementsAre(symbol));
    EXPECT_NEAR(DrawnStep(R"({"circle": "k", "drag": "k"})").drag_to({3.5, 0})[0].second.number(), 3.5, 1e-3);
}

TEST(Figures, ADraggedInputHoldsFromItsTickOn) {
    const Tape tape = *SampleLesson().parse().steps[0].scenario.tape;
    Tape dragged = with_input_from(tape, 1, DragTarget::target, {7, 7});
    dragged = with_input_from(dragged, 1, DragTarget::target, {2, 3});
    EXPECT_EQ(dragged.rows.size(), tape.rows.size() + 1);
    EXPECT_EQ(dragged.duration(), tape.duration());
    for (const double time : {0.0, 0.99, 1.0, 2.5}) {
        EXPECT_EQ(dragged.input_at(time).target, time < 1 ? Vec2(0) : Vec2(2, 3));
        EXPECT_EQ(dragged.input_at(time).move, tape.input_at(time).move);
    }
}

TEST(Figures, CrowdedLabelsAllFindRoomInThePicture) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> spread(-1, 1);
    for (int trial = 0; trial < 50; ++trial) {
        Drawing drawing;
        const Vec3 middle = Vec3(spread(random), 0, spread(random)) * 6.0;
        for (int count = 0; count < 6; ++count)
            drawing.labels.push_back(
                {.at = middle + Vec3(spread(random), 0, spread(random)) * 0.3, .away = {spread(random), 0, 1}});
        const auto boxes =
            LabelLayout().place(drawing, std::vector(6, Vec2(70, 20)), DrawnStep::from_above, {600, 600});
        for (std::size_t one = 0; one < boxes.size(); ++one) {
            ASSERT_TRUE(boxes[one]) << trial;
            EXPECT_LE(glm::length(glm::max(glm::abs(boxes[one]->middle() - 300.0) - Vec2(265, 290), 0.0)), 1e-9);
            for (std::size_t other = 0; other < one; ++other)
                EXPECT_FALSE(boxes[one]->overlaps(*boxes[other]));
        }
    }
}

TEST(Figures, AMistakeNamesItsPlaceAndCause) {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {R"({"arrow": "r"})", "a vector is needed"},
        {R"({"arrow": "P", "circle": 1})", "exactly one of the keys"},
        {R"({"arrow": "P", "radius": 1})", "unknown key"},
        {R"({"arrow": "P", "label": "{Z}"})", "Z is not"},
        {R"({"arrow": "P", "label": "$P"})", "never closes"},
        {R"({"triangle": ["P", "Q"]})", "a list of 3"},
        {R"({"point": "p", "drag": "p"})", "can be dragged"},
        {R"({"point": "P", "drag": ["P", "T"]})", "limit of 3"},
        {R"({"plot": "u"})", "one variable"},
        {R"({"point": "P", "repeat": {"i": [0, 40], "j": [0, 40]}})", "limit of 1000"},
        {R"("mapp")", "\"map\""}};
    for (const auto& [shape, cause] : cases)
        EXPECT_THAT(error_from([shape = shape] { DrawnStep{shape}; }),
                    AllOf(HasSubstr("lesson.json, line 11"), HasSubstr(cause)));
    EXPECT_THAT(error_from([] { sample_with(R"("values": {"theta": 400})").parse(); }), HasSubstr("from 0 to 360"));
}

TEST(Figures, ProofreadingFindsWhatOnlyARunShows) {
    const auto with_figure = [](const std::string& shapes) { return sample_with(R"("figure": [)" + shapes + "]"); };
    EXPECT_THAT(figure_mistakes(with_figure(R"("map", {"point": "T", "drag": "T"}, {"arrow": "s", "drag": "s"})")),
                IsEmpty());
    EXPECT_THAT(figure_mistakes(with_figure(R"({"arrow": "T"})")), ElementsAre(HasSubstr("no value or no size")));
    EXPECT_THAT(figure_mistakes(with_figure(R"({"arrow": "P", "drag": "k"})")),
                ElementsAre(HasSubstr("does not move with k")));
    EXPECT_THAT(figure_mistakes(with_figure(R"({"arrow": "P"})").replace("lesson.md", "At $k$", "About 5 m.")),
                ElementsAre(HasSubstr("\"|P| = 5.00 m\" gives the prediction's answer away")));
}

TEST(Pictures, OnlyASmallPictureInsideTheFolderWithWordsIsShown) {
    const auto png = [](char width_in_256s) {
        return std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) + width_in_256s +
               std::string("\0\0\0\0\1\x08\x02\0\0\0....\0\0\0\0IDAT", 22);
    };
    const TempFolder folder;
    const TempFolder elsewhere;
    folder.write("a b.png", png(1));
    folder.write("wide.png", png(17));
    folder.write("heavy.png", png(1) + std::string(5 << 20, ' '));
    folder.write("words.png", "words");
    elsewhere.write("far.png", png(1));
    std::filesystem::create_symlink(elsewhere / "far.png", folder / "link.png");
    const auto passage_of = [&](const std::string& markdown) {
        SampleLesson sample;
        for (const auto& [name, text] :
             sample.replace("lesson.md", "## Speed\n", "## Speed\n\n" + markdown + "\n").files)
            folder.write(name, text);
        Warnings warnings;
        return read_lesson(folder.path(), warnings).steps[0].passages[0];
    };
    const LessonPassage good = passage_of("![A *wall*](<a b.png>)");
    EXPECT_EQ(good.picture, png(1));
    EXPECT_EQ(good.text, "A wall");
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {"![](wide.png)", "needs words"},      {"![A](wide.png)", "limit of 4096"},
        {"![A](heavy.png)", "limit of 4 MB"},  {"![A](words.png)", "not a PNG"},
        {"![A](../far.png)", "inside the"},    {"![A](link.png)", "inside the"},
        {"![A](gone.png)", "no such picture"}, {"![A](lesson.md)", ".jpeg"},
        {"See ![A](wide.png)", "of its own"}};
    for (const auto& [markdown, cause] : cases) {
        const LessonPassage passage = passage_of(markdown);
        EXPECT_EQ(passage.kind, LessonPassage::Kind::text);
        EXPECT_THAT(passage.picture_problem, HasSubstr(cause));
    }
}

} // namespace
} // namespace feelbench::testing
