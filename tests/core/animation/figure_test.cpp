#include "tests/core/animation/figures.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

/// The mannequin with its clips changed.
Figure altered(const std::function<void(std::vector<Clip>&)>& change) {
    std::vector<Clip> clips = mannequin()->clips;
    change(clips);
    return {std::make_shared<const AnimatedModel>(mannequin()->model, clips, PerRole<std::string>()), {}};
}

Clip& clip_named(std::vector<Clip>& clips, std::string_view name) {
    return *std::ranges::find(clips, name, &Clip::name);
}

/// Adds to where the hips are, by the time in the clip.
void carry_hips(Clip& clip, const std::function<glm::vec3(float)>& offset) {
    for (Track& track : clip.tracks)
        if (mannequin()->model->nodes[track.node].name == "hips")
            for (Key<glm::vec3>& key : track.translation)
                key.value += offset(key.time);
}

double median_sliding(const Figure& figure, const AnimationParams& params, const AnimationFacts& facts) {
    AnimationState state;
    play(params, facts, 60, state);
    std::vector<double> slides;
    for (int index = 0; index < 200; ++index) {
        play(params, facts, 1, state);
        if (const double slide = figure.foot_sliding(state, 0); slide > 0)
            slides.push_back(slide);
    }
    std::ranges::sort(slides);
    return slides.at(slides.size() / 2);
}

TEST(Figure, StandsOnItsFeetAsTallAsTheCapsuleAndFacesItsWay) {
    const Figure figure(mannequin(), fit_to({.height = 3}, {.scale = 0.5}));
    const glm::mat4 placement = figure.placement({}, 90);
    const ModelBounds bounds = model_bounds(figure.model(), figure.pose({}));
    EXPECT_NEAR((placement * glm::vec4(bounds.low, 1)).y, 0, 1e-4);
    EXPECT_NEAR((placement * glm::vec4(bounds.high, 1)).y, 1.5, 1e-4);
    const glm::vec3 toes = place_of(figure, {}, "left_toes", 90) - place_of(figure, {}, "left_foot", 90);
    EXPECT_NEAR(yaw_of(flat(toes)), 90, 15);
}

TEST(Figure, FindsWhichWayAModelWalks) {
    const auto turned_model = std::make_shared<Model>(*mannequin()->model);
    turned_model->nodes[0].rest.rotation = glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 1, 0));
    const Figure figure(
        std::make_shared<const AnimatedModel>(turned_model, turned_model->clips, PerRole<std::string>()), {});
    EXPECT_LT(glm::distance(place_of(figure, {}, "left_toes"), place_of({mannequin(), {}}, {}, "left_toes")), 1e-3);
}

TEST(Figure, DoesNotStandOrWalkOnWhatItHolds) {
    const auto armed = std::make_shared<Model>(*mannequin()->model);
    const auto hand = std::ranges::find(armed->joints, "right_hand",
                                        [&](const Joint& joint) { return armed->nodes[joint.node].name; });
    const glm::vec3 grip = glm::inverse(hand->inverse_bind)[3];
    const glm::u16vec4 joints(hand - armed->joints.begin(), 0, 0, 0);
    // A staff that reaches under the ground.
    armed->meshes.push_back({{{.position = grip, .joints = joints},
                              {.position = {grip.x, -0.15, 0}, .joints = joints},
                              {.position = {grip.x, -0.15, 0.05}, .joints = joints}},
                             {0, 1, 2}});
    const Figure figure(std::make_shared<const AnimatedModel>(armed, armed->clips, PerRole<std::string>()), {});
    const Figure plain(mannequin(), {});
    EXPECT_LT(glm::distance(place_of(figure, {}, "left_toes"), place_of(plain, {}, "left_toes")), 1e-4);
    for (const Role role : {Role::walk, Role::run})
        EXPECT_NEAR(figure.no_slide_speed(role).value_or(0), *plain.no_slide_speed(role), 0.01);
}

TEST(Figure, TakesOutRootMotionAndTheRiseOfAJump) {
    const Figure plain(mannequin(), {});
    const Figure travelling = altered([](std::vector<Clip>& clips) {
        carry_hips(clip_named(clips, "run"), [](float time) { return glm::vec3(0, 0, 4.8F * time); });
        carry_hips(clip_named(clips, "jump"), [](float time) { return glm::vec3(0, 3 * time, 20 * time * time); });
    });
    EXPECT_NEAR(*travelling.no_slide_speed(Role::run), *plain.no_slide_speed(Role::run), 0.02);
    AnimationState state;
    for (const auto& [mode, tolerance] : {std::pair{Mode::run, 0.005}, {Mode::jump, 0.15}})
        for (int index = 0; index < 50; ++index) {
            play({}, going(mode, 5), 2, state);
            ASSERT_LT(glm::distance(place_of(travelling, state, "hips"), place_of(plain, state, "hips")), tolerance);
        }
}

