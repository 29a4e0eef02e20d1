#include "app/panes/inspector/agent_tools.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_text.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QIcon color_dot(const QColor& color) {
    QPixmap image(48, 48);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(9, 9, 30, 30);
    return image;
}

} // namespace

ListTools::ListTools(const QString& noun, QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    const auto add = [&](ListEdit edit, const char* name, const QString& text) {
        QToolButton* button = icon_button(name, text.arg(noun));
        button->setObjectName(name);
        layout->addWidget(button);
        buttons_.emplace_back(edit, button);
        connect(button, &QToolButton::clicked, this, [this, edit] { emit asked(edit); });
    };
    add(ListEdit::earlier, "up", tr("Move this %1 up"));
    add(ListEdit::later, "down", tr("Move this %1 down"));
    add(ListEdit::duplicate, "duplicate", tr("Duplicate this %1"));
    add(ListEdit::remove, "remove", tr("Remove this %1"));
}

void ListTools::set_place(int index, int size) {
    for (const auto& [edit, button] : buttons_)
        button->setEnabled(can_edit(index, size, edit));
}

GroupBar::GroupBar(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), groups_(new QComboBox), tools_(new ListTools(tr("group"))) {
    setObjectName("groups");
    groups_->setAccessibleName(tr("Group"));
    groups_->setPlaceholderText(tr("No groups"));
    groups_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* add = icon_button("add", tr("Add a group"));
    add->setObjectName("add");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(groups_, 1);
    layout->addWidget(add);
    layout->addWidget(tools_);

    auto* menu = new QMenu(add);
    for (const auto& [text, model] : {std::pair{tr("Companion"), "default"},
                                      {tr("Chaser"), "chaser"},
                                      {tr("Guard"), "guard"},
                                      {tr("Flock"), "flock"},
                                      {tr("Plain Group"), ""}})
        menu->addAction(text, this, [this, model = model] {
            if (try_or_show_error(this, tr("The group cannot be added"), [&] { add_group(document_, model); }))
                show_group(groups_->count() - 1);
        });
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    connect(tools_, &ListTools::asked, this, [this](ListEdit edit) {
        try_or_show_error(this, tr("The group cannot be added"),
                          [&] { show_group(edit_group(document_, group(), edit)); });
    });
    connect(groups_, &QComboBox::activated, this, &GroupBar::show_group);
    connect(&document, &Document::preset_changed, this, &GroupBar::refresh);
    connect(&document, &Document::agent_selected, this, &GroupBar::follow_agent);
    connect(&theme(), &Theme::changed, this, &GroupBar::refresh);
    refresh();
}

int GroupBar::group() const {
    return groups_->currentIndex();
}

void GroupBar::show_group(int group) {
    groups_->setCurrentIndex(group);
    tools_->set_place(group, groups_->count());
    emit group_changed();
}

void GroupBar::refresh() {
    const int before = group();
    groups_->clear();
    for (const AgentGroup& each : document_.preset().agents)
        groups_->addItem(color_dot(theme().agent_color(each.color)),
                         QString("%1 (%2)").arg(qt_text(each.name), QString::number(each.count)));
    groups_->setCurrentIndex(std::min(std::max(before, 0), groups_->count() - 1));
    groups_->setEnabled(groups_->count() > 0);
    tools_->set_place(group(), groups_->count());
}

void GroupBar::follow_agent(int agent) {
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    for (int index = 0; agent >= 0 && index < std::ssize(groups); ++index) {
        agent -= groups[index].count;
        if (agent < 0)
            show_group(index);
    }
}

QWidget* add_behaviour_button(Document& document, GroupBar& bar) {
    auto* button = new QPushButton(icon("add"), QObject::tr("Add Behaviour"));
    button->setObjectName("add_behaviour");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    Preset reference = reference_preset();
    const ParamTable table = parameters(reference);
    int kind = 0;
    for (const std::string_view name : table.at("agents.0.behaviours.0.kind").choices)
        menu->addAction(choice_text(name), button, [&document, &bar, kind = static_cast<BehaviourKind>(kind++)] {
            try_or_show_error(&bar, QObject::tr("The behaviour cannot be added"),
                              [&] { add_behaviour(document, bar.group(), kind); });
        });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->addWidget(button, 0, Qt::AlignLeft);
    return row;
}

} // namespace feelbench
