#include "core/export/coverage.h"
#include "core/export/unreal_values.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "tests/conformance/vectors.h"
#include "tests/engines/replays.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

using namespace feelbench::testing;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

Coverage coverage_of(const std::string& text) {
    return Coverage(JsonFile(text, "coverage.json"));
}

std::vector<std::string> reported(const Coverage& coverage, const Preset& preset, const Level* level = nullptr) {
    std::vector<std::string> lines;
    for (const ExportLimitation& limitation : coverage.limitations(preset, level))
        lines.push_back(limitation.text());
    return lines;
}

TEST(Coverage, NamesOnlyWhatExists) {
    for (const ExportTarget& target : export_targets())
        EXPECT_THAT(Coverage::of_runtime(target.runtime).unknown(), IsEmpty()) << target.runtime;
    EXPECT_THAT(
        coverage_of(R"({"handled": ["camera.lag", "jump.sped"], "choices": {"law": ["rate", "lerp"]}})").unknown(),
        ElementsAre("jump.sped", "law=lerp"));
}

TEST(Coverage, ListsTheOptionsOfEachChoiceThatItHandles) {
    Preset preset = reference_preset();
    for (const ExportTarget& target : export_targets()) {
        const Coverage coverage = Coverage::of_runtime(target.runtime);
        for (const Param& param : parameters(preset).params)
            if (param.kind == Param::Kind::choice && coverage.handles(param.key)) {
                EXPECT_FALSE(coverage.choices(param.key).empty()) << target.runtime << ": " << param.key;
            }
    }
}

TEST(Coverage, ListsOnlyWhatThePresetUses) {
    const Coverage coverage = coverage_of(R"({"extends": "script",
        "unsupported": {"No.": ["jump.air_jumps!=0", "dash.speed", "level.props"], "Nor.": ["agents.N.leash>3"]},
        "approximate": {"Nearly.": ["body.kind=rigid"]}})");
    Preset preset{{.agents = {{.leash = 3}, {}}}};
    Level level;
    EXPECT_THAT(reported(coverage, preset, &level), IsEmpty());
    for (const char* setting : {"jump.air_jumps=1", "dash.mode=burst", "body.kind=rigid", "agents.1.leash=4"})
        apply_setting(preset, setting);
    level.props.emplace_back();
    EXPECT_THAT(reported(coverage, preset, &level),
                ElementsAre("jump.air_jumps, dash.speed, level.props: No.", "body.kind (approximate): Nearly.",
                            "agents.1.leash: Nor."));
}

TEST(Coverage, ReportsAKeyThatItHasNeverHeardOfOnceItIsUsed) {
    const Coverage coverage = coverage_of("{}");
    Preset preset{{.agents = {{}}}};
    apply_setting(preset, "dash.speed=3"); // the dash is off
    EXPECT_THAT(reported(coverage, preset), IsEmpty());
    for (const char* setting : {"jump.cooldown=0.5", "dash.mode=burst", "agents.0.count=2"})
        apply_setting(preset, setting);
    EXPECT_THAT(
        reported(coverage, preset),
        ElementsAre("jump.cooldown, dash.mode, dash.speed, agents.0.count: This target does not reproduce it."));
}

TEST(Coverage, ReportsAChoiceThatItDoesNotNameAndExportsTheDefault) {
    const Coverage coverage =
        coverage_of(R"({"extends": "script", "choices": {"camera.rig": ["spring_arm", "fixed"]}})");
    const Preset known{{.camera = {.rig = Rig::fixed}}};
    EXPECT_THAT(reported(coverage, known), IsEmpty());
    EXPECT_EQ(coverage.loadable(known), known);
    const Preset unknown{{.camera = {.rig = Rig::orbit}}};
    EXPECT_THAT(reported(coverage, unknown), ElementsAre(::testing::StartsWith("camera.rig: ")));
    EXPECT_EQ(coverage.loadable(unknown), Preset());
}

