#include "app/playback/playback.h"

#include "app/document/document.h"
#include "app/playback/autosave.h"
#include "app/playback/live_input.h"
#include "core/io/text.h"
#include "core/levels/navigation_cache.h"
#include "core/runs/run.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <QCoreApplication>

namespace feelbench::testing {
namespace {

class PlaybackTest : public ::testing::Test {
protected:
    PlaybackTest() { document.open_preset("plain-arrive", "flat"); }

    /// Runs, turns and jumps, in frames of uneven length.
    void play(double seconds) {
        playback.settle();
        playback.record();
        playback.input().set_key(Qt::Key_W, true);
        const double end = playback.time() + seconds;
        for (int frame = 0; playback.time() < end; ++frame) {
            playback.input().add_look({frame % 7, 0});
            playback.input().set_key(Qt::Key_Space, frame % 40 == 5);
            playback.advance(0.004 + 0.011 * (frame % 4));
        }
    }

    const State& at(double time) {
        playback.seek(time);
        playback.settle();
        return playback.state();
    }

    State replayed(const Preset& preset, std::int64_t tick) const {
        State found;
        run_tape(preset, *playback.world(), playback.take(), [&](const State& state) {
            if (state.tick == tick)
                found = state;
        });
        return found;
    }

    TempFolder folder;
    Document document;
    Playback playback{document};
};

TEST_F(PlaybackTest, ASavedTakeReplaysExactlyAndScrubbingGivesEachTickAndItsReport) {
    play(3);
    const State live = playback.state();
    playback.save_take(folder / "take.csv");
    playback.restart();
    playback.load_take(to_text(folder / "take.csv"));
    EXPECT_EQ(at(live.time), live);
    for (const int tick : {61, 60, 1, 0, 150, 30}) {
        EXPECT_EQ(at(tick / 60.0), replayed(document.preset(), tick)) << tick;
        EXPECT_EQ(playback.moment().previous.tick, std::max(tick - 1, 0));
        EXPECT_NE(playback.report().find("camera.eye"), nullptr) << tick;
    }
    EXPECT_EQ(playback.history().size(), live.tick + 1);
}

TEST_F(PlaybackTest, TicksThatRunOnAWorkerReplayExactly) {
    // The first must wait for a bake, and the rest are those of a big crowd.
    Preset preset = document.preset();
    preset.agents[0].count = 3000;
    preset.agents[0].navigate = preset.agents[0].avoid_collisions = true;
    document.set_preset(preset, "Crowd");
    document.set_pinned(preset);
    playback.record();
    playback.input().set_key(Qt::Key_W, true);
    playback.set_speed(16); // so that several are due at once
    while (playback.state().tick < 8)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    playback.pause();
    playback.settle();
    EXPECT_TRUE(playback.state() == replayed(preset, playback.state().tick));
    ASSERT_NE(playback.ghost(), nullptr);
    EXPECT_TRUE(playback.ghost()->current == playback.state());
}

TEST_F(PlaybackTest, WhatIsShownKeepsPaceWithTheClockAtAnyFrameRate) {
    playback.set_speed(0.5);
    playback.record();
    for (int frame = 1; frame <= 144; ++frame) {
        playback.advance(1.0 / 144);
        const Moment& moment = playback.moment();
        ASSERT_NEAR(std::lerp(moment.previous.time, moment.current.time, moment.blend), 0.5 * frame / 144, 1e-9);
    }
}

TEST_F(PlaybackTest, TheShiftOfAShortcutNeitherStartsATakeNorIsInIt) {
    document.open_preset("default", "flat");
    playback.settle();
    playback.record();
    for (const bool down : {true, false}) {
        playback.input().set_key(Qt::Key_Shift, down);
        playback.advance(1);
        EXPECT_EQ(playback.duration(), 0);
    }
    playback.input().set_key(Qt::Key_W, true);
    playback.advance(0.1);
    EXPECT_GT(playback.duration(), 0);
    EXPECT_FALSE(playback.take().rows.at(0).input.run);
}

TEST_F(PlaybackTest, ATakeStartsAtTheFirstInputOfAnyKind) {
    LiveInput& input = playback.input();
    const std::vector<std::function<void()>> first_inputs{
        [&] { input.add_look({3, 0}); },        [&] { input.add_zoom(1); },
        [&] { input.set_target({2, 2}); },      [&] { input.set_pad({.move = {0, 0.5}}); },
        [&] { input.set_pad({.jump = true}); }, [&] { input.set_key(Qt::Key_W, true); }};
    document.open_preset("default", "flat");
    playback.settle();
    playback.record();
    for (const auto& give : first_inputs) {
        input.set_pad({.move = {0.05, 0}}); // a worn stick
        playback.restart();
        playback.advance(1);
        EXPECT_EQ(playback.duration(), 0);
        input.set_pad({});
        give();
        playback.advance(0.1);
        EXPECT_NEAR(playback.duration(), 0.1, 0.03);
        EXPECT_NE(playback.take().input_at(0), Input{});
    }
}

TEST_F(PlaybackTest, AnEditShowsWhileTheTakeWaitsAndAgentsDoNotWait) {
    playback.record();
    playback.advance(0.5);
    EXPECT_NEAR(playback.duration(), 0.5, 0.03);

    document.open_preset("plain", "flat");
    playback.advance(0.5);
    document.set_value("camera.distance", 7.0);
    playback.settle();
    EXPECT_EQ(playback.duration(), 0);
    EXPECT_NEAR(playback.state().camera.view.wanted_distance, 7, 1e-9);
}

TEST_F(PlaybackTest, AnEditActsOnTheNextTickInPlayAndOnTheWholeTakeAfterwards) {
    play(1);
    const State before = playback.state();
    document.set_value("move.walk_speed", 2.0);
    EXPECT_EQ(playback.state(), before);
    play(0.5);
    EXPECT_NEAR(playback.state().player.speed(), 2, 1e-9);
    EXPECT_NEAR(at(0.5).player.speed(), 2, 1e-9);

    document.set_value("move.walk_speed", 3.0);
    playback.settle();
    EXPECT_EQ(playback.state(), replayed(document.preset(), 30));
    EXPECT_NEAR(playback.history().value(80, *History::column("speed")), 3, 1e-6);
}

TEST_F(PlaybackTest, PlayGoesOnByTheLastMeshAfterAnEditOfTheLevelOrTheJump) {
    document.open_preset("default");
    play(0.1);
    const auto mesh_in_use = [&] { return playback.state().crowd.groups.at(0).journeys.at(0).navigation; };
    const std::uint32_t first = mesh_in_use();
    ASSERT_NE(first, 0U);

    // No worker bakes these, so a tick that waited for a bake would have to do it.
    Level level = document.level();
    level.solids.push_back({.center = {3, 0.5, 3}, .size = {1, 1, 1}});
    const World edited_world(level);
    Preset edited = document.preset();
    edited.character.jump.speed += 1;
    edited_world.navigation().inherit(playback.world()->navigation(), edited);
    for (const World* world : {playback.world().get(), &edited_world}) {
        State state = playback.state();
        Scratch scratch;
        scratch.takes_outdated_navigation = true;
        step(edited, *world, {}, state, scratch);
        EXPECT_EQ(state.crowd.groups[0].journeys[0].navigation, first);
        EXPECT_FALSE(world->navigation().is_baked(edited));
    }

    document.set_level(level, "Add a box");
    EXPECT_TRUE(playback.baking());
    playback.advance(0.02);
    EXPECT_NE(mesh_in_use(), 0U);
    playback.settle();
    playback.advance(0.02);
    EXPECT_FALSE(playback.baking());
    EXPECT_NE(mesh_in_use(), first);
}

TEST_F(PlaybackTest, ABigCrowdStepsAndSeeksOnAWorker) {
    document.set_value("agents.0.count", 3000.0);
    playback.settle();
    playback.step(3);
    EXPECT_EQ(playback.state().tick, 0);
    playback.settle();
    EXPECT_TRUE(playback.state() == replayed(document.preset(), 3));
    document.set_value("agents.0.count", 3001.0);
    EXPECT_TRUE(playback.busy());
    EXPECT_TRUE(at(1 / 60.0) == replayed(document.preset(), 1));
}

TEST_F(PlaybackTest, PlayRecordsOnWhileAWorkerHasTheLastTicks) {
    document.set_value("agents.0.count", 3000.0);
    playback.settle();
    playback.step(1);
    ASSERT_LT(playback.time(), playback.duration());
    playback.play();
    EXPECT_TRUE(playback.recording());
}

TEST_F(PlaybackTest, AHeavyTakeIsRunOnAWorkerAndTheLastEditWins) {
    document.set_value("agents.0.count", 20'000.0);
    playback.set_take({{{0, {.move = {0, 1}}}, {tape_limit_seconds, {}}}});
    EXPECT_TRUE(playback.busy());
    playback.set_take({{{0, {.move = {0, 1}}}, {2, {}}}});
    playback.seek(1);
    document.set_value("agents.0.count", 2.0);
    document.set_value("move.walk_speed", 3.0);
    EXPECT_EQ(playback.time(), 1);
    playback.settle();
    EXPECT_EQ(playback.state(), replayed(document.preset(), 60));
}

TEST_F(PlaybackTest, PlayingOnReplacesTheRestOfTheTakeWhichCanBeBroughtBack) {
    play(3);
    const Tape first = playback.take();
    at(1);
    play(0.5);
    EXPECT_NEAR(playback.duration(), 1.5, 0.05);
    EXPECT_EQ(playback.history().size(), playback.state().tick + 1);
    EXPECT_EQ(playback.state(), replayed(document.preset(), playback.state().tick));
    playback.restore_earlier_take();
    EXPECT_EQ(playback.take(), first);
}

TEST_F(PlaybackTest, AReplayPausesAtTheEndUnlessItLoops) {
    play(1);
    const Tape take = playback.take();
    playback.set_loop(LoopRange{0.75, 0.25});
    for (int frame = 0; frame < 100; ++frame) {
        playback.settle();
        ASSERT_THAT(playback.time(), ::testing::AllOf(::testing::Ge(0.249), ::testing::Le(0.751)));
        playback.advance(0.02);
    }
    playback.set_loop(std::nullopt);
    playback.settle();
    playback.advance(5);
    EXPECT_TRUE(playback.paused());
    EXPECT_EQ(playback.take(), take);
    playback.step(-2);
    playback.settle();
    playback.step(3);
    EXPECT_NEAR(playback.duration(), take.duration() + document.preset().dt(), 1e-9);
}

TEST_F(PlaybackTest, TheGhostRunsThePinnedPresetOnTheSameInputAtItsOwnRate) {
    for (const double rate : {30.0, 144.0}) {
        Preset ghost = document.preset();
        ghost.tick_rate = rate;
        ghost.character.move.walk_speed = 2;
        document.set_pinned(ghost);
        play(1);
        ASSERT_NE(playback.ghost(), nullptr);
        EXPECT_NEAR(playback.ghost()->current.time, playback.time(), 1 / rate);
        EXPECT_EQ(playback.ghost()->current, replayed(ghost, playback.ghost()->current.tick));
    }
    document.set_pinned(std::nullopt);
    EXPECT_EQ(playback.ghost_history(), nullptr);
}

TEST_F(PlaybackTest, AGhostAtAnotherRateFollowsAMouseThatStartsAndStops) {
    for (const double rate : {25.0, 50.0, 144.0}) {
        Preset ghost = document.preset();
        ghost.tick_rate = rate;
        document.set_pinned(ghost);
        playback.restart();
        // The second recording starts within the first.
        for (const double start : {0.0, 0.52}) {
            at(start);
            playback.record();
            playback.input().set_key(Qt::Key_W, true);
            for (int frame = 0; frame < 90; ++frame) {
                playback.input().add_look({frame % 19 < 2 + frame / 19 * 2 ? 9 : 0, 0});
                playback.advance(document.preset().dt());
                ASSERT_EQ(playback.ghost()->current, replayed(ghost, playback.ghost()->current.tick))
                    << rate << " Hz, frame " << frame;
            }
            EXPECT_EQ(std::ssize(playback.ghost_history()->samples()), playback.ghost()->current.tick + 1);
        }
    }
}

TEST_F(PlaybackTest, ATakeKeepsThePlaceThatItBeganAt) {
    const Spawn there{{30, 0, -12}, 90};
    const auto begins_at = [&](const Spawn& spawn) {
        return glm::distance(at(0).player.position, spawn.position) < 0.1;
    };
    playback.restart_from(there);
    play(0.5);
    EXPECT_EQ(playback.state(), replayed(document.preset(), playback.state().tick));
    EXPECT_FALSE(document.level_modified());

    Level level = document.level();
    level.solids.push_back({.center = {5, 0.5, 5}});
    document.set_level(level, "Add Box");
    EXPECT_EQ(playback.world()->level().solids, level.solids);
    EXPECT_TRUE(begins_at(there));
    playback.load_take("jump");
    EXPECT_TRUE(begins_at(level.spawn));
    playback.restore_earlier_take();
    EXPECT_TRUE(begins_at(there));
    document.set_aside();
    document.open(document.preset(), flat_level());
    EXPECT_TRUE(begins_at(level.spawn));
    document.bring_back();
    playback.restart();
    EXPECT_TRUE(begins_at(there));
    document.open_level("gym");
    EXPECT_TRUE(begins_at(document.level().spawn));
}

TEST_F(PlaybackTest, ChangingTheTickRateInPlayKeepsTheTake) {
    play(1);
    const double before = playback.time();
    for (const double rate : {240.0, 25.0}) {
        document.set_value("tick_rate", rate);
        play(0.5);
    }
    EXPECT_NEAR(playback.duration(), before + 1, 0.1);
    EXPECT_TRUE(std::ranges::is_sorted(playback.history().samples(), {}, &History::Sample::time));
}

TEST_F(PlaybackTest, DivergingPausesOnceAndNamesTheParameter) {
    document.set_value("agents.0.mover", std::string("mass"));
    play(0.1);
    document.set_value("agents.0.mass", 0.4);
    EXPECT_TRUE(playback.paused());
    EXPECT_EQ(document.selected_parameter(), "agents.0.mass");
    playback.play();
    document.set_value("agents.0.mass", 0.3);
    EXPECT_FALSE(playback.paused());
}

TEST_F(PlaybackTest, TheTakeIsSetAsideWithTheDocument) {
    play(1);
    const Tape take = playback.take();
    const State state = at(0.5);
    document.set_aside();
    document.open(Preset{}, flat_level());
    playback.restart();
    play(0.2);
    EXPECT_EQ(playback.users_take(), take);
    document.bring_back();
    playback.settle();
    EXPECT_EQ(playback.take(), take);
    EXPECT_EQ(playback.state(), state);
}

TEST_F(PlaybackTest, AutosaveKeepsThePresetLevelAndTakeAndIsNoOtherWindowsToTake) {
    const Path root = folder / "recovery";
    play(0.5);
    document.set_value("jump.speed", 9.0);
    Level level = document.level();
    level.solids.push_back({.center = {1, 2, 3}});
    document.set_level(level, "Add");
    {
        Autosave autosave(document, playback, root);
        ASSERT_TRUE(autosave.flush());
        EXPECT_TRUE(RecoveryFile::claim_all(root).empty());
        for (const auto& entry : std::filesystem::directory_iterator(root))
            if (entry.is_directory())
                std::filesystem::copy(entry, folder / "killed");
    }
    EXPECT_TRUE(std::filesystem::is_empty(root));

    std::filesystem::rename(folder / "killed", root / "killed");
    const auto copies = RecoveryFile::claim_all(root);
    ASSERT_EQ(copies.size(), 1);
    EXPECT_TRUE(RecoveryFile::claim_all(root).empty());
    Document recovered;
    recovered.open(copies[0]->read().contents);
    EXPECT_EQ(recovered.preset(), document.preset());
    EXPECT_EQ(recovered.level(), document.level());
    EXPECT_EQ(copies[0]->read().take, playback.take());
    EXPECT_TRUE(recovered.preset_modified() && recovered.level_modified());
    EXPECT_FALSE(Autosave(document, playback, folder.write("file", "") / "recovery").flush());
}

} // namespace
} // namespace feelbench::testing
