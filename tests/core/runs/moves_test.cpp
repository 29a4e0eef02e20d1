#include "tests/stage/stage.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

TEST(Moves, OneIsActiveAtATimeAndEachHandsOverToTheNext) {
    const States run = play(preset_with("plain", {"dash.mode=burst"}), std::vector{ground()},
                            {{0.2, ahead}, {0.2, {.crouch = true}}, {0.1, leap}, {0.1, {.dash = true}}, {2, {}}});
    std::vector<std::string_view> visited;
    for (const State& state : run)
        if (const std::string_view name = state.player.active_move().name; visited.empty() || visited.back() != name)
            visited.push_back(name);
    EXPECT_THAT(visited, ::testing::ElementsAre("walk", "crouch", "fall", "dash", "fall", "walk"));
}

TEST(Moves, ContactsAreTheWallsOfACornerAndTheFloor) {
    const std::vector solids{ground(), block({1, 0, -9}, {2, 3, 9}), block({-9, 0, -2}, {9, 3, -1})};
    const Contacts contacts = play(preset_with("plain"), solids, {{1, {.move = {1, 1}}}}).back().player.contacts;
    std::vector<int> touched;
    for (const Contact& contact : contacts)
        touched.push_back(contact.solid);
    EXPECT_THAT(touched, ::testing::UnorderedElementsAre(0, 1, 2));
}

TEST(Identities, AgentsStayWhoAndWhereTheyAreWhenTheirGroupsAreRearrangedOrResized) {
    Preset preset = preset_with("plain");
    preset.agents = {{.name = "Cats", .count = 2, .max_speed = 0},
                     {.name = "Dogs", .count = 3, .home_right = 9, .max_speed = 0}};
    const World world({.solids = {ground()}});
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    const Agent dog = state.crowd.agents[3];
    const auto expect_dog_at = [&](int number) {
        step(preset, world, {}, state, scratch);
        ASSERT_EQ(state.crowd.number_of(dog.id), number);
        EXPECT_LT(glm::distance(state.crowd.agents[number].position, dog.position), 1e-9);
    };
    preset.agents[0].count = 5;
    expect_dog_at(6);
    std::swap(preset.agents[0], preset.agents[1]);
    expect_dog_at(1);
    preset.agents[0].name = "Hounds";
    expect_dog_at(1);
    preset.agents[0].count = 1;
    step(preset, world, {}, state, scratch);
    preset.agents[0].count = 3;
    step(preset, world, {}, state, scratch);
    EXPECT_EQ(state.crowd.number_of(dog.id), -1);
}

} // namespace
} // namespace feelbench::testing
