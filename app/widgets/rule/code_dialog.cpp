#include "app/widgets/rule/code_dialog.h"

#include "app/document/qt_text.h"
#include "app/widgets/rule/rule_text.h"
#include "core/rules/code.h"

#include <QtWidgets>

namespace feelbench {

void show_rule_code(const Program& program, QWidget* parent) {
    static constexpr auto setting = "rules/language";
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("rule_code");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The Rule as Code"));
    auto* tabs = new QTabWidget;
    for (const auto& [language, title] : {std::pair{CodeLanguage::gdscript, "GDScript"},
                                          {CodeLanguage::csharp, "C#"},
                                          {CodeLanguage::javascript, "JavaScript"}}) {
        auto* page = new QPlainTextEdit(qt_text(rule_code(program, language)));
        page->setReadOnly(true);
        page->setFont(code_font(parent->font()));
        page->setTabStopDistance(4 * page->fontMetrics().horizontalAdvance(' '));
        page->setAccessibleName(title);
        tabs->addTab(page, title);
    }
    tabs->setCurrentIndex(QSettings().value(setting).toInt());
    QObject::connect(tabs, &QTabWidget::currentChanged, dialog,
                     [](int index) { QSettings().setValue(setting, index); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(QObject::tr("&Copy"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copy");
    QObject::connect(copy, &QPushButton::clicked, dialog, [tabs] {
        QGuiApplication::clipboard()->setText(static_cast<QPlainTextEdit*>(tabs->currentWidget())->toPlainText());
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    dialog->resize(QSize(940, 520).boundedTo(parent->window()->size()));
    dialog->show();
}

} // namespace feelbench
