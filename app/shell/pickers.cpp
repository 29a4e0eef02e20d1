#include "app/shell/menus.h"

#include "app/document/own_presets.h"
#include "app/document/qt_text.h"
#include "app/panes/presets/catalogue.h"
#include "app/shell/workbench.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "core/io/built_ins.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// Shows the open file of one kind. It lists the others only when the user goes to choose, since that reads them all.
class Picker : public QComboBox {
public:
    Picker(QToolBar& bar, const QString& label, int characters, void (*list)(Picker&)) : list_(list) {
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
        open_ = {file, title};
        if (view()->isVisible())
            return;
        clear();
        add_entry(open_);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent* event) override {
        list_all();
        QComboBox::keyPressEvent(event);
    }

    /// In the open list, Home would go to a heading, and so nowhere.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Home)
            return QComboBox::eventFilter(watched, event);
        view()->setCurrentIndex(model()->index(model()->index(0, 0).flags().testFlag(Qt::ItemIsEnabled) ? 0 : 1, 0));
        view()->scrollToTop();
        return true;
    }

    void showPopup() override {
        list_all();
        view()->installEventFilter(this);
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

private:
    /// The open file goes at the top if it is not among them.
    void list_all() {
        clear();
        list_(*this);
        const int listed = open_.file.empty() ? -1 : findData(qt_path(open_.file));
        if (listed < 0)
            insertItem(0, open_.title, qt_path(open_.file));
        setCurrentIndex(std::max(listed, 0));
    }

    void (*list_)(Picker&);
    CatalogueEntry open_;
};

void list_presets(Picker& picker) {
    const std::vector<OwnPreset> own = own_presets();
    if (!own.empty())
        picker.add_heading(QObject::tr("Your presets"));
    for (const OwnPreset& preset : own)
        picker.add_entry({preset.file, preset.title, QDir::toNativeSeparators(qt_path(preset.file))});
    for (const Category& category : built_in_categories()) {
        picker.add_heading(category.title);
        for (const CatalogueEntry& entry : category.entries)
            picker.add_entry(entry);
    }
}

void list_levels(Picker& picker) {
    for (const CatalogueEntry& entry : built_in_level_entries())
        picker.add_entry(entry);
}

} // namespace

void add_pickers(Workbench& bench) {
    QToolBar& bar = *bench.window.tool_bar();
    bar.addSeparator();
    auto* presets = new Picker(bar, QObject::tr("Preset"), 14, list_presets);
    auto* levels = new Picker(bar, QObject::tr("Level"), 11, list_levels);

    const auto follow = [&document = bench.document, presets, levels] {
        presets->show_open(document.preset_file(), preset_title(document));
        presets->setToolTip(plain_tooltip(qt_text(document.preset().description)));
        levels->show_open(document.level_file(), level_title(document));
    };
    QObject::connect(&bench.document, &Document::files_changed, presets, follow);
    QObject::connect(presets, &QComboBox::activated, presets, [&bench, presets, follow] {
        if (presets->chosen() != bench.document.preset_file() || bench.document.level_is_stand_in())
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
