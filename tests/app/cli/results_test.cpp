#include "tests/app/cli/terminal.h"

namespace feelbench::testing {
namespace {

using ResultsCommand = Terminal;

TEST_F(ResultsCommand, NamesEachBadFileCountsTheRestAndWritesOverNone) {
    const std::string good = read_bytes(source_folder() / "tests/fixtures/results-1/player.results.json", 1);
    create_directory(folder / "inbox");
    folder.write("inbox/a.json", good);
    folder.write("inbox/b.json", good);
    folder.write("inbox/c.json", good.substr(0, good.size() / 2));
    const std::string report = output_of("cli results inbox --preset plain --out table.csv");
    for (const char* words : {"b.json is repeated", "c.json is damaged", "Counted 1 of 3 files", "1 of 1 vote"})
        EXPECT_THAT(report, ::testing::HasSubstr(words));
    EXPECT_THAT(read("table.csv"), ::testing::HasSubstr("inbox/a.json,counted,"));

    expect_refusal("cli results inbox/c.json", {"no results file can be counted", "c.json"});
    expect_refusal("cli results inbox --out inbox/a.json", {"a results file"});
    EXPECT_EQ(read("inbox/a.json"), good);
}

} // namespace
} // namespace feelbench::testing