TEST(Coverage, OnlyAScriptRuntimeSaysThatItDoesNotRunWrittenRules) {
    using ::testing::HasSubstr;
    const Preset preset = with_written_rules().preset;
    for (const ExportTarget& target : export_targets()) {
        if (target.name == "json")
            continue;
        const Coverage coverage = Coverage::of_runtime(target.runtime);
        std::vector<std::string> keys;
        for (const ExportLimitation& limitation : coverage.limitations(preset, nullptr))
            if (limitation.reason.find("does not run written rules") != std::string::npos)
                keys = limitation.keys;
        if (target.kind == Runtime::native) {
            EXPECT_THAT(keys, IsEmpty()) << target.runtime;
            continue;
        }
        EXPECT_THAT(keys, ::testing::IsSupersetOf({"move.smoothing.law", "camera.rig"})) << target.runtime;
        if (target.name != "unreal") { // which has no agents, and reads no preset
            EXPECT_THAT(keys, ::testing::Contains("agents.0.behaviours.0.kind")) << target.runtime;
            EXPECT_THAT(preset_text(coverage.loadable(preset)), ::testing::Not(HasSubstr(R"(: "formula")")));
        }
    }
}

/// What a runtime says that it does and has not yet been seen to: keys, and choices as "KEY=CHOICE". A runtime with no
/// code for a parameter acts as if it had its default, so the proof is a test whose answer would then be another.
class Claims {
public:
    explicit Claims(const Coverage& coverage) {
        // These are only shown or are left to the level's file, and move nothing.
        const std::set<std::string> shown{"name", "description", "hints", "level", "agents.N.color"};
        Preset preset = reference_preset();
        for (const Param& param : parameters(preset).params) {
            if (!coverage.handles(param.key) || shown.contains(general_key(param.key)))
                continue;
            const auto claim = [&](const std::string& choice, const std::string& name) {
                if (Value(choice) != param.get() && !coverage.has_caveat(param.key, choice))
                    open_.insert(name);
            };
            if (param.kind != Param::Kind::choice)
                open_.insert(general_key(param.key));
            for (const std::string& choice : coverage.choices(param.key))
                claim(choice, name_of_claim(param, choice));
        }
        for (const char* feature :
             {"level.solids", "level.meshes", "level.moving_solids", "level.props", "level.labels"})
            if (coverage.handles(feature))
                open_.insert(feature);
    }

    /// Closes the claims of each parameter of `preset` for which putting back the default `matters`.
    void prove_by(Preset preset, const std::function<bool(const Preset&)>& matters) {
        for (const Param& param : parameters(preset).params) {
            const Value value = param.get();
            const std::string claim = name_of_claim(param, value_text(value));
            if (!param.applies || !open_.contains(claim) || value == default_value(param.key))
                continue;
            set_param(param, default_value(param.key));
            if (matters(preset))
                open_.erase(claim);
            set_param(param, value);
        }
    }

    void prove_by_vectors() {
        for (const conformance::Suite& suite : conformance::suites()) {
            for (int number = 0; number < suite.cases; ++number) {
                const Preset preset = conformance::preset_of_case(suite, number);
                std::optional<Json> answers;
                prove_by(preset, [&](const Preset& other) {
                    if (!answers)
                        answers = suite.play(preset, number);
                    return other.tick_rate == preset.tick_rate && far_apart(*answers, suite.play(other, number));
                });
            }
        }
    }

    void prove_by(const Replay& replay) {
        const ExportRequest& request = replay.request;
        const std::vector<Vec3> points = points_of(request.preset, *request.world, *request.tape);
        const auto strays = [&](const Preset& preset, const World& world) {
            // A runtime may already be a tolerance off, toward the other run.
            return !std::ranges::equal(
                points, points_of(preset, world, *request.tape),
                [&](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 2 * replay.tolerance; });
        };
        prove_by(request.preset, [&](const Preset& other) { return strays(other, *request.world); });
        const auto prove_solids = [&](const std::string& feature, const std::function<void(Solid&)>& undo) {
            Level level = request.world->level();
            std::ranges::for_each(level.solids, undo);
            if (open_.contains(feature) && strays(request.preset, World(level)))
                open_.erase(feature);
        };
        const Solid out_of_the_way{.center = {0, 900, 0}};
        prove_solids("level.solids", [&](Solid& solid) { solid = out_of_the_way; });
        prove_solids("level.meshes",
                     [&](Solid& solid) { solid = solid.shape == Shape::mesh ? out_of_the_way : solid; });
        prove_solids("level.moving_solids", [](Solid& solid) { solid.motion = {}; });
    }

