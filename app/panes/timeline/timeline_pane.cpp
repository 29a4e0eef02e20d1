#include "app/panes/timeline/timeline_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/timeline/button_lanes.h"
#include "app/panes/timeline/camera_watch.h"
#include "app/panes/timeline/time_bar.h"
#include "app/playback/live_input.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/theme.h"
#include "core/io/built_ins.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr std::array take_speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

QString take_title(const std::string& name) {
    return capitalised(qt_text(name).replace('-', ' '));
}

} // namespace

TimelinePane::TimelinePane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), camera_(new CameraWatch(document, playback, this)),
      bar_(new TimeBar(playback, *camera_, this)), play_(icon_button("play", tr("Replay or pause (Space)"))),
      clock_(new QLabel), latency_(text_label({}, TextRole::warning)) {
    setObjectName("timeline_pane");
    setFocusProxy(bar_);
    make_actions();
    play_->setObjectName("timeline_play");
    connect(play_, &QToolButton::clicked, this, &TimelinePane::play_or_pause);
    QToolButton* loop = icon_button("loop", {});
    loop->setDefaultAction(loop_);
    clock_->setAlignment(Qt::AlignCenter);
    latency_->setWordWrap(false);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 2, 4, 2);
    rows->setSpacing(0);
    auto* row = new QHBoxLayout;
    rows->addLayout(row);
    rows->addWidget(new ButtonLanes(document, playback, *bar_));
    row->setSpacing(4);
    for (QWidget* part : QWidgetList{play_, clock_, bar_, latency_, loop, make_takes_button()})
        row->addWidget(part, 0, part == bar_ ? Qt::Alignment() : Qt::AlignBottom);

    connect(&playback, &Playback::moved, this, &TimelinePane::show_time);
    connect(&theme(), &Theme::changed, this, &TimelinePane::show_time, Qt::QueuedConnection);
    connect(&playback, &Playback::transport_changed, this, &TimelinePane::show_transport);
    connect(&playback.input(), &LiveInput::latency_changed, this, &TimelinePane::show_transport);
    show_transport();
}

void TimelinePane::settle() {
    camera_->settle();
}

void TimelinePane::make_actions() {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, auto act) {
        QAction* action = addAction(text, keys, this, act);
        action->setObjectName(name);
        return action;
    };
    add("previous_change", tr("Previous State Change"), Qt::CTRL | Qt::Key_F9, [this] { bar_->skip(-1); });
    add("next_change", tr("Next State Change"), Qt::CTRL | Qt::Key_F10, [this] { bar_->skip(1); });
    loop_ = add("loop", tr("&Loop"), Qt::Key_F8, [this] {
        if (playback_.loop())
            playback_.set_loop(std::nullopt);
        else
            loop_from(0, playback_.duration());
        show_transport();
    });
    loop_->setCheckable(true);
    loop_->setIcon(icon("loop"));
    loop_->setToolTip(tr("Loop the take (F8). Drag along the ruler to loop a part."));
    add("loop_start", tr("Loop From Here"), Qt::CTRL | Qt::Key_BracketLeft, [this] {
        const auto& loop = playback_.loop();
        loop_from(playback_.time(), loop && loop->end > playback_.time() ? loop->end : playback_.duration());
    });
    add("loop_end", tr("Loop Up to Here"), Qt::CTRL | Qt::Key_BracketRight, [this] {
        const auto& loop = playback_.loop();
        loop_from(loop && loop->start < playback_.time() ? loop->start : 0, playback_.time());
    });
}

