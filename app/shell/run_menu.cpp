#include "app/shell/menus.h"

#include "app/shell/workbench.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_text.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr std::array play_speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

void add_speed_choice(Workbench& bench) {
    Playback& playback = bench.playback;
    QMenu* menu = bench.window.menu(Menu::run)->addMenu(QObject::tr("S&peed"));
    auto* group = new QActionGroup(menu);
    for (const double speed : play_speeds) {
        QAction* action =
            menu->addAction("×" + rounded_text(speed), &playback, [&playback, speed] { playback.set_speed(speed); });
        action->setCheckable(true);
        action->setData(speed);
        group->addAction(action);
    }
    auto* button = new QToolButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolTip(QObject::tr("Speed of play"));
    keep_room_for(*button, "×0.25", 24);
    bench.window.tool_bar()->addWidget(button);
    const auto follow = [&playback, menu, button] {
        button->setText("×" + rounded_text(playback.speed()));
        for (QAction* action : menu->actions())
            action->setChecked(action->data().toDouble() == playback.speed());
    };
    QObject::connect(&playback, &Playback::transport_changed, menu, follow);
    follow();
}

/// Shows its text beside its icon, and keeps one width as the text changes.
void label_on_tool_bar(QToolBar& bar, QAction* action, const QString& widest_text) {
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    keep_room_for(*button, widest_text, 44);
}

/// From the cursor, or from the start if the cursor is at the end. A scene that runs with no input just goes on.
void replay(Playback& playback) {
    constexpr double slack = 1e-6;
    if (playback.time() >= playback.duration() - slack && has_any_input(playback.take()))
        playback.seek(0);
    playback.play();
}

} // namespace

void add_run_menu(Workbench& bench) {
    Playback& playback = bench.playback;
    QMenu* menu = bench.window.menu(Menu::run);
    QToolBar* bar = bench.window.tool_bar();
    const auto add = [&](const char* id, const QString& text, const char* keys, const QString& help, const auto& run) {
        QAction* action = menu->addAction(icon(id), text, QKeySequence(keys), &playback, run);
        action->setObjectName(id);
        action->setToolTip(QString("%1 (%2)").arg(help, action->shortcut().toString(QKeySequence::NativeText)));
        bar->addAction(action);
        return action;
    };
    bar->addSeparator();
    QAction* play = add("play", QObject::tr("Repla&y"), "F5", QObject::tr("Replay the take, or pause"),
                        [&playback] { playback.paused() ? replay(playback) : playback.pause(); });
    QAction* record = add("record", QObject::tr("Play from &Here"), "F6",
                          QObject::tr("Play from the cursor. Your input replaces the rest of the take"),
                          [&playback] { playback.recording() ? playback.pause() : playback.record(); });
    QAction* restart = add("restart", QObject::tr("&Restart"), "F7",
                           QObject::tr("Begin a new take where this one began"), [&playback] { playback.restart(); });
    restart->setShortcuts({QKeySequence("F7"), QKeySequence("Ctrl+R")});
    menu->addAction(QObject::tr("Restart at the Spa&wn"), QKeySequence("Ctrl+Shift+R"), &playback,
                    [&playback] { playback.restart_from(std::nullopt); });
    menu->addSeparator();
    add("to-start", QObject::tr("Go to &Start"), "Shift+F9", QObject::tr("Go to the take's start"),
        [&playback] { playback.seek(0); });
    add("step-back", QObject::tr("Step &Back"), "F9", QObject::tr("Step back one tick"),
        [&playback] { playback.step(-1); });
    add("step-forward", QObject::tr("Step &Forward"), "F10", QObject::tr("Step forward one tick"),
        [&playback] { playback.step(1); });
    add_speed_choice(bench);
    menu->addSeparator();
    QAction* earlier =
        menu->addAction(QObject::tr("Bring Back the &Earlier Take"), &playback, &Playback::restore_earlier_take);
    QObject::connect(menu, &QMenu::aboutToShow, earlier,
                     [earlier, &playback] { earlier->setEnabled(playback.has_earlier_take()); });

    record->setCheckable(true);
    label_on_tool_bar(*bar, play, QObject::tr("Replay"));
    label_on_tool_bar(*bar, record, record->iconText());
    const auto follow = [&playback, play, record] {
        play->setText(playback.paused() ? QObject::tr("Repla&y") : QObject::tr("&Pause"));
        play->setIcon(icon(playback.paused() ? "play" : "pause"));
        record->setChecked(playback.recording());
    };
    QObject::connect(&playback, &Playback::transport_changed, menu, follow);
    follow();
}

} // namespace feelbench
