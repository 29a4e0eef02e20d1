#include "app/panes/outcomes/parameter_checklist.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "core/analysis/differences.h"

#include <QtWidgets>

namespace feelbench {
namespace {

bool shapes_motion(const Param& param) {
    return param.kind == Param::Kind::number && param.applies && param.tab != "Preset" && param.tab != "Goals" &&
           !param.key.starts_with("model.") && !param.key.starts_with("animation.");
}

} // namespace

ParameterChecklist::ParameterChecklist(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), search_(new QLineEdit), list_(new QListWidget) {
    search_->setPlaceholderText(tr("Search parameters"));
    search_->setClearButtonEnabled(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(search_);
    layout->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &ParameterChecklist::filter);
    connect(&document, &Document::preset_changed, this, [this] {
        if (isVisible())
            list_rows();
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string key = item->data(Qt::UserRole).toString().toStdString();
        if (item->checkState() == Qt::Checked)
            ticked_.insert(key);
        else
            ticked_.erase(key);
        emit changed();
    });
}

std::vector<std::string> ParameterChecklist::keys() const {
    std::vector<std::string> keys;
    for (const Param& param : document_.rows().params)
        if (shapes_motion(param) && ticked_.contains(param.key))
            keys.push_back(param.key);
    return keys;
}

void ParameterChecklist::set_keys(const std::vector<std::string>& keys) {
    ticked_ = {keys.begin(), keys.end()};
    listed_.clear();
    list_rows();
    emit changed();
}

void ParameterChecklist::showEvent(QShowEvent*) {
    list_rows();
}

void ParameterChecklist::list_rows() {
    QStringList listed;
    for (const Param& param : document_.rows().params)
        if (shapes_motion(param))
            listed << qt_text(param.key) << qt_text(full_label(document_.preset(), param));
    if (listed == std::exchange(listed_, listed))
        return;
    list_->clear();
    for (int index = 0; index < listed.size(); index += 2) {
        const std::string key = listed[index].toStdString();
        auto* item = new QListWidgetItem(listed[index + 1]);
        item->setData(Qt::UserRole, listed[index]);
        item->setToolTip(plain_tooltip(listed[index] + '\n' + qt_text(document_.row(key)->help)));
        item->setCheckState(ticked_.contains(key) ? Qt::Checked : Qt::Unchecked);
        list_->addItem(item);
    }
    filter();
}

void ParameterChecklist::filter() {
    for (int index = 0; index < list_->count(); ++index) {
        QListWidgetItem* item = list_->item(index);
        const QString words = item->text() + ' ' + item->data(Qt::UserRole).toString();
        item->setHidden(!words.contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

} // namespace feelbench
