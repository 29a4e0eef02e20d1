#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/shell/launch.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/sharing/bundle.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class SharingWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        write_file(path_of(qEnvironmentVariable("XDG_CONFIG_HOME")) / "user-dirs.dirs",
                   "XDG_DOCUMENTS_DIR=\"" + to_text(folder.path()) + "\"\n");
    }

    void save_with(const char* action, const Path& file) {
        answer_file_dialog(file);
        find<QAction>(action).trigger();
        ASSERT_TRUE(wait_until([&] { return std::filesystem::exists(file); }));
    }

    /// Of the report, with a form feed after each page.
    std::string report_text() {
        std::filesystem::remove(folder / "report.pdf");
        save_with("save_report", folder / "report.pdf");
        QProcess reader;
        reader.start("pdftotext", {"-layout", qt_path(folder / "report.pdf"), "-"});
        reader.waitForFinished();
        return reader.readAllStandardOutput().toStdString();
    }

    const Path sent = folder / "sent.feelbench";
};

TEST_F(SharingWindow, ABundleBringsBackAllThatWasOpenAndAsksBeforeReplacingWork) {
    document().open_level(to_text(folder.write("square.obj", "v -5 0 -5\nv 5 0 -5\nv 5 0 5\nv -5 0 5\nf 1 4 3 2\n")));
    bench().settle();
    document().set_value("jump.speed", 4.0);
    document().set_pinned(document().preset());
    document().set_value("jump.speed", 11.0);
    const Tape take{{{0, {.jump = true}}, {30, {}}}};
    const Spawn start{{1, 0, 2}, 30};
    playback().restart_from(start);
    playback().revise_take(take);
    answer_message("Save…");
    save_with("save_bundle", sent);
    std::filesystem::remove(folder / "square.obj");

    document().open_preset("plain", "flat");
    document().set_value("jump.speed", 5.0);
    document().set_pinned(document().preset());
    document().set_value("jump.speed", 6.0);
    playback().load_take("circle");
    const Tape mine = playback().take();
    answer_message("Discard");
    answer_message("Cancel");
    EXPECT_FALSE(bench().files.open(sent));
    EXPECT_THAT(last_message(), ::testing::HasSubstr("Preset B"));
    EXPECT_EQ(document().preset().character.jump.speed, 6);
    EXPECT_FALSE(std::filesystem::exists(folder / "Feelbench"));

    answer_message("Discard");
    answer_message("Discard");
    emit window().files_dropped({qt_path(sent)});
    bench().settle();
    EXPECT_EQ(document().preset_file(), folder / "Feelbench/sent/preset.json");
    EXPECT_EQ(document().preset().character.jump.speed, 11);
    EXPECT_EQ(document().pinned().value().character.jump.speed, 4);
    EXPECT_EQ(document().level().solids.at(0).shape, Shape::mesh);
    EXPECT_EQ(playback().take(), take);
    EXPECT_EQ(playback().start(), start);
    EXPECT_FALSE(document().users_work_is_unsaved());
    playback().restore_earlier_take();
    EXPECT_EQ(playback().take(), mine);
}

TEST_F(SharingWindow, ABundleOpensAsTheArgumentAndABadOneChangesNothing) {
    Warnings warnings;
    write_file(sent, bundle_bytes({{{.name = "Sent"}}, {}, flat_level()}, warnings));
    open_launch(bench(), {.preset = qt_path(sent)});
    EXPECT_EQ(document().preset().name, "Sent");

    document().set_value("jump.speed", 6.0);
    answer_message("OK");
    EXPECT_FALSE(bench().files.open(folder.write("bad.feelbench", "text")));
    ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_EQ(document().preset().character.jump.speed, 6);
}

TEST_F(SharingWindow, TheReportIsOnePageHoweverMuchDiffers) {
    using ::testing::ContainsRegex;
    EXPECT_FALSE(find<QAction>("save_report").isEnabled());
    document().set_pinned(document().preset());
    document().set_value("name", std::string("<b>%1</b>"));
    document().set_value("move.walk_speed", 2.5);
    std::string text = report_text();
    EXPECT_THAT(text, ContainsRegex("A: <b>%1</b>"));
    EXPECT_THAT(text, ContainsRegex("2.5 m/s +5 m/s +\\+100%"));
    EXPECT_EQ(std::ranges::count(text, '\f'), 1);

    Preset other = document().preset();
    for (const Param& param : parameters(other).params)
        if (param.kind == Param::Kind::number && param.tab != "Preset")
            std::ignore = param.assign(std::get<double>(param.get()) * 0.9 + 0.01);
    document().set_pinned(other);
    text = report_text();
    EXPECT_THAT(text, ContainsRegex("And [0-9]+ more that di"));
    EXPECT_EQ(std::ranges::count(text, '\f'), 1);
}

} // namespace
} // namespace feelbench::testing
