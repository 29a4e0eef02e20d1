#include "app/shell/menus.h"

#include "app/document/qt_text.h"
#include "app/panes/presets/catalogue.h"
#include "app/shell/workbench.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// Lists the built-ins of one kind, and at its top the open file if that is not one of them.
class Picker : public QComboBox {
public:
    Picker(QToolBar& bar, const QString& label, int characters) {
        QLabel* caption = text_label(label, TextRole::muted);
        caption->setWordWrap(false);
        caption->setContentsMargins(4, 0, 4, 0);
        setObjectName(label.toLower() + "_picker");
        setAccessibleName(label);
        setFocusPolicy(Qt::TabFocus);
        setMinimumContentsLength(characters);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(32);
        bar.addWidget(caption);
        bar.addWidget(this);
    }

    void add_heading(const QString& title) {
        auto* heading = new QStandardItem(title);
        QFont bold;
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
        static_cast<QStandardItemModel*>(model())->appendRow(heading);
    }

    void add_entry(const CatalogueEntry& entry) {
        addItem(entry.title, qt_path(entry.file));
        if (!entry.description.isEmpty())
            setItemData(count() - 1, plain_tooltip(entry.description), Qt::ToolTipRole);
    }

    Path chosen() const { return path_of(currentData().toString()); }

    void show_open(const Path& file, const QString& title) {
        if (std::exchange(lists_own_file_, false))
            removeItem(0);
        lists_own_file_ = file.empty() || findData(qt_path(file)) < 0;
        if (lists_own_file_)
            insertItem(0, title, qt_path(file));
        setCurrentIndex(lists_own_file_ ? 0 : findData(qt_path(file)));
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

private:
    bool lists_own_file_ = false;
};

} // namespace

void add_pickers(Workbench& bench) {
    QToolBar& bar = *bench.window.tool_bar();
    bar.addSeparator();
    auto* presets = new Picker(bar, QObject::tr("Preset"), 14);
    for (const Category& category : built_in_categories()) {
        presets->add_heading(category.title);
        for (const CatalogueEntry& entry : category.entries)
            presets->add_entry(entry);
    }
    auto* levels = new Picker(bar, QObject::tr("Level"), 11);
    for (const CatalogueEntry& entry : built_in_level_entries())
        levels->add_entry(entry);

    const auto follow = [&document = bench.document, presets, levels] {
        presets->show_open(document.preset_file(), preset_title(document));
        presets->setToolTip(plain_tooltip(qt_text(document.preset().description)));
        levels->show_open(document.level_file(), level_title(document));
    };
    QObject::connect(&bench.document, &Document::files_changed, presets, follow);
    QObject::connect(presets, &QComboBox::activated, presets, [&bench, presets, follow] {
        if (presets->chosen() != bench.document.preset_file())
            bench.files.open_preset(to_text(presets->chosen()));
        follow();
    });
    QObject::connect(levels, &QComboBox::activated, levels, [&bench, levels, follow] {
        if (levels->chosen() != bench.document.level_file() || bench.document.level_is_stand_in())
            bench.files.open_level(to_text(levels->chosen()));
        follow();
    });
    follow();
}

} // namespace feelbench
