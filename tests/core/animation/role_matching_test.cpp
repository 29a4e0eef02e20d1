#include "core/animation/role_matching.h"

#include <gmock/gmock.h>

namespace feelbench {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Roles, AreMatchedByName) {
    using enum Role;
    const std::vector<std::pair<const char*, std::optional<Role>>> cases{{"Armature|Man_Idle", idle},
                                                                         {"Walking", walk},
                                                                         {"RunForward", run},
                                                                         {"Standard Walk", walk},
                                                                         {"Walking Backwards", back},
                                                                         {"RUN_BWD", back},
                                                                         {"air_jump", jump},
                                                                         {"Falling Idle", fall},
                                                                         {"Jump_Loop", fall},
                                                                         {"Jump_Land", land},
                                                                         {"Crouch Idle", crouch},
                                                                         {"Crouched Walking", sneak},
                                                                         {"Roll", dash},
                                                                         {"Dodge_Backward", {}},
                                                                         {"Jump Back", {}},
                                                                         {"Crouch_Walk_Back", {}},
                                                                         {"Left Strafe Walk", {}},
                                                                         {"Drunk", {}},
                                                                         {"Runner|Wave", {}},
                                                                         {"Falling Back Death", {}},
                                                                         {"Idle_To_Run", {}},
                                                                         {"", {}}};
    for (const auto& [name, role] : cases)
        EXPECT_EQ(role_named(name), role) << name;
}

/// A clip that lifts one node to each of `heights` in turn.
Clip lifting(const std::string& name, float seconds, const std::vector<float>& heights) {
    Track track;
    for (const float height : heights)
        track.translation.push_back({seconds * track.translation.size() / (heights.size() - 1), {0, height, 0}});
    return {name, seconds, {track}};
}

std::vector<Clip> cycles(const std::vector<std::string>& names) {
    std::vector<Clip> clips(names.size());
    std::ranges::transform(names, clips.begin(), [](const auto& name) { return lifting(name, 1, {0, 1, 0}); });
    return clips;
}

int clip_for_role(const std::vector<Clip>& clips, Role role) {
    Warnings warnings;
    return assign_clips(clips, {}, warnings)[role].clip;
}

TEST(Roles, GoForward) {
    EXPECT_EQ(clip_for_role(cycles({"Dodge_Backward", "Dodge_Left", "Dodge_Forward"}), Role::dash), 2);
    EXPECT_EQ(clip_for_role(cycles({"Roll_B", "Roll_L", "Roll_F"}), Role::dash), 2);
    EXPECT_EQ(clip_for_role(cycles({"Dodge_Backward", "Run"}), Role::dash), 1);
}

TEST(Roles, DoNotTakeAPoseForAGait) {
    for (const char* name : {"Take 001", "walk"}) {
        EXPECT_EQ(clip_for_role({lifting(name, 1.0F / 30, {0, 1})}, Role::walk), -1) << name;
        EXPECT_EQ(clip_for_role({lifting(name, 2, {1, 1, 1})}, Role::walk), -1) << name;
    }
    EXPECT_EQ(
        clip_for_role({lifting("a", 1, {0, 1}), lifting("b", 1, {0, 0.5, 1}), lifting("c", 1, {0, 1, 0})}, Role::walk),
        2);
}

TEST(Roles, TakeThePlainestNameThenTheChoiceThenTheNearest) {
    const std::vector<Clip> clips = cycles({"fight_idle", "idle", "Run_Start", "Sprint", "RunningJump", "Jump"});
    Warnings warnings;
    PerRole<RoleClip> assigned = assign_clips(clips, {}, warnings);
    const auto clip_for = [&](Role role) { return clips.at(assigned[role].clip).name; };
    EXPECT_EQ(clip_for(Role::idle), "idle");
    EXPECT_EQ(clip_for(Role::walk), "Sprint");
    EXPECT_EQ(clip_for(Role::fall), "Jump");
    EXPECT_EQ(clip_for(Role::land), "idle");

    PerRole<std::string> chosen;
    chosen[Role::idle] = "fight_idle";
    chosen[Role::jump] = no_clip_name;
    chosen[Role::run] = "Gallop";
    assigned = assign_clips(clips, chosen, warnings);
    EXPECT_EQ(clip_for(Role::land), "fight_idle");
    EXPECT_EQ(assigned[Role::jump].owner, Role::run);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Gallop")));
}

