#include "app/panes/inspector/inspector.h"

#include "app/document/document.h"
#include "app/document/picked_modifier.h"
#include "app/document/qt_text.h"
#include "app/panes/inspector/agent_tools.h"
#include "app/panes/inspector/curve_editor.h"
#include "app/panes/inspector/modifier_bar.h"
#include "app/panes/inspector/section.h"
#include "app/panes/inspector/state_chart.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_editor.h"
#include "core/kernel/modifiers.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr std::array<std::string_view, 4> tab_names{"Character", "Camera", "Agents", "Preset"};

bool has_modifiers(std::string_view tab) {
    return tab == "Character" || tab == "Camera";
}

/// Rows are made in the order they were first needed, which is not the order that Tab should visit them in.
void chain_focus(const QLayout& layout, QWidget*& last) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (const QLayout* inner = widget ? widget->layout() : layout.itemAt(index)->layout())
            chain_focus(*inner, last);
        else if (widget && (widget->focusPolicy() & Qt::TabFocus))
            QWidget::setTabOrder(std::exchange(last, widget), widget);
    }
}

} // namespace

Inspector::Inspector(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), tabs_(new QTabBar), search_(new QLineEdit),
      only_changed_(new QToolButton), groups_(new GroupBar(document)), modifiers_(new ModifierBar(document)),
      scroll_(new QScrollArea), page_(new QVBoxLayout), states_(new Section), nothing_(text_label({}, TextRole::muted)),
      add_behaviour_(add_behaviour_button(document, *groups_)) {
    build_frame();
    states_->set_title(tr("State"));
    states_->set_rows({new StateChart(playback)});
    nothing_->setMargin(12);
    arrange(*page_, {states_, nothing_, add_behaviour_});

    connect(tabs_, &QTabBar::currentChanged, this, &Inspector::refresh);
    connect(tabs_, &QTabBar::tabBarClicked, this, [this] {
        search_->clear();
        only_changed_->setChecked(false);
    });
    connect(search_, &QLineEdit::textChanged, this, &Inspector::refresh);
    connect(only_changed_, &QToolButton::toggled, this, &Inspector::refresh);
    connect(groups_, &GroupBar::group_changed, this, &Inspector::refresh);
    connect(modifiers_, &ModifierBar::picked, this, &Inspector::refresh);
    connect(&playback, &Playback::moved, this, [this] {
        if (live_weights_ != std::array{playback_.state().player.modifiers, playback_.state().camera.modifiers})
            show_live_values();
        for (const auto& [key, editor] : editors_)
            editor->show_tick(playback_.report());
    });
    connect(&document, &Document::preset_changed, this, &Inspector::refresh);
    connect(&document, &Document::files_changed, this, &Inspector::refresh);
    connect(&document, &Document::parameter_selected, this, &Inspector::reveal);
    // Not yet: rows that were made before it is docked would each be styled twice.
    QTimer::singleShot(0, this, &Inspector::refresh);
}

void Inspector::build_frame() {
    tabs_->setObjectName("parameter_tabs");
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const std::string_view name : tab_names)
        tabs_->addTab(qt_text(name));
    search_->setObjectName("parameter_search");
    search_->setPlaceholderText(tr("Search all parameters"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    only_changed_->setText(tr("Changed"));
    only_changed_->setCheckable(true);

    page_->setContentsMargins(0, 0, 0, 0);
    page_->setSpacing(0);
    page_->setAlignment(Qt::AlignTop);
    auto* page = new QWidget;
    page->setLayout(page_);
    scroll_->setWidget(page);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::ClickFocus);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* finding = new QHBoxLayout;
    finding->setContentsMargins(6, 5, 6, 2);
    finding->setSpacing(4);
    finding->addWidget(search_, 1);
    finding->addWidget(only_changed_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addLayout(finding);
    layout->addWidget(groups_);
    layout->addWidget(modifiers_);
    layout->addWidget(scroll_, 1);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 36);
}

void Inspector::begin_search() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void Inspector::show_agents(bool shown) {
    const auto agents = static_cast<int>(std::ranges::find(tab_names, "Agents") - tab_names.begin());
    if (shown || tabs_->currentIndex() == agents)
        tabs_->setCurrentIndex(shown ? agents : 0);
}

RowFilter Inspector::filter() const {
    const std::string_view tab = tab_names.at(tabs_->currentIndex());
    return {std::string(tab), groups_->group(), search_->text(), only_changed_->isChecked(),
            has_modifiers(tab) ? modifiers_->modifier() : -1};
}

void Inspector::refresh() {
    const RowFilter wanted = filter();
    picked_ = wanted.modifier >= 0 ? std::make_shared<PickedModifier>(document_.preset(), wanted.modifier) : nullptr;
    std::vector<RowGroup> row_groups = outline(document_, wanted, picked_.get());
    if (wanted != filter_ || row_groups != row_groups_) {
        if (std::exchange(filter_, wanted) != wanted)
            scroll_->verticalScrollBar()->setValue(0);
        row_groups_ = std::move(row_groups);
        lay_out();
        drop_lost_editors();
    }
    for (const auto& [key, editor] : editors_)
        editor->set_modifier(picked_);
    for (const auto& [key, editor] : curves_)
        editor->set_modifier(picked_);
    only_changed_->setToolTip(picked_ ? tr("Show only what this modifier changes")
                                      : tr("Show only what differs from the saved preset"));
    show_live_values();
}

