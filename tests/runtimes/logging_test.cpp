#include "core/analysis/fit.h"
#include "docs/examples/logging/FeelLog.h"
#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

/// Each controller goes forward and then right, at 3.5 m/s and in its own engine's axes.
class Logging : public NativeExport {
protected:
    void expect_fit(double turn) const {
        Warnings warnings;
        const ExportRequest plain = on_flat_ground("plain");
        const Fitted fitted =
            fit(plain.preset, std::vector<std::string>{"move.walk_speed"},
                {plain.world, read_tape(folder() / "tape.csv", warnings)}, read_trace(folder() / "trace.csv"));
        EXPECT_THAT(warnings, ::testing::IsEmpty());
        EXPECT_NEAR(fitted.preset.character.move.walk_speed, 3.5, 1e-3);
        EXPECT_EQ(fitted.turn, turn);
        EXPECT_LT(fitted.after.overall().worst, 1e-3);
    }

    std::string add_logger(const std::string& name) const { return add_driver("../../docs/examples/logging/" + name); }
};

TEST_F(Logging, InGodot) {
    add_logger("feel_log.gd");
    add_driver("godot/logged.gd");
    folder().write("project.godot", "config_version=5\n");
    folder().write("main.tscn",
                   "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://logged.gd\" id=\"1\"]\n"
                   "[node name=\"Body\" type=\"CharacterBody3D\"]\nscript = ExtResource(\"1\")\n");
    run({godot4_program(), "--headless", "--fixed-fps", "60", "main.tscn"});
    expect_fit(90);
}

TEST_F(Logging, InJavaScript) {
    add_logger("feel-log.js");
    folder().write("package.json", R"({"type": "module"})");
    run({"node", "--input-type=module", "-e", R"(
        import { writeFileSync } from 'node:fs';
        import { FeelLog } from './feel-log.js';
        const log = new FeelLog({ x: 0, y: 0.9, z: 0 });
        for (let tick = 0; tick < 120; tick++) {
          log.position[tick < 60 ? 'z' : 'x'] += (tick < 60 ? -3.5 : 3.5) / 60;
          log.step(1 / 60, tick < 60 ? { forward: 1 } : { right: 1 });
        }
        writeFileSync('tape.csv', log.tape);
        writeFileSync('trace.csv', log.trace);)"});
    expect_fit(0);
}

TEST_F(Logging, OnAStandInForUnity) {
    folder().write("Main.cs", R"(using UnityEngine;
        static class Program { static void Main() {
            Transform body = new GameObject("Body").transform;
            using (var log = new FeelLog(body, "."))
                for (int tick = 0; tick < 120; tick++) {
                    Vector2 move = tick < 60 ? new Vector2(0, 1) : new Vector2(1, 0);
                    body.position += new Vector3(move.x, 0, move.y) * (3.5f / 60);
                    log.Step(1f / 60, move, new Vector2(), false, false);
                } } })");
    run({"mcs", "Main.cs", add_logger("FeelLog.cs"), add_driver("unity/StandInEngine.cs"),
         add_driver("../engines/StandInBasics.cs"), add_driver("../engines/StandInInput.cs")});
    run({"mono", "Main.exe"});
    expect_fit(0);
}

TEST_F(Logging, InUnrealsAxes) {
    struct Numbers {
        double X = 0, Y = 0, Z = 0;
    } location{.Z = 88};
    {
        FFeelLog log(to_text(folder().path()), location);
        for (int tick = 0; tick < 120; ++tick) {
            (tick < 60 ? location.X : location.Y) += 350.0 / 60;
            log.Step(1.0 / 60, location, tick < 60 ? Numbers{0, 1} : Numbers{1, 0}, Numbers{}, false, false);
        }
    }
    expect_fit(0);
}

} // namespace
} // namespace feelbench::testing
