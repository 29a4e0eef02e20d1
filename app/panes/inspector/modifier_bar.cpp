#include "app/panes/inspector/modifier_bar.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/inspector/agent_tools.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"

#include <QtWidgets>

namespace feelbench {

ModifierBar::ModifierBar(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), modifiers_(new QComboBox), tools_(new ListTools(tr("modifier"))),
      opening_(document.opening()) {
    setObjectName("modifiers");
    modifiers_->setAccessibleName(tr("Modifier"));
    modifiers_->setToolTip(
        tr("Pick a modifier, and the rows below set the values that hold while its condition does."));
    modifiers_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* add = icon_button("add", tr("Add a modifier: other values while a button, a state or a volume holds"));
    add->setObjectName("add");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(modifiers_, 1);
    layout->addWidget(tools_);
    layout->addWidget(add);

    const QString refusal = tr("The modifier cannot be added");
    connect(add, &QToolButton::clicked, this,
            [this, refusal] { try_or_show_error(this, refusal, [this] { pick(add_modifier(document_)); }); });
    connect(tools_, &ListTools::asked, this, [this, refusal](ListEdit edit) {
        try_or_show_error(this, refusal, [&] { pick(edit_modifiers(document_, modifier(), edit)); });
    });
    connect(modifiers_, &QComboBox::activated, this, [this](int item) { pick(item - 1); });
    connect(&document, &Document::preset_changed, this, &ModifierBar::refresh);
    refresh();
}

int ModifierBar::modifier() const {
    return modifiers_->currentIndex() - 1;
}

void ModifierBar::pick(int modifier) {
    modifiers_->setCurrentIndex(modifier + 1);
    refresh();
    emit picked();
}

void ModifierBar::refresh() {
    const std::vector<Modifier>& all = document_.preset().modifiers;
    const bool same_preset = std::exchange(opening_, document_.opening()) == document_.opening();
    const int kept = same_preset && modifier() < std::ssize(all) ? std::max(modifier(), -1) : -1;
    modifiers_->clear();
    modifiers_->addItem(all.empty() ? tr("Base values (no modifiers)") : tr("Base values"));
    for (const Modifier& each : all)
        modifiers_->addItem(tr("Modifier: %1").arg(qt_text(each.name)));
    modifiers_->setCurrentIndex(kept + 1);
    tools_->setVisible(kept >= 0);
    tools_->set_place(kept, static_cast<int>(all.size()));
}

} // namespace feelbench
