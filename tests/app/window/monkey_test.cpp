#include "tests/app/window/harness.h"

#include "app/playback/live_input.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/viewport.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/runs/run.h"

#include <QtWidgets>

#include <random>

namespace feelbench::testing {
namespace {

/// Edits, undoes, switches, scrubs and loads in a seeded order, with every pane listening.
class Monkey : public WindowTest, public ::testing::WithParamInterface<int> {
protected:
    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    template <class List>
    auto any_of(const List& list) {
        return *std::next(std::begin(list), random_() % std::size(list));
    }

    void edit_parameter() {
        const Param param = any_of(document().rows().params);
        document().select_parameter(param.key);
        const auto edit = any_of(std::array{Document::Edit::step, Document::Edit::drag});
        const double most = param.key.ends_with(".count") ? 12 : param.slider.max;
        const double number = std::clamp(between(param.slider.min, most), param.valid.min, param.valid.max);
        if (param.is_numeric())
            document().set_value(param.key, param.kind == Param::Kind::integer ? std::round(number) : number, edit);
        else if (param.kind == Param::Kind::flag)
            document().set_value(param.key, !std::get<bool>(param.get()));
        else if (param.kind == Param::Kind::choice)
            document().set_value(param.key, std::string(any_of(param.choices)));
    }

    void edit_level() {
        Level level = document().level();
        level.solids.push_back({.center = {between(-4, 4), 0.5, between(-4, 4)}});
        document().set_level(level, "Add Box");
        find<Viewport>().editor().select({{PieceId::Kind::solid, static_cast<int>(level.solids.size()) - 1}});
    }

    void play() {
        playback().input().set_key(any_of(playback().input().bindings().keys(any_of(all_controls))), random_() % 3 > 0);
        playback().input().add_look({between(-50, 50), between(-9, 9)});
        random_() % 2 == 0 ? playback().record() : playback().play();
        playback().advance(between(0, 0.4));
    }

    std::vector<std::function<void()>> moves() {
        const auto somewhen = [this] { return between(-0.2, playback().duration() + 0.2); };
        return {
            [this] { edit_parameter(); },
            [this] { edit_parameter(); },
            [this] { edit_parameter(); },
            [this] { edit_level(); },
            [this] { play(); },
            [this] { play(); },
            [this] { document().undo_stack().undo(); },
            [this] { document().undo_stack().redo(); },
            [this] { document().open_preset(any_of(built_in_presets.names())); },
            [this] { document().open_level(any_of(built_in_levels.names())); },
            [this] { document().select_agent(static_cast<int>(between(-2, 6))); },
            [this] { document().set_pinned(document().pinned() ? std::nullopt : std::optional(document().preset())); },
            [this] { document().swap_with_pinned(); },
            [this] { document().is_set_aside() ? document().bring_back() : document().set_aside(); },
            [this] {
                auto* tool = find("groups").findChild<QToolButton*>(any_of(std::array{"add", "remove", "up"}));
                tool->menu() ? any_of(tool->menu()->actions())->trigger() : tool->click();
            },
            [this] { playback().load_take(any_of(built_in_tapes.names())); },
            [this] { playback().restart(); },
            [this] { playback().step(static_cast<int>(between(-4, 4))); },
            [=, this] { playback().seek(somewhen()); },
            [=, this] {
                playback().set_loop(LoopRange{somewhen(), somewhen()});
            },
            [this] { any_of(window().findChildren<QDockWidget*>())->toggleViewAction()->trigger(); }};
    }

private:
    std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(Monkey, LeavesATakeThatReplaysExactlyAndAPresetThatSaves) {
    const auto all_moves = moves();
    for (int move = 0; move < 150; ++move) {
        any_of(all_moves)();
        if (move % 5 == 0)
            QCoreApplication::processEvents();
        ASSERT_FALSE(playback().history().empty());
        ASSERT_LE(playback().time(), playback().duration() + 0.1) << "after move " << move;
    }
    playback().pause();
    playback().seek(playback().duration() + 1);
    bench().settle();
    State expected;
    run_tape(document().preset(), *document().world(), playback().take(), [&](const State& state) {
        if (state.tick == playback().state().tick)
            expected = state;
    });
    EXPECT_EQ(playback().state().player.position, expected.player.position);
    EXPECT_EQ(playback().state().crowd.agents, expected.crowd.agents);

    document().save_preset(folder / "monkey.json");
    const Preset saved = document().preset();
    document().open_preset(to_text(folder / "monkey.json"));
    EXPECT_THAT(differing_keys(document().preset(), saved), ::testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, ::testing::Values(1, 2));

} // namespace
} // namespace feelbench::testing
