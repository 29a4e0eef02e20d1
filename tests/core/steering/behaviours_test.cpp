#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/neighbour_grid.h"
#include "core/kernel/steering/route.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

namespace feelbench::steering {
namespace {

constexpr double top_speed = 5;
constexpr double top_acceleration = 10;

MATCHER_P(IsAt, wanted, fmt::format("is at ({}, {})", wanted.x, wanted.y)) {
    *result_listener << fmt::format("is at ({}, {})", arg.x, arg.y);
    return glm::distance(arg, wanted) < 1e-6;
}

/// One wall, along the line x = 4.
class WallAhead final : public Surroundings {
public:
    std::span<const Disc> obstacles() const override { return {}; }
    bool is_in_sight(const Vec3& /*eye*/, const Vec3& /*point*/) const override { return true; }
    std::optional<Touch> feel(const Body& body, const Vec2& feeler) const override {
        if (body.position.x + feeler.x < 4)
            return std::nullopt;
        return Touch{(4 - body.position.x) / feeler.x, {-1, 0}};
    }
};

/// An agent at the origin that runs along +X at 2 m/s, so that its right is +Z.
class Behaviours : public ::testing::Test {
protected:
    Vec2 desired(const Vec2& wish) const { return self.velocity + wish; }
    Vec2 marked(std::string_view name) {
        const Vec2 at = flat(report.find(name)->at);
        report.marks.clear();
        return at;
    }
    static Neighbour neighbour(const Vec2& offset, const Vec2& velocity = Vec2(0), int id = 1) {
        return {offset, velocity, glm::length(offset), 0.3, id};
    }

