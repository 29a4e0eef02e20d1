#include "app/panes/devices/bindings_editor.h"

#include "app/panes/devices/pad_driver.h"
#include "app/playback/live_input.h"
#include "app/widgets/labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace feelbench {

BindingsEditor::BindingsEditor(LiveInput& input, PadDriver& driver, QWidget* parent)
    : QWidget(parent), input_(input), driver_(driver), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(3);
    int row = 0;
    for (const QString& title : {tr("Key"), tr("Or"), tr("Gamepad")})
        grid_->addWidget(text_label(title, TextRole::muted), 0, grid_->count() + 1, Qt::AlignHCenter);
    for (const Control control : all_controls) {
        grid_->addWidget(new QLabel(label_of(control)), ++row, 0);
        for (const int slot : {0, 1})
            add_cell(row, slot + 1, {.control = control, .slot = slot});
        if (const auto same = std::ranges::find(pad_actions(), std::optional(control), &PadActionRow::control);
            same != pad_actions().end())
            add_cell(row, 3, {.action = same->action});
    }
    for (const PadActionRow& action : pad_actions()) {
        if (action.control)
            continue;
        grid_->addWidget(new QLabel(action.label), ++row, 0, 1, 3);
        add_cell(row, 3, {.action = action.action});
    }
    for (const int column : {1, 2, 3})
        grid_->setColumnStretch(column, column == 3 ? 3 : 2);

    auto* reset = new QPushButton(tr("Reset keys and buttons"));
    reset->setObjectName("reset_bindings");
    grid_->addWidget(reset, ++row, 0, 1, 4);
    connect(reset, &QPushButton::clicked, this, [this] {
        PadSettings settings = driver_.settings();
        settings.buttons = PadSettings::standard().buttons;
        driver_.set_settings(settings);
        input_.set_bindings(KeyBindings::standard());
    });
    connect(&input, &LiveInput::bindings_changed, this, [this] { listen(std::nullopt); });
    connect(&driver, &PadDriver::settings_changed, this, [this] { listen(std::nullopt); });
    show_bindings();
}

void BindingsEditor::add_cell(int row, int column, Cell cell) {
    cell.button = new QPushButton;
    cell.button->setObjectName(cell.control
                                   ? QString("key_%1_%2").arg(label_of(*cell.control).toLower()).arg(cell.slot)
                                   : QString("pad_") + pad_actions()[static_cast<std::size_t>(*cell.action)].key);
    cell.button->setCheckable(true);
    cell.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    cell.button->setMinimumWidth(44);
    cell.button->setToolTip(tr("Click, then press the new one. Esc cancels, and Delete clears it."));
    cell.button->installEventFilter(this);
    connect(cell.button, &QPushButton::clicked, this, [this, index = cells_.size()](bool checked) {
        cells_[index].button->setFocus();
        listen(checked ? std::optional(index) : std::nullopt);
    });
    grid_->addWidget(cell.button, row, column);
    cells_.push_back(cell);
}

void BindingsEditor::listen(std::optional<std::size_t> cell) {
    listening_ = cell;
    driver_.listen_for(cell ? cells_[*cell].action : std::nullopt);
    show_bindings();
}

void BindingsEditor::show_bindings() {
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Cell& cell = cells_[index];
        QString text = "–";
        if (index == listening_)
            text = tr("Press");
        else if (cell.control && cell.slot < input_.bindings().keys(*cell.control).size())
            text = key_name(input_.bindings().keys(*cell.control)[cell.slot]);
        else if (cell.action && driver_.settings().button(*cell.action))
            text = label_of(*driver_.settings().button(*cell.action));
        cell.button->setText(text.replace("&", "&&"));
        cell.button->setChecked(index == listening_);
    }
}

void BindingsEditor::take_key(const Cell& cell, int key) {
    const bool clears = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (cell.action && clears) {
        PadSettings settings = driver_.settings();
        settings.bind(*cell.action, std::nullopt);
        driver_.set_settings(settings);
    } else if (cell.control && key != Qt::Key_Escape && key != Qt::Key_unknown && key != 0) {
        KeyBindings bindings = input_.bindings();
        QList<int> keys = bindings.keys(*cell.control);
        keys.resize(std::max<qsizetype>(keys.size(), 2));
        std::replace(keys.begin(), keys.end(), key, 0);
        keys[cell.slot] = clears ? 0 : key;
        keys.removeAll(0);
        bindings.bind(*cell.control, keys);
        input_.set_bindings(bindings);
    }
    listen(std::nullopt);
}

bool BindingsEditor::eventFilter(QObject* watched, QEvent* event) {
    if (!listening_ || watched != cells_[*listening_].button)
        return false;
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        listen(std::nullopt);
    else if (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        take_key(cells_[*listening_], physical_key(*static_cast<QKeyEvent*>(event)));
    else if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    return event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
}

} // namespace feelbench
