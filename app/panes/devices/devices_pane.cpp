#include "app/panes/devices/devices_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/devices/bindings_editor.h"
#include "app/panes/devices/pad_driver.h"
#include "app/panes/devices/pad_tuning.h"
#include "app/panes/devices/stick_view.h"
#include "app/playback/live_input.h"
#include "app/playback/playback.h"
#include "app/widgets/labels.h"
#include "app/widgets/number_box.h"
#include "app/widgets/param_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QWheelEvent>

namespace feelbench {
namespace {

constexpr int longest_latency_ms = 500;

struct SettingRow {
    const char* name;
    QString label;
    QString unit;
    int most;
    int step;
    QString help;
};

NumberBox* add_setting(Document& document, QVBoxLayout& column, const SettingRow& row, double value) {
    auto* box = new NumberBox;
    QObject::connect(box, &NumberBox::refused, &document, &Document::notify_warning);
    box->setObjectName(row.name);
    box->setAccessibleName(row.label);
    box->setDecimals(0);
    box->setRange(0, row.most);
    box->setSingleStep(row.step);
    box->setSuffix(row.unit);
    box->setValue(qRound(value));
    box->setToolTip(plain_tooltip(row.help));
    auto* line = new QHBoxLayout;
    line->addWidget(new QLabel(row.label), 1);
    line->addWidget(box, 1);
    column.addLayout(line);
    return box;
}

} // namespace

DevicesPane::DevicesPane(Document& document, Playback& playback, QWidget* parent)
    : QScrollArea(parent), document_(document), playback_(playback), driver_(new PadDriver(document, playback, this)),
      status_(text_label({}, TextRole::muted)), move_(new StickView(tr("Move"))), look_(new StickView(tr("Look"))) {
    setObjectName("devices_pane");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(4);
    add_gamepad(*column);
    add_look_settings(*column);
    add_latency(*column);
    column->addSpacing(8);
    column->addWidget(text_label(tr("Keys and buttons"), TextRole::heading));
    column->addWidget(new BindingsEditor(playback.input(), *driver_));
    column->addStretch();
    setWidget(page);

    connect(driver_, &PadDriver::state_changed, this, &DevicesPane::show_sticks);
    connect(driver_, &PadDriver::pads_changed, this, &DevicesPane::show_status);
    connect(driver_, &PadDriver::settings_changed, this, &DevicesPane::show_status);
    connect(&document, &Document::parameter_selected, this, &DevicesPane::show_status);
    connect(&document, &Document::preset_changed, this, &DevicesPane::show_status);
    show_status();
}

QSize DevicesPane::minimumSizeHint() const {
    const int content = std::max(widget()->minimumSizeHint().width(), fontMetrics().averageCharWidth() * 48);
    return {content + verticalScrollBar()->sizeHint().width(), QScrollArea::minimumSizeHint().height()};
}

void DevicesPane::add_gamepad(QVBoxLayout& column) {
    status_->setObjectName("pad_status");
    move_->setObjectName("move_stick");
    auto* sticks = new QHBoxLayout;
    sticks->addWidget(move_);
    sticks->addWidget(look_);
    column.addWidget(text_label(tr("Gamepad"), TextRole::heading));
    column.addWidget(status_);
    column.addLayout(sticks);
    for (const char* key : {"stick.dead_zone", "stick.curve"}) {
        auto* editor = new ParamEditor(document_, key);
        editor->setObjectName(QString("devices_") + key);
        column.addWidget(editor);
    }
}

void DevicesPane::add_look_settings(QVBoxLayout& column) {
    const auto add = [&](const SettingRow& row, double PadSettings::*field, double scale) {
        NumberBox* box = add_setting(document_, column, row, driver_->settings().*field * scale);
        connect(box, &NumberBox::valueChanged, this, [this, field, scale](double value) {
            PadSettings settings = driver_->settings();
            settings.*field = value / scale;
            driver_->set_settings(settings);
        });
    };
    add({"look_speed", tr("Look speed"), tr(" counts/s"), fastest_look, 50,
         tr("The right stick at full travel turns the camera like a mouse at this speed.")},
        &PadSettings::look_speed, 1);
    add({"look_dead_zone", tr("Look dead zone"), " %", qRound(widest_look_dead_zone * 100), 1,
         tr("Travel of the right stick that is ignored. Raise it if the camera drifts.")},
        &PadSettings::look_dead_zone, 100);
}

void DevicesPane::add_latency(QVBoxLayout& column) {
    column.addSpacing(8);
    column.addWidget(text_label(tr("Latency"), TextRole::heading));
    LiveInput& input = playback_.input();
    NumberBox* box = add_setting(document_, column,
                                 {"latency", tr("Added delay"), tr(" ms"), longest_latency_ms, 10,
                                  tr("Delays every key, button, stick and mouse movement, to the nearest tick. "
                                     "Try it to feel the preset on a slow television or over a network.")},
                                 input.latency() * 1000);
    connect(box, &NumberBox::valueChanged, &input, [&input](double ms) { input.set_latency(ms / 1000.0); });
    connect(&input, &LiveInput::latency_changed, box, [&input, box] { box->setValue(qRound(input.latency() * 1000)); });
}

void DevicesPane::show_status() {
    const QString tuned = selection_text(document_);
    if (!driver_->problem().isEmpty())
        status_->setText(tr("Gamepads cannot be used. %1").arg(driver_->problem()));
    else if (driver_->names().empty())
        status_->setText(tr("None is connected. Plug one in at any time."));
    else
        status_->setText(driver_->names().join(", ") + '\n' +
                         (tuned.isEmpty() ? tr("Select a parameter to tune it from the pad.") : tuned));
    show_sticks();
}

void DevicesPane::show_sticks() {
    move_->show_stick(driver_->state().left, std::get<double>(document_.row("stick.dead_zone")->get()));
    look_->show_stick(driver_->state().right, driver_->settings().look_dead_zone);
}

} // namespace feelbench
