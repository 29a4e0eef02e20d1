#include "app/panes/compare/pin_actions.h"

#include "app/document/document.h"
#include "app/document/own_presets.h"
#include "app/document/qt_text.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"

#include <QtWidgets>

namespace feelbench {

PinActions::PinActions(Document& document, QWidget* owner)
    : QObject(owner), pin(new QAction(icon("pin"), tr("&Pin This Preset as B"), this)),
      pin_other(new QMenu(tr("Pin &Another as B"), owner)), swap(new QAction(icon("swap"), tr("&Swap A and B"), this)),
      unpin(new QAction(icon("close"), tr("&Unpin B"), this)), document_(document), owner_(owner) {
    pin->setObjectName("pin");
    swap->setObjectName("swap");
    unpin->setObjectName("unpin");
    pin->setShortcut(Qt::CTRL | Qt::Key_B);
    // Also with Shift, which is down while the player runs.
    swap->setShortcuts({Qt::Key_F3, Qt::SHIFT | Qt::Key_F3});
    swap->setAutoRepeat(false);
    pin->setIconText(tr("Pin B"));
    pin->setToolTip(tr("Pin this preset as B, a ghost to compare changes with (Ctrl+B)"));
    swap->setIconText(tr("Swap"));
    swap->setToolTip(tr("Swap A and B (F3)"));

    connect(pin, &QAction::triggered, this, [this] {
        document_.set_pinned(document_.preset());
        document_.notify(tr("Pinned as B. Change a parameter, and the ghost keeps the old value; F3 swaps the two."));
    });
    connect(swap, &QAction::triggered, this, [this] {
        document_.swap_with_pinned();
        document_.notify(tr("Swapped A and B."));
    });
    connect(unpin, &QAction::triggered, this, [this] { document_.set_pinned({}); });
    connect(pin_other, &QMenu::aboutToShow, this, &PinActions::list_others);
    const auto enable = [this] {
        swap->setEnabled(document_.pinned().has_value());
        unpin->setEnabled(document_.pinned().has_value());
    };
    connect(&document, &Document::pinned_changed, this, enable);
    enable();
}

void PinActions::list_others() {
    pin_other->clear();
    pin_other->addAction(tr("This Preset as Last Saved"), this,
                         [this] { document_.set_pinned(document_.saved_preset()); });
    pin_other->addAction(tr("A File…"), this, [this] {
        const QString file =
            QFileDialog::getOpenFileName(owner_, tr("Pin as B"), {}, tr("Presets (*.json);;All files (*)"));
        if (!file.isEmpty())
            pin_file(file.toStdString());
    });
    pin_other->addSeparator();
    for (OwnPreset& own : own_presets())
        pin_other->addAction(own.title.replace('&', "&&"), this, [this, file = own.file] { pin_file(to_text(file)); });
    pin_other->addSeparator();
    for (const std::string& name : built_in_presets.names())
        pin_other->addAction(qt_text(name), this, [this, name] { pin_file(to_text(built_in_presets.file(name))); });
}

void PinActions::pin_file(const std::string& path_or_name) {
    try_or_show_error(owner_, tr("The preset could not be pinned"), [&] { document_.pin_file(path_or_name); });
}

} // namespace feelbench
