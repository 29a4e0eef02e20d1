#include "app/panes/presets/preset_list.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/presets/catalogue.h"
#include "app/widgets/messages.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr int file_role = Qt::UserRole;
constexpr int description_role = Qt::UserRole + 1;

} // namespace

PresetList::PresetList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QListWidget), description_(text_label({}, TextRole::muted)) {
    list_->setObjectName("preset_list");
    list_->setAccessibleName(tr("Presets"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    description_->setAlignment(Qt::AlignTop);
    description_->setMargin(8);
    auto* description_area = new QScrollArea;
    description_area->setWidget(description_);
    description_area->setWidgetResizable(true);
    description_area->setFrameShape(QFrame::NoFrame);
    description_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    description_area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list_, 7);
    layout->addWidget(description_area, 3);
    fill();

    const auto choose = [this](const QListWidgetItem* item) {
        const QString file = item->data(file_role).toString();
        if (!file.isEmpty() && file != qt_path(document_.preset_file()))
            emit chosen(file);
        show_open();
    };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    connect(list_, &QListWidget::itemSelectionChanged, this, &PresetList::show_description);
    connect(&document, &Document::preset_changed, this, &PresetList::show_description);
    connect(&document, &Document::files_changed, this, &PresetList::show_open);
    connect(&theme(), &Theme::changed, this, &PresetList::restyle);
    restyle();
    show_open();
}

void PresetList::fill() {
    for (const Category& category : built_in_categories()) {
        (new QListWidgetItem(category.title, list_))->setFlags(Qt::NoItemFlags);
        for (const CatalogueEntry& entry : category.entries) {
            auto* item = new QListWidgetItem(entry.title, list_);
            item->setData(file_role, qt_path(entry.file));
            item->setData(description_role, entry.description);
            item->setToolTip(plain_tooltip(entry.title + '\n' + entry.description));
        }
    }
}

void PresetList::restyle() {
    const Colors& colors = theme().colors();
    list_->setStyleSheet(
        QString("QListWidget { background: %1; border-bottom: 1px solid %2; outline: none; }"
                "QListWidget::item { border: none; padding: 2px 4px 2px 14px; }"
                "QListWidget::item:hover { background: %3; }"
                "QListWidget::item:selected { background: %4; color: %5; }"
                "QListWidget::item:disabled { background: none; color: %6; padding: 6px 4px 1px 5px; }")
            .arg(colors.panel.name(), colors.border.name(), colors.grid.name(), colors.accent.name(),
                 colors.on_accent.name(), colors.muted.name()));
    QFont heading = QApplication::font();
    heading.setBold(true);
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->flags() == Qt::NoItemFlags)
            list_->item(row)->setFont(heading);
}

void PresetList::show_open() {
    const QString open = qt_path(document_.preset_file());
    list_->clearSelection();
    for (int row = 0; row < list_->count(); ++row)
        if (!open.isEmpty() && list_->item(row)->data(file_role) == open)
            list_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    show_description();
}

void PresetList::show_description() {
    const QListWidgetItem* item = list_->selectedItems().value(0);
    const bool is_other = item && item->data(file_role) != qt_path(document_.preset_file());
    description_->setText(is_other ? item->data(description_role).toString() : qt_text(document_.preset().description));
}

} // namespace feelbench
