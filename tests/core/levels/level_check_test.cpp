#include "core/levels/level_check.h"

#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <regex>

namespace feelbench::testing {
namespace {

bool is_read_back(const Level& level) {
    try {
        Warnings ignored;
        parse_level({level_text(level, level.folder), "level.json"}, level.folder, ignored);
        return true;
    } catch (const Error&) {
        return false;
    }
}

TEST(LevelCheck, AgreesWithTheReaderOnEveryNumber) {
    Level level{.agent_spawns = {Vec3(0)},
                .solids = {{}, {.shape = Shape::cylinder}, {.shape = Shape::stairs, .motion = {.spin = 1}}},
                .props = {{}},
                .volumes = {{}, {.kind = VolumeKind::pad}}};
    std::vector<double*> numbers{&level.spawn.yaw, &level.props[0].mass};
    const auto add = [&](auto&... vectors) {
        (numbers.insert(numbers.end(), {&vectors.x, &vectors.y, &vectors.z}), ...);
    };
    add(level.spawn.position, level.agent_spawns[0], level.props[0].center, level.props[0].size,
        level.props[0].rotation);
    for (Solid& solid : level.solids) {
        add(solid.center, solid.rotation, solid.size, solid.motion.offset);
        numbers.insert(numbers.end(), {&solid.radius, &solid.height, &solid.motion.period, &solid.motion.spin});
    }
    for (Volume& volume : level.volumes)
        add(volume.center, volume.size, volume.rotation, volume.launch);
    for (double* number : numbers) {
        const double own = *number;
        for (const double tried : {0.0, -1.0, 1e-7, 1e-6, 1000.0, 1001.0, 1e7, -1.1e7, HUGE_VAL, std::nan("")}) {
            *number = tried;
            ASSERT_EQ(is_surely_readable(level), is_read_back(level)) << level_text(level, {});
        }
        *number = own;
    }
}

TEST(LevelCheck, IsSureOfOrdinaryLevels) {
    Warnings ignored;
    for (const std::string& name : built_in_levels.names())
        EXPECT_TRUE(is_surely_readable(read_level(built_in_levels.file(name), ignored))) << name;
    EXPECT_TRUE(is_surely_readable({.solids = std::vector<Solid>(50'000, {.extras = R"({"id":1})"})}));
}

TEST(LevelCheck, DoubtsWhatTheReaderRefuses) {
    TempFolder folder;
    const Solid mesh{.shape = Shape::mesh, .file = to_text(folder.write("a.obj", "")), .extras = R"({"scale":"big"})"};
    std::string keys = R"({"last":0)";
    for (int key = 0; key < 998; ++key)
        keys += fmt::format(R"(,"{}":0)", key);
    const Level levels[] = {{.solids = {{.color = "red"}}},
                            {.solids = {{.shape = Shape::stairs, .steps = 0}}},
                            {.solids = {mesh}},
                            {.solids = {{.extras = keys + '}'}}},
                            {.solids = std::vector<Solid>(501, {.shape = Shape::stairs, .steps = 1000})},
                            {.props = std::vector<Prop>(1001)}};
    for (const Level& level : levels)
        EXPECT_FALSE(is_read_back(level) || is_surely_readable(level)) << &level - levels;
}

TEST(LevelCheck, DoubtsALevelWhoseTextIsTooLong) {
    const auto unindented_size = [](const Solid& solid, std::size_t count) {
        return std::regex_replace(level_text({.solids = std::vector(count, solid)}, {}), std::regex("\n +"), "\n")
            .size();
    };
    const Vec3 wordy(-1.2345678901234567e-100);
    std::string numbers = "1e15";
    while (numbers.size() < 1000)
        numbers += ",1e15";
    for (const Solid& solid :
         {Solid{.center = wordy, .rotation = wordy, .motion = {wordy, 1, wordy.x}},
          Solid{.label = std::string(1000, '\1')}, Solid{.extras = R"({"a":[)" + numbers + "]}"}}) {
        const std::size_t each = unindented_size(solid, 2) - unindented_size(solid, 1);
        EXPECT_TRUE(is_surely_readable({.solids = {solid}})) << each;
        EXPECT_FALSE(is_surely_readable({.solids = std::vector((json_limit_mb << 20U) / each + 1, solid)})) << each;
    }
}

} // namespace
} // namespace feelbench::testing
