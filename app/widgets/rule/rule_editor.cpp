#include "app/widgets/rule/rule_editor.h"

#include "app/document/document.h"
#include "app/document/group_member.h"
#include "app/document/qt_text.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_text.h"
#include "app/widgets/rule/code_dialog.h"
#include "app/widgets/rule/rule_text.h"
#include "app/widgets/rule/working_view.h"
#include "app/widgets/theme.h"
#include "core/kernel/formula/functions.h"
#include "core/rules/reference.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// With `fill`, it opens a menu that is made afresh each time.
QToolButton* add_tool(QWidget& tools, const char* name, const QString& text, const QString& help,
                      const std::function<void(QMenu&)>& fill = {}) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    tools.layout()->addWidget(button);
    if (fill) {
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
            qDeleteAll(menu->findChildren<QMenu*>());
            menu->clear();
            fill(*menu);
        });
    }
    return button;
}

} // namespace

RuleEditor::RuleEditor(Document& document, std::string key, QWidget* parent)
    : QWidget(parent), document_(document), key_(std::move(key)), tools_(new QWidget), text_(new RuleText),
      notice_(text_label({}, TextRole::warning)), working_(new WorkingView) {
    if (rule().kind() == RuleKind::behaviour) {
        group_ = qt_text(key_).section('.', 1, 1).toInt();
        source_ = qt_text(key_).section('.', 3, 3).toInt();
    }
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    add_tool(*tools_, "names", tr("Names"), tr("The values and the functions that the rule can use"),
             [this](QMenu& menu) { offer_names(menu); });
    add_tool(*tools_, "reference", tr("Ghost"), tr("Run a built-in rule beside this one"),
             [this](QMenu& menu) { offer_references(menu); });
    connect(add_tool(*tools_, "code", tr("Code"), tr("Show the rule as GDScript, C# or JavaScript")),
            &QToolButton::clicked, this, [this] { show_rule_code(*rule().program(), this); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 2);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{text_, notice_, working_})
        column->addWidget(part);
    notice_->setObjectName("rule_notice");
    text_->setAccessibleName(qt_text(document.row(key_)->label));
    text_->installEventFilter(this);
    setFocusProxy(text_);
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleEditor::take_typing);
    connect(&theme(), &Theme::changed, this, &RuleEditor::show_state);
    refresh(true);
}

RuleEditor::~RuleEditor() {
    text_->removeEventFilter(this);
    text_->disconnect(this);
}

const Rule& RuleEditor::rule() const {
    // A row can go a moment before its editor does.
    static const Rule none(RuleKind::behaviour);
    const Param* row = document_.row(key_);
    return row ? *row->rule() : none;
}

void RuleEditor::refresh(bool always) {
    if (std::exchange(in_preset_, rule().text()) != rule().text() || always) {
        mistake_.reset();
        const QSignalBlocker quiet(text_);
        text_->setPlainText(qt_text(in_preset_));
    }
    show_state();
    if (always)
        emit typed();
}

QString RuleEditor::text() const {
    return text_->toPlainText();
}

void RuleEditor::set_text(const QString& text) {
    text_->setPlainText(text);
    document_.end_drag();
}

void RuleEditor::take_typing() {
    const std::string typing = text_->text();
    mistake_ = Rule(rule().kind()).compile(typing);
    if (!mistake_ && typing != in_preset_ && document_.row(key_)) {
        in_preset_ = typing;
        document_.set_value(key_, typing, Document::Edit::drag);
    }
    show_state();
    emit typed();
}

void RuleEditor::show_tick(const Report& report) {
    const auto found = std::ranges::find_if(report.rules, [&](const std::shared_ptr<const RuleTrace>& trace) {
        return trace->program->kind == rule().kind() && trace->source == source_;
    });
    const bool ran = found != report.rules.end() && (group_ < 0 || runs_for(report.agent));
    trace_ = ran ? *found : nullptr;
    if (isVisible())
        show_state();
}