TEST(Figure, KeepsCyclesInPhaseWhereverAClipStartsAndHoweverManyItHolds) {
    // The run becomes two cycles that start on the other foot.
    const Figure shifted = altered([](std::vector<Clip>& clips) {
        Clip& run = clip_named(clips, "run");
        const auto repeat = [&](auto& keys) {
            const auto once = keys;
            keys.clear();
            for (int cycle = 0; cycle < 3 && once.size() > 1; ++cycle)
                for (const auto& key : std::span(once).first(once.size() - 1))
                    keys.push_back({key.time + (static_cast<float>(cycle) - 0.5F) * run.seconds, key.value});
        };
        for (Track& track : run.tracks) {
            repeat(track.translation);
            repeat(track.rotation);
        }
        run.seconds *= 2;
    });
    const Figure plain(mannequin(), {});
    AnimationState state;
    float widest = 0;
    for (int index = 0; index < 240; ++index) {
        play({}, going(Mode::walk, 2.75), 1, state);
        const glm::vec3 foot = place_of(shifted, state, "left_foot");
        widest = std::max(widest, foot.z - place_of(shifted, state, "right_foot").z);
        ASSERT_LT(glm::distance(foot, place_of(plain, state, "left_foot")), 0.1) << index;
    }
    EXPECT_NEAR(state.weights[Role::run], 0.5, 0.01);
    EXPECT_GT(widest, 0.6);
}

TEST(FootSliding, IsTheGapBetweenTheSpeedAndTheClips) {
    const Figure figure(mannequin(), {.height = 2.5});
    const AnimationParams own_pace{.style = AnimationStyle::cross_fade, .follow_speed = 0};
    for (const auto& [mode, role] : {std::pair{Mode::walk, Role::walk}, {Mode::run, Role::run}}) {
        const double speed = *figure.no_slide_speed(role);
        EXPECT_LT(median_sliding(figure, own_pace, going(mode, speed)), 0.03 * speed);
        EXPECT_NEAR(median_sliding(figure, own_pace, going(mode, speed + 2)), 2, 0.05 * speed);
        EXPECT_LT(median_sliding(figure, {.style = AnimationStyle::cross_fade}, going(mode, speed + 2)), 0.05 * speed);
    }
    EXPECT_LT(median_sliding(figure, {}, going(Mode::back, -2)), 0.1);
}

TEST(FootSliding, LeavesOutTheMomentsOfLandingAndLiftingOff) {
    const Figure figure(mannequin(), {});
    const AnimationFacts facts = going(Mode::run, 5);
    AnimationState state;
    play({}, facts, 60, state);
    for (int index = 0; index < 400; ++index) {
        play({}, facts, 1, state);
        ASSERT_LT(figure.foot_sliding(state, 0), 0.7) << index;
    }
}

TEST(FootSliding, AtTheOfferedSpeedAPlantedFootStaysPut) {
    const Figure figure(mannequin(), {});
    const AnimationParams params{.style = AnimationStyle::cross_fade, .playback_rate = 0.5, .follow_speed = 0};
    const AnimationFacts facts = going(Mode::walk, *no_slide_speed(figure, params, Role::walk));
    AnimationState state;
    // The ball of the left foot is down from an eighth to six tenths of a cycle, which takes two seconds here.
    play(params, facts, 18, state);
    const glm::vec3 planted = place_of(figure, state, "left_toes");
    play(params, facts, 48, state);
    const glm::vec3 travelled = to_3d(facts.velocity * (48 * tick));
    EXPECT_LT(glm::distance(place_of(figure, state, "left_toes") + travelled, planted), 0.02);
}