    void close_if(const std::function<bool(const std::string&)>& proved) { std::erase_if(open_, proved); }
    const std::set<std::string>& open() const { return open_; }

private:
    /// One law is the same code in every smoothing.
    static std::string name_of_claim(const Param& param, const std::string& value) {
        const std::string key = param.key.ends_with(".law") ? "law" : general_key(param.key);
        return param.kind == Param::Kind::choice ? key + "=" + value : key;
    }

    /// By more than twice the loosest runtime's tolerance, which is Godot's.
    static bool far_apart(const Json& a, const Json& b, bool angle = false) {
        if (a.is_number() && b.is_number())
            return std::abs(a.get<double>() - b.get<double>()) > (angle ? 0.1 : 0.002);
        if (!a.is_structured() || a.size() != b.size())
            return a != b;
        for (auto one = a.begin(), other = b.begin(); one != a.end(); ++one, ++other)
            if (far_apart(*one, *other, a.is_object() && (one.key().ends_with("yaw") || one.key() == "pitch")))
                return true;
        return false;
    }

    static std::vector<Vec3> points_of(const Preset& preset, const World& world, const Tape& tape) {
        std::vector<Vec3> points;
        run_tape(preset, world, tape, [&](const State& state) {
            points.insert(points.end(), {state.player.position, state.camera.view.eye});
            for (const Agent& agent : state.crowd.agents)
                points.push_back(agent.position);
        });
        return points;
    }

    std::set<std::string> open_;
};

std::set<std::string> unproved(const Coverage& coverage, std::string_view target) {
    const TempFolder folder;
    Claims claims(coverage);
    // The vectors are the same for every runtime, so they are played once.
    static const Claims shared(Coverage::of_runtime("script"));
    static const Claims after_vectors = [] {
        Claims left = shared;
        left.prove_by_vectors();
        return left;
    }();
    claims.close_if([](const std::string& claim) {
        return shared.open().contains(claim) && !after_vectors.open().contains(claim);
    });
    for (const Replay& replay : standard_replays(target, folder))
        claims.prove_by(replay);
    return claims.open();
}

TEST(Coverage, AllThatAScriptRuntimeHandlesChangesAVectorOrAReplayOfIts) {
    for (const char* target : {"godot4", "godot3", "three", "unity"})
        EXPECT_THAT(unproved(Coverage::of_runtime(export_target(target).runtime), target), IsEmpty()) << target;
}

TEST(Coverage, AKeyOrAChoiceWithNothingBehindItIsFoundOut) {
    const Coverage boastful =
        coverage_of(R"({"handled": ["jump.speed", "jump.cooldown", "model.scale", "agents.N.look"],
        "choices": {"agents.N.look": ["cone", "mannequin"]}})");
    EXPECT_THAT(unproved(boastful, "three"), ElementsAre("agents.N.look=mannequin", "jump.cooldown", "model.scale"));
}

TEST(Coverage, AllThatUnrealHandlesChangesAValue) {
    const Coverage coverage = Coverage::of_runtime("unreal");
    Claims claims(coverage);
    const auto numbers = [](const Preset& preset) {
        std::vector<decltype(UnrealValue::value)> values;
        for (const UnrealValue& row : unreal_values(preset))
            values.push_back(row.value);
        return values;
    };
    for (const char* name : {"like-unreal", "default", "tutorial-fps", "isometric"}) {
        Preset preset = on_flat_ground(name).preset;
        apply_setting(preset, "jump.air_jumps=1");
        apply_setting(preset, "camera.rotation_lag.law=rate");
        for (const Param& param : parameters(preset).params) {
            const Value before = param.get();
            std::vector<Value> others(coverage.choices(param.key).begin(), coverage.choices(param.key).end());
            if (param.is_numeric())
                others = {param.slider.min, param.slider.max};
            if (param.kind == Param::Kind::flag)
                others = {false, true};
            for (const Value& other : coverage.handles(param.key) ? others : std::vector<Value>()) {
                set_param(param, other);
                claims.prove_by(preset, [&](const Preset& plainer) { return numbers(plainer) != numbers(preset); });
            }
            set_param(param, before);
        }
    }
    EXPECT_THAT(claims.open(), IsEmpty());
}

} // namespace
} // namespace feelbench
