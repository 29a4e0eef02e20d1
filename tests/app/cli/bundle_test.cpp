#include "tests/app/cli/terminal.h"

namespace feelbench::testing {
namespace {

TEST_F(Terminal, MakesABundleThatCheckReadsAndLeavesNothingBehind) {
    EXPECT_THAT(output_of("cli bundle default --b plain --takes jump circle --level flat --out a.feelbench && "
                          "mkdir tmp && export TMPDIR=tmp && cli check a.feelbench && rmdir tmp"),
                ::testing::HasSubstr("a bundle of 2 presets, a level of 1 solid, and 2 takes, valid\n"));
    expect_refusal("head -c 999 a.feelbench >cut.feelbench; cli check cut.feelbench", {"cut.feelbench", "whole"});
    expect_refusal("cli bundle default --out a.zip", {"must end in .feelbench"});
    expect_refusal("cli bundle default --set model.file=gone.glb --out a.feelbench", {"gone.glb"});
    output_of("cli check a.feelbench");
}

} // namespace
} // namespace feelbench::testing