TEST(Figure, MakesDoWithAWalkAlone) {
    Figure figure = altered([](std::vector<Clip>& clips) { clips = {clip_named(clips, "walk")}; });
    figure = {figure.shared_animated(), {.crouch_share = 0.5}};
    EXPECT_LT(median_sliding(figure, {}, going(Mode::back, -2)), 0.1);
    AnimationState state;
    play({}, going(Mode::idle, 0), 40, state);
    EXPECT_NEAR(place_of(figure, state, "left_foot").z, place_of(figure, state, "right_foot").z, 0.25);
    const float standing = place_of(figure, state, "head").y;
    play({}, going(Mode::crouch, 0), 40, state);
    EXPECT_NEAR(place_of(figure, state, "head").y, standing / 2, 1e-3);
}

TEST(Figure, PutsItsFeetOnTheWallThatItLeansAwayFrom) {
    const Figure figure(mannequin(), {.radius = 0.5});
    for (const auto& [side, toes] : {std::pair{1.0, "right_toes"}, {-1.0, "left_toes"}}) {
        const Vec2 to_wall = right_of(heading(30)) * side;
        AnimationState state = showing(Role::wall_run, side > 0 ? 0.31 : 0.04);
        state.lean = to_wall * -18.0;
        EXPECT_NEAR(glm::dot(flat(Vec3(place_of(figure, state, toes, 30))), to_wall), 0.46, 0.03) << toes;
    }
}

TEST(Figure, FitsAMovesClipWhereverItsOriginIsAndHoweverItTravels) {
    const Figure plain(mannequin(), {});
    const Figure imported = altered([](std::vector<Clip>& clips) {
        for (const char* name : {"hang", "glide", "tread", "swim"})
            carry_hips(clip_named(clips, name), [](float) { return glm::vec3(0, -1.3, 0); });
        carry_hips(clip_named(clips, "climb"), [](float time) { return glm::vec3(0, 1.2F * time, 0); });
        carry_hips(clip_named(clips, "wall_run"), [](float time) { return glm::vec3(0, 0, 8 * time); });
        carry_hips(clip_named(clips, "mantle"), [](float time) { return glm::vec3(0, 4 * time, time); });
    });
    for (const Role role :
         {Role::hang, Role::glide, Role::tread, Role::swim, Role::climb, Role::wall_run, Role::mantle})
        for (const double seconds : {0.1, 0.45, 0.9})
            EXPECT_LT(
                glm::distance(profile_of(imported, role, seconds, "hips"), profile_of(plain, role, seconds, "hips")),
                role == Role::mantle ? 0.3 : 0.05)
                << role_names[role] << " " << seconds;
}

TEST(Figure, FitsALongMantleIntoTheClimb) {
    const Figure slow = altered([](std::vector<Clip>& clips) { clip_named(clips, "mantle").seconds = 4; });
    EXPECT_NEAR(slow.clip_share(showing(Role::mantle, 0.15), Role::mantle), 1.0 / 3, 1e-6);
    EXPECT_EQ(slow.clip_share(showing(Role::mantle, 0.5), Role::mantle), 1);
}

TEST(Figure, StaysDownInASlideWhoseClipGetsUpAgain) {
    const Figure figure = altered([](std::vector<Clip>& clips) {
        carry_hips(clip_named(clips, "ground_slide"),
                   [](float time) { return glm::vec3(0, 2 * std::abs(time - 0.45F), 0); });
    });
    const double down = profile_of({mannequin(), {}}, Role::ground_slide, 0.45, "hips").y;
    EXPECT_NEAR(profile_of(figure, Role::ground_slide, 0, "hips").y, down + 0.45, 0.04);
    for (const double seconds : {0.3, 0.6, 5.0})
        EXPECT_NEAR(profile_of(figure, Role::ground_slide, seconds, "hips").y, down, 0.02);
}

TEST(Figure, StepsOrHoldsStillInABorrowedWalkAsTheMoveDoes) {
    const Figure walker = altered([](std::vector<Clip>& clips) { clips = {clip_named(clips, "walk")}; });
    const auto plays = [&](Role role) {
        return walker.clip_share(showing(role, 0.1), role) != walker.clip_share(showing(role, 0.3), role);
    };
    for (const Role role : {Role::wall_run, Role::swim, Role::climb})
        EXPECT_TRUE(plays(role)) << role_names[role];
    for (const Role role : {Role::hang, Role::wall_slide, Role::glide, Role::skid, Role::ground_slide, Role::tread})
        EXPECT_FALSE(plays(role)) << role_names[role];
    const Figure pressed(walker.shared_animated(), {.crouch_share = 0.5});
    EXPECT_NEAR(skin_bounds(pressed, showing(Role::ground_slide, 0)).high.y, 0.9, 0.03);
}

} // namespace
} // namespace feelbench::testing