void Inspector::show_live_values() {
    const State& state = playback_.state();
    live_weights_ = {state.player.modifiers, state.camera.modifiers};
    const bool any = (live_weights_[0].active | live_weights_[1].active) != 0;
    const PresetData live = any ? modified(document_.preset(), live_weights_[0], live_weights_[1]) : PresetData();
    const ParamSet rows = any ? rows_of(live) : ParamSet();
    for (const auto& [key, editor] : editors_) {
        const Param* row = rows.find(key);
        const bool is_modified = row && row->get() != document_.row(key)->get();
        editor->set_live_value(is_modified ? std::optional(row->get()) : std::nullopt);
    }
}

void Inspector::lay_out() {
    const bool lists_agents = !filter_.is_search() && filter_.tab == "Agents";
    groups_->setVisible(lists_agents);
    modifiers_->setVisible(has_modifiers(filter_.tab));
    std::vector<QWidget*> parts;
    if (!filter_.is_search() && filter_.tab == "Character" && !picked_)
        parts.push_back(states_);
    for (const RowGroup& row_group : row_groups_)
        parts.push_back(section_for(row_group));
    if (row_groups_.empty()) {
        const QString no_match = !filter_.words.isEmpty() ? tr("No parameter that applies has these words.")
                                 : picked_                ? tr("This modifier changes nothing yet.")
                                                          : tr("Nothing differs from the saved preset.");
        nothing_->setText(lists_agents
                              ? tr("This preset has no agents. Press + to add a companion, an enemy or a flock.")
                              : no_match);
        parts.push_back(nothing_);
    } else if (lists_agents) {
        parts.push_back(add_behaviour_);
    }
    arrange(*page_, parts);
    QWidget* last = scroll_;
    chain_focus(*page_, last);
}

Section* Inspector::section_for(const RowGroup& row_group) {
    Section*& section = sections_[row_group.id];
    if (!section) {
        section = new Section(scroll_->widget());
        if (row_group.behaviour >= 0) {
            auto* tools = new ListTools(tr("behaviour"));
            section->add_tool(tools);
            const int group = index_in(row_group.keys.front(), "agents.");
            connect(tools, &ListTools::asked, this, [this, group, index = row_group.behaviour](ListEdit edit) {
                try_or_show_error(this, tr("The behaviour cannot be added"),
                                  [&] { edit_behaviour(document_, group, index, edit); });
            });
        }
    }
    if (auto* tools = section->findChild<ListTools*>()) {
        const AgentGroup& group = document_.preset().agents.at(index_in(row_group.keys.front(), "agents."));
        tools->set_place(row_group.behaviour, static_cast<int>(group.behaviours.size()));
    }
    std::vector<QWidget*> rows;
    for (const std::string& key : row_group.keys) {
        if (const ParamCurve* curve = curve_with(document_, key)) {
            CurveEditor*& drawing = curves_[curve->key];
            if (!drawing)
                drawing = new CurveEditor(document_, *curve, section->body());
            if (std::ranges::count(rows, drawing) == 0)
                rows.push_back(drawing);
        }
        ParamEditor*& editor = editors_[key];
        if (!editor) {
            editor = new ParamEditor(document_, key, section->body());
            editor->show_tick(playback_.report());
        }
        rows.push_back(editor);
    }
    section->set_title(row_group.title);
    section->set_rows(rows);
    if (filter_.is_search())
        section->set_open(true);
    return section;
}

void Inspector::drop_lost_editors() {
    std::erase_if(editors_, [this](const auto& entry) {
        if (document_.row(entry.first))
            return false;
        entry.second->setObjectName({});
        entry.second->deleteLater();
        return true;
    });
}

void Inspector::reveal(const QString& qt_key) {
    const std::string key = qt_key.toStdString();
    const Param* row = document_.row(key);
    if (!row || !row->applies)
        return;
    if (curve_with(document_, key))
        refresh();
    const auto find_row_group = [&] {
        return std::ranges::find_if(row_groups_,
                                    [&](const RowGroup& c) { return std::ranges::count(c.keys, key) > 0; });
    };
    if (find_row_group() == row_groups_.end()) {
        search_->clear();
        only_changed_->setChecked(false);
        if (const auto* tab = std::ranges::find(tab_names, row->tab); tab != tab_names.end())
            tabs_->setCurrentIndex(static_cast<int>(tab - tab_names.begin()));
        if (const int group = index_in(key, "agents."); group >= 0)
            groups_->show_group(group);
    }
    if (const auto row_group = find_row_group(); row_group != row_groups_.end()) {
        sections_.at(row_group->id)->set_open(true);
        ParamEditor* editor = editors_.at(key);
        // Once the rows have been given their places.
        QTimer::singleShot(30, editor, [this, editor] { scroll_->ensureWidgetVisible(editor, 0, 0); });
    }
}

} // namespace feelbench