    Report report;
    Vehicle self{{{0, 0}, {2, 0}, 0, -90, 0.3, 0}, {1, 0}, top_speed, top_acceleration, 1, 1.0 / 60, &report};
    Behaviour b;
};

TEST_F(Behaviours, SeekWantsTopSpeedAtTheGoalAndRestOnIt) {
    EXPECT_THAT(desired(seek(self, {6, 8})), IsAt(Vec2(3, 4)));
    EXPECT_THAT(desired(seek(self, self.position)), IsAt(Vec2(0)));
}

TEST_F(Behaviours, FleeRunsStraightAwayWithinItsRange) {
    EXPECT_THAT(desired(flee(self, b, {1.2, 1.6})), IsAt(Vec2(-3, -4)));
    EXPECT_THAT(flee(self, b, {0, b.range + 0.01}), IsAt(Vec2(0)));
    EXPECT_THAT(desired(flee(self, b, self.position)), IsAt(self.forward * top_speed));
}

TEST_F(Behaviours, BrakingArriveWantsTheSpeedThatStopsOnTheSpot) {
    const double speed = desired(arrive(self, b, {0.8, 0})).x;
    EXPECT_NEAR(speed * self.dt + square(speed) / (2 * top_acceleration), 0.8, 1e-9);
    const double edge = report.find("agent.slow_radius")->value;
    EXPECT_NEAR(desired(arrive(self, b, {edge, 0})).x, top_speed, 1e-9);
    EXPECT_LT(desired(arrive(self, b, {edge - 0.01, 0})).x, top_speed);
}

TEST_F(Behaviours, LinearArriveScalesSpeedWithDistance) {
    b.slowing = Slowing::linear;
    b.slow_floor = 0.25;
    EXPECT_THAT(desired(arrive(self, b, {0, 1})), IsAt(Vec2(0, top_speed * (0.25 + 0.75 / b.slow_radius))));
    EXPECT_THAT(desired(arrive(self, b, {0, 9})), IsAt(Vec2(0, top_speed)));
}

TEST_F(Behaviours, PursueLeadsACrossingQuarryByNoMoreThanItsLookAhead) {
    pursue(self, b, {{4, 0}, {0, 3}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(4, 3 * 4 / top_speed)));
    pursue(self, b, {{40, 0}, {0, 3}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(40, 3 * b.look_ahead)));
}

TEST_F(Behaviours, PursueCopesWithAStillQuarryAndAHeadOnOne) {
    EXPECT_EQ(pursue(self, b, {{3, 1}}), seek(self, {3, 1}));
    report.marks.clear();
    pursue(self, b, {{2, 0}, {-15, 0}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(2 * top_speed / (top_speed + 15), 0)));
}

TEST_F(Behaviours, EvadeRunsFromWhereTheThreatWillBe) {
    const Body threat{{2, 0}, {0, 5}};
    EXPECT_THAT(desired(evade(self, b, threat)), IsAt(glm::normalize(Vec2(-2, -2)) * top_speed));
    EXPECT_THAT(evade(self, b, {{9, 0}, {-20, 0}}), IsAt(Vec2(0)));
}

TEST_F(Behaviours, WanderSeeksAPointThatGlidesAllRoundItsCircle) {
    const Vec2 center = self.forward * b.wander_distance;
    Vec2 last(0);
    std::set<int> quarters;
    for (int tick = 0; tick < 10'000; ++tick) {
        wander(self, b, 7, tick * 0.01);
        const Vec2 spoke = marked("agent.goal") - center;
        ASSERT_NEAR(glm::length(spoke), b.wander_radius, 1e-9);
        ASSERT_TRUE(tick == 0 || glm::distance(spoke, last) < 0.1);
        quarters.insert(static_cast<int>(std::floor(yaw_of(spoke) / 90)));
        last = spoke;
    }
    EXPECT_EQ(quarters.size(), 4);
    EXPECT_NE(wander(self, b, 7, 1), wander(self, b, 8, 1));
}

TEST_F(Behaviours, FollowPathBrakesOnlyForThePathsEnd) {
    EXPECT_THAT(desired(follow_path(self, b, {0, 0.5}, 20)), IsAt(Vec2(0, top_speed)));
    EXPECT_THAT(follow_path(self, b, {0, 0.5}, 0), IsAt(arrive(self, b, {0, 0.5})));
}

TEST_F(Behaviours, AvoidObstaclesSwervesToTheNearerSideAndRightWhenDeadAhead) {
    const auto swerve = [&](const Vec2& center) { return avoid_obstacles(self, b, std::array{Disc{center, 1}}); };
    EXPECT_LT(swerve({3, 0.5}).y, 0);
    EXPECT_GT(swerve({3, -0.5}).y, 0);
    EXPECT_GT(swerve({3, 0}).y, swerve({4, 0}).y);
    EXPECT_GT(swerve({4, 0}).y, 0);
    const double clearance = 1 + self.radius + b.gap;
    for (const Vec2& harmless : {Vec2(-3, 0), Vec2(1, clearance), Vec2(clearance + 2.31, 0)})
        EXPECT_THAT(swerve(harmless), IsAt(Vec2(0)));
}

TEST_F(Behaviours, AvoidWallsPushesOutAndAlongOnceAFeelerTouches) {
    EXPECT_THAT(avoid_walls(self, b, WallAhead()), IsAt(Vec2(0)));
    self.position.x = 2;
    const double depth = 1 - 2 / (self.radius + 2 * b.look_ahead);
    EXPECT_THAT(avoid_walls(self, b, WallAhead()), IsAt(Vec2(-depth, depth) * top_speed));
}

TEST_F(Behaviours, ContainTurnsHomeOnlyWhenAboutToLeave) {
    EXPECT_THAT(contain(self, b, {{0, 0}, 2.01}), IsAt(Vec2(0)));
    EXPECT_LT(contain(self, b, {{-1, 0}, 2.01}).x, 0);
    EXPECT_THAT(desired(contain(self, b, {{0, 50}, 2})), IsAt(Vec2(0, top_speed)));
}

TEST_F(Behaviours, SeparationPushesHarderFromNearerNeighbours) {
    const std::array others{neighbour({1, 0}), neighbour({0, 2}), neighbour({-3.5, 0})};
    EXPECT_THAT(separation(self, b, others), IsAt(Vec2(-2.0 / 3, -1.0 / 3) * top_speed));
}

TEST_F(Behaviours, TwoAgentsOnOneSpotPartInOppositeDirections) {
    const Vec2 first = separation(self, b, std::array{neighbour({0, 0}, {0, 0}, 1)});
    self.id = 1;
    EXPECT_THAT(separation(self, b, std::array{neighbour({0, 0}, {0, 0}, 0)}), IsAt(-first));
    EXPECT_NEAR(glm::length(first), top_speed, 1e-9);
}

TEST_F(Behaviours, AlignmentWantsTheNeighboursHeadingAndCohesionTheirCentre) {
    const std::array others{neighbour({2, 0}, {3, 0}), neighbour({0, 1}, {0, 4}), neighbour({9, 9}, {-9, 0})};
    EXPECT_THAT(desired(alignment(self, b, others)), IsAt(Vec2(3, 4)));
    EXPECT_THAT(cohesion(self, b, others), IsAt(Vec2(1, 0.5) * (top_speed / b.range)));
    EXPECT_THAT(alignment(self, b, {}), IsAt(Vec2(0)));
    EXPECT_THAT(cohesion(self, b, {}), IsAt(Vec2(0)));
}

TEST_F(Behaviours, AvoidAgentsMindsOnlyThoseOnACollisionCourse) {
    const auto dodge = [&](const Vec2& offset, const Vec2& velocity) {
        return avoid_agents(self, b, std::array{neighbour(offset, velocity)});
    };
    EXPECT_THAT(dodge({2, 0}, {-2, 0}), IsAt(Vec2(0, 2 * top_speed * (1 - 0.5 / b.look_ahead))));
    EXPECT_LT(dodge({2, 0.2}, {-2, 0}).y, 0);
    EXPECT_THAT(dodge({2, 0}, {3, 0}), IsAt(Vec2(0)));
    EXPECT_THAT(dodge({2, 1.7}, {-2, 0}), IsAt(Vec2(0)));
}

TEST_F(Behaviours, FollowChainStopsShortOfTheOneAhead) {
    follow_chain(self, b, {{3, 4}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(3, 4) * (1 - b.gap / 5)));
}

TEST_F(Behaviours, AFormationSlotTurnsAndMovesWithItsLeader) {
    b.formation = Formation::column;
    b.offset_right = 0.5;
    const Body leader{{2, -0.5}, {3, 0}, 0, -90};
    EXPECT_THAT(desired(formation(self, b, leader, 1, 4)), IsAt(leader.velocity));
    EXPECT_THAT(marked("agent.goal"), IsAt(self.position));
}

TEST_F(Behaviours, InEveryFormationTheNearestPlacesAreOneGapApart) {
    b.gap = 1.5;
    for (const Formation shape : {Formation::wedge, Formation::line, Formation::column, Formation::ring})
        for (const int slots : {1, 2, 5, 6, 11}) {
            b.formation = shape;
            double nearest = 1e9;
            for (int slot = 0; slot < slots; ++slot) {
                nearest = std::min(nearest, glm::length(slot_offset(b, slot, slots)));
                for (int other = 0; other < slot; ++other)
                    nearest = std::min(nearest, distance(slot_offset(b, slot, slots), slot_offset(b, other, slots)));
            }
            EXPECT_NEAR(nearest, b.gap, 1e-9) << static_cast<int>(shape) << " of " << slots;
        }
}

TEST_F(Behaviours, InterposeGoesWhereTheMiddleWillBe) {
    interpose(self, b, {{4, 3}, {0, 2}}, {{4, -3}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(4, 1 * 4 / top_speed)));
}

TEST_F(Behaviours, HideGoesBehindTheNearestCoverOrElseRuns) {
    b.range = 10;
    const Body threat{{-3, 0}};
    hide(self, b, threat, std::array{Disc{{0, 6}, 1}, Disc{{2, 0}, 0.5}});
    EXPECT_THAT(marked("agent.goal"), IsAt(Vec2(2 + 0.5 + self.radius + b.gap, 0)));
    EXPECT_THAT(desired(hide(self, b, threat, std::array{Disc{{0, 60}, 1}})), IsAt(Vec2(top_speed, 0)));
    EXPECT_THAT(desired(hide(self, b, {{-30, 0}}, {})), IsAt(Vec2(0)));
}

TEST(Route, MeasuresFindsAndLeads) {
    Route route{{{0, 0}, {4, 0}, {4, 0}, {4, 3}}};
    EXPECT_DOUBLE_EQ(route.length(), 7);
    EXPECT_THAT(route.point_at(5), IsAt(Vec2(4, 1)));
    EXPECT_DOUBLE_EQ(route.progress_nearest({6, 2}), 6);
    EXPECT_DOUBLE_EQ(route.advance(-1, {1, 0}, 2), 3);
    EXPECT_DOUBLE_EQ(route.advance(3, {-5, 0}, 2), 3);
    EXPECT_DOUBLE_EQ(route.advance(6.5, {4, 2.5}, 2), 7);
    route.corners.emplace_back(0, 0);
    route.loops = true;
    EXPECT_NEAR(route.advance(11, route.point_at(11), 2), 1, 1e-9);
}

TEST(NeighbourGrid, FindsWhatLookingAtEveryPairFinds) {
    std::mt19937 random(4);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (const int count : {1, 2, 17, 300})
        for (const double spread : {0.5, 20.0, 5000.0}) {
            std::vector<Body> bodies(count);
            for (int id = 0; id < count; ++id)
                bodies[id] = {.position = Vec2(unit(random), unit(random)) * spread, .id = id};
            NeighbourGrid grid;
            grid.build(bodies, 2);
            for (const Body& self : bodies) {
                const double range = 8 * std::abs(unit(random));
                std::vector<Neighbour> found;
                grid.gather(self, range, found);
                std::multiset<int> got;
                for (const Neighbour& other : found)
                    got.insert(other.id);
                std::multiset<int> wanted;
                std::pair nearest(1e300, -1);
                for (const Body& other : bodies) {
                    if (other.id == self.id)
                        continue;
                    nearest = std::min(nearest, {distance(self.position, other.position), other.id});
                    if (distance(self.position, other.position) < range)
                        wanted.insert(other.id);
                }
                ASSERT_EQ(got, wanted);
                ASSERT_EQ(grid.nearest(self) ? grid.nearest(self)->id : -1, nearest.second);
            }
        }
}

TEST(NeighbourGrid, SamplesACrushEvenly) {
    std::vector<Body> bodies(5000);
    for (int id = 0; id < std::ssize(bodies); ++id)
        bodies[id] = {.position = heading(137.5 * id) * std::sqrt(id / 5000.0), .id = id};
    NeighbourGrid grid;
    grid.build(bodies, 2);
    std::vector<Neighbour> found;
    grid.gather(Body{}, 2, found);
    EXPECT_LE(found.size(), NeighbourGrid::search_limit);
    EXPECT_GT(found.size(), NeighbourGrid::search_limit / 2);
    Vec2 sum(0);
    for (const Neighbour& other : found)
        sum += other.offset;
    EXPECT_LT(glm::length(sum) / found.size(), 0.05);
}

} // namespace
} // namespace feelbench::steering
