#include "core/export/native/data.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "resources/runtimes/native/unreal/files/Feelbench/Source/Feelbench/Public/FeelSimulation.h"
#include "tests/runtimes/native_export.h"

#include <regex>

namespace feelbench::testing {
namespace {

struct UnrealVector {
    double X, Y, Z;

    UnrealVector(double x, double y, double z) : X(x), Y(y), Z(z) {}
};

struct UnrealQuat {
    double X, Y, Z, W;
};

/// A world with one player on the preset "plain", over a slab.
struct UnrealGame {
    Feel::FSimulation simulation;
    std::vector<std::string> errors;
    fb_id slab = 0;
    Feel::FPlayer* player = nullptr;

    explicit UnrealGame(const UnrealQuat& tilt = {0, 0, 0, 1}) {
        simulation.OnError = [this](const char* message) { errors.emplace_back(message); };
        fb_collider_def def{sizeof def, 0, Feel::PoseToKernel(UnrealVector(0, 0, -1), tilt), FB_COLLIDER_MOVABLE};
        simulation.Call(fb_shape_box, Feel::SizeToKernel(UnrealVector(9000, 400, 2)), &def.shape);
        simulation.Call(fb_collider_create, &def, &slab);
        player = simulation.Find(simulation.AddPlayer(preset_text(on_flat_ground("plain").preset), {}, 0));
    }
    UnrealVector feet() const { return Feel::FromKernel<UnrealVector>(simulation.DrawnBody(*player).position); }
};

TEST(UnrealPlugin, KeepsUnrealsAxes) {
    // Turning by the right-hand formula about -Y takes X toward Z, so the slab rises ahead.
    UnrealGame game({0, -std::sin(radians(5)), 0, std::cos(radians(5))});
    game.player->MoveY = 1;
    for (int frame = 0; frame < 60; ++frame)
        game.simulation.Advance(1.0 / 30);
    EXPECT_GT(game.feet().X, 900);
    EXPECT_NEAR(game.feet().Y, 0, 1e-6);
    EXPECT_NEAR(game.feet().Z, game.feet().X * std::tan(radians(10)), 2);
    game.player->MoveX = 1;
    game.simulation.Advance(0.2);
    EXPECT_GT(game.feet().Y, 50);
    EXPECT_THAT(game.errors, ::testing::IsEmpty());
}

TEST(UnrealPlugin, RidesSmoothlyAndLosesNoInputAtAnyFrameRate) {
    for (const int rate : {24, 60, 144}) {
        UnrealGame game;
        game.simulation.AddCamera(*game.player);
        game.simulation.Place(game.slab, Feel::PoseToKernel(UnrealVector(0, 0, -1), UnrealQuat{0, 0, 0, 1}));
        for (int frame = 1; frame <= rate; ++frame) {
            const double time = static_cast<double>(frame) / rate;
            game.simulation.Place(game.slab,
                                  Feel::PoseToKernel(UnrealVector(200 * time, 0, -1), UnrealQuat{0, 0, 0, 1}));
            game.player->MouseX += 100.0 / rate;
            game.simulation.Advance(1.0 / rate);
            EXPECT_NEAR(game.feet().X, 200 * std::max(time - 1.0 / 60, 0.0), 1e-3) << rate << " Hz, frame " << frame;
        }
        EXPECT_NEAR(game.player->Now.View.yaw, -100 * 0.3, 1e-9);
        game.player->Tapped = FB_BUTTON_JUMP;
        for (int frame = 0; frame < 3; ++frame)
            game.simulation.Advance(1.0 / rate);
        EXPECT_NE(game.player->Events & FB_EVENT_JUMPED, 0);
    }
}

TEST(UnrealPlugin, ReportsWrongInputAndRestores) {
    UnrealGame game;
    const std::vector<uint8_t> saved = game.simulation.Save(game.player->Character);
    game.player->MoveX = NAN;
    game.simulation.StepOnce();
    EXPECT_FALSE(game.simulation.SwapPreset(*game.player, "{"));
    EXPECT_THAT(game.errors, ::testing::ElementsAre(::testing::HasSubstr("move_x"), ::testing::HasSubstr("preset")));
    game.player->MoveX = 1;
    game.simulation.Advance(0.2);
    EXPECT_GT(game.feet().Y, 50);
    EXPECT_TRUE(game.simulation.Restore(game.player->Character, saved.data(), saved.size()));
    EXPECT_EQ(game.feet().Y, 0);
}

TEST(UnrealPlugin, ReplaysRoughPlay) {
    for (const std::string_view name : {"full-platformer", "action-hero", "parkour", "written rules"}) {
        ExportRequest request = name == "written rules" ? with_written_rules() : in_rough_play(name, "course", 1, 120);
        request.preset.agents.clear(); // the plugin has none, so it could not lock on them
        Feel::FSimulation simulation;
        const std::string bytes = level_bytes(*request.world);
        auto level = Feel::Sized<fb_level>();
        ASSERT_TRUE(simulation.Call(fb_level_load, bytes.data(), static_cast<uint32_t>(bytes.size()), 0, &level));
        Feel::FPlayer& player =
            *simulation.Find(simulation.AddPlayer(preset_text(request.preset), level.spawn, level.yaw));
        simulation.AddCamera(player);
        double worst = 0;
        run_tape(request.preset, *request.world, *request.tape, [&](const State& state) {
            if (state.tick == 0)
                return;
            const Input& input = state.input;
            player.MoveX = input.move.x;
            player.MoveY = input.move.y;
            player.StickX = input.look_stick.x;
            player.MouseX = input.look.x * request.preset.dt();
            player.MouseY = input.look.y * request.preset.dt();
            player.Held = 0;
            for (std::size_t bit = 0; bit < buttons.size(); ++bit)
                player.Held |= input.*buttons[bit].held ? 1U << bit : 0;
            simulation.StepOnce();
            if (player.Now.Body.position.y < level.kill_height) {
                simulation.Call(fb_character_teleport, player.Character, level.spawn, level.yaw);
                simulation.Read(player, true);
            }
            const auto [x, y, z] = player.Now.View.eye;
            const fb_vec3& feet = player.Now.Body.position;
            worst = std::max({worst, glm::distance(Vec3(x, y, z), state.camera.view.eye),
                              glm::distance(Vec3(feet.x, feet.y, feet.z), state.player.position)});
        });
        EXPECT_LT(worst, 1e-6) << name;
    }
}

/// This finds slips in the plugin's own code. The stand-in is not Unreal, so it cannot show that Unreal compiles it.
TEST_F(NativeExport, UnrealsPluginCompilesAgainstDeclarationsThatStandInForUnreals) {
    const ExportFiles files = make_export(export_target("unreal", Runtime::native), on_flat_ground("plain")).files;
    write("unreal", on_flat_ground("plain"));
    const std::string module = "Feelbench/Source/Feelbench/";
    const std::regex include("#include \"((?!Feel\\w+\\.h).+)\"");
    std::string components;
    std::string units;
    for (const auto& [name, text] : files) {
        if (name.starts_with(module + "Private/Kernel/"))
            units += text;
        if (!name.starts_with(module) || name.find("/Kernel/") != std::string::npos)
            continue;
        for (auto match = std::sregex_iterator(text.begin(), text.end(), include); match != std::sregex_iterator();
             ++match)
            folder().write("engine/" + match->str(1), "");
        if (name.ends_with(".cpp"))
            components += fmt::format("#include \"{}\"\n", name);
    }
    folder().write("components.cpp", components);
    run({FEELBENCH_CLANG, "-std=c++20", "-fsyntax-only", "-Wall", "-Werror", "-Iengine", "-I" + module + "Public",
         "-IFeelbench/ThirdParty/core/kernel/api", "-include", add_driver("unreal/stand_in.h"), "components.cpp"});
    for (const auto& [name, text] : kernel_source(""))
        EXPECT_EQ(units.find('"' + name + '"') != std::string::npos, name.ends_with(".cpp")) << name;
}

} // namespace
} // namespace feelbench::testing
