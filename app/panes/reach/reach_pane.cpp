#include "app/panes/reach/reach_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/reach/name_delegate.h"
#include "app/playback/playback.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

int id_of(const QTreeWidgetItem* item) {
    return item && item->parent() ? item->data(0, Qt::UserRole).toInt() : -1;
}

QString as_sentence(const std::string& text) {
    return capitalised(qt_text(text)) + '.';
}

} // namespace

ReachPane::ReachPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), playback_(playback), changes_(text_label({}, TextRole::warning)), summary_(text_label({})),
      again_(new QPushButton(tr("Search Again"))), tree_(new QTreeWidget), watch_(document) {
    setObjectName("reach_pane");
    changes_->setObjectName("changes");
    summary_->setObjectName("summary");
    again_->setObjectName("search_again");
    tree_->setAccessibleName(tr("Jumps"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(8);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setItemDelegateForColumn(0, new NameDelegate(tree_));
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree_->header()->setResizeContentsPrecision(200);
    for (int group = 0; group < finding_group_names().size(); ++group)
        (new QTreeWidgetItem(tree_))->setExpanded(group < static_cast<int>(Finding::Group::drops));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(summary_);
    layout->addWidget(changes_);
    layout->addWidget(again_, 0, Qt::AlignLeft);
    layout->addWidget(tree_, 1);
    layout->addWidget(new JobBar(watch_.job(), tr("Searching")));
    layout->addWidget(text_label(tr("Click a line to play it. The open groups are drawn."), TextRole::muted));

    // A search also starts and stops as the pane is shown and hidden, which leaves the list as it is.
    const auto findings_source = [this] { return std::pair(watch_.map(), watch_.camera_pins().size()); };
    connect(&watch_, &ReachWatch::changed, this, [this, findings_source, listed = findings_source()]() mutable {
        if (std::exchange(listed, findings_source()) != findings_source())
            return show_findings();
        show_summary();
        draw();
    });
    connect(&theme(), &Theme::changed, this, &ReachPane::show_findings);
    connect(again_, &QPushButton::clicked, &watch_, &ReachWatch::search_again);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed})
        connect(tree_, signal, this, &ReachPane::draw);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &ReachPane::draw);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(tree_, signal, this, [this](const QTreeWidgetItem* item) { play(id_of(item)); });
    connect(&document, &Document::preset_changed, &making_tape_, &Job::cancel);
    connect(&document, &Document::world_changed, &making_tape_, &Job::cancel);
    connect(&making_tape_, &Job::failed, &document, &Document::notify_warning);
    show_findings();
}

void ReachPane::add_buttons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addStretch();
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

void ReachPane::settle() {
    watch_.settle();
    making_tape_.wait();
}

void ReachPane::show_summary() {
    const bool has_trouble = !watch_.trouble().isEmpty();
    summary_->setText(has_trouble    ? watch_.trouble()
                      : watch_.map() ? as_sentence(summary_of(*watch_.map()))
                                     : tr("Searching the level…"));
    again_->setVisible(has_trouble);
    const std::string changes = watch_.changes().text();
    changes_->setText(changes.empty() ? tr("The last edit changed no jump.") : as_sentence(changes));
    set_text_role(*changes_, changes.empty() ? TextRole::muted : TextRole::warning);
    changes_->setVisible(watch_.before() && !has_trouble);
}

void ReachPane::show_findings() {
    show_summary();
    Findings found = findings_of(watch_);
    findings_ = std::move(found.listed);
    const QSignalBlocker quiet(tree_);
    const QStringList names = finding_group_names();
    tree_->selectionModel()->clear();
    for (int group = 0; group < names.size(); ++group)
        qDeleteAll(tree_->topLevelItem(group)->takeChildren());
    // Filled in before they join the tree, which would hear of each change to each of thousands.
    std::vector<QList<QTreeWidgetItem*>> items(names.size());
    for (int id = 0; id < std::ssize(findings_); ++id) {
        Finding& finding = findings_[id];
        finding.path.id = id;
        auto* item =
            items[static_cast<int>(finding.group)].emplace_back(new QTreeWidgetItem({finding.name, finding.verdict}));
        item->setData(0, Qt::UserRole, id);
        item->setForeground(1, finding.path.color);
        const QString tip = plain_tooltip(finding.name + '\n' + finding.detail);
        for (const int column : {0, 1})
            item->setToolTip(column, tip);
    }
    for (int group = 0; group < names.size(); ++group) {
        QTreeWidgetItem& heading = *tree_->topLevelItem(group);
        heading.addChildren(items[group]);
        const int count = found.counts[static_cast<Finding::Group>(group)];
        heading.setText(0, count > heading.childCount()
                               ? tr("%1 (%2 of %3)").arg(names[group]).arg(heading.childCount()).arg(count)
                               : QString("%1 (%2)").arg(names[group]).arg(count));
        heading.setForeground(0, theme().colors().muted);
        heading.setFirstColumnSpanned(true);
        heading.setHidden(heading.childCount() == 0);
    }
    draw();
}

void ReachPane::draw() {
    if (!watch_.map() || !watch_.active() || !watch_.trouble().isEmpty())
        return emit drawing_changed(nullptr);
    ReachDrawing drawing{surface_dots(*watch_.map()), {}, reach_legend(*watch_.map())};
    const int selected = id_of(tree_->selectedItems().value(0));
    for (const Finding& finding : findings_) {
        if (!tree_->topLevelItem(static_cast<int>(finding.group))->isExpanded())
            continue;
        ReachDrawing::Path& path = drawing.paths.emplace_back(finding.path);
        path.stressed = path.stressed || path.id == selected;
        if (path.id == selected && path.label.isEmpty())
            path.label = finding.verdict;
    }
    emit drawing_changed(std::make_shared<const ReachDrawing>(std::move(drawing)));
}

void ReachPane::pick(int id) {
    for (QTreeWidgetItemIterator item(tree_); *item; ++item)
        if (id_of(*item) == id)
            tree_->setCurrentItem(*item);
    play(id);
}

void ReachPane::play(int id) {
    if (id < 0 || id >= std::ssize(findings_))
        return;
    making_tape_.start([make = findings_[id].demonstrate](JobControl&) { return make(); },
                       [this](JumpTape made) {
                           const bool has_input = !made.tape.rows.empty();
                           playback_.pause();
                           playback_.restart_from(made.start);
                           playback_.revise_take(std::move(made.tape));
                           playback_.seek(made.run_up_time - 0.3);
                           if (has_input)
                               playback_.play();
                       });
}

} // namespace feelbench
