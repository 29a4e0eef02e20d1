#include "core/rules/reference.h"
#include "core/rules/working.h"
#include "tests/core/rules/rule_run.h"
#include "tests/stage/stage.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

TEST(Working, HasEachLineInLettersAndInNumbers) {
    const Rule rule = rule_of("k = 2\nv_d = forward * max_speed / k if t > 1 else sum(other_velocity)\nv_d - velocity");
    const Program& program = *rule.program();
    const Symbols symbols = symbols_of(program);
    SymbolValues values;
    for (const Symbol& symbol : symbols)
        values.push_back({symbol.size == 1 ? Vec3(3, 0, 0) : Vec3(1, 2, 0), symbol.size});
    const std::vector<WorkedLine> lines = work_out(program, symbols, &values);
    ASSERT_EQ(lines.size(), 3);
    EXPECT_EQ(plain_text(lines[0].numbers) + plain_text(lines[0].result), "");
    EXPECT_EQ(plain_text(lines[1].letters), " = (forward ∗ max_speed)/k if t > 1 else Σ(other_velocity)");
    EXPECT_EQ(plain_text(lines[2].name) + plain_text(lines[2].numbers) + plain_text(lines[2].result),
              "steering = (1.00, 2.00) − (1.00, 2.00) = (1.00, 2.00) m/s");
}

TEST(Working, TellsAVelocityFromALength) {
    const Rule rule = rule_of("offset = target - position\nway = normalize(velocity)\nfast = way * min(2, max_speed)\n"
                              "lead = target_velocity * look_ahead\npull = offset / look_ahead / dt\nway");
    const Program& program = *rule.program();
    for (const auto& [name, order] : {std::pair{"offset", 0}, {"way", 0}, {"fast", 1}, {"lead", 0}, {"pull", 2}})
        EXPECT_EQ(time_orders(program)[program.find(name)], order) << name;
    EXPECT_EQ(time_orders(program).back(), 1);
}

TEST(References, ReplaceAllThatRunsTheRule) {
    Preset preset = preset_with("default", {"camera.lag.law=formula", "move.turn_smoothing.law=formula"});
    EXPECT_TRUE(references_for(parameters(preset), "camera.formula").empty());
    const std::vector<RuleReference> laws = references_for(parameters(preset), "smoothing_formula");
    const auto spring = std::ranges::find(laws, "spring", &RuleReference::name);
    ASSERT_NE(spring, laws.end());
    for (const auto& [key, value] : spring->settings)
        set_value(preset, key, value);
    EXPECT_EQ(preset.camera.lag.law, Law::spring);
    EXPECT_EQ(preset.character.move.turn_smoothing.law, Law::spring);
}

} // namespace
} // namespace feelbench::testing
