#include "tests/core/animation/figures.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

TEST(Mannequin, HasAClipForEachRoleAndClosesItsLoops) {
    const Figure figure(mannequin(), {});
    for (const Role role : all_roles) {
        const Clip& clip = mannequin()->clip_of(role);
        ASSERT_EQ(clip.name, role_names[role]);
        const bool plays_once = role == Role::jump || role == Role::land || role == Role::mantle || role == Role::skid;
        ASSERT_EQ(mannequin()->roles[role].loops, !plays_once) << clip.name;
        if (plays_once)
            continue;
        for (const char* bone : {"head", "left_hand", "right_hand", "left_toes", "right_toes"})
            EXPECT_LT(
                glm::distance(profile_of(figure, role, 0, bone), profile_of(figure, role, clip.seconds - 1e-4, bone)),
                0.005)
                << clip.name << " " << bone;
    }
}

TEST(Mannequin, HoldsTheLedgeAsItHangsAndPullsUp) {
    const Figure figure(mannequin(), {});
    const Vec2 edge(figure.fit().radius, 1.05 * figure.fit().height);
    const double rise_speed = (edge.x + edge.y) / 0.45;
    for (const char* hand : {"left_hand", "right_hand"})
        for (int step = 0; step <= 12; ++step) {
            EXPECT_LT(glm::distance(profile_of(figure, Role::hang, 0.2 * step, hand), edge), 0.05);
            const double seconds = 0.02 * step;
            const Vec2 wrist = profile_of(figure, Role::mantle, seconds, hand) + Vec2(0, rise_speed * seconds);
            EXPECT_LT(glm::distance(wrist, edge), 0.09) << seconds;
        }
}

TEST(Mannequin, TouchesAWallAndKeepsOutOfIt) {
    const Figure figure(mannequin(), {});
    for (const Role role : {Role::wall_slide, Role::climb})
        for (int step = 0; step < 20; ++step)
            EXPECT_NEAR(skin_bounds(figure, showing(role, 0.05 * step)).high.z, figure.fit().radius, 0.02)
                << role_names[role] << " " << step;
}

TEST(Mannequin, KeepsAHandAndAFootStillOnALadder) {
    constexpr double clip_speed = 1.2;
    constexpr double moment = 0.02;
    const Figure figure(mannequin(), {});
    for (int step = -25; step < 25; ++step) {
        const auto slip = [&](const char* bone) {
            const auto at = [&](int when) { return profile_of(figure, Role::climb, when * moment, bone).y; };
            return std::abs((at(step + 1) - at(step)) / moment + clip_speed);
        };
        EXPECT_LT(std::min(slip("left_hand"), slip("right_hand")), 0.25) << step;
        EXPECT_LT(std::min(slip("left_foot"), slip("right_foot")), 0.25) << step;
    }
}

TEST(Mannequin, SlidesWithinTheCrouchedCapsulesHeight) {
    const Figure figure(mannequin(), fit_to({}, {}));
    const ModelBounds bounds = skin_bounds(figure, showing(Role::ground_slide, 0.3));
    EXPECT_NEAR(bounds.low.y, 0, 0.02);
    EXPECT_LT(bounds.high.y, BodyParams().capsule_height(true));
}

} // namespace
} // namespace feelbench::testing