TEST(Roles, OfMovesNeitherTakeNorLoseAnothersClip) {
    using enum Role;
    const std::vector<std::pair<std::optional<Role>, std::vector<const char*>>> cases{
        {hang, {"Hanging Idle", "Braced Hang", "Ledge_Idle", "EdgeGrab", "ledgegrab", "Climb_Idle_Loop"}},
        {mantle,
         {"Ledge Climb", "ClimbLedge", "ClimbUp_1m_RM", "Freehang Climb", "Braced Hang To Crouch", "Climbing To Top",
          "Mantling", "Pull Up", "Vault"}},
        {wall_slide, {"WallSlide", "wallslide", "Wall_Sliding_Left", "Wall Cling"}},
        {wall_run, {"Wall Run", "wallrun", "WallRun_L_Loop", "Wall Running Right", "Diagonal Wall Run"}},
        {glide, {"Gliding", "Glide_Idle", "Hang Glider", "Flying"}},
        {skid, {"Skidding", "Skid_Turn", "Run To Stop", "Sprint_Stop"}},
        {ground_slide, {"Running Slide", "Slide_Loop", "Crouch Sliding"}},
        {tread, {"Treading Water", "Swim_Idle_Loop", "Water Idle", "Floating"}},
        {swim, {"Swimming", "Swim_Fwd_Loop", "Armature|Man_Swim"}},
        {climb, {"Climbing Ladder", "Ladder_Up", "Climb_Up_Loop", "Climbing Up Wall", "climb"}},
        {idle, {"Flying_Idle", "Float_Idle"}},
        {jump, {"Wall Jump", "Running Jump"}},
        {std::nullopt,
         {"WallRun_Jump_L", "Slide Jump", "Slide_Exit", "Slide Attack", "Jump To Hang", "Crouch To Hang",
          "Braced Hang Shimmy", "Hang Drop", "Climbing Down Wall", "Climb_Left_Loop", "Sprint To Wall Climb",
          "Swimming To Edge", "Swim Backward", "Climbing Stairs", "Walk To Stop", "Running Turn 180", "Slider",
          "Change"}}};
    for (const auto& [role, names] : cases)
        for (const char* name : names)
            EXPECT_EQ(role_named(name), role) << name;
    for (const Role role : all_roles)
        EXPECT_EQ(role_named(role_names[role]), role) << role_names[role];
}

TEST(Roles, OfMovesTakeTheClipThatLasts) {
    EXPECT_EQ(clip_for_role(cycles({"Slide_Start", "Slide_Exit", "Slide_Loop"}), Role::ground_slide), 2);
    EXPECT_EQ(clip_for_role(cycles({"Start Climbing Ladder", "Climbing", "Climbing Ladder"}), Role::climb), 2);
    EXPECT_EQ(clip_for_role(cycles({"Climb_Idle", "Braced Hang Idle"}), Role::hang), 1);
}

TEST(Roles, OfMovesBorrowTheNearest) {
    using enum Role;
    const auto lenders = [](const std::vector<std::string>& names) {
        Warnings warnings;
        const PerRole<RoleClip> assigned = assign_clips(cycles(names), {}, warnings);
        std::vector<Role> owners;
        for (const Role role : {hang, mantle, wall_slide, wall_run, glide, skid, ground_slide, tread, swim, climb})
            owners.push_back(assigned[role].owner);
        return owners;
    };
    EXPECT_THAT(lenders({"idle", "walk", "run", "jump", "fall", "land", "crouch"}),
                ElementsAre(fall, jump, fall, run, fall, land, crouch, idle, walk, walk));
    EXPECT_THAT(lenders({"idle", "run", "swim", "climb"}),
                ElementsAre(climb, climb, climb, run, run, idle, idle, swim, swim, climb));
}

TEST(Roles, AllHaveAClipIfThereIsAnyWayOfStandingOrGettingAbout) {
    for (const char* name : {"idle", "walk", "run", "Swim", "Fly"})
        for (const Role role : all_roles)
            EXPECT_EQ(clip_for_role(cycles({name}), role), 0) << name << " as " << role_names[role];
}

} // namespace
} // namespace feelbench