void RuleEditor::show_state() {
    const bool is_current = trace_ && trace_->program->text == in_preset_;
    const std::shared_ptr<const Program>& program = is_current ? trace_->program : rule().program();
    working_->show_rule(program, is_current ? trace_->values : SymbolValues());

    QHash<QString, QColor> colors;
    for (const Symbol& symbol : working_->symbols())
        if (!symbol.color.empty())
            colors[qt_text(symbol.name)] = theme().mark_color(symbol.color);
    text_->set_name_colors(std::move(colors));

    // A text box spells its line ends in its own way, and then the places of a fault are not its own.
    const std::optional<TextSpan> fault = is_current ? trace_->fault : std::nullopt;
    QString notice;
    if (mistake_) {
        const QString cause = qt_text(mistake_->cause);
        const auto line = std::ranges::count(text_->text().substr(0, mistake_->where.from), '\n') + 1;
        notice = tr("Line %1: %2%3 The last rule with no mistake still runs.")
                     .arg(QString::number(line), cause, cause.endsWith('?') ? "" : ".");
    } else if (fault) {
        notice = tr("On this tick, %1 has no value, as with a division by zero. It counts as 0.")
                     .arg(qt_text(in_preset_.substr(fault->from, fault->to - fault->from)));
    }
    text_->point_at(mistake_                      ? std::optional(mistake_->where)
                    : text_->text() == in_preset_ ? fault
                                                  : std::nullopt,
                    mistake_ ? theme().colors().danger : theme().colors().warning);
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
}

void RuleEditor::offer_names(QMenu& menu) {
    const auto offer = [this](QMenu& in, const QString& shown, const QString& help) {
        in.addAction(shown + '\t' + help, this, [this, shown] {
            text_->setFocus();
            text_->insertPlainText(shown);
        });
    };
    for (const Variable& input : signature_of(rule().kind()).inputs)
        offer(menu, qt_text(input.name),
              qt_text(input.help) + (input.unit.empty() ? QString() : QString(" (%1)").arg(qt_text(input.unit))));
    menu.addSeparator();
    QMenu& of_numbers = *menu.addMenu(tr("Functions of numbers"));
    QMenu& of_vectors = *menu.addMenu(tr("Functions of vectors"));
    for (const MathFunction& function : math_functions())
        offer(function.takes[0] == 'n' ? of_numbers : of_vectors, qt_text(function.example), qt_text(function.help));
    QMenu& forms = *menu.addMenu(tr("Other forms"));
    offer(forms, "name = 1", tr("A named step. The last line is the result"));
    offer(forms, "name_old", tr("That step on the last tick"));
    offer(forms, "a if x > 0 else b", tr("A choice"));
    offer(forms, "(x, y)", tr("A vector. Its parts are v.x and v.y, and its length is |v|"));
    offer(forms, "pi", "3.14159…");
    if (rule().kind() == RuleKind::behaviour) {
        offer(forms, "sum(position - other_position)", tr("Added up over the neighbours in range"));
        offer(forms, "mean(other_velocity)", tr("Their average"));
    }
}

void RuleEditor::offer_references(QMenu& menu) {
    const auto offer = [&](const QString& title, const Settings& settings) {
        QAction* action = menu.addAction(title, this, [this, settings] { document_.set_reference(settings); });
        action->setCheckable(true);
        action->setChecked(document_.reference() == settings);
    };
    offer(tr("None"), {});
    menu.addSeparator();
    for (const RuleReference& reference : references_for(document_.rows(), key_))
        offer(choice_text(reference.name), reference.settings);
}

bool RuleEditor::runs_for(int agent) const {
    return GroupMember::of(document_.preset(), agent).group == group_;
}

/// Only the selected agent shows its working.
void RuleEditor::select_an_agent() {
    if (group_ < 0 || !document_.row(key_) || runs_for(document_.selected_agent()))
        return;
    int first = 0;
    for (const AgentGroup& group : std::span(document_.preset().agents).first(group_))
        first += group.count;
    if (runs_for(first))
        document_.select_agent(first);
}

bool RuleEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        document_.end_drag();
    if (event->type() == QEvent::FocusIn) {
        document_.select_parameter(key_);
        select_an_agent();
    }
    return false;
}

} // namespace feelbench