QToolButton* TimelinePane::make_takes_button() {
    auto* button = new QToolButton;
    button->setObjectName("takes");
    button->setText(tr("Takes"));
    button->setToolTip(tr("Replay a standard take, or open or save one"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(button);
    menu->setObjectName("takes_menu");
    fill_takes_menu(*menu);
    button->setMenu(menu);
    return button;
}

void TimelinePane::fill_takes_menu(QMenu& menu) {
    for (const std::string& name : built_in_tapes.names())
        menu.addAction(take_title(name), this, [this, name] { play_standard_take(name); });
    menu.addSeparator();
    menu.addAction(icon("open"), tr("Open…"), this, &TimelinePane::open_wanted);
    QAction* save = menu.addAction(icon("save"), tr("Save…"), this, &TimelinePane::save_wanted);
    QAction* earlier = menu.addAction(icon("undo"), tr("Bring Back the Earlier Take"), this,
                                      [this] { playback_.restore_earlier_take(); });
    connect(&menu, &QMenu::aboutToShow, this, [this, save, earlier] {
        save->setEnabled(playback_.duration() > 0);
        earlier->setEnabled(playback_.has_earlier_take());
    });
}

void TimelinePane::play_standard_take(const std::string& name) {
    if (try_or_show_error(this, tr("Could not open the take"),
                          [&] { playback_.load_take(to_text(built_in_tapes.file(name))); }))
        loop_from(0, playback_.duration());
}

void TimelinePane::show_time() {
    const QString length = clock_text(playback_.duration());
    // A fixed width spares the window a new layout at each frame.
    const QString widest = QString(std::max<qsizetype>(length.size(), 5), '0');
    clock_->setFixedSize(clock_->fontMetrics().horizontalAdvance(widest + " / " + widest) + 4,
                         play_->sizeHint().height());
    clock_->setText(clock_text(playback_.time()) + " / " + length);
    bar_->update();
}

void TimelinePane::show_transport() {
    play_->setIcon(icon(playback_.paused() ? "play" : "pause"));
    loop_->setChecked(playback_.loop().has_value());
    const int latency_ms = qRound(playback_.input().latency() * 1000);
    latency_->setText(tr("Input +%1 ms").arg(latency_ms));
    latency_->setVisible(latency_ms > 0);
    show_time();
}

void TimelinePane::play_or_pause() {
    if (!playback_.paused()) {
        playback_.pause();
        return;
    }
    if (playback_.time() >= playback_.duration())
        playback_.seek(0);
    playback_.play();
}

void TimelinePane::loop_from(double start, double end) {
    if (end <= start) {
        document_.notify(tr("There is nothing to loop. Play a move first, or choose one under Takes."));
        return;
    }
    playback_.set_loop(LoopRange{start, end});
    playback_.play();
}

void TimelinePane::change_speed(int steps) {
    const auto now = std::ranges::lower_bound(take_speeds, playback_.speed()) - take_speeds.begin();
    playback_.set_speed(take_speeds[std::clamp<std::ptrdiff_t>(now + steps, 0, take_speeds.size() - 1)]);
}

void TimelinePane::keyPressEvent(QKeyEvent* event) {
    const int ticks = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    const auto trigger = [this](const char* name) { findChild<QAction*>(name)->trigger(); };
    const std::map<int, std::function<void()>> keys{{Qt::Key_Space, [&] { play_or_pause(); }},
                                                    {Qt::Key_Left, [&] { playback_.step(-ticks); }},
                                                    {Qt::Key_Right, [&] { playback_.step(ticks); }},
                                                    {Qt::Key_Up, [&] { bar_->skip(-1); }},
                                                    {Qt::Key_Down, [&] { bar_->skip(1); }},
                                                    {Qt::Key_Home, [&] { playback_.seek(0); }},
                                                    {Qt::Key_End, [&] { playback_.seek(playback_.duration()); }},
                                                    {Qt::Key_Minus, [&] { change_speed(-1); }},
                                                    {Qt::Key_Plus, [&] { change_speed(1); }},
                                                    {Qt::Key_Equal, [&] { change_speed(1); }},
                                                    {Qt::Key_I, [&] { trigger("loop_start"); }},
                                                    {Qt::Key_O, [&] { trigger("loop_end"); }},
                                                    {Qt::Key_L, [&] { trigger("loop"); }}};
    if (const auto found = keys.find(event->key()); found != keys.end())
        found->second();
    else
        QWidget::keyPressEvent(event);
}

} // namespace feelbench
